"""The labelled outputs that the grounding heads are fitted to, each with the words at fault where known."""

from __future__ import annotations

import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from pathlib import Path

import yaml

from factlint.harness.core.records import Case, Span
from factlint.harness.data.suite import load_suite

WRITTEN = Path(__file__).parent / "support"
EVERYDAY, LANGUAGES = (Path(__file__).with_name(f"{name}-open.jsonl") for name in ("everyday", "languages"))
# The share of each open set that is used. Those that are noisy or repeat themselves are sampled.
OPEN_SETS = {
    "ragtruth-qa": 1.0,
    "ragtruth-summary": 1.0,
    "ragtruth-records": 1.0,
    "mtrag": 1.0,
    "d2t-phones": 0.2,
    "summedits-source": 0.25,
    "bump": 0.25,
    "demetr": 0.2,
}
# Only the head for other languages is fitted to these.
FOREIGN_SETS = ("written-foreign-replies", "written-foreign-passages", LANGUAGES.stem)
FOLDS = 4

_MARKUP = re.compile(r"\[\[(?P<wrong>.+?)\|(?P<right>[^|]*?)\]\]|\{\{(?P<chat>.+?)\}\}", re.DOTALL)


@dataclass(frozen=True)
class LabelledOutput:
    set_name: str
    case: Case
    # None for a wrong output whose words at fault nobody marked.
    faults: tuple[Span, ...] | None
    # Sentences that state nothing. None if nobody looked for them.
    chat: tuple[Span, ...] | None = None

    @property
    def is_correct(self) -> bool:
        return self.case.label == "correct"

    @property
    def fold(self) -> int:
        return int(lot(f"fold {self.case.group}") * FOLDS)


def lot(name: str) -> float:
    """From 0 to 1, and the same on every machine."""
    return int(hashlib.sha256(name.encode()).hexdigest()[:8], 16) / 16**8


def labelled_outputs(data_dir: Path, kept: Mapping[str, float] | None = None) -> list[LabelledOutput]:
    """In an order of which any prefix is a fair sample. `kept` narrows them to a share of some sets."""
    found = [
        (lot(_pair(example)) / share, example)
        for name, share in OPEN_SETS.items()
        for example in _open_set(name, data_dir / f"{name}.jsonl")
    ]
    found += [(lot(_pair(example)), example) for example in (*_written(), *_everyday(), *_in_languages())]
    if kept:
        found = [(place / kept[each.set_name], each) for place, each in found if each.set_name in kept]
    else:
        found = [(place, each) for place, each in found if each.set_name not in FOREIGN_SETS]
    return [example for place, example in sorted(found, key=lambda pair: pair[0]) if place < 1]


def _pair(example: LabelledOutput) -> str:
    """A right output and its edited copy are sampled together."""
    return re.sub(r"-(a|b|right|wrong)$", "", example.case.id)


def _open_set(name: str, path: Path) -> Iterator[LabelledOutput]:
    cases = [
        replace(c, sources=c.sources or c.references, references=()) for c in load_suite(path, {}).cases()
    ]
    right = defaultdict(list)
    for case in cases:
        if case.label == "correct":
            right[case.group].append(case.candidate)
    for case in cases:
        faults: tuple[Span, ...] | None = ()
        if "spans" in case.extra:
            spans = case.extra["spans"]
            faults = tuple(Span(*span) for span in (json.loads(spans) if isinstance(spans, str) else spans))
        elif case.label == "wrong":
            faults = _edited_words(case.candidate, right[case.group])
        yield LabelledOutput(name, case, faults)


def _edited_words(wrong: str, right: Sequence[str]) -> tuple[Span, ...] | None:
    """Where a wrong output differs from a right one of which it is an edit."""
    words = list(re.finditer(r"\w+|\S", wrong))
    matchers = [
        SequenceMatcher(None, [w[0] for w in words], re.findall(r"\w+|\S", each), False) for each in right
    ]
    nearest = max(matchers, key=SequenceMatcher.quick_ratio, default=None)
    if nearest is None or nearest.ratio() < 0.7:
        return None
    # The word after a deletion stands for it.
    changes = [
        (first, max(end - 1, first)) for kind, first, end, _, _ in nearest.get_opcodes() if kind != "equal"
    ]
    last = len(words) - 1
    return tuple(Span(words[min(a, last)].start(), words[min(b, last)].end()) for a, b in changes) or None


def _everyday() -> Iterator[LabelledOutput]:
    """Those with a source alone."""
    for case in load_suite(EVERYDAY, {}).cases():
        faults = tuple(Span(*span) for span in case.extra.get("spans") or ())
        is_for_a_head = case.label == "correct" or faults
        if any(case.sources) and not case.references and is_for_a_head:
            yield LabelledOutput("written-everyday", replace(case, id=f"everyday-{case.id}"), faults)


def _in_languages() -> Iterator[LabelledOutput]:
    """Less those with a gold answer, which no head reads."""
    for case in load_suite(LANGUAGES, {}).cases():
        faults = tuple(Span(*span) for span in case.extra.get("spans") or ())
        if (case.sources or not case.question) and (faults or case.label == "correct"):
            yield LabelledOutput(LANGUAGES.stem, case, faults)


def _written() -> Iterator[LabelledOutput]:
    for path in sorted(WRITTEN.glob("*.yaml")):
        name = "written-" + path.stem.rpartition("-")[0]
        for group in yaml.safe_load(path.read_text(encoding="utf-8")):
            for number, answer in enumerate(group["answers"]):
                for side in ("right", "wrong") if "[[" in answer["candidate"] else ("right",):
                    text, faults, chat = _version(answer["candidate"], side)
                    case = Case(
                        f"{name}-{group['id']}-{number}-{side}",
                        text,
                        sources=tuple(group["source"]),
                        question=answer.get("question"),
                        group=group["id"],
                        label="correct" if side == "right" else "wrong",
                    )
                    yield LabelledOutput(name, case, faults, chat)


def _version(marked: str, side: str) -> tuple[str, tuple[Span, ...], tuple[Span, ...]]:
    """`[[wrong|right]]` is a planted error, and `{{...}}` a sentence that states nothing."""
    text, position, faults, chat = "", 0, [], []
    for mark in _MARKUP.finditer(marked):
        text += marked[position : mark.start()]
        words = mark["chat"] or mark[side]
        span = Span(len(text), len(text) + len(words))
        if mark["chat"]:
            chat.append(span)
        elif side == "wrong":
            faults.append(span)
        text, position = text + words, mark.end()
    return text + marked[position:], tuple(faults), tuple(chat)
