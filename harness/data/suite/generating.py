"""From a suite's `generate` section to the way in which its outputs are made."""

from factlint.harness.core.messages import refuse
from factlint.harness.data.readers.dataset import Dataset
from factlint.harness.data.suite.resolution import Stack
from factlint.harness.data.suite.schema import SuiteFile
from factlint.harness.llm.generation.generator import Generation
from factlint.harness.llm.generation.prompts import Prompter
from factlint.harness.llm.generation.settings import ENDPOINT_KEYS, GenerateSettings


def generate_section(suite_file: SuiteFile, system: str | None) -> GenerateSettings | None:
    """None if the outputs are in the data."""
    settings = suite_file.generate
    if settings is None or not settings.enabled:
        return None
    # What is shared with the other systems, such as a prompt, does not make this one generate.
    is_only_shared = system is not None and suite_file.systems[system].generate is None
    return None if is_only_shared and not settings.kind else settings


def generation_of(
    stack: Stack, settings: GenerateSettings, dataset: Dataset, system: str | None
) -> Generation:
    """These mistakes show only now: a shared section may leave keys for each system to fill in."""
    kind = settings.kind
    prompter = Prompter(settings, dataset.columns)
    generation = Generation(prompter, stack.setter(("generate", kind)).folder.absolute(), system)
    problems = list(prompter.problems(dataset.cases()))
    if not kind:
        problems.append(("", "names no system. Give it a `url` and a `model`, a `command` or a `function`."))
    elif kind != "url":
        unread = [key for key in ENDPOINT_KEYS if key in settings.model_fields_set]
        problems += [(key, f"is for an endpoint, and this system is a {kind}. Remove it.") for key in unread]
    elif not settings.model:
        problems.append(("", "has an endpoint, which needs a model. Name it with `model`."))
    refuse(
        [
            f"{stack.place(('generate', key))}: {f'{generation.place}.{key}'.rstrip('.')} {problem}"
            for key, problem in problems
        ]
    )
    return generation
