"""The strokes of one formula: which may form a symbol, and what each such group looks like."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from deixis.data.arrays import Floats
from deixis.recognition import shape_features
from deixis.recognition.strokes import Path, box_of, distances_along, length_of, resampled

Group: TypeAlias = tuple[int, ...]

MOST_STROKES = 6  # of one symbol: "sin" or "tan", in print
WIDEST_GAP = 1.1  # between a symbol's strokes, in typical stroke sizes
LATE_GAP = 0.6  # a stroke that was added later, such as the dot of an i, lies nearer than this
DOT = 0.25  # a stroke smaller than this has no shape
_TRACE = 16  # points along the pen's way through a group
_CONTEXT = 30
FEATURES = shape_features.SIZE + 5 * _TRACE + _CONTEXT
_MAP_GAIN = 10.0  # brings the cells of a unit vector to about the range of the other features


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2


def around(boxes: Sequence[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


class Page:
    """Lengths are measured in the size of a typical stroke, so the device's scale plays no part."""

    def __init__(self, paths: Sequence[Path]) -> None:
        sizes = sorted(max(np.ptp(p.real), np.ptp(p.imag)) for p in paths)
        typical = float(np.median([s for s in sizes if s >= sizes[len(sizes) * 3 // 4] / 5]))
        self.paths = [path / max(typical, 1e-4) for path in paths]
        self.boxes = [Box(*box_of([path])) for path in self.paths]
        coarse = [resampled(path, max(0.1, length_of(path) / 20)) for path in self.paths]
        points, starts = np.concatenate(coarse), np.cumsum([0, *map(len, coarse[:-1])])
        nearest = [
            np.minimum.reduceat(np.abs(c[:, None] - points).min(axis=0), starts) for c in coarse
        ]
        self._gaps: list[list[float]] = np.array(nearest).tolist()

    def box(self, group: Group) -> Box:
        return around([self.boxes[n] for n in group])

    def groups(self) -> list[Group]:
        """Strokes that follow each other and lie close, perhaps with one that was added later."""
        count, found = len(self.paths), []
        late: dict[int, list[int]] = {}
        for n in range(2, count):
            near = min(range(n), key=self._gaps[n].__getitem__)
            if near < n - 1 and self._gaps[n][near] < LATE_GAP:
                late.setdefault(near, []).append(n)
        for first in range(count):
            for end in range(first + 1, min(first + MOST_STROKES, count) + 1):
                run = tuple(range(first, end))
                if self._widest_gap(run) <= WIDEST_GAP:
                    found.append(run)
                    found += [
                        (*run, n)
                        for own in run
                        for n in late.get(own, ())[:2]
                        if n > end and len(run) < 4
                    ]
        return found

    def _widest_gap(self, group: Group) -> float:
        """The longest link of the shortest tree through its strokes (Prim 1957)."""
        reach, widest = {n: self._gaps[group[0]][n] for n in group[1:]}, 0.0
        while reach:
            near = min(reach, key=reach.__getitem__)
            widest = max(widest, reach.pop(near))
            reach = {n: min(gap, self._gaps[near][n]) for n, gap in reach.items()}
        return widest

    def has_loose_dot(self, group: Group) -> bool:
        """Whether one of several strokes is a dot that touches none of the others."""
        return len(group) > 1 and any(
            max(self.boxes[n].width, self.boxes[n].height) < DOT
            and min(self._gaps[n][other] for other in group if other != n) > DOT / 2
            for n in group
        )

    def features(self, group: Group) -> Floats:
        box = self.box(group)
        size = max(box.width, box.height, DOT)  # a dot is not blown up into a scribble
        paths = [(self.paths[n] - complex(box.x, box.y)) / size for n in group]
        maps = shape_features.maps_of(shape_features.pieces_of(paths))[0] * _MAP_GAIN
        return np.concatenate([maps, _trace(paths), self._context(group, box)], dtype=np.float32)

    def _context(self, group: Group, box: Box) -> list[float]:
        width, height = math.log(box.width + 0.05), math.log(box.height + 0.05)
        others = [n for n in range(len(self.paths)) if n not in group]
        nearest = min((self._gaps[a][b] for a in group for b in others), default=2.0)
        values = [width, height, width - height, 2 * math.sqrt(self._widest_gap(group))]
        values += [2 * math.sqrt(nearest), float(group[-1] - group[0] >= len(group))]
        values += [2.0 * (len(group) == n + 1) for n in range(MOST_STROKES)]
        for n in (group[0] - 1, next((n for n in others if n > group[0]), -1)):
            if n < 0:
                values += [0.0] * 9
                continue
            other, gap = self.boxes[n], min(self._gaps[n][own] for own in group)
            values += [1.0, 2 * math.sqrt(gap), other.left - box.right, other.right - box.left]
            values += [other.top - box.top, other.bottom - box.bottom, other.x - box.x]
            values += [math.log(other.width + 0.05), math.log(other.height + 0.05)]
        return [max(-3.0, min(value, 3.0)) for value in values]


def _trace(paths: Sequence[Path]) -> Floats:
    """Where the pen was at even steps of its way, its heading, and whether it was lifted."""
    points = np.concatenate(paths)
    along = distances_along(points)
    steps = np.linspace(0, along[-1], _TRACE + 1)
    even = np.interp(steps, along, points)
    moves, middles = even[1:] - even[:-1], even[1:] + even[:-1]
    headings = moves / (np.abs(moves) + 1e-3)
    owners = np.repeat(np.arange(len(paths)), [len(path) for path in paths])
    lifted = np.diff(np.interp(steps, along, owners))
    parts = [middles.real, middles.imag, headings.real, headings.imag, 2 * lifted]
    return np.concatenate(parts, dtype=np.float32)
