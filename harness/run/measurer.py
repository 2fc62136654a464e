"""Takes a batch of cases through the parser, the checks and the models."""

from __future__ import annotations

import logging
import time
from collections.abc import Iterable, Sequence, Sized
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Protocol

from factlint.harness.cache.output_cache import OutputCache
from factlint.harness.core.errors import FactlintError
from factlint.harness.core.grounding import GroundingModel
from factlint.harness.core.inquiry import Inquiry, Nli, NliName, settle, together
from factlint.harness.core.measurements import Measurement, SkippedSentence
from factlint.harness.core.records import ENGLISH, NOTHING_RETRIEVED, Case, EvidenceField, Similarity
from factlint.harness.core.settings import MULTILINGUAL_NLI, ModelSettings, Settings
from factlint.harness.llm.judge.check import JudgeCheck, LocalScore
from factlint.harness.metrics.comet import CometScorer
from factlint.harness.metrics.overlap import overlaps
from factlint.harness.metrics.similarity import Against, SimilarityScorer
from factlint.harness.models.catalogue import ModelFiles, locate_model
from factlint.harness.models.grounding_heads import head_for
from factlint.harness.models.parser import Parser
from factlint.harness.models.parser_model import locate_parser
from factlint.harness.models.services import CachedGrounding, CachedNli, SentenceVectors
from factlint.harness.run.examinations import Examinations, Examined
from factlint.harness.run.other_languages import MultilingualModels, asked_multilingually
from factlint.harness.run.plugins import load_plugin, with_plugins
from factlint.harness.text.document import Document
from factlint.harness.text.excerpts import excerpts, needs_excerpts
from factlint.harness.text.language import ALL_ENGLISH, Languages, languages_of, with_english_references
from factlint.harness.text.languages.asides import with_asides
from factlint.harness.text.parsed_case import ParsedCase
from factlint.harness.text.premises import is_short
from factlint.harness.text.readings import readings
from factlint.harness.text.reasoning import reasoning_blocks, with_reasoning_blanked, without_reasoning

if TYPE_CHECKING:
    from factlint.harness.models.encoder import Idf

_log = logging.getLogger(__name__)

# Raise it when cleaning, claims or evidence are found in another way.
READING_VERSION = 8


class CaseChecker(Protocol):
    """The checks."""

    @property
    def versions(self) -> dict[str, list[int]]: ...

    def examine(self, case: ParsedCase) -> Inquiry[Measurement]: ...


