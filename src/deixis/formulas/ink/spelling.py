"""A formula as the marks that a hand makes, with the offsets between them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from deixis.data.ink import Ink
from deixis.formulas.symbols import is_number
from deixis.formulas.units import Row

# A fraction is: ABOVE, its numerator, BAR, its denominator, END. Being right of needs no word.
ABOVE, BAR, ROOT, INDEX, SUP, SUB, END = "above", "below", "inside", "index", "sup", "sub", "end"
_DRAWN = ((BAR, "-"), (ROOT, "√"))
OFFSETS = frozenset({ABOVE, BAR, ROOT, INDEX, SUP, SUB, END})


class Mark(NamedTuple):
    label: str
    strokes: tuple[int, ...]


class Written(NamedTuple):
    """A labelled example. Its marks are in any order, and may be unknown."""

    ink: Ink
    row: Row
    marks: tuple[Mark, ...] = ()


def spelled(row: Row) -> Iterator[tuple[str, int]]:
    """Each symbol and offset, with the number of its unit."""
    numbers = iter(range(1 << 30))

    def inner(units: Row) -> Iterator[tuple[str, int]]:
        for unit in units:
            n, parts = next(numbers), unit.parts
            pieces: list[str | Row]
            match unit.kind:
                case "symbol":
                    pieces = list(unit.text) if is_number(unit.text) else [unit.text]
                case "fraction" | "binomial":
                    pieces = [ABOVE, parts[0], BAR, parts[1], END]
                case "root":
                    pieces = [INDEX, parts[0]] if parts[0] else []
                    pieces += [ROOT, parts[1], END]
                case "fence":
                    pieces = [unit.text[0], parts[0], unit.text[1]]
                case "accent":
                    pieces = [parts[0]]
                case "scripts":
                    pieces = [parts[0]]
                    for offset, script in zip((SUB, SUP), parts[1:], strict=True):
                        pieces += [offset, script, END] if script else []
            for piece in pieces:
                yield from [(piece, n)] if isinstance(piece, str) else inner(piece)

    return inner(row)


def tokens_of(row: Row) -> tuple[str, ...]:
    return tuple(token for token, _ in spelled(row))


def label_of(token: str) -> str | None:
    """What is drawn for a token, if anything. Ink has one dot for both of its uses."""
    return dict(_DRAWN).get(token) if token in OFFSETS else token.replace("⋅", ".")


def links_of(tokens: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    """Neighbours along each line, and each offset with what it leaves and what it leads to."""
    last = [ABOVE]  # a formula starts as a numerator does
    for n, token in enumerate((*tokens, END)):
        if token == END:
            yield last.pop(), END
        elif token == BAR or (token == ROOT and _closes_index(tokens[:n])):
            yield last[-1], END
            last[-1] = ABOVE
        elif token in (SUP, SUB):
            yield last[-1], token
            last.append(token)
        else:
            name = {ABOVE: BAR, INDEX: ROOT}.get(token, token.replace("⋅", "."))
            yield last[-1], name
            last[-1:] = [name, ABOVE] if token in OFFSETS else [name]


def _closes_index(before: tuple[str, ...]) -> bool:
    return next((t for t in reversed(before) if t in (INDEX, ROOT)), None) == INDEX
