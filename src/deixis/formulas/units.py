"""The semantic units of a formula (Hunsinger and Lang 2000), which speech, ink and LaTeX share."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, TypeAlias

from deixis.data.errors import InputError
from deixis.data.limits import MAX_FORMULA_DEPTH, MAX_FORMULA_SYMBOLS
from deixis.formulas.symbols import BRACKETS, is_number, is_symbol

Kind: TypeAlias = Literal["symbol", "fraction", "binomial", "root", "scripts", "fence", "accent"]


class Unit(NamedTuple):
    """A symbol, or a construction over rows of units.

    The parts are: of a fraction or binomial, top and bottom; of a root, index and body; of scripts,
    the base, subscript and superscript; of a fence or an accent, the body. An absent part is empty.
    """

    kind: Kind
    text: str = ""  # the symbol, the two brackets, or the name of the accent
    parts: tuple[tuple[Unit, ...], ...] = ()


Row: TypeAlias = tuple[Unit, ...]


def symbol(text: str) -> Unit:
    if not is_symbol(text):
        raise InputError(f"{text!r} is no symbol of a formula", "See the symbols in the manual")
    return Unit("symbol", text)


def fenced(body: Row, brackets: str = "()") -> Unit:
    return Unit("fence", brackets, (body,))


def scripted(base: Unit, below: Row = (), above: Row = ()) -> Unit:
    """A second script of one kind, or a power of a fraction, takes brackets."""
    if base.kind == "scripts":
        inner, low, high = base.parts
        if not (low and below) and not (high and above):
            return Unit("scripts", "", (inner, low or below, high or above))
    if base.kind in ("scripts", "fraction"):
        base = fenced((base,))
    return Unit("scripts", "", ((base,), below, above))


def core(unit: Unit) -> Unit:
    """The unit without its scripts."""
    return unit.parts[0][0] if unit.kind == "scripts" else unit


def is_vulgar(unit: Unit) -> bool:
    """Whether it is a fraction of two whole numbers, which makes a mixed number after a third."""
    return unit.kind == "fraction" and all(len(p) == 1 and p[0].text.isdigit() for p in unit.parts)


def walk(row: Row) -> Iterator[Unit]:
    """Every unit, each before its parts. A unit's place in this order is its number."""
    for unit in row:
        yield unit
        for part in unit.parts:
            yield from walk(part)


def too_deep() -> InputError:
    problem = f"the formula is nested more than {MAX_FORMULA_DEPTH} deep"
    return InputError(problem, "Give its inner parts names, and enter them one by one")


def checked(row: Row) -> Row:
    """The same row, if it is within the limits."""
    level, count = [(unit, 0) for unit in row], 0
    while level:
        unit, depth = level.pop()
        count += unit.kind == "symbol"
        if depth > MAX_FORMULA_DEPTH:
            raise too_deep()
        if count > MAX_FORMULA_SYMBOLS:
            raise InputError(f"the formula has over {MAX_FORMULA_SYMBOLS:,} symbols", "Split it")
        for n, part in enumerate(unit.parts):
            level += [(inner, depth + (unit.kind != "scripts" or n > 0)) for inner in part]
    return row


def tidied(units: Iterable[Unit]) -> Row:
    """With digits joined into numbers, and brackets paired. One with no partner stays a symbol."""
    row: list[Unit] = []
    opened: list[int] = []
    for unit in units:
        base = core(unit)
        text = base.text if base.kind == "symbol" else ""
        if opened and text and BRACKETS[row[opened[-1]].text] == text and opened[-1] < len(row) - 1:
            start = opened.pop()
            base = fenced(tuple(row[start + 1 :]), row[start].text + text)
            del row[start:]
        elif text in BRACKETS and unit is base:
            opened.append(len(row))
        elif text.isdigit():
            for reach in (1, 2):  # the second takes in a decimal point
                last = row[-reach:]
                joined = "".join(u.text if u.kind == "symbol" else " " for u in last) + text
                if last and is_number(joined):
                    base, row[-reach:] = Unit("symbol", joined), []
                    break
        row.append(
            unit._replace(parts=((base,), *unit.parts[1:])) if unit.kind == "scripts" else base
        )
    return tuple(row)
