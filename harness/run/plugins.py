"""Loads the users' own checks that a suite names, and runs them. Only measuring does either."""

from __future__ import annotations

import inspect
import sys
import traceback
from collections.abc import Callable, Iterable, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from factlint.harness.core import plugin_interface as public
from factlint.harness.core.errors import FactlintError
from factlint.harness.core.keys import named_like_keys, without_secrets
from factlint.harness.core.measurements import Measurement
from factlint.harness.core.messages import encodable, quoted, suggestion
from factlint.harness.core.records import Case, Evidence, Finding, Span
from factlint.harness.core.settings import PluginSettings
from factlint.harness.core.user_code import import_named, noting_imports

ENTRY_POINT_GROUP = "factlint.checks"

_FAULT = TypeAdapter(public.Fault)


@dataclass(frozen=True)
class Plugin:
    name: str
    function: Callable[..., Iterable[object] | None]
    options: dict[str, Any]
    signature: dict[str, Any]

    def findings(self, case: Case) -> list[Finding]:
        seen = public.Case(
            case.candidate,
            references=case.references,
            sources=case.sources,
            question=case.question,
            required_facts=case.required_facts,
        )
        # Standard output carries the results.
        with redirect_stdout(sys.stderr), noting_imports():
            faults = self.function(seen, **self.options)
            return [] if faults is None else [self._finding(fault, case) for fault in faults]

    def _finding(self, given: object, case: Case) -> Finding:
        if not isinstance(given, public.Fault):
            raise TypeError(f"it must yield factlint.plugins.Fault, not {type(given).__name__}")
        fault = _FAULT.validate_python(vars(given))
        evidence = None
        if fault.evidence:
            field, index, span = fault.evidence
            texts = case.texts_of(field)
            if not 0 <= index < len(texts):
                raise ValueError(f"the case has no {field} with index {index}")
            evidence = Evidence(field, index, _span_in(texts[index], span, field))
        marked = _span_in(case.candidate, fault.span, "candidate")
        message = without_secrets(encodable(fault.message))
        return Finding(self.name, fault.kind, fault.severity, message, marked, evidence)


def with_plugins(plugins: Sequence[Plugin], case: Case, measurement: Measurement) -> Measurement:
    if measurement.error or not plugins:
        return measurement
    statuses, findings, errors = dict(measurement.checks), [], []
    for plugin in plugins:
        try:
            findings += plugin.findings(case)
            statuses[plugin.name] = "ran"
        # sys.exit(0) in a check must not end the run as a success.
        except (Exception, SystemExit) as error:
            statuses[plugin.name] = "broke"
            errors.append(f"the {plugin.name} check broke ({_described(error)})")
    return replace(measurement, checks=statuses, findings=tuple(findings), error="; ".join(errors) or None)


def load_plugin(settings: PluginSettings) -> Plugin:
    place = f"plugins: {settings.use}"
    _refuse_keys(settings.options, place)
    module, _, attribute = settings.use.partition(":")
    folder: Path | None = Path(settings.folder or ".").resolve()
    mend = f"Its module must be in {folder}, or installed"
    if not attribute:
        (module, attribute), folder, mend = _entry_point(settings.use), None, "Install its package again"
    try:
        with redirect_stdout(sys.stderr):
            function, digest = import_named(module, attribute, folder)
    except (Exception, SystemExit) as error:
        is_missing = isinstance(error, ModuleNotFoundError) and f"{module}.".startswith(f"{error.name}.")
        raise FactlintError(
            f"{place} cannot be loaded ({_described(error)}). "
            f"{mend if is_missing else 'Mend the module, or the name in the suite'}."
        ) from error
    if not callable(function):
        raise FactlintError(f"{place} is a {type(function).__name__}. Name a function that takes a case.")
    signature = {"use": settings.use, "code": digest, "options": settings.model_dump(mode="json")["options"]}
    return Plugin(settings.check, function, _options(function, settings.options, place), signature)


def _refuse_keys(options: dict[str, Any], place: str) -> None:
    for name, value in options.items():
        if any(named_like_keys({name: value})) or without_secrets(str(value)) != str(value):
            raise FactlintError(
                f"{place}: options.{name} seems to hold a key, and options are stored with the run. "
                "Have the check read it from the environment. If it is no secret, rename it."
            )


def _entry_point(name: str) -> tuple[str, str]:
    from importlib.metadata import entry_points

    installed = entry_points(group=ENTRY_POINT_GROUP)
    targets = sorted({(point.module, point.attr or "") for point in installed.select(name=name)})
    if len(targets) > 1:
        choices = " or ".join(":".join(target) for target in targets)
        raise FactlintError(f"plugins: several packages offer {quoted(name)}. Write {choices}.")
    if not targets:
        nearest = f"{suggestion(name, sorted(installed.names))} " if installed else ""
        raise FactlintError(
            f"plugins: no installed package offers the check {quoted(name)}. {nearest}"
            "Install its package, or name a function of your own as module:function."
        )
    return targets[0]


def _options(function: Callable[..., object], given: dict[str, Any], place: str) -> dict[str, Any]:
    """A suite's values are text. They become what the function's parameters are annotated as."""
    try:
        parameters = inspect.signature(function).parameters
        inspect.signature(function).bind(None, **given)
    except (TypeError, ValueError) as error:
        raise FactlintError(
            f"{place} cannot be called with a case and these options ({error}). "
            "Make `options` match its parameters after the first."
        ) from None
    options = dict(given)
    for name in given.keys() & parameters.keys():
        try:
            options[name] = TypeAdapter(_type_of(parameters[name], function)).validate_python(given[name])
        except Exception as error:
            raise FactlintError(
                f"{place}: options.{name} does not fit its parameter ({_described(error)}). Mend either."
            ) from None
    return options


def _type_of(parameter: inspect.Parameter, function: Callable[..., object]) -> Any:
    if isinstance(parameter.annotation, str):
        return inspect.signature(function, eval_str=True).parameters[parameter.name].annotation
    if parameter.annotation is not parameter.empty:
        return parameter.annotation
    return type(parameter.default) if isinstance(parameter.default, int | float) else Any


def _span_in(text: str, span: tuple[int, int] | None, field: str) -> Span | None:
    if span and not 0 <= span[0] < span[1] <= len(text):
        raise ValueError(f"the span {span} marks no text in the {field}, which has {len(text)} characters")
    return Span(*span) if span else None


def _described(error: BaseException) -> str:
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        return without_secrets(": ".join([*map(str, first["loc"][:1]), first["msg"]]))
    ours = (__file__, inspect.getfile(import_named), "<")
    theirs = [
        f", at {Path(frame.filename).name}:{frame.lineno}"
        for frame in traceback.extract_tb(error.__traceback__)
        if not frame.filename.startswith(ours) and "importlib" not in frame.filename
    ]
    return without_secrets(encodable(f"{type(error).__name__}: {error}{''.join(theirs[:1])}"))
