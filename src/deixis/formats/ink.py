"""Strokes and tracks, from their JSON form."""

from __future__ import annotations

import math
from itertools import chain

from deixis.data.ink import Ink, Stroke
from deixis.data.limits import MAX_COORDINATE, MAX_INK_POINTS
from deixis.data.utterance import Track
from deixis.formats.shapes import Trail, as_list, as_number, fault

_PLAIN = {int, float}


def read_strokes(data: object, trail: Trail) -> Ink:
    strokes = [
        as_list(stroke, (*trail, n))
        for n, stroke in enumerate(as_list(data, trail, MAX_INK_POINTS))
    ]
    if sum(map(len, strokes)) > MAX_INK_POINTS:
        raise fault(trail, f"has more than {MAX_INK_POINTS:,} points", "Send fewer")
    return tuple(_stroke(stroke, (*trail, n)) for n, stroke in enumerate(strokes) if stroke)


def _stroke(points: object, trail: Trail) -> Stroke:
    listed = as_list(points, trail)
    if set(map(type, listed)) <= {list, tuple} and set(map(len, listed)) in ({2}, {3}):
        numbers = list(chain.from_iterable(listed))
        in_range = set(map(type, numbers)) <= _PLAIN and max(map(abs, numbers)) <= MAX_COORDINATE
        if in_range and not math.isnan(sum(numbers)):
            return tuple(map(tuple, listed))
    read = [read_point(point, (*trail, n), (2, 3)) for n, point in enumerate(listed)]
    return (
        tuple(point[: min(map(len, read))] for point in read)
        if len(set(map(len, read))) == 1
        else tuple(p[:2] for p in read)
    )


def read_point(data: object, trail: Trail, sizes: tuple[int, ...]) -> tuple[float, ...]:
    numbers = as_list(data, trail)
    if len(numbers) not in sizes:
        forms = " or ".join(("[x, y]", "[x, y, t]")[size - 2] for size in sizes)
        raise fault(trail, "is not a point", f"Give {forms}")
    point = tuple(as_number(number, (*trail, n)) for n, number in enumerate(numbers))
    if max(map(abs, point)) > MAX_COORDINATE:
        raise fault(trail, "is too far away", f"Keep numbers within {MAX_COORDINATE:g}")
    return point


def read_track(data: object, trail: Trail) -> Track:
    """A sample with a null position is a gap, such as a blink, and is left out."""
    samples = []
    for n, sample in enumerate(as_list(data, trail, MAX_INK_POINTS)):
        if None not in as_list(sample, (*trail, n))[:2]:
            samples.append(read_point(sample, (*trail, n), (3,)))
    return Track(tuple(samples))
