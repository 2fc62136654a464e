"""Works out what each value belongs to: the words round it, weighed by how closely they are its own."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Generic, Literal, NamedTuple, TypeVar

from factlint.checks.values.cues import cue
from factlint.checks.values.enumerations import coordinations
from factlint.checks.values.value import Value
from factlint.harness.core.records import Span
from factlint.harness.text.document import Document, Sentence, Token
from factlint.harness.text.phrases import fold

V = TypeVar("V", bound=Value)
Standing = Literal["own", "premise", "named"]

_NAME_AHEAD = re.compile(r" [A-Z][a-z]")
_REACH = 30  # tokens on either side
_DECAY = 0.88  # for each content word in between
_ANOTHERS_WORD = 0.25
_BACKGROUND = 0.6
_SUBJECTS = ("nsubj", "nsubjpass", "expl")
_ENDING = re.compile(r"(?<=\w{3})(?:ations?|ments?|ings?|ures?|ions?|als?|e[dsr]?|s|ly)$")
_BREAKS = (
    (";",),
    ("but", "while", "whereas", "compared", "versus", "vs", "vs.", "against", "than", "then"),
    ("and", "or"),
    (",", "("),
    ("after", "before", "with", "of", "to", "from"),
)
_ROLES = {"from": "from", "to": "to", "until": "to", "till": "to", "through": "to", "by": "by"}
PREDICATES = ("attr", "dobj", "acomp", "npadvmod")
_OWN_WORDS = frozenset(["i", "we", "he", "she", "my", "our", "his", "her", "a", "an"])
_GRANTING = frozenset(["since", "because", "as", "that", "although", "though"])
_SUPPOSING = frozenset(["if", "can", "could", "would", "should", "may"])
_TELLING_STOP_WORDS = frozenset(
    ["first", "last", "next", "top", "bottom", "front", "back", "full", "us", "call"]
)


@dataclass(frozen=True, eq=False)
class ValueMention(Generic[V]):
    """A value in its place. It holds no Document, so that it can be kept for as long as the parse is."""

    value: V
    sentence: int
    # Stems, and its role ("^from"), each with a weight up to 1.
    owners: dict[str, float]
    # The stem of the noun that it counts or qualifies, if one follows.
    noun: str
    # The two words on each side, as written.
    frame: tuple[str, str, str, str]
    is_denied: bool
    in_negated_clause: bool

    def overlap(self, other: ValueMention[V]) -> float:
        """About how many words say that both belong to the same thing."""
        return sum(min(weight, other.owners.get(word, 0)) for word, weight in self.owners.items())


def stem(token: Token) -> str:
    return token.lower if token.pos == "NUM" else _root(token.lemma)


@lru_cache(maxsize=16_384)
def _root(lemma: str) -> str:
    return _ENDING.sub("", lemma)[:6]


def telling_stems(tokens: Iterable[Token]) -> set[str]:
    return {stem(token) for token in tokens if _is_telling(token)}


def _is_telling(token: Token) -> bool:
    if token.is_content or token.pos == "NUM":
        return True
    # "Plan B" and "the Plus plan" are told apart by words that the parser takes for stop words.
    is_label = token.text.istitle() and token.pos not in ("DET", "PRON", "ADP", "SCONJ", "AUX", "ADV")
    return is_label or token.lower in _TELLING_STOP_WORDS


class Clause(NamedTuple):
    verb: Token
    subject: Token | None
    # How the words hang from the verb: "dobj", "prep" and so on.
    role: str


def clause_of(document: Document, span: Span) -> Clause:
    """The nearest clause that has a subject of its own, or else the whole sentence."""
    token, role = document.tokens_in(span)[-1], ""
    for _ in range(_REACH):
        subject = next((child for child in document.children(token) if child.dep in _SUBJECTS), None)
        if subject or token.head == token.index:
            break
        token, role = document.head(token), token.dep
    return Clause(token, subject, role)


def find_mentions(document: Document, values: Sequence[V]) -> tuple[ValueMention[V], ...]:
    siblings: defaultdict[tuple[int, str], list[V]] = defaultdict(list)
    for value in values:
        if document.tokens_in(value.span):
            siblings[document.sentence_at(value.span.start).index, value.family].append(value)
    backgrounds = _backgrounds(document) if siblings else []
    mentions = [
        mention
        for (index, _), group in siblings.items()
        for mention in _share_out(document.sentences[index], group, backgrounds[index])
    ]
    return tuple(sorted(mentions, key=lambda mention: mention.value.span))


def _backgrounds(document: Document) -> list[set[str]]:
    """For each sentence, the heading that it hangs from, or the subject that its pronoun stands for."""
    backgrounds = []
    heading: set[str] = set()
    subject: set[str] = set()
    for sentence in document.sentences:
        head = next((token for token in sentence.tokens if token.dep in ("nsubj", "nsubjpass")), None)
        is_pronoun = head is not None and head.pos == "PRON"
        backgrounds.append(heading | subject if is_pronoun else heading)
        if head and not is_pronoun:
            subject = telling_stems([head, *document.children(head)[:_REACH]])
        if sentence.line.kind == "heading" or sentence.tokens[-1].text == ":":
            heading = telling_stems(sentence.tokens[:_REACH])
        elif sentence.line.kind == "prose":
            heading = set()
    return backgrounds


def _share_out(sentence: Sentence, values: list[V], background: set[str]) -> Iterator[ValueMention[V]]:
    """Cuts a sentence into one stretch for each of its values of a family."""
    document = sentence.document
    places = [range(run[0].index, run[-1].index + 1) for run in (document.tokens_in(v.span) for v in values)]
    own_places = list(places)
    # The ends of a range, or of "rose by 2 to 60", belong to the same thing, so they stand in one place.
    for position, (opening, closing) in enumerate(pairwise(values)):
        is_change = document.text[opening.span.end : closing.span.start] == " to "
        if is_change or (opening.role, closing.role) == ("from", "to"):
            places[position : position + 2] = [range(places[position].start, places[position + 1].stop)] * 2
    distinct = {place: position for position, place in enumerate(dict.fromkeys(places))}
    occupied = {index for place in places for index in place}
    whole = range(sentence.tokens[0].index, sentence.tokens[-1].index + 1)
    cuts = [whole.start, *(_cut(document, left, right) for left, right in pairwise(distinct)), whole.stop]
    respective = _respective_owners(sentence, len(values), occupied)
    owners: dict[str, float] = {}
    for position, (value, place) in enumerate(zip(values, places, strict=True)):
        before = document.tokens[max(place.start - _REACH, whole.start) : place.start]
        after = document.tokens[place.stop : min(place.stop + _REACH, whole.stop)]
        first = distinct[place]
        last = first + 1 + (position + 1 < len(places) and _restates(document, place, places[position + 1]))
        own = range(cuts[first], cuts[last]) if respective is None else range(0)
        is_restatement = position and _restates(document, places[position - 1], place)
        owners = dict(owners) if is_restatement else dict.fromkeys(sorted(background), _BACKGROUND)
        for side in (before[::-1], after):
            for word, weight in _weigh([token for token in side if token.index not in occupied], own):
                owners[word] = max(weight, owners.get(word, 0))
        if respective:
            owners.update(dict.fromkeys(sorted(respective[position]), 1.0))
        if not value.role:  # only the words next to each tell a change from its outcome
            start, stop = own_places[position].start, own_places[position].stop
            before = document.tokens[max(start - _REACH, whole.start) : start]
            after = document.tokens[stop : min(stop + _REACH, whole.stop)]
        left = ["", "", *(token.lower for token in before[-2:])][-2:]
        right = [*(token.lower for token in after[:2]), "", ""]
        if role := value.role or _ROLES.get(left[1]):
            owners[f"^{role}"] = 0.8
        lead = fold(document.text[before[0].span.start : value.span.start]) if before else ""
        yield ValueMention(
            value,
            sentence.index,
            owners,
            _noun(after),
            (left[0], left[1], right[0], right[1]),
            is_denied=cue("denial").before(lead, len(lead)) is not None,
            in_negated_clause=_is_negated(before[::-1]) or _is_negated(after),
        )


def _is_negated(tokens: Sequence[Token]) -> bool:
    """Whether a negation comes before the clause ends, among tokens that are given nearest first."""
    for token in tokens:
        if (negates := _negates(token.text)) is not False:
            return bool(negates)
    return False


@lru_cache(maxsize=16_384)
def _negates(word: str) -> bool | None:
    """None for a word that ends the clause."""
    return None if word.lower() in (",", ";", "but") else cue("negation").near(word.lower(), 0, len(word))


def _restates(document: Document, first: range, second: range) -> bool:
    """As in "20 km (12 miles)"."""
    return second.start == first.stop + 1 and document.tokens[first.stop].text == "("


def _weigh(tokens: list[Token], own: range) -> Iterator[tuple[str, float]]:
    """Weights for tokens that are given nearest first."""
    weight = 1.0
    for token in filter(_is_telling, tokens):
        yield stem(token), weight if token.index in own else weight * _ANOTHERS_WORD
        weight *= _DECAY


def _cut(document: Document, left: range, right: range) -> int:
    """The token at which the words of one value give way to those of the next."""
    between = document.tokens[left.stop : right.start]
    for words in _BREAKS:
        found = [token for token in between if token.lower in words]
        if found:
            after_comma = [token for token in found if document.tokens[token.index - 1].text == ","]
            return (after_comma or found)[0].index
    return (left.stop + right.start + 1) // 2


def _respective_owners(sentence: Sentence, count: int, occupied: set[int]) -> list[set[str]] | None:
    """The owners in "A and B cost 1 and 2 respectively": None for other sentences, [] if they are unclear."""
    if count < 2 or not any(token.lower == "respectively" for token in sentence.tokens):
        return None
    for members in coordinations(sentence):
        if len(members) == count and not any(member.index in occupied for member in members):
            document = sentence.document
            return [
                telling_stems(
                    [member, *(c for c in document.children(member) if c.dep in ("compound", "amod"))]
                )
                for member in members
            ]
    return []


def standing_in_question(question: Document, span: Span) -> Standing:
    """Whether the user gives a value as their own, takes it for a fact about the world, or only names it."""
    verb, subject, role = clause_of(question, span)
    # "The 9 km Harlin Tunnel"
    describes_a_name = span.of(question.text)[-1].isalpha() and bool(
        question.text.endswith("the ", 0, span.start) and _NAME_AHEAD.match(question.text, span.end)
    )
    if subject is None:
        return "premise" if describes_a_name else "named"
    if {subject.lower, *(child.lower for child in question.children(subject))} & _OWN_WORDS:
        return "own"
    marks = {child.lower for child in question.children(verb) if child.dep in ("mark", "aux")}
    tokens = question.sentence_at(span.start).tokens
    if marks & _SUPPOSING:
        return "named"
    is_taken_for_granted = bool(marks & _GRANTING) or tokens[0].lower == "why" or describes_a_name
    is_put_to_test = tokens[0].lemma in ("be", "do", "have") or verb.dep == "ccomp"
    return "premise" if is_taken_for_granted or (is_put_to_test and role in PREDICATES) else "named"


def _noun(after: Sequence[Token]) -> str:
    noun = ""
    for token in after[:5]:
        if token.pos in ("NOUN", "PROPN") and not (noun and token.dep == "npadvmod"):  # "48 trees today"
            noun = stem(token)
        elif noun or not (token.pos == "ADJ" or token.dep == "amod" or token.text == "-"):
            break
    return noun
