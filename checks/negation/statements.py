"""Reads each clause of a text as statements, affirmed or denied."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from weakref import WeakKeyDictionary

from factlint.checks.negation.cues import Cue, find_cues, negative_hints
from factlint.checks.negation.polarity import Statement
from factlint.checks.negation.predicates import Predicate, predicate_of
from factlint.harness.text.document import Document, Parse, Sentence, Token

_CLAUSE_RELATIONS = frozenset(
    ["ROOT", "ccomp", "xcomp", "advcl", "relcl", "acl", "conj", "pcomp", "csubj", "parataxis", "dep"]
)
_SUBJECTS = ("nsubj", "nsubjpass", "csubj")
# Verbs that only say that their object, or their subject, is there.
_LIGHT_VERBS = frozenset(
    [
        "be",
        "have",
        "lack",
        "rule",
        "report",
        "find",
        "detect",
        "show",
        "contain",
        "occur",
        "exist",
        "become",
        "seem",
    ]
)
# Their negation reaches the clause below: "does not think it works", "did not manage to land".
_TRANSPARENT = frozenset(
    ["think", "believe", "expect", "seem", "appear", "manage", "able", "go", "true", "likely"]
)
_CONDITIONS = frozenset(["if", "unless", "whether", "until", "when", "whenever", "once", "provided"])
_TENTATIVE = frozenset(["may", "might"])
_PARTITIVES = frozenset(["some", "sometimes", "many", "several", "other", "others", "most", "few", "certain"])
# "Does not open until noon" denies the opening only in part.
_EXCEPTIONS = frozenset(["until", "till", "unless", "except"])
_RELATIONS = frozenset(["before", "after", "prior", "above", "below", "inside", "outside"])
# A clause is cut to this many words, so that a sentence with no full stop cannot cost its square.
_LONGEST_CLAUSE = 80


@dataclass(frozen=True)
class Statements:
    """What one sentence says."""

    each: tuple[Statement, ...]
    keys: frozenset[str]


@dataclass(frozen=True)
class _Outline:
    """What can be told of a sentence without reading its clauses."""

    predicates: dict[int, Predicate]
    cues: tuple[Cue, ...]


_OUTLINES: WeakKeyDictionary[Parse, dict[int, _Outline]] = WeakKeyDictionary()
_STATEMENTS: WeakKeyDictionary[Parse, dict[int, Statements]] = WeakKeyDictionary()
_HOLDERS: WeakKeyDictionary[Parse, dict[str, dict[int, None]]] = WeakKeyDictionary()


def may_conflict(sentence: Sentence, others: Sequence[Sentence]) -> bool:
    """False if none has a negation, and no word of the others is the opposite of one of this sentence."""
    outlines = [_outline(each) for each in (sentence, *others)]
    if any(outline.cues for outline in outlines):
        return True
    stated = {(p.key, p.is_inverted) for outline in outlines[1:] for p in outline.predicates.values()}
    return any(
        not stated.isdisjoint([(p.key, not p.is_inverted), (p.contrary, False), (p.contrary, True)])
        for p in outlines[0].predicates.values()
    )


def _outline(sentence: Sentence) -> _Outline:
    outlines = _OUTLINES.setdefault(sentence.document.parse, {})
    if sentence.index not in outlines:
        predicates = {token.index: _predicate(token, sentence.document) for token in sentence.tokens}
        outlines[sentence.index] = _Outline(predicates, tuple(find_cues(sentence)))
    return outlines[sentence.index]


def statements_of(sentence: Sentence) -> Statements:
    """A sentence is read when it is first asked for: most of a long source never is."""
    read = _STATEMENTS.setdefault(sentence.document.parse, {})
    if sentence.index not in read:
        reader = _ClauseReader(sentence)
        read[sentence.index] = Statements(tuple(reader.statements()), reader.keys)
    return read[sentence.index]


def statements_with(key: str, document: Document) -> Iterator[tuple[Sentence, Statement]]:
    """The statements whose predicate has this key, in the order of the text."""
    if document.parse not in _HOLDERS:
        holders = _HOLDERS[document.parse] = {}
        for sentence in document.sentences:
            for token in sentence.tokens:
                holders.setdefault(_predicate(token, document).key, {})[sentence.index] = None
    for index in _HOLDERS[document.parse].get(key, ()):
        sentence = document.sentences[index]
        yield from ((sentence, each) for each in statements_of(sentence).each if each.predicate.key == key)


def _predicate(token: Token, document: Document) -> Predicate:
    particles = [child.lower for child in document.children(token) if child.dep in ("prt", "advmod")]
    is_adjective = token.pos in ("ADJ", "ADV") and not token.lower.endswith("ed")
    return predicate_of(token.lower, token.lemma, is_adjective, particles[0] if particles else "")


class _ClauseReader:
    def __init__(self, sentence: Sentence) -> None:
        self._sentence = sentence
        self._document = sentence.document
        outline = _outline(sentence)
        self._predicates = outline.predicates
        self._verbs = [token for token in sentence.tokens if self._heads_clause(token)]
        self._words = {verb.index: self._own_words(verb) for verb in self._verbs}
        self._clause_of = {token.index: verb for verb in self._verbs for token in self._words[verb.index]}
        self._clause_cues: defaultdict[int, list[Cue]] = defaultdict(list)
        self._word_cues: defaultdict[int, list[Token]] = defaultdict(list)
        for cue in outline.cues:
            self._place(cue)
        self._cue_indices = {cue.token.index for cues in self._clause_cues.values() for cue in cues}
        self._is_question = sentence.text.rstrip("\"')").endswith("?")
        self.keys = self._keys(list(sentence.tokens))

    def statements(self) -> Iterator[Statement]:
        for verb in self._verbs:
            yield from self._statements_in(verb)

    def _children(self, token: Token, *relations: str) -> list[Token]:
        return [child for child in self._document.children(token) if child.dep in relations]

    def _heads_clause(self, token: Token) -> bool:
        return token.head == token.index or (token.pos in ("VERB", "AUX") and token.dep in _CLAUSE_RELATIONS)

    def _own_words(self, top: Token) -> list[Token]:
        words = [top]
        for word in islice(words, _LONGEST_CLAUSE):
            words += [child for child in self._document.children(word) if not self._heads_clause(child)]
        return words[:_LONGEST_CLAUSE]

    def _place(self, cue: Cue) -> None:
        verb = self._clause_of.get(cue.target.index)
        is_in_phrase = cue.target.dep == "pobj" and self._document.head(cue.target).lower == "with"
        if verb is None or not cue.negates_clause or is_in_phrase:
            for target in [cue.target, *self._conjuncts(cue.target)]:
                self._word_cues[target.index].append(cue.token)
        elif cue.token.lower != "nor" or not self._clause_cues[verb.index]:
            self._clause_cues[verb.index].append(cue)

    def _conjuncts(self, token: Token) -> list[Token]:
        found = [token]
        for current in islice(found, _LONGEST_CLAUSE):
            found += [child for child in self._children(current, "conj") if not self._heads_clause(child)]
        return found[1:]

    def _keys(self, tokens: list[Token]) -> frozenset[str]:
        return frozenset(
            self._predicates[token.index].key
            for token in tokens
            if (token.is_content or token.pos in ("NUM", "NOUN", "PROPN") or token.tag in ("JJ", "JJS"))
            and token.index not in self._cue_indices
            and not (token.lower == "longer" and token.index - 1 in self._cue_indices)
        )

    def _above(self, verb: Token) -> Iterator[Token]:
        """The verbs of the clauses that this one hangs from, nearest first."""
        for _ in range(4):
            if verb.head == verb.index or verb.head not in self._clause_of:
                return
            yield (verb := self._clause_of[verb.head])

    def _subject(self, verb: Token) -> list[Token]:
        for current in (verb, *self._above(verb)):
            subjects = self._children(current, *_SUBJECTS)
            if current.dep in ("relcl", "acl") and all(t.tag in ("WP", "WDT") for t in subjects):
                subjects = [self._document.head(current)]
            if subjects:
                return self._own_words(subjects[0])
        return []

    def _cues(self, verb: Token) -> list[Cue]:
        own = self._clause_cues.get(verb.index, [])
        above = next(self._above(verb), None)
        if above is None:
            return own
        inherited = self._clause_cues.get(above.index, [])
        if verb.dep == "conj":
            has_own_frame = self._children(verb, *_SUBJECTS, "aux", "auxpass") or verb.tag != above.tag
            is_contrast = any(word.lower == "but" for word in self._children(above, "cc"))
            return own if own or has_own_frame or is_contrast else inherited
        if verb.dep in ("xcomp", "ccomp") and self._document.head(verb).lemma in _TRANSPARENT:
            return own + inherited
        # "Did not fail to", "does not deny that".
        return own + inherited if any(cue.token.index == verb.head for cue in own) else own

    def _hints(self, verb: Token) -> frozenset[str]:
        counted = {cue.token.index for cue in self._cues(verb)}
        counted |= {
            cue.index for word in self._words[verb.index] for cue in self._word_cues.get(word.index, ())
        }
        marks = [mark for child in self._children(verb, "advcl") for mark in self._children(child, "mark")]
        words = [mark for mark in marks if mark.lower in _EXCEPTIONS]
        for current in (verb, *self._above(verb)):
            words += self._words[current.index]
            if current.dep in ("conj", "relcl", "parataxis"):
                break
        return frozenset(hint for word in words if word.index not in counted and (hint := self._hint(word)))

    def _hint(self, word: Token) -> str | None:
        if word.lower in _EXCEPTIONS:
            return "except"
        if word.index in self._cue_indices or word.index in self._word_cues:
            return "not"
        is_describing = word.dep in ("amod", "compound") and word.lemma not in (
            "few",
            "little",
            "zero",
            "only",
        )
        is_not_only = (
            word.index > 0 and word.lower == "only" and self._document.tokens[word.index - 1].lower == "not"
        )
        if is_describing or is_not_only or word.pos == "PROPN":
            return None
        is_inverted = self._predicates[word.index].is_inverted and word.pos != "NOUN"
        return word.lemma if is_inverted or word.lemma in negative_hints() else None

    def _is_asserted(self, verb: Token) -> bool:
        marks = {word.lower for word in self._children(verb, "mark", "advmod", "aux")}
        is_unreal = "have" in marks and not marks.isdisjoint(("would", "could", "should"))
        return not (self._is_question or is_unreal) and marks.isdisjoint(_CONDITIONS | _TENTATIVE)

    def _particulars(self, words: list[Token]) -> Iterator[tuple[str, str]]:
        for word in words:
            if word.pos in ("PROPN", "NUM"):
                yield word.pos, self._predicates[word.index].key
            elif word.dep == "pobj" and word.pos == "NOUN":
                yield self._document.head(word).lower, self._predicates[word.index].key

    def _time(self, verb: Token) -> str:
        verb = next((v for v in (verb, *self._above(verb)) if v.dep not in ("xcomp", "pcomp")), verb)
        finite = next(iter(self._children(verb, "aux", "auxpass")), verb)
        if finite.tag == "MD":
            return {"ca": "can", "wo": "will", "'ll": "will"}.get(finite.lower, finite.lower)
        return (
            "past"
            if finite.tag in ("VBD", "VBN") or (finite.lemma == "have" and finite is not verb)
            else "present"
        )

    def _governor(self, verb: Token) -> str | None:
        head = self._document.head(verb)
        is_complement = verb.dep in ("xcomp", "csubj", "pcomp") or any(
            mark.lower in ("that", "to") for mark in self._children(verb, "mark", "aux")
        )
        is_seen_through = head.lemma in _TRANSPARENT or head.index in self._cue_indices
        return self._predicates[head.index].key if is_complement and not is_seen_through else None

    def _main_words(self, verb: Token) -> list[Token]:
        """The words that the clause predicates: "safe" in "is safe", "fever" in "has a fever"."""
        if verb.lemma in _TRANSPARENT and any(
            map(self._heads_clause, self._children(verb, "xcomp", "ccomp"))
        ):
            return []
        complements = self._children(verb, "acomp", "oprd")
        if verb.lemma in _LIGHT_VERBS:
            complements += self._children(verb, "attr", "dobj")
            is_existential = verb.lemma not in ("be", "have", "become", "seem")
            complements = complements or (self._children(verb, *_SUBJECTS) if is_existential else [])
        complements += [conjunct for word in complements for conjunct in self._conjuncts(word)]
        if (
            verb.pos == "AUX"
            and verb.dep == "conj"
            and len(self._keys(self._words[verb.index])) <= len(self._keys(self._subject(verb)))
        ):
            # "..., but the lift was not": the predicate is that of the clause before.
            above = next(self._above(verb), None)
            return (self._children(above, "acomp") or [above]) if above else []
        return (
            complements
            if verb.lemma in ("be", "have", "lack", "rule") and complements
            else [verb, *complements]
        )

    def _statements_in(self, verb: Token) -> Iterator[Statement]:
        subject, cues, words = self._subject(verb), self._cues(verb), self._words[verb.index]
        below = [
            w
            for child in self._children(verb, "xcomp", "ccomp")
            if child.index > verb.index
            for w in self._words.get(child.index, [])
        ]
        arguments = self._keys(words + subject + below)
        clause = Statement(
            token=verb,
            predicate=self._predicates[verb.index],
            cues=tuple(cue.token for cue in cues),
            subject=self._keys(subject),
            arguments=arguments,
            hints=self._hints(verb),
            particulars=frozenset(self._particulars(words + subject)),
            time=self._time(verb),
            governor=self._governor(verb),
            is_asserted=self._is_asserted(verb),
            is_partial=any(cue.is_partial for cue in cues)
            or any(word.lower in _PARTITIVES for word in subject + self._children(verb, "advmod")),
            is_passive=bool(self._children(verb, "auxpass")),
        )
        main = self._main_words(verb)
        for word in main:
            yield self._about(word, clause, is_predicate=True)
        for word in words:
            if word in main or word is verb:
                continue
            head = self._document.head(word)
            if word.index in self._word_cues or (word.dep == "pobj" and self._marks_presence(head)):
                yield self._about(word, clause)
            elif word.pos in ("ADJ", "ADV", "NOUN", "PROPN", "VERB") or word.lower in _RELATIONS:
                described = self._own_words(head if word.dep == "mark" else word)
                owner = self._keys(described if word.lower in _RELATIONS else [head])
                yield self._about(word, clause, modified=owner)

    def _marks_presence(self, preposition: Token) -> bool:
        governor = self._document.head(preposition).lower
        return preposition.lower == "with" or (governor, preposition.lower) in (
            ("positive", "for"),
            ("presence", "of"),
        )

    def _about(
        self,
        word: Token,
        clause: Statement,
        is_predicate: bool = False,
        modified: frozenset[str] | None = None,
    ) -> Statement:
        predicate = self._predicates[word.index]
        own_cues = tuple(self._word_cues.get(word.index, ()))
        own = {predicate.key, *(self._predicates[cue.index].key for cue in own_cues)}
        hints = clause.hints - {word.lemma} - ({"not"} if own_cues else set())
        return replace(
            clause,
            token=word,
            predicate=predicate,
            cues=clause.cues + own_cues if is_predicate else own_cues,
            subject=clause.subject - own,
            arguments=clause.arguments - own,
            # The clause's negation may or may not reach a word other than its predicate.
            hints=hints | {"not"} if clause.cues and not is_predicate else hints,
            modified=modified,
        )
