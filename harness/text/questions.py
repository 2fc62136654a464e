"""What a question asks, and what its asker says of themselves."""

from __future__ import annotations

import re

from factlint.harness.core.records import ENGLISH, Span
from factlint.harness.text.document import Document, Sentence, Token
from factlint.harness.text.yes_no import bare_yes_or_no, echoed_yes_or_no, is_approval

_REQUEST = re.compile(
    r"(can|could|would|will) you (please )?(tell|explain|give|list|show|help)|do you know ", re.I
)
_TRUE_OR_FALSE = re.compile(
    r"(is (this|the following)( statement)? )?(true (or|/) ?false|true/false|yes or no)[:?.,]? ?"
    r"|is it true that ",
    re.I,
)
_AUXILIARY = re.compile(
    r"(?:^|, (?:so |but )?|: |[—–] ?)"
    r"(am|is|are|was|were|do|does|did|has|have|had|can|could|will|would|should|may|must)\b",
    re.IGNORECASE,
)
_ASKS_LEAVE = re.compile(
    r"\b(?:(?:can|could|may) (?:i|we|my|our)|(?:am i|are we) allowed"
    r"|(?:is it|would it be) (?:ok|okay|fine|all ?right|possible|allowed))\b",
    re.IGNORECASE,
)
_LONGEST_BARE_REPLY = 40
_QUESTION_WORD = re.compile(r"(who|whom|whose|what|which|when|where|why|how)\b", re.IGNORECASE)
_SECOND_PERSON = {
    "i am": "you are", "am i": "are you", "i'm": "you're", "i was": "you were", "i've": "you've",
    "i'll": "you'll", "i'd": "you'd", "i": "you", "me": "you", "my": "your", "mine": "yours",
    "myself": "yourself",
    "we're": "you're", "we've": "you've", "we'll": "you'll", "we": "you", "our": "your", "ours": "yours",
}  # fmt: skip
_FIRST_PERSON = re.compile(rf"\b({'|'.join(_SECOND_PERSON)})\b(?!')", re.IGNORECASE)


def is_yes_no_question(question: Document) -> bool:
    return asked_statement(question, is_true=True) is not None


def bare_answer(reply: str, question: Document | None) -> bool | None:
    """The yes or no of a reply that says nothing else."""
    plain = bare_yes_or_no(reply)
    if plain is not None or question is None or len(reply) > _LONGEST_BARE_REPLY:
        return plain
    sentence = asking_sentence(question)
    if is_approval(reply) and _ASKS_LEAVE.search(sentence.text):
        return True
    auxiliary = _auxiliary(sentence)
    return echoed_yes_or_no(reply, auxiliary.lower) if auxiliary else None


def statement_of(reply: str, question: Document) -> str | None:
    """For "No." and "Is the shop open?", "the shop is not open."."""
    is_yes = bare_answer(reply, question)
    return None if is_yes is None else asked_statement(question, is_true=is_yes)


def asked_statement(question: Document, *, is_true: bool) -> str | None:
    """What a yes or a no would say. None unless the question takes one."""
    if question.language != ENGLISH:
        return None
    denial = "" if is_true else "it is not true that "
    sentence = asking_sentence(question)
    auxiliary = _auxiliary(sentence)
    if _TRUE_OR_FALSE.search(question.text):
        put = _TRUE_OR_FALSE.sub("", question.text.replace("\n", " ")).strip(' ?."')
        if not (auxiliary and auxiliary.span.end < sentence.span.end and _AUXILIARY.match(put)):
            return f"{denial}{put}." if put else None
    if auxiliary is None:
        return None
    if sentence.tokens[-1].index < auxiliary.index + 2 or question.tokens[auxiliary.index + 1].dep == "neg":
        return None
    start, rest = _subject_and_rest(sentence, auxiliary)
    if start and rest:
        return in_second_person(f"{start} {auxiliary.lower}{'' if is_true else ' not'} {rest}.")
    # The parser often misreads a question. Without its auxiliary it is clumsy, but a model can read it.
    return in_second_person(f"{denial}{start or rest}.")


