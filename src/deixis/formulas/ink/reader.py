"""Reads a handwritten formula: groups its strokes, names the groups, and lays them out."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from heapq import nsmallest
from importlib.resources import as_file, files
from typing import NamedTuple

import numpy as np

from deixis.data.errors import InputError
from deixis.data.ink import Ink
from deixis.data.limits import MAX_FORMULA_STROKES
from deixis.formulas.archive import load_members
from deixis.formulas.ink import network
from deixis.formulas.ink.expectation import Expectation
from deixis.formulas.ink.hand import Hand, read_hand
from deixis.formulas.ink.layout import Laid, Layout
from deixis.formulas.ink.page import Page
from deixis.formulas.ink.regions import Piece
from deixis.formulas.ink.spelling import Mark, label_of
from deixis.formulas.ink.syntax import parsed
from deixis.formulas.symbols import LETTERS
from deixis.formulas.units import Row
from deixis.recognition.strokes import paths_of

LABELS, GROUPINGS, BEAM, PARSED = 5, 6, 12, 16  # how many are kept at each stage
MARGIN = 8.0  # nats behind the best, past which a label or a grouping is dropped
LONG = 40  # strokes; a longer formula is searched less widely
LINK_WEIGHT = 0.7  # the shapes' network has seen the neighbouring strokes too
NEW_LETTER = 0.8  # a formula tends to repeat its letters
MIXED_CASE = 1.5  # and seldom has one letter in both cases
SWALLOWED_DOT = 4.0  # a dot barely changes a shape, so 2.5 would be read as 25
_DOTTED = frozenset({"i", "j", "!", "÷", "…", "sin", "lim"})


class Seen(NamedTuple):
    row: Row
    cost: float
    tokens: tuple[str, ...]
    marks: tuple[Mark, ...]  # in the order of the tokens


@cache
def installed_hand() -> Hand:
    with as_file(files("deixis.formulas.ink").joinpath("hand.zip")) as path:
        return read_hand(load_members(path))


def read_ink(ink: Ink, hand: Hand, expected: Expectation | None = None) -> list[Seen]:
    """The readings, best first. No stroke may be empty."""
    if len(ink) > MAX_FORMULA_STROKES:
        raise InputError(f"the formula has more than {MAX_FORMULA_STROKES} strokes", "Split it")
    if not ink:
        return []

    @cache
    def link(first: str, second: str) -> float:
        if expected:
            return LINK_WEIGHT / 2 * hand.surprise(first, second) + expected.of_link(first, second)
        return LINK_WEIGHT * hand.surprise(first, second)

    breadth = (2 if expected else 1) * min(1.0, LONG / len(ink))
    layout = Layout(hand, link, round(BEAM * breadth) + 1)
    pieces = _pieces(Page(paths_of(ink)), hand, expected)
    groupings = _groupings(pieces, len(ink), round(GROUPINGS * breadth) + 1)
    laid = [_with_letters(own) for grouping in groupings for own in layout.readings(grouping)]
    best: dict[Row, Seen] = {}
    for seen in sorted(_parsed(sorted(laid), round(PARSED * breadth**2) + 1), key=lambda s: s.cost):
        best.setdefault(seen.row, seen)
    return list(best.values())


def _pieces(page: Page, hand: Hand, expected: Expectation | None) -> list[Piece]:
    groups, labels = page.groups(), hand.labels[1:]
    costs = network.costs(hand.shapes, np.array([page.features(group) for group in groups]))[:, 1:]
    dotless = np.array([label not in _DOTTED for label in labels], np.float32)
    costs += SWALLOWED_DOT * np.outer([page.has_loose_dot(group) for group in groups], dotless)
    if expected:
        costs += np.array([expected.of_label(label) for label in labels], np.float32)
    pieces = []
    for group, own, order in zip(
        groups, costs.tolist(), costs.argsort()[:, :LABELS].tolist(), strict=True
    ):
        likely = tuple((labels[n], own[n]) for n in order if own[n] < own[order[0]] + MARGIN)
        pieces.append(Piece(group, page.box(group), likely))
    return pieces


def _groupings(pieces: list[Piece], strokes: int, count: int) -> list[tuple[Piece, ...]]:
    """The cheapest ways to use each stroke once. A state is the set of used strokes, as bits."""
    starting: dict[int, list[tuple[int, Piece]]] = {}
    for piece in pieces:
        starting.setdefault(piece.group[0], []).append((sum(1 << n for n in piece.group), piece))
    ways: list[list[tuple[float, int, tuple[Piece, ...]]]] = [[] for _ in range(strokes + 1)]
    ways[0].append((0.0, 0, ()))
    for first in range(strokes):
        for cost, used, chosen in nsmallest(3 * count, ways[first], lambda way: way[0]):
            for bits, piece in starting[first]:
                if not bits & used:
                    now = used | bits
                    unused = (~now & (now + 1)).bit_length() - 1
                    ways[unused].append((cost + piece.labels[0][1], now, (*chosen, piece)))
    best = nsmallest(count, ways[-1], lambda way: way[0])
    return [chosen for cost, _, chosen in best if cost < best[0][0] + MARGIN * 1.5]


def _with_letters(laid: Laid) -> Laid:
    letters = set(laid.tokens) & LETTERS
    mixed = len(letters) - len({letter.lower() for letter in letters})
    return laid._replace(cost=laid.cost + NEW_LETTER * len(letters) + MIXED_CASE * mixed)


def _parsed(readings: list[Laid], count: int) -> Iterator[Seen]:
    done: set[tuple[str, ...]] = set()
    for cost, tokens, groups in readings:
        if tokens not in done and len(done) < count:
            done.add(tokens)
            if found := parsed(tokens):
                labels = (label for token in tokens if (label := label_of(token)))
                yield Seen(found[0], cost + found[1], tokens, tuple(map(Mark, labels, groups)))
