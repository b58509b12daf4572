"""Finds what each fraction bar, root sign and sum holds, the widest first.

This is the operator dominance of Zanibbi, Blostein and Cordy, "Recognizing mathematical
expressions using tree transformation" (PAMI 2002).
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from deixis.formulas.ink.page import Box, Group
from deixis.formulas.symbols import STACKED

PLAUSIBLE = 4.0  # nats behind the best label; having the right neighbours makes up for that much
OVERHANG = 0.2  # how far the middle of a numerator's symbol may lie past the end of the bar
LIMIT_GAP = 0.8  # between the symbols of a sum's limit


class Piece(NamedTuple):
    """A group of strokes, and its likeliest labels with their costs, the best first."""

    group: Group
    box: Box
    labels: tuple[tuple[str, float], ...]


class Holder(NamedTuple):
    """A piece with what it holds: top and bottom, index and body, or lower and upper limit."""

    piece: Piece
    label: str
    cost: float
    first: tuple[Piece, ...]
    second: tuple[Piece, ...]


def holders(pieces: Sequence[Piece]) -> tuple[list[Holder], list[Piece]]:
    """The outermost holders, and the pieces that are left."""
    candidates = [
        (piece, label, cost)
        for piece in pieces
        for label, cost in piece.labels
        if (label in ("-", "√") or label in STACKED) and cost <= piece.labels[0][1] + PLAUSIBLE
    ]
    candidates.sort(key=lambda c: -(_reach(c[0].box, pieces) if c[1] == "√" else c[0].box.width))
    free, found = list(pieces), []
    for piece, label, cost in candidates:
        if piece in free:
            others = [other for other in free if other is not piece]
            find = _fraction if label == "-" else _root if label == "√" else _limits
            if parts := find(piece.box, others):
                found.append(Holder(piece, label, cost, *map(tuple, parts)))
                free = [other for other in others if other not in parts[0] + parts[1]]
    return found, free


def _reach(root: Box, pieces: Sequence[Piece]) -> float:
    """A root's roof may be shorter than a fraction under it, and still holds that fraction."""
    under = [
        box.width
        for _, box, _ in pieces
        if root.left < box.left and box.x < root.right and abs(box.y - root.y) < 0.3 * root.height
    ]
    return max([root.width, *(width * 1.01 for width in under)])


_Parts = tuple[list[Piece], list[Piece]] | None


def _fraction(bar: Box, others: list[Piece]) -> _Parts:
    def clear(box: Box) -> bool:
        return abs(box.y - bar.y) > 0.3 * box.height and box.width < 2 * bar.width + 1

    over = [
        p for p in others if bar.left - OVERHANG < p.box.x < bar.right + OVERHANG and clear(p.box)
    ]
    top, bottom = [p for p in over if p.box.y < bar.y], [p for p in over if p.box.y >= bar.y]
    if not top or not bottom:
        return None
    for part, side in ((top, -1), (bottom, 1)):  # and whatever overhangs the bar's right end
        beyond = [
            p for p in others if p not in over and p.box.left < bar.right + OVERHANG < p.box.x
        ]
        edge = max(p.box.right for p in part)
        part += [
            p
            for p in beyond
            if side * (p.box.y - bar.y) > p.box.height / 2 and p.box.left < edge + OVERHANG
        ]
    return top, bottom


def _root(sign: Box, others: list[Piece]) -> _Parts:
    def is_index(box: Box) -> bool:
        corner = sign.left - 0.2 < box.x < sign.left + min(0.3 * sign.height, 0.25 * sign.width)
        return (
            corner
            and sign.top - 0.3 < box.bottom < sign.y + 0.1 * sign.height
            and box.height < 0.6 * sign.height
        )

    def is_inside(box: Box) -> bool:
        across = sign.left < box.x and box.left + 0.25 * box.width < sign.right
        return (
            across and sign.top < box.y < sign.bottom + 0.25 * sign.height and box.left > sign.left
        )

    index = [p for p in others if is_index(p.box)]
    body = [p for p in others if p not in index and is_inside(p.box)]
    return (index, body) if body else None


def _limits(sign: Box, others: list[Piece]) -> _Parts:
    slack = 0.15 * sign.height
    below = [p for p in others if p.box.y > sign.bottom and p.box.top > sign.bottom - 2 * slack]
    above = [p for p in others if p.box.y < sign.top and p.box.bottom < sign.top + 2 * slack]
    parts = _spreading(sign, below), _spreading(sign, above)
    return parts if any(parts) else None


def _spreading(sign: Box, band: list[Piece]) -> list[Piece]:
    """What lies in line with the sign, and whatever carries on from that to either side."""
    limit = [p for p in band if sign.left < p.box.x < sign.right]
    while limit:
        left, right = min(p.box.left for p in limit), max(p.box.right for p in limit)
        top, bottom = min(p.box.top for p in limit), max(p.box.bottom for p in limit)
        near = [
            p for p in band if p.box.right > left - LIMIT_GAP and p.box.left < right + LIMIT_GAP
        ]
        if not (more := [p for p in near if p not in limit and top - 0.1 < p.box.y < bottom + 0.1]):
            break
        limit += more
    return limit