def answer_statement(answer: str, question: Document) -> str | None:
    """For "In 1987." and "When was the mill sold?", "the mill was sold In 1987."."""
    sentence, answer = asking_sentence(question), answer.rstrip(".!")
    verb = next((token for token in sentence.tokens[1:] if token.pos in ("AUX", "VERB")), None)
    if verb is None or not _QUESTION_WORD.match(sentence.text):
        return None
    start, rest = _subject_and_rest(sentence, verb)
    if not start or (verb.lemma not in ("be", "do", "have") and verb.tag != "MD"):
        return in_second_person(
            f"{answer} {question.text[verb.span.start : sentence.span.end].rstrip(' ?')}."
        )
    words = (start, "" if verb.lemma == "do" else "is" if verb.text == "'s" else verb.lower, rest, answer)
    return in_second_person(" ".join(filter(None, words))) + "."


def _subject_and_rest(sentence: Sentence, auxiliary: Token) -> tuple[str, str]:
    """What follows a question's verb. There is no subject where the parser finds none there."""
    document = sentence.document
    after = (token for token in sentence.tokens if token.index > auxiliary.index)
    subject = next((token for token in after if token.dep in ("nsubj", "nsubjpass", "expl")), None)
    end = max(token.span.end for token in document.subtree(subject)) if subject else auxiliary.span.end
    return document.text[auxiliary.span.end : end].strip(), document.text[end : sentence.span.end].strip(" ?")


def asking_sentence(question: Document) -> Sentence:
    """The last that asks something. Instructions on how to answer may follow it."""
    asking = [sentence for sentence in question.sentences if sentence.text.endswith("?")]
    asking = [sentence for sentence in asking if not _TRUE_OR_FALSE.fullmatch(sentence.text)] or asking
    return (asking or question.sentences)[-1]


def _auxiliary(sentence: Sentence) -> Token | None:
    """The verb that opens a yes/no question, or its last clause: "If it rains, is the pool shut?"."""
    opening = _AUXILIARY.search(sentence.text)
    if not opening or _QUESTION_WORD.match(sentence.text) or _REQUEST.match(sentence.text, opening.start(1)):
        return None
    if opening.start() and not sentence.text.endswith("?"):
        return None
    start = sentence.span.start + opening.start(1)
    return sentence.document.tokens_in(Span(start, start + 1))[0]


def own_situation(turn: Document) -> list[Span]:
    """Where the asker speaks of themselves or their things. What they merely believe is left out."""
    found = []
    for sentence in turn.sentences:
        span = sentence.span
        if sentence.text.endswith("?") or _QUESTION_WORD.match(sentence.text):
            lead = re.match(
                r"(?!\w+ (i|we)\b(?<!if i)(?<!if we))(.+)(,|;| [—–-]) ", sentence.text, re.IGNORECASE
            )
            if not lead or _QUESTION_WORD.match(sentence.text):
                continue
            span = Span(span.start, span.start + lead.end(2))
        is_hearsay = any(
            token.dep == "ccomp" and turn.head(token).lemma in _REPORTING for token in turn.tokens_in(span)
        )
        if _FIRST_PERSON.search(span.of(turn.text)) and not is_hearsay:
            found.append(span)
    return found


_REPORTING = frozenset(
    ["hear", "read", "think", "believe", "know", "understand", "tell", "say", "assume", "see"]
)


def in_second_person(text: str) -> str:
    return _FIRST_PERSON.sub(lambda match: _SECOND_PERSON[match[0].lower()], text)


def with_question(question: Document, reply: str) -> str:
    asked = question.text.replace("\n", " ")
    return f"{asked}{'?' if asked[-1].isalnum() else ''} {reply}"
