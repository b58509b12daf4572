"""A formula as a SymPy expression, built from objects and left unevaluated, as it was given."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

import sympy

from deixis.formulas.latex import to_latex
from deixis.formulas.symbols import CALLED, COMMANDS, FUNCTIONS, LETTERS, RELATIONS, is_number
from deixis.formulas.units import Row, Unit, core, is_vulgar

_RELATIONS = {"=": "Eq", "≠": "Ne", "<": "Lt", ">": "Gt", "≤": "Le", "≥": "Ge"}
_CONSTANTS = {"π": "pi", "e": "E", "∞": "oo"}
_RENAMED = {"ln": "log", "lg": "log", "min": "Min", "max": "Max"}
_MINUS_ONE = (Unit("symbol", "-"), Unit("symbol", "1"))
LONGEST_NUMBER = 1_000  # digits; Python refuses to convert far longer ones


class _NoExpression(Exception):
    """The notation has no counterpart in SymPy, or is incomplete."""


def to_sympy(row: Row) -> Any | None:
    try:
        return _statement(row)
    except (
        _NoExpression,
        TypeError,
        ValueError,
        AttributeError,
    ):  # the others are SymPy's refusals
        return None


def _split(row: Row, marks: frozenset[str]) -> list[Row]:
    cuts = [-1, *(n for n, unit in enumerate(row) if unit.text in marks), len(row)]
    return [row[a + 1 : b] for a, b in pairwise(cuts)]


def _statement(row: Row) -> Any:
    if len(listed := _split(row, frozenset(","))) > 1:
        return sympy.Tuple(*map(_statement, listed))
    sides, marks = map(_value, _split(row, RELATIONS)), [u.text for u in row if u.text in RELATIONS]
    if not marks:
        return next(sides)
    if not set(marks) <= _RELATIONS.keys():
        raise _NoExpression
    pairs = zip(marks, pairwise(sides), strict=True)
    return sympy.And(*(getattr(sympy, _RELATIONS[m])(*pair, evaluate=False) for m, pair in pairs))


def _value(row: Row) -> Any:
    reader = _Reader(row)
    value = reader.sum()
    if reader.rest:
        raise _NoExpression
    return value


def _product(factors: Sequence[Any]) -> Any:
    return sympy.Mul(*factors, evaluate=False)


def _power(base: Any, exponent: Any) -> Any:
    return sympy.Pow(base, exponent, evaluate=False)


def _name(unit: Unit) -> str:
    if unit.kind == "accent":
        return "".join(map(_name, unit.parts[0])) + unit.text
    if unit.kind == "scripts":
        below = unit.parts[1]
        if all(u.text in LETTERS or u.text.isdigit() for u in below):
            index = "".join(COMMANDS.get(u.text, u.text) for u in below)
        else:  # its structure tells it from other indices with the same symbols
            index = f"{{{to_latex(below)}}}"
        return _name(core(unit)) + (f"_{index}" if index else "")
    if unit.text not in LETTERS:
        raise _NoExpression
    return COMMANDS.get(unit.text, unit.text)


def _above(unit: Unit) -> Row:
    return unit.parts[2] if unit.kind == "scripts" else ()


def _below(unit: Unit) -> Row:
    return unit.parts[1] if unit.kind == "scripts" else ()


class _Reader:
    """Takes units off the front of a row, by the usual order of operations."""

    def __init__(self, row: Row) -> None:
        self.rest = list(row)
        self._integrals = 0  # that are waiting for their differential

    def _next(self) -> str:
        return core(self.rest[0]).text if self.rest else "="

    def _take(self) -> Unit:
        if not self.rest:
            raise _NoExpression
        return self.rest.pop(0)

    def _at_differential(self) -> bool:
        return self._integrals > 0 and len(self.rest) > 1 and self.rest[0].text == "d"

    def sum(self) -> Any:
        terms = [self._signed(self._term)]
        while self._next() in ("+", "-"):
            terms.append(self._signed(self._term))
        return sympy.Add(*terms, evaluate=False)

    def _signed(self, read: Callable[[], Any]) -> Any:
        negative = False
        while self._next() in ("+", "-"):
            negative ^= self._take().text == "-"
        value = read()
        return value if not negative else -value if value.is_Atom else _product([-1, value])

    def _term(self, argument: bool = False) -> Any:
        """A function's bare argument ends at a sign of multiplication or at the next function."""
        factors = [] if self._at_differential() else [self._factor()]
        while self._next() not in ("+", "-", "=") and not self._at_differential():
            mark = self._next()
            if argument and (mark in FUNCTIONS or mark in ("⋅", "×", "/", "÷")):
                break
            if mark in ("⋅", "×", "/", "÷"):
                self._take()
                if self._at_differential():
                    break
            factor = self._signed(self._factor)
            factors.append(_power(factor, -1) if mark in ("/", "÷") else factor)
        return _product(factors)

    def _factor(self) -> Any:
        unit = self._take()
        base = core(unit)
        if unit.text.isdigit() and self.rest and is_vulgar(self.rest[0]):  # a mixed number
            return sympy.Add(_closed(unit), _closed(self._take()), evaluate=False)
        if base.text in ("∑", "∏", "∫", "lim"):
            return self._large(unit)
        if base.text in FUNCTIONS:
            return self._function(unit)
        opens_with_d = unit.kind == "fraction" and core(unit.parts[0][0]).text in ("d", "∂")
        if opens_with_d and (special := self._with_differential(*unit.parts)) is not None:
            return special
        value = (
            self._letter(unit) if base.text in LETTERS or base.kind == "accent" else _closed(unit)
        )
        if _above(unit) == (Unit("symbol", "∘"),):
            value = _product([value, sympy.pi / 180])
        elif _above(unit):
            value = _power(value, _value(_above(unit)))
        while self.rest and self.rest[0].text in ("!", "%"):
            factorial = self._take().text == "!"
            value = (
                sympy.factorial(value, evaluate=False)
                if factorial
                else _product([value, sympy.Rational(1, 100)])
            )
        return value

    def _letter(self, unit: Unit) -> Any:
        name, primes = _name(unit), 0
        while self.rest and self.rest[0].text == "'":
            primes += len(self._take().text)
        bracket = self._next() == "()" and self.rest[0].kind == "fence"
        if core(unit).text in ("ℱ", "ℒ"):  # the variables of a transform are not written
            raise _NoExpression
        if not bracket or not (primes or core(unit).text in CALLED):
            known = _CONSTANTS.get(core(unit).text) if not primes and not _below(unit) else None
            return getattr(sympy, known) if known else sympy.Symbol(name + "'" * primes)
        arguments = [_value(part) for part in _split(self._take().parts[0], frozenset(","))]
        if _above(unit) == _MINUS_ONE or (primes and not arguments[0].is_Symbol):
            raise _NoExpression
        call = sympy.Function(name)(*arguments)
        return sympy.Derivative(call, (arguments[0], primes)) if primes else call

    def _function(self, unit: Unit) -> Any:
        name, power = core(unit).text, _above(unit)
        if name in ("det", "gcd") or (power == _MINUS_ONE and name in ("log", "ln", "lg", "exp")):
            raise _NoExpression
        outer: Row = ()
        if self._next() == "()":
            bracket = self._take()
            outer = _above(bracket)
            arguments = [_value(part) for part in _split(core(bracket).parts[0], frozenset(","))]
        else:
            arguments = [self._signed(lambda: self._term(argument=True))]
        if name == "lg" or _below(unit):
            arguments.append(_value(_below(unit)) if _below(unit) else 10)
        if power == _MINUS_ONE:
            name, power = f"a{name}", ()
        value = getattr(sympy, _RENAMED.get(name, name.replace("arc", "a")))(
            *arguments, evaluate=False
        )
        for exponent in filter(None, (power, outer)):
            value = _power(value, _value(exponent))
        return value

    def _with_differential(self, top: Row, bottom: Row) -> Any | None:
        """A derivative, or the dx/x of an integral. None if the d is just a letter."""
        if len(bottom) == 2 and bottom[0] == core(top[0]):
            order = _value(_above(top[0])) if _above(top[0]) else 1
            body = _value(top[1:]) if top[1:] else self._term()
            by = sympy.Symbol(_name(bottom[1]))
            if top[1:] and body.is_Symbol and body != by:
                body = sympy.Function(body.name)(by)
            return sympy.Derivative(body, (by, order))
        if self._integrals and len(top) == 2:
            self.rest[:0] = top
            return _power(_value(bottom), -1)
        return None

    def _large(self, unit: Unit) -> Any:
        sign, low, high = core(unit).text, _below(unit), _above(unit)
        if sign == "∫":
            self._integrals += 1
            body = self.sum()
            if not self._at_differential() or bool(low) != bool(high):
                raise _NoExpression
            self._integrals -= 1
            _, by = self._take(), sympy.Symbol(_name(self._take()))
            return sympy.Integral(body, (by, _value(low), _value(high)) if low else by)
        if len(low) < 3 or low[1].text != ("→" if sign == "lim" else "="):
            raise _NoExpression
        body, by, start = self._signed(self._term), sympy.Symbol(_name(low[0])), _value(low[2:])
        if sign == "lim":
            return sympy.Limit(body, by, start, "+-")
        return (sympy.Sum if sign == "∑" else sympy.Product)(body, (by, start, _value(high)))


def _closed(unit: Unit) -> Any:
    """The value of a unit that needs nothing of its neighbours, without its power."""
    base = core(unit)
    if _below(unit) or base.text == "{}":
        raise _NoExpression
    parts = [_value(part) if part else None for part in base.parts]
    match base.kind:
        case "fraction":
            return _product([parts[0], _power(parts[1], -1)])
        case "binomial":
            return sympy.binomial(*parts, evaluate=False)
        case "root":
            return _power(parts[1], sympy.S.Half if parts[0] is None else _power(parts[0], -1))
        case "fence":
            return sympy.Abs(parts[0], evaluate=False) if base.text == "||" else parts[0]
    if is_number(base.text) and len(base.text) <= LONGEST_NUMBER:
        whole, _, decimals = base.text.partition(".")
        return sympy.Rational(int(whole + decimals), 10 ** len(decimals))
    if base.text == "∞":
        return sympy.oo
    raise _NoExpression
