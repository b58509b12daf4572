"""How one symbol stands to another: to its right, as its superscript or subscript, or neither."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from deixis.formulas.ink.page import Box
from deixis.formulas.ink.spelling import BAR, ROOT, SUB, SUP

Line: TypeAlias = tuple[str, ...]  # the scripts that lead to a line; the main line is ()
RIGHT, NEITHER = "right", "neither"
RELATIONS = (RIGHT, SUP, SUB, NEITHER)

# Symbols that sit alike on their line. Any other is as tall as a capital.
_STANCES = (
    "a c e m n o r s u v w x z α ϵ π σ τ ω ∞ cos", "g p q y γ μ ρ", "f j β ϕ log",
    "0 1 2 3 4 5 6 7 8 9", "+ × ÷ ± < > ≤ ≥ ≠ ∈", "- = →", ". …", ",", "'", "( [ {", ") ] }",
    "| /", "∑", "∫", "i t sin tan", BAR, ROOT,
)  # fmt: skip
_STANCE = {label: n + 1 for n, labels in enumerate(_STANCES) for label in labels.split()}
STANCES = len(_STANCES) + 1
FEATURES = 2 * STANCES + 14


class Placed(NamedTuple):
    """A symbol, or a whole fraction or root. `axis` is the height of its bar or its middle."""

    box: Box
    axis: float
    stance: int


def stance_of(label: str) -> int:
    return _STANCE.get(label, 0)


def features(first: Placed, second: Placed) -> list[float]:
    a, b = first.box, second.box
    size = (max(a.height, 0.4) + max(b.height, 0.4)) / 2
    lengths = (
        b.top - a.top, b.bottom - a.bottom, second.axis - first.axis, b.bottom - a.top,
        b.top - a.bottom, b.left - a.right, b.left - a.left,
    )  # fmt: skip
    values = [2 * length / size for length in lengths]
    values += [2 * (second.axis - first.axis), b.left - a.right]
    values += [math.log(side + 0.1) for side in (a.height, b.height, a.width, b.width)]
    values.append(2 * math.log((b.height + 0.1) / (a.height + 0.1)))
    stances = [0.0] * (2 * STANCES)
    stances[first.stance] = stances[STANCES + second.stance] = 1.0
    return [max(-4.0, min(value, 4.0)) for value in values] + stances


def relation(earlier: Line, line: Line) -> int:
    """What a symbol on `line` is to the last symbol on the line `earlier`, among `RELATIONS`."""
    if line[: len(earlier)] != earlier:
        return RELATIONS.index(NEITHER)
    return RELATIONS.index(line[len(earlier)] if len(line) > len(earlier) else RIGHT)


def is_within(inner: Line, line: Line) -> bool:
    return inner[: len(line)] == line


def open_lines(lines: list[Line]) -> Iterator[Line]:
    """Where the next symbol may go: on a line that is open, or in a new script of one."""
    if not lines:
        yield ()
    for line in lines:
        yield line
        if len(line) < 3:  # scripts of scripts of scripts are as far as a hand goes
            yield from (new for new in ((*line, SUP), (*line, SUB)) if new not in lines)
