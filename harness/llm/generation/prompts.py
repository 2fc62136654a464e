"""The prompt of each case of a suite."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from factlint.harness.core.messages import quoted, suggestion
from factlint.harness.core.records import Case
from factlint.harness.llm.client.outcomes import Failure
from factlint.harness.llm.generation.settings import GenerateSettings
from factlint.harness.llm.generation.system import Prompt
from factlint.harness.llm.generation.template import Template, fields_of


@dataclass(frozen=True)
class Prompter:
    settings: GenerateSettings
    # The field that each of the data's columns is read as.
    columns: Mapping[str, str] = field(default_factory=dict)

    def prompt_for(self, case: Case) -> Prompt | Failure:
        fields = self._fields_of(case)
        for key, template in self._templates.items():
            if missing := [name for name in template.fields if name not in fields]:
                return Failure(
                    f"the case has no {quoted(missing[0])}, which generate.{key} names. Fill it in."
                )
        filled = {key: template.filled(fields) for key, template in self._templates.items()}
        return Prompt(filled["prompt"], filled["instructions"] or None)

    def problems(self, cases: Iterable[Case]) -> Iterator[tuple[str, str]]:
        """Each template's key, with each field that it names and no case has."""
        offered = dict.fromkeys(name for case in cases if not case.defect for name in self._fields_of(case))
        for key, template in self._templates.items():
            for name in template.fields:
                if offered and name not in offered:
                    yield key, self._why_not(name, key, offered)

    @cached_property
    def _templates(self) -> dict[str, Template]:
        return {key: Template.parse(getattr(self.settings, key) or "") for key in ("prompt", "instructions")}

    @cached_property
    def _label_columns(self) -> Collection[str]:
        return {"label", *(column for column, read_as in self.columns.items() if read_as == "label")}

    def _fields_of(self, case: Case) -> dict[str, str]:
        return fields_of(case, self.columns, self._label_columns)

    def _why_not(self, name: str, key: str, offered: Collection[str]) -> str:
        if name in self._label_columns:
            return f"names {quoted(name)}, and the system under test never sees the label. Remove it."
        unset = (
            ""
            if key in self.settings.model_fields_set
            else f"is not set, so it is {self.settings.prompt} and "
        )
        return f"{unset}names {quoted(name)}, which no case has. {suggestion(name, list(offered))}"
