"""Finds the lists in a text, which give counts without any number."""

from __future__ import annotations

from factlint.harness.text.document import Sentence, Token

_LONGEST_LIST = 50


def coordinations(sentence: Sentence) -> list[list[Token]]:
    """The heads of the members of each "A, B and C" in a sentence."""
    first_of: dict[int, int] = {}
    members: dict[int, list[Token]] = {}
    for token in sentence.tokens:
        if token.dep == "conj" and token.head < token.index:
            first = first_of[token.index] = first_of.get(token.head, token.head)
            members.setdefault(first, [sentence.document.tokens[first]]).append(token)
    return list(members.values())


def list_lengths(sentence: Sentence) -> set[int]:
    """The length of each list that the sentence holds, opens or belongs to."""
    lengths = {len(members) for members in coordinations(sentence)}
    # The parser often takes a member for an apposition, so the commas are counted too.
    words = [token.lower for token in sentence.tokens]
    if "and" in words:
        last_and = len(words) - 1 - words[::-1].index("and")
        lengths.add(words[: max(last_and - 1, 0)].count(",") + 2)
    return (lengths | {_items_around(sentence)}) - {0, 1}


def _items_around(sentence: Sentence) -> int:
    sentences = sentence.document.sentences
    lines = set()
    earlier = sentences[max(sentence.index - _LONGEST_LIST, 0) : sentence.index + 1][::-1]
    for run in (earlier, sentences[sentence.index + 1 : sentence.index + _LONGEST_LIST]):
        for neighbour in run:
            if neighbour.line.kind not in ("item", "row"):
                break
            lines.add(neighbour.line)
    return len(lines)
