"""Things that are well-formed but that mathematicians seldom write.

A context-free grammar cannot see them, so they rerank its best readings.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from types import MappingProxyType

from deixis.formulas.building import is_sum
from deixis.formulas.symbols import FUNCTIONS, LARGE, LETTERS, RELATIONS, SIGNS, is_number
from deixis.formulas.units import Row, Unit, core, walk

# In nats. Each is about what it takes to overturn the grammar's choice between two scopes.
COSTS = MappingProxyType(
    {
        "buried differential": 3.0,  # the dx of an integral under a root or in an exponent
        "nested fraction": 1.5,
        "numerator ends in one": 2.5,  # "x plus 1 over x" is x + 1/x
        "denominator starts with a constant": 2.5,  # "x over 2 plus y" is x/2 + y
        "sum of constants": 1.5,  # whoever meant (1 + 2) would have said 3
        "power of a constant": 1.0,
        "base in its exponent": 3.0,
        "function in its argument": 3.0,
        "large operator in an operand": 2.5,
        "lone fraction amid a sum": 1.5,  # "x plus y over x minus y" is seldom x + y/x - y
        "repeated factor": 2.0,
        "sign before a long fraction": 1.0,  # "minus b plus c all over d" starts with -b
        "root in a root": 2.0,
        "idle one": 3.0,  # as a factor, a denominator, a base or a radicand
    }
)
_ONE = (Unit("symbol", "1"),)


def oddities(row: Row) -> Iterator[str]:
    yield from _of_row(row)
    for unit in walk(row):
        for part in unit.parts:
            yield from _of_row(part)
        if unit.kind == "fraction":
            yield from _of_fraction(*unit.parts)
        elif unit.kind == "scripts" and core(unit).text not in LARGE:
            base, above = core(unit), unit.parts[2]
            if base.text in LETTERS and base in walk(above):
                yield "base in its exponent"
            if is_number(base.text) and len(above) == 1 and is_number(above[0].text):
                yield "power of a constant"
            if base.text == "1" and above:
                yield "idle one"
            yield from _of_operand(above)
        elif unit.kind == "root":
            yield from _of_operand(unit.parts[1])
            yield from ["idle one"] * (unit.parts[1] == _ONE)
            yield from ("root in a root" for inner in unit.parts[1] if inner.kind == "root")
        elif unit.kind == "fence":
            yield from _of_operand(unit.parts[0])


def _of_row(row: Row) -> Iterator[str]:
    for n, unit in enumerate(row[2:-2], 2):
        between = unit.kind == "fraction" and row[n - 1].text in SIGNS and row[n + 1].text in SIGNS
        if between and not any(u.kind == "fraction" for u in row[:n] + row[n + 1 :]):
            yield "lone fraction amid a sum"
    for first, second in pairwise(row):
        if (
            second.kind == "fence"
            and first.text in LETTERS | FUNCTIONS
            and first in second.parts[0]
        ):
            yield "function in its argument"
        if core(first).text in FUNCTIONS and second.kind == "fraction":
            yield from (
                "function in its argument" for u in second.parts[1] if core(u).text in FUNCTIONS
            )
        if (first.text == "⋅" and second.text == "1") or (
            first.text == "1" and second.text in LETTERS
        ):
            yield "idle one"
        if first.text == "-" and second.kind == "fraction" and is_sum(second.parts[0]):
            yield from ["sign before a long fraction"] * _opens(row, first)
        if first.text in LETTERS and first == second:
            yield "repeated factor"


def _opens(row: Row, sign: Unit) -> bool:
    return row[0] is sign or any(a.text in RELATIONS and b is sign for a, b in pairwise(row))


def _of_operand(row: Row) -> Iterator[str]:
    if len(row) > 2 and row[-2].text == "d" and row[-1].text in LETTERS:
        yield "buried differential"
    if any(core(unit).text in LARGE for unit in row):
        yield "large operator in an operand"
    if len(row) == 3 and row[1].text in SIGNS and is_number(row[0].text) and is_number(row[2].text):
        yield "sum of constants"


def _letters(row: Row) -> set[Unit]:
    return {unit for unit in walk(row) if unit.text in LETTERS}


def _of_fraction(top: Row, bottom: Row) -> Iterator[str]:
    yield from _of_operand(top)
    yield from _of_operand(bottom)
    yield from ["idle one"] * (bottom == _ONE)
    yield from ("nested fraction" for unit in top + bottom if unit.kind == "fraction")
    if is_sum(top[1:]) and top[-1].text == "1" and not is_sum(bottom):
        yield "numerator ends in one"
    if len(bottom) > 2 and bottom[1].text in SIGNS and is_number(bottom[0].text):
        yield from ["denominator starts with a constant"] * (
            top[-1].text != "1" or bottom[0].text != "1"
        )
    if _letters(top) and top == bottom[: len(top)] and len(bottom) == len(top):
        yield "repeated factor"
