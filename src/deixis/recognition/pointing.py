"""Reads strokes as pointing: taps, loops and arrows."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import pairwise

from deixis.data.ink import Ink, Stroke
from deixis.data.pointer import Pointer
from deixis.data.utterance import Element, Seconds

MOST_POINTS = 200  # of one stroke; more add nothing to where it goes
MOST_STROKES = 64  # of one gesture; more are a drawing
TAP_SIZE = 0.3  # of a typical thing
OPEN_GAP = 0.6  # between a loop's ends, as a share of its size
ROUND = 0.12  # the least area of a loop, as a share of its size squared
BARB_SIZE = 0.5  # the strokes of an arrow's head, against its shaft


def pointers_of(element: Element, mod: str, scale: float | None) -> Iterator[Pointer]:
    """`scale` is the size of a typical thing in the scene, if that is known."""
    if element.point is not None or element.entity is not None:
        points = () if element.point is None else (element.point,)
        yield Pointer("tap", mod, points, *ink_times(element, ()), element.entity)
    shaft: Stroke = ()
    for stroke in element.strokes if len(element.strokes) <= MOST_STROKES else ():
        stroke = stroke[:: 1 + len(stroke) // MOST_POINTS] + stroke[-1:]
        if not stroke or (shaft and _is_barb(stroke, shaft)):
            continue
        start, end = ink_times(element, (stroke,))
        flat, size = tuple(point[:2] for point in stroke), _size(stroke)
        if size <= TAP_SIZE * (scale or 0):
            yield Pointer("tap", mod, flat[:1], start, end)
        elif _is_loop(flat, size):
            yield Pointer("loop", mod, flat, start, end)
        else:
            shaft = flat
            yield Pointer("tail", mod, flat[:1], start, start)
            yield Pointer("head", mod, (_tip(flat),), end, end)


def ink_times(element: Element, ink: Ink) -> tuple[Seconds | None, Seconds | None]:
    """The element's times or, where it has none or several strokes, the ink's own."""
    stamps = [point[2] for stroke in ink for point in (*stroke[:1], *stroke[-1:]) if len(point) > 2]
    given = [time for time in (element.start, element.end) if time is not None]
    inside = given and stamps and given[0] <= min(stamps) and max(stamps) <= given[-1]
    times = stamps if inside or not given else given
    return (min(times), max(times)) if times else (None, None)


def _size(stroke: Stroke) -> float:
    xs, ys = [point[0] for point in stroke], [point[1] for point in stroke]
    return max(max(xs) - min(xs), max(ys) - min(ys))


def _tip(stroke: Stroke) -> tuple[float, ...]:
    """Its furthest point, since a head drawn in the same stroke turns back."""
    return max(stroke, key=lambda point: math.dist(point, stroke[0]))


def _is_loop(stroke: Stroke, size: float) -> bool:
    (x, y), later = stroke[0], stroke[2 * len(stroke) // 3 :]
    unit = [((px - x) / size, (py - y) / size) for px, py in stroke]
    area = abs(sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise(unit))) / 2
    return area > ROUND and min(math.dist(stroke[0], point) for point in later) < OPEN_GAP * size


def _is_barb(stroke: Stroke, shaft: Stroke) -> bool:
    reach, tip = BARB_SIZE * _size(shaft), _tip(shaft)
    return 0 < _size(stroke) < reach and min(math.dist(p[:2], tip) for p in stroke) < reach / 2
