"""Which units of a formula a tap or a loop picks."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher

from deixis.data.errors import InputError
from deixis.data.ink import Ink
from deixis.data.utterance import Element, Entity
from deixis.formulas.ink.spelling import Mark, label_of, spelled
from deixis.formulas.units import Row
from deixis.fusion.geometry import distance, encloses, middle

REACH = 0.75  # of a symbol's usual size; a tap further from every symbol picks nothing


def places_of(row: Row, ink: Ink, marks: Sequence[Mark]) -> tuple[Entity, ...]:
    """Where each symbol of the row was written. An entity's id is the number of its unit."""
    drawn = [(label, n) for token, n in spelled(row) if (label := label_of(token))]
    matcher = SequenceMatcher(None, [d[0] for d in drawn], [m.label for m in marks], autojunk=False)
    places = []
    for _, start, end, first, last in matcher.get_opcodes():
        for n, mark in enumerate(marks[first:last] if end > start else ()):
            xs, ys, *_ = zip(*(p[:2] for stroke in mark.strokes for p in ink[stroke]), strict=True)
            number = drawn[start + n * (end - start) // (last - first)][1]
            size = (max(xs) - min(xs), max(ys) - min(ys))
            places.append(
                Entity(str(number), position=middle(list(zip(xs, ys, strict=True))), size=size)
            )
    return tuple(places)


def picked(gestures: Sequence[Element], places: Sequence[Entity]) -> set[int]:
    """`entity` is the application's own hit test, and names a unit by its number."""
    chosen: list[str] = []
    for gesture in gestures:
        outline = [(p[0], p[1]) for stroke in gesture.strokes for p in stroke]
        if gesture.entity is not None:
            chosen.append(gesture.entity)
        elif inside := [
            e.id for e in places if outline and e.position and encloses(outline, e.position)
        ]:
            chosen += inside
        elif places and (point := gesture.point or (outline and middle(outline))):
            chosen += _nearest(point, places)
    if not all(number.isdecimal() and len(number) < 9 for number in chosen):
        raise InputError(
            "a part of a formula is named by its number", 'Give one like {"entity": "3"}'
        )
    return set(map(int, chosen))


def _nearest(point: Sequence[float], places: Sequence[Entity]) -> list[str]:
    """The smallest of those that are hit, since a root sign's box holds its whole radicand."""
    sizes: Mapping[str, float] = {e.id: math.hypot(*(e.size or (0, 0))) for e in places}
    usual = sorted(sizes.values())[len(sizes) // 2]
    best = min(places, key=lambda entity: (distance(point, entity), sizes[entity.id]))
    return [best.id] if distance(point, best) <= REACH * usual else []
