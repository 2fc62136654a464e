"""Reads the Python expression that a problem's writer gave as the solver's steps on the problem's figures."""

from __future__ import annotations

import ast
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from operator import add, mul, sub, truediv

from factlint.checks.values.quantities.solver.measures import MOMENTS, OF_ONE, OF_TWO, kind_of, operations_on
from factlint.checks.values.quantities.solver.terms import Term

OPERATIONS = {each.name: each for each in (*OF_ONE, *OF_TWO)}
# What each of Python's operators may stand for, where "1 +" and "/ 100" go unsaid.
_MEANINGS = {
    ast.Add: ["sum"],
    ast.Sub: ["difference"],
    ast.Mult: ["product", "raised", "cut"],
    ast.Div: ["quotient", "change", "before_rise", "before_cut"],
    ast.FloorDiv: ["quotient"],
    ast.Mod: ["remainder"],
}
_ARITHMETIC = {ast.Add: add, ast.Sub: sub, ast.Mult: mul, ast.Div: truediv}
_MOST_READINGS = 300


def applied(names: Sequence[str], *operands: Sequence[Term]) -> Iterator[Term]:
    for name, terms in product(names, product(*operands)):
        kinds = [kind_of(each.measure) for each in terms]
        suits = len(terms) == 1 or operations_on(*kinds)[OF_TWO.index(OPERATIONS[name])]
        if suits and len(set(terms)) == len(terms):
            yield from filter(None, [Term.worked(OPERATIONS[name], *terms)])


def _is_close(one: float, other: float) -> bool:
    return abs(abs(one) - abs(other)) <= abs(other) * 1e-6


@dataclass
class Reader:
    """Finds the terms that a writer's Python expression may stand for."""

    terms: Sequence[Term]
    parts: list[Term] = field(default_factory=list)

    def read(self, node: ast.expr) -> list[Term]:
        found = list({shape_of(each): each for each in self._read(node)}.values())
        found = sorted(found, key=lambda each: len(each.steps))[:_MOST_READINGS]
        self.parts += found
        return found

    def _read(self, node: ast.expr) -> Iterator[Term]:
        match node:
            case ast.Constant(value=int(value) | float(value)):
                yield from self._written(value)
            case ast.UnaryOp(operand=operand):
                yield from self.read(operand)
            case ast.Call(args=arguments):
                yield from (term for each in arguments for term in self.read(each))
            case ast.BinOp(left=left, op=ast.Pow(), right=ast.Constant(value=2 | 3)):
                yield from self.read(left)
            case ast.BinOp():
                yield from self._joined(node)

    def _joined(self, node: ast.BinOp) -> Iterator[Term]:
        ones, others, sign = self.read(node.left), self.read(node.right), type(node.op)
        names = _MEANINGS.get(sign, [])
        yield from applied(names, ones, others)
        if sign is ast.Add and ast.dump(node.left) == ast.dump(node.right):
            yield from applied(["×2"], ones)
        if sign is ast.Mult:
            yield from applied(names[1:], others, ones)
        for gap, base in product(ones, others) if sign is ast.Div else ():
            if gap.operation and gap.operation.name == "difference" and base in gap.operands:
                yield from applied(["change"], [each for each in gap.operands if each is not base], [base])
        for terms, constant, is_first in ((ones, node.right, True), (others, node.left, False)):
            if (value := _constant(constant)) is not None:
                yield from _with_constant(terms, sign, value, is_first)
        if (value := _constant(node)) is not None:
            yield from self._written(value, is_worked=True)
        if sign in (ast.Add, ast.Sub):
            # A writer spells out "2 hours 15 minutes", or the time from one hour to another.
            yield from (each for each in self._written(_value(node)) if each.measure.unit.dimension == "time")

    def _written(self, value: float, *, is_worked: bool = False) -> Iterator[Term]:
        for term in self.terms:
            measure, own = term.measure, term.measure.value
            forms = [own, own * float(measure.unit.size), own / 60, own / 1000, own * 1000]
            if is_worked:
                forms = [own]
            elif measure.unit.dimension == "share" or 0 < own < 1:
                forms = [own, own * 100, 1 + own, 1 - own, own * float(measure.unit.size)]
            elif measure.is_scaled:
                forms += [own / 1e6, own / 1e9]
            if any(_is_close(form, value) for form in forms):
                yield term
        moments = [term for term in self.terms if term.measure.unit in MOMENTS]
        for gap in applied(["difference"], moments, moments):
            if gap.operands[0].measure.unit == gap.operands[1].measure.unit and gap.measure.value > 0:
                yield from [gap] * any(_is_close(gap.measure.value * n, value) for n in (1, 60))


def _value(node: ast.expr) -> float:
    match node:
        case ast.Constant(value=int(value) | float(value)):
            return value
        case ast.BinOp(left=left, op=sign, right=right) if type(sign) in _ARITHMETIC:
            return _ARITHMETIC[type(sign)](_value(left), _value(right))
    return math.nan


def _constant(node: ast.expr) -> float | None:
    """The value of a number, or of a fraction of two."""
    match node:
        case ast.Constant(value=int(value) | float(value)):
            return value
        case ast.BinOp(left=ast.Constant(value=int(a)), op=ast.Div(), right=ast.Constant(value=int(b))) if b:
            return a / b if b != 100 and b < 13 else None
    return None


def _with_constant(terms: list[Term], operator: type, value: float, is_first: bool) -> Iterator[Term]:
    """A constant that the texts lack: a unit's size, which the arithmetic of units may supply."""
    if value in (1, 7, 8, 12, 24, 30, 52, 60, 100, 365, 1000, 3600, 1e6, 1e9):
        yield from terms
    if operator is ast.Mult or (operator is ast.Div and is_first):
        name = f"{'×' if operator is ast.Mult else '÷'}{value:g}"
        # A share is a fraction of one already.
        scalable = [each for each in terms if value != 100 or each.measure.unit.dimension != "share"]
        yield from applied([name] * (name in OPERATIONS), scalable)
    elif operator is ast.Sub and value in (1, 100) and not is_first:
        yield from applied(["rest"], terms)
    elif operator in (ast.Add, ast.Sub) and value == 1:
        yield from applied(["one_more" if operator is ast.Add else "one_fewer"], terms)


def shape_of(term: Term) -> object:
    if term.figure or not term.operation:
        return term.figure
    shapes = list(map(shape_of, term.operands))
    return term.operation.name, frozenset(shapes) if term.operation.name in ("sum", "product") else (*shapes,)