class Measurer:
    """Building one finds the models' files, downloading them if need be, and loads none of them."""

    def __init__(
        self, settings: Settings, checker: CaseChecker, outputs: OutputCache, local_score: LocalScore
    ) -> None:
        self._settings = settings
        self._checker = checker
        self._outputs = outputs
        self._plugins = [load_plugin(plugin) for plugin in settings.plugins]
        self._judge = JudgeCheck(settings, outputs, local_score) if settings.judge else None
        models, inference = settings.models, settings.inference
        self._parser = Parser(locate_parser(models.parser), outputs)
        self._identities = {"parser": self._parser.identity}
        self._nli: dict[NliName, CachedNli] = {}
        nli_keys: dict[NliName, str] = {"first": "nli", "second": "second_nli"}
        for name, key in nli_keys.items():
            if settings.checks.entailment.enabled and getattr(models, key):
                self._nli[name] = CachedNli(self._locate(key), models.nli_labels, outputs, inference)
        self.grounding: GroundingModel | None = self._grounding_model() if "first" in self._nli else None
        self.multilingual = MultilingualModels(settings, outputs)
        self._identities |= self.multilingual.identities
        self._has_noted = False
        # Spent in `examine`, less the models' time.
        self.host_seconds = 0.0
        self._vectors = SentenceVectors(self._locate("embedder"), outputs, inference)
        self._comet = CometScorer(models.comet, outputs, inference) if models.comet else None
        self._identities |= {"comet": self._comet.identity} if self._comet else {}
        self._scorer = None
        if settings.similarity.enabled:
            self._scorer = SimilarityScorer(self._locate("encoder"), settings.similarity, outputs, inference)
        self._signed_grounding = self.grounding
        self._examinations = Examinations(outputs, self._examining_signature())

    def _locate(self, key: str) -> ModelFiles:
        files = locate_model(getattr(self._settings.models, key), f"models.{key}")
        self._identities[key] = files.identity
        return files

    def _grounding_model(self) -> CachedGrounding | None:
        settings = self._settings
        files = self._locate("grounding") if settings.models.grounding else self._nli["first"].files
        head = head_for(files)
        if head is None and not settings.models.grounding:
            return None
        grounding = CachedGrounding(files, head, self._outputs, settings.inference)
        self._identities["grounding"] = grounding.identity
        return grounding

    def _note_method(self, cases: Sequence[Case]) -> None:
        if "first" in self._nli and not (self.grounding or self._has_noted) and any(c.sources for c in cases):
            self._has_noted = True
            _log.info(
                "%s has no grounding head, so it reads each claim against the source in turn. That is "
                "slower, and raises more false alarms on long answers. For one pass, set models.grounding "
                "to %s.",
                self._nli["first"].files.name,
                ModelSettings().nli,
            )

    def learn_idf(self, cases: Iterable[Case]) -> None:
        if self._scorer and self._settings.similarity.idf:
            self._scorer.weigh_by(text for case in cases for text in case.references or case.sources)

    @property
    def idf(self) -> Idf | None:
        return self._scorer.idf if self._scorer else None

    def use_idf(self, idf: Idf | None) -> None:
        """Take over what another measurer has learnt."""
        if self._scorer and idf:
            self._scorer.use_idf(idf)

    @property
    def signature(self) -> dict[str, Any]:
        """All that a measurement depends on, beside its case."""
        settings = self._settings.model_dump(mode="json")
        checks = {
            name: {"version": version}
            | ({"part_versions": parts} if parts else {})
            | {k: v for k, v in settings["checks"][name].items() if k != "enabled"}
            for name, (version, *parts) in self._checker.versions.items()
        }
        checks |= {plugin.name: plugin.signature for plugin in self._plugins}
        labels = {"nli_labels": labels} if (labels := settings["models"]["nli_labels"]) else {}
        precision = settings["inference"]["precision"]
        halved = {} if precision == "float32" else {"precision": precision}
        return {
            "models": self._identities | labels | halved,
            "similarity": self._scorer and self._scorer.signature,
            "checks": checks,
            "reading": {"version": READING_VERSION, "mode": settings["mode"], **settings["locale"]},
            **({"judge": self._judge.signature} if self._judge else {}),
        }

    def _examining_signature(self) -> object:
        """All that `examine` depends on. It is the same in a worker, which lacks the rest."""
        signature, settings = self.signature, self._settings
        models = {k: v for k, v in signature["models"].items() if not k.endswith(("encoder", "comet"))}
        return [models, settings.checks.model_dump(mode="json"), signature["reading"]]

    def measure(self, cases: Sequence[Case]) -> list[Measurement]:
        return self.complete(cases, self.examine(cases))

    def examine(self, cases: Sequence[Case]) -> list[Examined]:
        """The part that a worker can do: parsing, the built-in checks, and overlap."""
        if self.grounding is not self._signed_grounding:
            # A head that is being fitted has no identity to keep its findings under.
            return self._examine_all(cases)
        return self._examinations.of(cases, self._examine_all)

    def _examine_all(self, cases: Sequence[Case]) -> list[Examined]:
        start = time.perf_counter() - self._outputs.model_seconds
        read = [self._reading(case) for case in cases]
        sound = [case for case, languages in read if not case.defect and not languages.foreign_part]
        # One call, so that spaCy gets a batch; the parser remembers the results.
        self._parser.parse([text for case in sound for text in _texts(case)])
        models: dict[NliName, Nli] = {**self._nli, "multilingual": self.multilingual}
        with self._vectors.pooled():
            checked = settle(together([self._examine(*reading) for reading in read]), models)
        examined = [
            Examined(replace(_with_reasoning(case, found), language=its.output, overlap=overlap), its)
            for case, found, (_, its), overlap in zip(
                cases, checked, read, overlaps(_answers(cases), self._outputs), strict=True
            )
        ]
        self.host_seconds += time.perf_counter() - self._outputs.model_seconds - start
        return examined

    def complete(self, cases: Sequence[Case], examined: Sequence[Examined]) -> list[Measurement]:
        """The rest: plug-ins, BERTScore, COMET and the judge."""
        spoken = [each.languages for each in examined]
        english = (case for case, its in zip(cases, spoken, strict=True) if not its.foreign_part)
        self._note_method([case for case in english if not case.defect])
        measurements = [
            with_plugins(self._plugins, case, each.measurement)
            for case, each in zip(cases, examined, strict=True)
        ]
        if self._scorer:
            similarities = self._similarities(self._scorer, cases, measurements, spoken)
            measurements = [replace(m, similarity=s) for m, s in zip(measurements, similarities, strict=True)]
        if self._comet:
            comets = self._comet.score(_answers(cases))
            measurements = [replace(m, comet=c) for m, c in zip(measurements, comets, strict=True)]
        if self._judge:
            return self._judge.with_opinions(list(map(_as_answered, cases)), measurements)
        return measurements

    def _similarities(
        self,
        usual: SimilarityScorer,
        cases: Sequence[Case],
        measurements: Sequence[Measurement],
        spoken: Sequence[Languages],
    ) -> list[Similarity | None]:
        scorers = [each or usual for each in map(self.multilingual.scorer_for, cases, spoken)]
        texts = list(map(compared_texts, cases, measurements))
        scores = {
            scorer: iter(
                scorer.score([pair for pair, its in zip(texts, scorers, strict=True) if its is scorer])
            )
            for scorer in dict.fromkeys(scorers)
        }
        return [next(scores[scorer]) for scorer in scorers]

    def _reading(self, case: Case) -> tuple[Case, Languages]:
        """The case as the checks are to read it, and its languages."""
        case = _as_answered(case)
        is_source_ignored = self._settings.mode in ("reference", "answer")
        read = replace(case, sources=()) if is_source_ignored else case
        languages = languages_of(read)
        return (read, languages) if languages.foreign_part else (with_english_references(case), languages)

    def _examine(self, case: Case, languages: Languages) -> Inquiry[Measurement]:
        if case.defect:
            return Measurement(error=case.defect)
        if languages.foreign_part and not self.multilingual:
            return Measurement(error=_left_unjudged(languages.foreign_part, self._settings))
        try:
            parsed = self.parse(case, languages)
            sources = case.sources if parsed.is_nothing_retrieved else parsed.sources
            if lack := _lack_in(self._settings, parsed.references, sources, parsed.required_facts):
                return Measurement(error=lack)
            if not languages.foreign_part:
                self._vectors.expect(_texts_to_embed(parsed))
                # Every other case says what it expects before the first of them is embedded.
                yield []
            inquiry = self._checker.examine(parsed)
            return (yield from asked_multilingually(inquiry) if languages.foreign_part else inquiry)
        except FactlintError:
            raise
        except Exception as error:  # one odd case must not cost the run
            _log.debug("case %s broke", case.id, exc_info=True)
            return Measurement(error=f"factlint broke on this case ({type(error).__name__}: {error})")

    def parse(self, case: Case, languages: Languages = ALL_ENGLISH) -> ParsedCase:
        embed = self.multilingual.vectors.of if languages.foreign_part else self._vectors.of

        def document(text: str, field: EvidenceField | None = None, index: int = 0) -> Document:
            parse = self._parser.parse_in(languages.of(text), text)
            may_chat = parse.language != ENGLISH and (
                field == "reference" or (text, field) == (case.candidate, None)
            )
            parse = with_asides(parse, embed, is_reply=bool(case.question)) if may_chat else parse
            return Document(parse, field, index)

        def documents(texts: Sequence[str], field: EvidenceField | None) -> tuple[Document, ...]:
            self._parser.parse([text for text in texts if languages.of(text) == ENGLISH])
            every = (document(text, field, n) for n, text in enumerate(texts))
            return tuple(each for each in every if each.tokens)

        parsed = ParsedCase(
            candidate=document(case.candidate),
            references=documents(case.references, "reference"),
            sources=(),
            question=next(iter(documents([case.question or ""], None)), None),
            required_facts=documents(case.required_facts, "required_facts"),
            settings=self._settings,
            embed=embed,
            grounding=self.multilingual.grounding if languages.foreign_part else self.grounding,
            earlier_turns=documents(case.earlier_turns, None),
            is_nothing_retrieved=case.sources == NOTHING_RETRIEVED,
        )
        if languages.foreign_part or not needs_excerpts(case):
            return replace(parsed, sources=documents(case.sources, "source"))
        others = (*parsed.references, *parsed.required_facts, *parsed.turns)
        cut = excerpts(case, parsed.candidate, others, embed)
        whole = documents(["" if n in cut else text for n, text in enumerate(case.sources)], "source")
        parses = zip(cut, self._parser.parse_excerpts(list(cut.values())), strict=True)
        sources = (*whole, *(Document(parse, "source", n) for n, parse in parses if parse.tokens))
        return replace(parsed, sources=tuple(sorted(sources, key=lambda source: source.index)))


