"""Finds the clauses in which a writer says that they cannot answer, or that their sources do not say."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise, takewhile

from factlint.harness.core.records import ENGLISH, Span
from factlint.harness.text.chatter import SUBJECTS
from factlint.harness.text.document import REFUSAL, Document, Token
from factlint.harness.text.lexicon import read_table

_CLAUSE_BREAK = re.compile(
    r"(?:,? but|, (?:so|and(?= (?:I|the|it|there)\b)|although|though|as|since|because))\b ?"
    r"|[;:] | ?[—–] ?(?!\d)| - "
)
_NEGATIONS = frozenset(
    [
        "not",
        "n't",
        "never",
        "no",
        "nothing",
        "none",
        "neither",
        "unable",
        "lack",
        "silent",
        "insufficient",
        "outside",
    ]
)
_MAY_ABSTAIN = re.compile(rf"n't|\b(?:{'|'.join(_NEGATIONS)}|n/a|cannot|un[a-z]+|empty|guess)")
# "Fax: unknown", which is how JSON's null reads too, gives a field its value.
_BARE_VALUE = re.compile(r": \w+\W*")
# Its subject is that of the clause before: "They give the price, but (say) nothing about delivery."
_NOTHING_ABOUT = re.compile(r"(?<=but )(?:says? |mentions? )?nothing (?:about|on|of)\b")
_LABEL = re.compile(r"[^\W\d]+(?:[ -][^\W\d]+)?:")
_ANTECEDENT_REACH = 40  # tokens
_COMPLEMENTS = ("acomp", "xcomp", "dobj", "attr", "oprd")


@cache
def _words(*kinds: str) -> frozenset[str]:
    table = {row[0]: row[1] for row in read_table(__package__, "abstaining.tsv")}
    return frozenset(word for kind in kinds for word in table[kind].split())


def split_off_abstentions(document: Document, sentence: Span) -> tuple[Span, list[Span]]:
    """What a sentence asserts, which may be nothing, and the abstaining clauses before and after that."""
    if document.language != ENGLISH:
        refusal = document.aside_at(sentence, REFUSAL)
        return (document.after(refusal, sentence), [refusal]) if refusal else (sentence, [])
    if not _may_abstain(sentence.of(document.text)):
        return sentence, []
    clauses = list(_clauses(document.text, sentence))
    abstaining = [clause for clause in clauses if _abstains(document, clause)]
    if not abstaining:
        return sentence, []
    asserting = [
        each for each in clauses if each not in abstaining and not _is_about_answering(document, each)
    ]
    if asserting and _BARE_VALUE.fullmatch(document.text, asserting[-1].end, sentence.end):
        return sentence, []
    # "Dogs: I could not find that" has a label, which asserts nothing.
    asserting = [each for each in asserting if not _LABEL.fullmatch(document.text, each.start, each.end + 1)]
    if not asserting:
        return Span(sentence.end, sentence.end), abstaining
    return Span(asserting[0].start, asserting[-1].end), abstaining


@lru_cache(maxsize=1024)
def _may_abstain(text: str) -> bool:
    return bool(_MAY_ABSTAIN.search(text.lower()))


def is_referral(tokens: Sequence[Token]) -> bool:
    """Advice on where else to ask, with no value in it: "Please check with the front desk."."""
    is_particular = any(token.pos == "NUM" or re.search(r"\d|@|\w\.\w", token.text) for token in tokens)
    refers = any(token.tag in ("VB", "VBG") and token.lemma in _words("referring") for token in tokens)
    # "Your IT desk may be able to help.", "They should know.", "I can then look it up."
    is_help = [token.lower for token in tokens[-3:-1]] == ["to", "help"]
    own = [verb for subject, verb in zip(tokens, tokens[2:], strict=False) if subject.lower == "i"]
    obliges = any(token.tag == "MD" for token in tokens) and _lemmas([*own, *tokens[-3:]]) & _words(
        "obliging"
    )
    return not is_particular and bool(refers or is_help or obliges)


def is_about_passages(tokens: Sequence[Token]) -> bool:
    """As "They say that it rained" is, beside an abstention: it tells what there is in place of an answer."""
    subject = next((token for token in tokens if token.dep in SUBJECTS), None)
    verb = next((token for token in tokens if subject and token.index == subject.head), None)
    is_teller = subject is not None and subject.lemma in {"it", "they", *_words("passage", "document")}
    return is_teller and verb is not None and verb.lemma in _words("telling") | {"cover", "report"}


def topic(document: Document, clause: Span) -> list[Token]:
    """The words for what is said to be unknown. There are none in "I don't know."."""
    return [
        token
        for token in document.tokens_in(clause)
        if token.is_content
        and token.pos not in ("ADV", "NUM")
        and token.dep not in ("acomp", "prep")
        and not _only_frames(token)
        # "I don't have access"
        and not (token.lemma in _words("knowing") and document.head(token).lemma == "have")
        and not (token.dep in ("amod", "compound", "acl") and _only_frames(document.head(token)))
    ]


def _only_frames(token: Token) -> bool:
    if token.pos == "VERB":
        return token.lemma in _words("telling", "holding", "knowing", "helping", "document")
    listed = (
        _words("passage", "document", "writing", "information", "unknown")
        | _NEGATIONS
        | {"question", "answer"}
    )
    return token.dep != "compound" and token.lemma in listed


def _clauses(text: str, sentence: Span) -> Iterator[Span]:
    start = sentence.start
    for pause in _CLAUSE_BREAK.finditer(text, *sentence):
        if start < pause.start():
            yield Span(start, pause.start())
        start = pause.end()
    if start < sentence.end:
        yield Span(start, sentence.end)


def _abstains(document: Document, clause: Span) -> bool:
    tokens = document.tokens_in(clause)
    is_blank = clause.of(document.text).rstrip(".").lower() == "n/a"
    is_blank |= bool(_NOTHING_ABOUT.match(document.text, *clause))
    if is_blank or tokens[0].lower in _words("unknown") or _opens_with_silent_passages(tokens):
        return True
    # An aside in brackets leaves the rest asserted.
    unbracketed = takewhile(lambda token: token.text != "(", tokens[1:] if tokens[0].text == "(" else tokens)
    denied = (_predicate(document, token) for token in unbracketed if _is_negation(token))
    return any(_is_of_knowledge(document, predicate, clause) for predicate in denied)


def _opens_with_silent_passages(tokens: Sequence[Token]) -> bool:
    """The parser misreads a clause inside the subject: "The documents I have don't mention"."""
    is_of_passages = any(token.lemma in _words("passage", "document") for token in tokens[:3])
    has_clause = any(token.lower in ("i", "you") for token in tokens[2:5])
    denied = (verb for negation, verb in pairwise(tokens[3:10]) if negation.lower in ("not", "n't"))
    return is_of_passages and has_clause and any(verb.lemma in _words("telling") for verb in denied)


def _is_negation(token: Token) -> bool:
    word = token.lower
    return token.lemma in _NEGATIONS or word in _NEGATIONS or word in _words("unknown") or word == "empty"


def _predicate(document: Document, negation: Token) -> Token:
    """The verb that it denies, whether it stands by the verb or in a noun phrase."""
    token = negation
    while token.pos not in ("VERB", "AUX") and token.head != token.index:
        token = document.head(token)
    return document.head(token) if token.dep in ("aux", "auxpass", "nsubj", "nsubjpass") else token


def _is_of_knowledge(document: Document, verb: Token, clause: Span) -> bool:
    above = document.head(verb)
    is_softened = above.lemma in _words("softening") or any(
        child.lemma in _words("softening") for child in document.children(above) if child.dep == "acomp"
    )
    if verb.dep in ("ccomp", "relcl", "acl", "advcl") and clause.holds(above.span) and not is_softened:
        # "If you don't see it", "the fee that is not listed", "he says that he does not know"
        return False
    said = {token.lemma for token in _with_complements(document, verb)}
    subject = _lemmas(_subject(document, verb))
    words = _lemmas(document.tokens_in(clause))
    if "i" in subject or (not subject and "unable" in said):
        is_asked_for = bool(said & _words("helping")) and bool(
            words & {"can", "could", "will", "able", "unable"}
        )
        # "I can't give refunds after 30 days" states a rule.
        is_asked_for &= not any(token.pos == "NUM" for token in document.tokens_in(clause))
        unheld = _words("knowing", "information", "passage", "document") | {"nothing", "idea"}
        return is_asked_for or bool(said & unheld)
    if "your" in subject or subject & {"you", "he", "she"}:
        return False
    if subject & _words("writing") and said & _words("telling"):
        return True
    if subject & _words("passage") or (subject & _words("document") and said & _words("telling", "holding")):
        return True
    # A report of what someone did not say is in the past tense.
    is_present = any(child.tag in ("VBZ", "VBP", "MD") for child in document.children(verb))
    if subject <= {"it", "they"} and ("silent" in said or verb.lemma in ("mention", "specify")):
        return True
    is_present |= verb.tag in ("VBZ", "VBP")
    earlier = document.tokens[max(verb.index - _ANTECEDENT_REACH, 0) : verb.index]
    are_passages = subject in ({"they"}, {"neither"}) and _lemmas(earlier) & _words("passage", "document")
    if (subject == {"it"} or are_passages) and is_present and verb.lemma in _words("telling"):
        return True
    if any(child.dep == "auxpass" for child in document.children(verb)) and (
        verb.lemma in ("mention", "specify", "state", "retrieve")
        or (is_present and verb.lemma in ("discuss", "answer", "say"))
        or (verb.lemma in ("give", "list") and words & {"no", "here"})
    ):
        return True
    if said & {"unsaid", "unstated", "unmentioned"}:
        return True
    if said & _words("information") and (verb.pos == "NOUN" or subject & {"there", *_words("document")}):
        return True
    is_of_telling = "there" in subject or bool(
        said & _words("telling", "holding", "knowing", "unknown", "available")
    )
    return (is_of_telling or said <= {"be", "something"}) and _points_to_passages(document, clause)


def _points_to_passages(document: Document, clause: Span) -> bool:
    """As "in the documents", "in what I was given" and "what the notes cover" do."""
    tokens = document.tokens_in(clause)
    for token in tokens:
        head = document.head(token)
        is_place = token.dep == "pobj" and head.lower in ("in", "from", "on", "within", "by")
        is_teller = token.dep in SUBJECTS and head.lemma in _words("telling", "holding")
        if (is_place or is_teller) and token.lemma in _words("passage", "document", "information"):
            return True
    return bool(re.search(r"\bwhat I\b", clause.of(document.text)))


def _with_complements(document: Document, token: Token) -> Iterator[Token]:
    yield token
    for child in document.children(token):
        if child.dep in _COMPLEMENTS:
            yield from _with_complements(document, child)


def _subject(document: Document, verb: Token) -> list[Token]:
    """Its head and what qualifies it, less any clause: "the documents I have" is not about "I"."""
    while not (heads := [child for child in document.children(verb) if child.dep in SUBJECTS]):
        if verb.dep not in ("conj", "xcomp"):
            return []
        verb = document.head(verb)
    head = heads[0]
    if head.lower in ("none", "neither", "nothing"):
        return list(document.subtree(head))
    return [head, *(child for child in document.children(head) if child.dep in ("poss", "compound"))]


def _is_about_answering(document: Document, clause: Span) -> bool:
    """As "I wish I could help" and "so I'd only be guessing" are, beside an abstention."""
    tokens = document.tokens_in(clause)
    is_particular = any(token.pos in ("NUM", "PROPN") for token in tokens)
    is_open = tokens[0].lower == "i" or not topic(document, clause) or is_referral(tokens)
    return is_open and not is_particular


def _lemmas(tokens: Iterable[Token]) -> set[str]:
    return {token.lemma for token in tokens}
