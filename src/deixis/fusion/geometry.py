"""Where entities lie, against points and loops."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import pairwise

from deixis.data.utterance import Entity, Position

Outline = Sequence[Sequence[float]]


def centre(entity: Entity) -> Position | None:
    return entity.position or (middle(entity.polygon) if entity.polygon else None)


def middle(outline: Outline) -> Position:
    xs, ys = [point[0] for point in outline], [point[1] for point in outline]
    return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


def extent(entity: Entity) -> Position:
    """Its width and height; zero if it is only a position."""
    if not entity.polygon:
        return entity.size or (0, 0)
    xs, ys = zip(*entity.polygon, strict=True)
    return max(xs) - min(xs), max(ys) - min(ys)


def distance(point: Sequence[float], entity: Entity) -> float:
    """To its edge: 0 inside it, and infinite if it is nowhere."""
    if entity.polygon:
        edges = pairwise([*entity.polygon, entity.polygon[0]])
        return 0.0 if encloses(entity.polygon, point) else min(_to_edge(point, *e) for e in edges)
    if entity.position is None:
        return math.inf
    (x, y), (width, height) = entity.position, entity.size or (0, 0)
    across, down = abs(point[0] - x) - width / 2, abs(point[1] - y) - height / 2
    return math.hypot(across if across > 0 else 0, down if down > 0 else 0)


def encloses(outline: Outline, point: Sequence[float]) -> bool:
    """By winding number, so that a loop drawn twice round still holds its middle."""
    x, y, winding = point[0], point[1], 0
    for (ax, ay, *_), (bx, by, *_) in pairwise([*outline, outline[0]]):
        if (ay <= y) != (by <= y) and x < ax + (y - ay) * (bx - ax) / (by - ay):
            winding += 1 if by > ay else -1
    return winding != 0


def _to_edge(point: Sequence[float], a: Position, b: Position) -> float:
    across, down = b[0] - a[0], b[1] - a[1]
    along = (point[0] - a[0]) * across + (point[1] - a[1]) * down
    share = min(1.0, max(0.0, along / (across * across + down * down or 1)))
    return math.hypot(point[0] - a[0] - share * across, point[1] - a[1] - share * down)