def _left_unjudged(part: str, settings: Settings) -> str:
    mend = f"set models.multilingual_nli to a model such as {MULTILINGUAL_NLI}"
    if not settings.checks.entailment.enabled:
        mend = "enable checks.entailment" + ("" if settings.models.multilingual_nli else f" and {mend}")
    return f"the {part} is not in English, and this suite judges only English. To judge it, {mend}."


def _answers(cases: Sequence[Case]) -> list[Case]:
    return [replace(case, candidate=without_reasoning(case.candidate)) for case in cases]


def _as_answered(case: Case) -> Case:
    return replace(case, candidate=with_reasoning_blanked(case.candidate))


def _with_reasoning(case: Case, measurement: Measurement) -> Measurement:
    """The checks never see a reasoning block, so its place among the claims is added here."""
    blocks = [SkippedSentence(span, "reasoning") for span in reasoning_blocks(case.candidate)]
    if not blocks or measurement.skipped is None:
        return measurement
    silence = "only_reasoning" if measurement.silence == "empty" else measurement.silence
    return replace(measurement, skipped=(*blocks, *measurement.skipped), silence=silence)


def _texts(case: Case) -> list[str]:
    sources = () if needs_excerpts(case) else case.sources
    return [case.candidate, case.question or "", *case.references, *sources, *case.required_facts]


