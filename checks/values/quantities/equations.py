"""Finds the equations that a text writes out, and checks each against nothing but itself."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import lru_cache
from itertools import takewhile
from typing import Literal

from factlint.checks.values.cues import cue
from factlint.checks.values.quantities.expressions import Expression, Piece, Term, read_pieces
from factlint.checks.values.quantities.notation import plain_math
from factlint.checks.values.units import COUNT, PERCENT, Unit, units
from factlint.harness.core.measurements import RuleSignal
from factlint.harness.core.records import Span
from factlint.harness.core.settings import Locale
from factlint.harness.text.document import Document
from factlint.harness.text.phrases import clause_start, fold

Verdict = Literal["right", "wrong", "unsure"]

_LONGEST_SIDE = 80  # pieces
_MAY_CALCULATE = re.compile(
    r"[0-9%)][a-z ]{0,40}(?:[-+*/×·÷^x(]|plus|minus|times|by|of) ?[-($£€¥₹]{0,3} ?\.?[0-9].{0,80}?"
    r"(?:[=≈]|equal|\bis\b|gives|makes|comes to)|[0-9][a-z ]{0,30}\([$£€0-9][^()]{0,60}[+*×÷x/-]|[0-9]⁄"
)
# A step on a line of its own, bare or under the name that the line before gave it.
_NEXT_STEP = re.compile(r"^([^=\n]{3,80}) [=≈][^\n]+(?=(\n\1) [=≈])|(\n)(?= ?[=≈])", re.MULTILINE)
_HEDGE = re.compile(r" ?(?:about|around|roughly|approximately|approx\.?|~)")
_NUMBER = re.compile(r"[0-9](?:[0-9,. ]*[0-9])?(?:[/⁄][0-9]+)?")
# A long division that is this close was not worth carrying further.
_IMMATERIAL = Decimal("0.001")
_ROUGHLY = Decimal("0.02")
_EXACT = Decimal("1e-20")


@dataclass(frozen=True)
class Equation:
    """One step of a chain. Its spans are into the text as written."""

    working: Span
    result: Span
    operands: tuple[Term, ...]
    results: tuple[Term, ...]
    signs: tuple[Span, ...]
    verdict: Verdict
    # What the working comes to, written as the result is.
    answer: str

    @property
    def span(self) -> Span:
        return Span(min(self.working.start, self.result.start), max(self.working.end, self.result.end))


def miscalculations(document: Document, locale: Locale) -> list[RuleSignal]:
    """A certain signal for each wrong equation, with its span into the cleaned text."""
    text = document.text
    return [
        RuleSignal(
            "miscalculated",
            "contradicted",
            "certain",
            f"says {each.result.of(text)}; {each.working.of(text)} is {each.answer}",
            each.result,
            check="numbers",
        )
        for each in find_equations(text, locale)
        if each.verdict == "wrong"
    ]


# The scanner and both checks ask for the same ones.
@lru_cache(maxsize=8)
def find_equations(text: str, locale: Locale) -> tuple[Equation, ...]:
    plain = plain_math(text)
    joined = _with_steps_joined(plain.text)
    found = []
    for line in re.finditer(r"[^\n]+", joined):
        if not _MAY_CALCULATE.search(folded := fold(line[0])):
            continue

        def written(span: Span, shift: int = line.start()) -> Span:
            return plain.written(Span(span.start + shift, span.end + shift))

        found += [step.equation(line[0], written) for step in _steps(folded, locale)]
    return tuple(found)


def _with_steps_joined(text: str) -> str:
    characters = list(text)
    for step in _NEXT_STEP.finditer(text):
        start, end = step.span(2 if step[2] else 3)
        characters[start:end] = " " * (end - start)
    return "".join(characters)


def _steps(line: str, locale: Locale) -> Iterator[_Step]:
    pieces = list(read_pieces(line, locale))
    for at, piece in enumerate(pieces):
        before, after = pieces[max(at - _LONGEST_SIDE, 0) : at], pieces[at + 1 : at + _LONGEST_SIDE]
        if piece.kind == "=":
            step = _linked(line, before, piece, after)
        else:
            step = _bracketed(line, before, after) if piece.kind == "(" else None
        if step:
            yield step


def _is_arithmetic(piece: Piece) -> bool:
    return piece.kind not in ("", "=")


def _linked(line: str, before: list[Piece], link: Piece, after: list[Piece]) -> _Step | None:
    """Reads "8 × $12 = $96"."""
    run = list(takewhile(_is_arithmetic, reversed(before)))[::-1]
    working = next(filter(None, (Expression.of(run[start:]) for start in range(len(run)))), None)
    if working is None or not (len(working.terms) > 1 or re.search("[/⁄^]", working.span.of(line))):
        return None
    hedge = _HEDGE.match(line, link.span.end)
    after = [piece for piece in after if not hedge or piece.span.start >= hedge.end()]
    run = list(takewhile(_is_arithmetic, after))
    result = next(filter(None, (Expression.of(run[:end]) for end in range(len(run), 0, -1))), None)
    if result is None:
        return None
    following = after[len(result.pieces) :][:1]
    is_whole = _starts_afresh(line, before[: -len(working.pieces)], working) and all(
        piece.kind in ("=", "(", ")") or not (piece.kind or _is_attached(line, piece)) for piece in following
    )
    # "Is" may follow a range, a score or a size.
    is_plain_link = link.span.of(line).startswith(("=", "≈", "equals", "is equal"))
    is_sum = is_plain_link or not any(sign.span.of(line) in ("-", "/", "x", "of") for sign in working.signs)
    is_sum = is_sum and (is_plain_link or len(working.terms) > 1)
    return _Step(line, working, result, bool(hedge) or link.span.of(line) == "≈", is_whole and is_sum)


def _bracketed(line: str, before: list[Piece], after: list[Piece]) -> _Step | None:
    """Reads "$96 (8 × $12)"."""
    inside = list(takewhile(lambda piece: _is_arithmetic(piece) and piece.kind != ")", after))
    if not before or not before[-1].term or [piece.kind for piece in after[len(inside) :][:1]] != [")"]:
        return None
    working, result = Expression.of(inside), Expression.of(before[-1:])
    if working is None or result is None or len(working.terms) < 2:
        return None
    is_price = before[-1].term.unit.is_money and any(term.unit.is_money for term in working.terms)
    is_apart = not any(map(_is_arithmetic, [*before[-2:-1], *after[len(inside) + 1 :][:1]]))
    is_sum = all(sign.kind in ("+", "*") for sign in working.signs)
    is_rough = cue("roughly").before(line, result.span.start) is not None
    step = _Step(line, working, result, is_rough, is_price and is_apart and is_sum, is_aside=True)
    return None if step.verdict() == "unsure" else step


def _starts_afresh(line: str, earlier: Sequence[Piece], working: Expression) -> bool:
    """Whether the working is all there is of it, unlike in "x + 3 + 4" and "the root of 9 + 16"."""
    while earlier and earlier[-1].kind == "(":
        earlier = earlier[:-1]
    if not earlier or earlier[-1].kind == "=":
        return True
    last, first = earlier[-1], working.pieces[0]
    word = last.span.of(line)
    if not word.isalpha():
        return word in (":", ";", ",", ".", '"') and (last.span.end < first.span.start or word == '"')
    is_function = len(word) == 1 or cue("function").before(line, last.span.end) is not None
    return not (last.kind or is_function or first.kind == "-" or last.span.end == first.span.start)


def _is_attached(line: str, piece: Piece) -> bool:
    """As in "7y", "3:30" and "2²"."""
    rest = line[piece.span.start : piece.span.start + 2]
    return line[piece.span.start - 1] != " " and (rest[0].isalnum() or rest[1:].isdigit() or rest[0] in "π√")


# The ways in which a writer may mean a number.
_Reading = Callable[[Term], Decimal]


def _as_value(term: Term) -> Decimal:
    return term.numeral.value / (100 if term.unit == PERCENT else 1)


def _in_base_unit(term: Term) -> Decimal:
    return _as_value(term) * term.unit.size


def _unscaled(term: Term) -> Decimal:
    return _as_value(term) / term.numeral.scale


def _as_digits(term: Term) -> Decimal:
    return term.figure


def _with_other_mark(term: Term) -> Decimal:
    return term.numeral.other_reading or term.numeral.value


@dataclass(frozen=True)
class _Step:
    line: str
    working: Expression
    result: Expression
    is_rough: bool
    # Whether both sides were read whole, so that a difference between them is the writer's.
    is_certain: bool
    is_aside: bool = False

    def equation(self, original: str, written: Callable[[Span], Span]) -> Equation:
        operands, results = (
            tuple(replace(term, span=written(term.span)) for term in side.terms)
            for side in (self.working, self.result)
        )
        signs = tuple(written(sign.span) for sign in (*self.working.signs, *self.result.signs))
        verdict = self.verdict()
        answer = self._answer(original) if verdict == "wrong" else ""
        sides = written(self.working.span), written(self.result.span)
        return Equation(*sides, operands, results, signs, verdict, answer)

    def verdict(self) -> Verdict:
        try:
            if self._holds():
                return "right"
            return "wrong" if self.is_certain and not self._has_excuse() else "unsure"
        except ArithmeticError:
            return "unsure"

    def _holds(self) -> bool:
        return any(abs(worked - said) <= slack for worked, said, slack in self._comparisons())

    def _comparisons(self) -> Iterator[tuple[Decimal, Decimal, Decimal]]:
        """For each reading: what the working comes to, what the result says, and how far they may differ."""
        terms, (first, *others) = self.working.terms, self.result.terms
        has_scale = any(term.numeral.scale >= 1000 for term in (*terms, first))
        is_scaled_throughout = first.numeral.scale >= 1000 and any(t.numeral.scale >= 1000 for t in terms)
        # "$1,200 + $300 = $1.5 billion" works in a table's unit, and "× 100%" may be "× 100".
        factors = [
            Decimal(1000) ** n for n in (0, 1, -1, 2, -2)[: 5 if has_scale > is_scaled_throughout else 1]
        ]
        measures = {term.unit for term in (*terms, first)}
        converts = len({unit.dimension for unit in measures}) < len(measures)
        for reading in (_as_value, _unscaled, _as_digits, _with_other_mark, *[_in_base_unit] * converts):
            said, doubt = self._value(self.result, reading, is_result=True)
            for adds_shares in {False, any(term.unit == PERCENT for term in terms[1:])}:
                worked, spread = self._value(self.working, reading, adds_shares=adds_shares)
                for factor in factors:
                    slack = doubt if others else self._slack(first, reading, worked * factor)
                    yield worked * factor, said, slack + (spread + abs(worked) * _EXACT) * factor
            if first.unit == PERCENT and not others and reading is _as_digits:
                yield worked * 100, said, self._slack(first, reading, worked * 100) + spread * 100

    def _value(
        self, side: Expression, reading: _Reading, *, is_result: bool = False, adds_shares: bool = False
    ) -> tuple[Decimal, Decimal]:
        """And how far that may be out, if the figures that look rounded were."""
        figures = list(map(reading, side.terms))
        value, spread = side.value(figures, adds_shares=adds_shares), Decimal(0)
        for n, term in enumerate(side.terms):
            if term.numeral.value and self._looks_rounded(term, is_result):
                moved = figures[n] * (1 + term.numeral.step / term.numeral.value / 2)
                spread += abs(
                    side.value([*figures[:n], moved, *figures[n + 1 :]], adds_shares=adds_shares) - value
                )
        return value, spread

    def _looks_rounded(self, term: Term, is_result: bool) -> bool:
        step = term.numeral.step / term.numeral.scale
        if step >= 1 or re.search("[/⁄]", term.span.of(self.line)):
            return False
        is_long = len(term.figure.as_tuple().digits) > 2 and not term.unit.is_money
        return is_result or is_long or term.numeral.scale > 1 or (self.is_rough and not term.unit.is_money)

    def _slack(self, term: Term, reading: _Reading, worked: Decimal) -> Decimal:
        """A result may be rounded either way at its last digit, or at its zeros if it is rough or long."""
        value = term.numeral.value
        worth = reading(term) / value if value else Decimal(1)
        slack = term.numeral.step * worth * Decimal("0.999")
        digits = value.normalize().as_tuple()
        if self.is_rough or len(digits.digits) > 3:
            slack = max(slack, Decimal(1).scaleb(int(digits.exponent)) * worth / 2 * self._may_round(worked))
        return max(slack, abs(worked) * _ROUGHLY) if self.is_rough and slack > worth else slack

    def _may_round(self, worked: Decimal) -> bool:
        return self.is_rough or worked != worked.to_integral_value()

    def _nearest(self) -> tuple[Decimal, Decimal]:
        """What the working comes to and what the result says, in the reading that brings them closest."""
        return min(self._comparisons(), key=lambda each: abs(each[0] - each[1]) / (abs(each[1]) or 1))[:2]

    def _has_excuse(self) -> bool:
        """Whether the writer may have meant something other than this sum."""
        worked, said = self._nearest()
        gap, span = abs(worked - said), self.result.span
        is_long = len(worked.normalize().as_tuple().digits) > 12
        if gap <= abs(worked) * _IMMATERIAL and (is_long or self.is_rough):
            return True
        start = clause_start(self.line, self.working.span.start, 120)
        if cue("not_asserted").near(self.line, start, span.end + 40):
            return True
        is_bare = all(
            term.unit == COUNT and not term.label for term in (*self.working.terms, *self.result.terms)
        )
        if not is_bare and abs(worked + said) <= abs(worked) / 100:  # a fall, given by its size
            return True
        if any(step.verdict() == "right" for step in self._other_parses()):
            return True
        # Where words or units may change the sum, only a near miss is surely a slip.
        return not (self._is_plain() or abs(said) / 2 < worked * Decimal(1).copy_sign(said) < abs(said) * 2)

    def _other_parses(self) -> Iterator[_Step]:
        pieces, signs = self.working.pieces, self.working.signs
        opening, closing, minus = (Piece(kind, Span(0, 0)) for kind in "()-")
        workings: list[Sequence[Piece]] = []
        for at, piece in enumerate(pieces):
            if piece in signs and piece.kind == "-":  # "Day 1 - 3 × 4 = 12"
                workings.append(pieces[at + 1 :])
            if piece in signs and piece.kind in ("*", "/"):  # "10 + 20 / 2 = 15", and "6 / 2 × 3 = 1"
                workings.append((opening, *pieces[:at], closing, *pieces[at:]))
                workings.append((*pieces[: at + 1], opening, *pieces[at + 1 :], closing))
            if [each.kind for each in pieces[at : at + 3]] == ["(", "n", ")"]:  # a loss
                workings.append((*pieces[: at + 1], minus, *pieces[at + 1 :]))
        for working in filter(None, map(Expression.of, workings)):
            if len(working.terms) > 1:
                yield replace(self, working=working, is_certain=False)
        # "3 + 4 = 7 × 2 = 14" carries on from its result.
        if result := Expression.of(self.result.pieces[:1]):
            yield replace(self, result=result, is_certain=False)

    def _is_plain(self) -> bool:
        terms, signs, result = self.working.terms, self.working.signs, self.result.terms[0]
        is_tight = all(self.line[sign.span.end] != " " and sign.kind in "-/" for sign in signs)
        are_years = all(term.unit == COUNT and 1900 < term.figure < 2100 for term in terms)
        is_mixed_sum = any(sign.kind in "+-" for sign in signs) and len({term.label for term in terms}) > 1
        measures = {unit for term in terms for unit in _units_of(term)} - {COUNT, PERCENT}
        is_converted = len({unit for unit in measures if not unit.is_money}) > 1 or result.unit not in (
            *measures,
            COUNT,
            PERCENT,
        )
        return not (self.is_aside or is_tight or are_years or is_mixed_sum or is_converted)

    def _answer(self, original: str) -> str:
        """With the result's own currency and unit."""
        worked, said = self._nearest()
        term, *others = self.result.terms
        if others or not said:
            is_share = term.unit == PERCENT and said == self._value(self.result, _as_value)[0]
            return written_like(worked * (100 if is_share else 1), Decimal(1)) + "%" * is_share
        figure = worked * term.figure / abs(said)
        number = written_like(abs(figure), term.numeral.step / term.numeral.scale)
        return "-" * (figure < 0) + _NUMBER.sub(number, term.span.of(original), count=1)


def _units_of(term: Term) -> list[Unit]:
    return [term.unit, *(found.meaning for word in term.label if (found := units().after(word, 0)))]


def written_like(figure: Decimal, step: Decimal) -> str:
    """To the precision of `step`, or to two decimals where that would hide a fraction."""
    places = max(-step.adjusted(), 0)
    if places >= 2 or figure == Decimal(f"{figure:.{places}f}"):
        return f"{figure:,.{places}f}"
    return f"{figure:,.2f}".rstrip("0").rstrip(".")
