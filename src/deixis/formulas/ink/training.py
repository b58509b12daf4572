"""Trains a hand on written examples whose strokes are labelled."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from deixis.data.arrays import Floats
from deixis.formulas.exercises import exercise
from deixis.formulas.ink import network, offsets, page
from deixis.formulas.ink.glyphs import Font, stroke_font
from deixis.formulas.ink.hand import JUNK, Hand
from deixis.formulas.ink.offsets import Line, Placed, stance_of
from deixis.formulas.ink.page import Box, Page, around
from deixis.formulas.ink.scribe import write
from deixis.formulas.ink.spelling import BAR, ROOT, SUB, SUP, Written, label_of, links_of, tokens_of
from deixis.formulas.symbols import STACKED
from deixis.formulas.units import Row, core
from deixis.recognition.strokes import Path, paths_of

SHAPE_LAYERS, PLACE_LAYERS = (384, 192), (64, 32)
EPOCHS, DROPOUT = 12, 0.15
JUNK_A_SYMBOL = 0.7  # wrong groups far outnumber right ones, and most are easy
VIEWS, MOST_VIEWS = 10_000, 24  # examples are distorted until there are about this many in all
REHEARSED = 400  # drawn formulas mixed in, so that what the examples lack is not forgotten
FEW = 300  # with fewer examples than this, the weights move more gently
PRIOR_LINKS = 4_000  # what the counts so far are worth against new ones


class Lessons(NamedTuple):
    shapes: Floats
    labels: list[str]
    pairs: Floats
    relations: list[int]


def drawn(count: int, font: Font, seed: int = 0) -> Iterator[Written]:
    rng = random.Random(seed)
    return (write(exercise(rng), font, rng) for _ in range(count))


def new_hand(lessons: Lessons, rows: Iterable[Row]) -> Hand:
    labels = tuple(sorted(set(lessons.labels)))
    shapes = network.untrained((page.FEATURES, *SHAPE_LAYERS, len(labels)))
    places = network.untrained((offsets.FEATURES, *PLACE_LAYERS, len(offsets.RELATIONS)))
    links = Counter(link for row in rows for link in links_of(tokens_of(row)))
    return fitted(Hand(labels, shapes, places, dict(links)), lessons, network.RATE)


def adapted(hand: Hand, examples: Sequence[Written]) -> Hand:
    """The hand, trained further. Every example must have its marks."""
    views = min(MOST_VIEWS, max(1, round(VIEWS / len(examples))))
    rehearsed = drawn(min(REHEARSED, 2 * views * len(examples)), stroke_font(), seed=1)
    lessons = lessons_of([*[*examples] * views, *rehearsed])
    rate = network.RATE * min(1.0, max(len(examples) / FEW, 0.5))
    return fitted(with_links(hand, [example.row for example in examples]), lessons, rate)


def with_links(hand: Hand, rows: Sequence[Row]) -> Hand:
    shrink = min(1.0, PRIOR_LINKS / sum(hand.links.values()))
    links = {link: count * shrink for link, count in hand.links.items()}
    for row in rows:
        for link in links_of(tokens_of(row)):
            links[link] = links.get(link, 0.0) + 1
    return Hand(hand.labels, hand.shapes, hand.places, links)


def fitted(hand: Hand, lessons: Lessons, rate: float) -> Hand:
    labels = (*hand.labels, *sorted(set(lessons.labels) - set(hand.labels)))
    last = np.pad(hand.shapes[-1], ((0, 0), (0, len(labels) - len(hand.labels))))
    index = {label: n for n, label in enumerate(labels)}
    targets = np.array([index[label] for label in lessons.labels])
    shapes = network.trained(
        (*hand.shapes[:-1], last), lessons.shapes, targets, EPOCHS, DROPOUT, rate
    )
    relations = np.array(lessons.relations)
    places = network.trained(hand.places, lessons.pairs, relations, EPOCHS, 0.0, 2 * rate)
    return Hand(labels, shapes, places, hand.links)


def lessons_of(examples: Iterable[Written]) -> Lessons:
    rng = random.Random(0)
    shapes, labels, pairs, relations = [], [], [], []
    for example in examples:
        sheet = Page(_distorted(paths_of(example.ink), rng))
        right = {tuple(sorted(mark.strokes)): mark.label for mark in example.marks}
        wrong = [group for group in sheet.groups() if group not in right]
        for group in (
            *right,
            *rng.sample(wrong, min(len(wrong), round(JUNK_A_SYMBOL * len(right)))),
        ):
            shapes.append(sheet.features(group).astype(np.float16))
            labels.append(right.get(group, JUNK))
        for pair, relation in _pairs(example, sheet):
            pairs.append(np.array(pair, np.float32))
            relations.append(relation)
    return Lessons(np.array(shapes), labels, np.array(pairs), relations)


def _distorted(paths: list[Path], rng: random.Random) -> list[Path]:
    """Slanted and stretched as a whole, and each stroke a little by itself."""
    slant, stretch = rng.gauss(0, 0.12), rng.lognormvariate(0, 0.12)
    moved = []
    for path in paths:
        middle = path.mean()
        own = path - middle
        own = own * complex(rng.gauss(1, 0.04), rng.gauss(0, 0.04))
        own += own.conj() * complex(rng.gauss(0, 0.04), rng.gauss(0, 0.04)) + slant * own.imag
        own += middle
        moved.append(own.real * stretch + 1j * own.imag)
    return moved


def _pairs(example: Written, sheet: Page) -> Iterator[tuple[list[float], int]]:
    """Equal symbols are taken to have been written in the order that they are read in."""
    wanted = [label for token in tokens_of(example.row) if (label := label_of(token))]
    if Counter(wanted) != Counter(mark.label for mark in example.marks):
        return
    boxes: dict[str, list[Box]] = {}
    for mark in sorted(example.marks, key=lambda mark: -min(mark.strokes)):
        boxes.setdefault(mark.label, []).append(sheet.box(mark.strokes))
    regions = _Regions(boxes)
    regions.enclosed(example.row)
    for region in regions.found:
        last: dict[Line, Placed] = {}
        for line, placed in sorted(region, key=lambda entry: entry[1].box.left):
            for earlier, other in last.items():
                yield offsets.features(other, placed), offsets.relation(earlier, line)
            last = {at: p for at, p in last.items() if not offsets.is_within(at, line)} | {
                line: placed
            }


class _Regions:
    """The symbols of each numerator, radicand and so on, with the lines that they stand on."""

    def __init__(self, boxes: dict[str, list[Box]]) -> None:
        self._boxes = boxes
        self.found: list[list[tuple[Line, Placed]]] = []

    def enclosed(self, row: Row) -> list[Box]:
        self.found.append(region := list(self._along(row, ())))
        return [placed.box for _, placed in region]

    def _symbol(self, token: str) -> Placed:
        box = self._boxes[label_of(token) or ""].pop()
        return Placed(box, box.y, stance_of(token.replace("⋅", ".")))

    def _along(self, row: Row, line: Line) -> Iterator[tuple[Line, Placed]]:
        for unit in row:
            if unit.kind in ("fraction", "binomial", "root"):
                first = self.enclosed(unit.parts[0])
                sign = self._symbol(ROOT if unit.kind == "root" else BAR)
                yield (
                    line,
                    sign._replace(box=around([*first, sign.box, *self.enclosed(unit.parts[1])])),
                )
            elif unit.kind == "symbol":
                yield from ((line, self._symbol(token)) for token in tokens_of((unit,)))
            elif unit.kind == "fence":
                yield line, self._symbol(unit.text[0])
                yield from self._along(unit.parts[0], line)
                yield line, self._symbol(unit.text[1])
            else:
                yield from self._along(unit.parts[0], line)
                for offset, script in zip((SUB, SUP), unit.parts[1:], strict=False):
                    if core(unit).text in STACKED:
                        self.enclosed(script)
                    else:
                        yield from self._along(script, (*line, offset))