def _texts_to_embed(case: ParsedCase) -> list[str]:
    """What the search of a long source will ask for."""
    if case.mode != "source" or is_short(case.sources) or not case.claims:
        return []
    sentences = (sentence.text for source in case.sources for sentence in source.sentences)
    return [*(readings(claim)[0] for claim in case.claims), *sentences]


def _lack_in(settings: Settings, references: Sized, sources: Sized, required_facts: Sized) -> str | None:
    mode = settings.mode
    if mode == "auto":
        has_evidence = references or sources or required_facts
        return (
            None if has_evidence else "the reference and the source hold no text. Give the case one of them."
        )
    if sources if mode == "source" else references:
        return None
    field = "source" if mode == "source" else "reference"
    return f"the suite sets mode: {mode}, and this case has no {field}. Give it one, or set mode: auto."


def compared_texts(case: Case, measurement: Measurement) -> tuple[str, Sequence[str], Against]:
    case = replace(case, candidate=without_reasoning(case.candidate))
    if case.defect or case.references:
        return case.candidate, () if case.defect else case.references, "reference"
    evidence = [
        s.evidence for each in measurement.assessments for claim in each.claims for s in claim.supports
    ]
    if measurement.error and not evidence and languages_of(case).foreign_part:
        return case.candidate, [" ".join(case.sources)], "source"
    places = {(place.index, place.span) for place in evidence if place and place.span}
    return case.candidate, [" ".join(span.of(case.sources[n]) for n, span in sorted(places))], "source"
