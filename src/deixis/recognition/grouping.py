"""Part a pen's strokes into shapes, lines of writing and taps.

Every run of consecutive strokes has a cost as one shape and as one line of writing, and dynamic
programming finds the cheapest partition. Costs are in groups: one more group costs 1.
"""

from __future__ import annotations

import math
from itertools import pairwise

import numpy as np

from deixis.data.ink import Ink, Stroke
from deixis.recognition.ink_kinds import TAP, writtenness
from deixis.recognition.shapes import Shapes
from deixis.recognition.strokes import Reals, box_of, length_of, paths_of, resampled

_LONG_PAUSE, _PAUSE = 3.0, 1.0  # seconds: the first always parts; from the second, it starts to
_MOST_STROKES = 200  # more is no command, and is parted only at long pauses
_BEAM = 5  # lines of writing that are followed past the length of a shape
_SHAPE_STROKES = 10
_TOUCH, _APART = 0.1, 0.7  # gaps, as shares of a drawing's size, that join parts and rule it out
_PER_MISFIT = 3.0  # for each stroke and each unit of a shape's distance from its example
_GOOD_FIT, _CLEAR_FIT, _NO_FIT = 0.12, 0.2, 0.55  # such distances
_PER_PART = 0.3  # for each part of a shape that touches no other
_PER_SPOILING, _MOST_SPOILING = 20.0, 2.0  # for fitting worse than one of its own parts does
_WORD_FIT = 0.2  # the misfit that stands for a stroke of evident writing
_STRAY = 4.0  # for what does not belong in a line of writing
# In letter heights, which lie between the height of an "x" and that of a whole cursive word.
_SPACE, _TALLEST, _WIDEST_LETTER = 2.2, 3.0, 1.5


def split(ink: Ink, shapes: Shapes) -> list[Ink]:
    """The groups, in order. Each stroke that has a point is in exactly one, unchanged."""
    strokes = tuple(filter(None, ink))
    if len(strokes) > _MOST_STROKES:
        return _turns(strokes)
    groups: list[Ink] = []
    for turn in _turns(strokes):
        cuts = _Search(turn, shapes).cuts() if len(turn) > 1 else [0, 1]
        groups += [turn[start:stop] for start, stop in pairwise(cuts)]
    return groups


def _pause(before: Stroke, after: Stroke) -> float:
    return after[0][2] - before[-1][2] if len(before[-1]) > 2 and len(after[0]) > 2 else 0.0


def _turns(ink: Ink) -> list[Ink]:
    """Runs without a long pause."""
    pauses = [k for k, pair in enumerate(pairwise(ink), 1) if _pause(*pair) > _LONG_PAUSE]
    return [ink[start:stop] for start, stop in pairwise([0, *pauses, len(ink)]) if ink]


class _Search:
    def __init__(self, ink: Ink, shapes: Shapes) -> None:
        self._shapes = shapes
        self._pauses = [0.0, *(max(_pause(*pair) - _PAUSE, 0) for pair in pairwise(ink))]
        self._paths = paths_of(ink)
        self._boxes = np.array([box_of([path]) for path in self._paths])
        self._widths, self._heights = (self._boxes[:, 2:] - self._boxes[:, :2]).T
        self._sizes = np.maximum(self._widths, self._heights)
        self._outlines = [resampled(path, length_of(path) / 40 + 1e-12) for path in self._paths]
        steps = [np.diff(outline) for outline in self._outlines]
        self._curls = np.array([np.abs(np.angle(s[1:] * s[:-1].conj())).sum() for s in steps])
        self._gaps: dict[tuple[int, int], float] = {}
        self._fits: dict[tuple[int, int], float] = {}
        self._clear: list[tuple[int, int]] = []  # runs that are plainly a shape with a body

    def cuts(self) -> list[int]:
        best: list[tuple[float, list[int]]] = [(0.0, [0])]
        starts: list[int] = []
        for stop in range(1, len(self._paths) + 1):
            # Short runs come first, since what they show is used in costing those around them.
            starts = sorted({*starts, *range(max(stop - _SHAPE_STROKES, 0), stop)}, reverse=True)
            totals = {start: best[start][0] + self._cost(start, stop) for start in starts}
            starts = sorted(totals, key=totals.__getitem__)[:_BEAM]
            best.append((totals[starts[0]], [*best[starts[0]][1], stop]))
        return best[-1][1]

    def _cost(self, start: int, stop: int) -> float:
        cost = self._as_shape(start, stop)
        if cost > _PER_MISFIT * _WORD_FIT * (stop - start):  # the least that writing can cost
            cost = min(cost, self._as_writing(start, stop))
        return 1 + sum(self._pauses[start + 1 : stop]) + cost

    def _extent(self, start: int, stop: int) -> Reals:
        boxes = self._boxes[start:stop]
        extent: Reals = boxes[:, 2:].max(axis=0) - boxes[:, :2].min(axis=0)
        return extent

    def _gap(self, a: int, b: int) -> float:
        if (a, b) not in self._gaps:
            self._gaps[a, b] = float(np.abs(self._outlines[a][:, None] - self._outlines[b]).min())
        return self._gaps[a, b]

    def _links(self, start: int, stop: int) -> list[float]:
        """The gaps that must be bridged to join the strokes (a minimum spanning tree)."""
        links, rest = [], {k: self._gap(start, k) for k in range(start + 1, stop)}
        while rest:
            joined = min(rest, key=rest.__getitem__)
            links.append(rest.pop(joined))
            rest = {
                k: min(far, self._gap(min(joined, k), max(joined, k))) for k, far in rest.items()
            }
        return links

    def _as_shape(self, start: int, stop: int) -> float:
        if stop - start > _SHAPE_STROKES:
            return math.inf
        extent, links = self._extent(start, stop), self._links(start, stop)
        size = float(extent.max())
        if size <= TAP * self._sizes.max() / 4:
            return _PER_MISFIT * _GOOD_FIT * (stop - start)
        if max(links, default=0) > _APART * size:
            return math.inf
        parts = sum(link > _TOUCH * size for link in links)
        fit = self._shapes.distance([path / size for path in self._paths[start:stop]])
        spoiled = self._spoiled(start, stop, fit, size)
        self._fits[start, stop] = fit
        if fit < _CLEAR_FIT and not parts and extent.min() > size / 6:
            self._clear.append((start, stop))
        misfit = _PER_MISFIT * (stop - start) * min(max(fit, _GOOD_FIT), _NO_FIT)
        loose = _PER_PART if fit < 2 * _CLEAR_FIT else 3 * _PER_PART
        return misfit + loose * parts + spoiled

    def _spoiled(self, start: int, stop: int, fit: float, size: float) -> float:
        """The cost of swallowing a tap or a letter, which a large shape's fit hardly shows."""
        within = [
            self._fits[first, last]
            for first, last in self._clear
            if start <= first and last <= stop and self._extent(first, last).max() > size / 2
        ]
        for dot, rest in ((start, (start + 1, stop)), (stop - 1, (start, stop - 1))):
            if self._sizes[dot] < TAP * size:
                within.append(self._fits.get(rest, fit))
        return min(max(fit - min(within, default=fit), 0) * _PER_SPOILING, _MOST_SPOILING)

    def _as_writing(self, start: int, stop: int) -> float:
        heights, curls = self._heights[start:stop], self._curls[start:stop] + 1
        # Writing curls more than outlines do, so this median is a letter's even beside a shape.
        order = heights.argsort()
        letter = heights[order[np.searchsorted(curls[order].cumsum(), curls.sum() / 2)]]
        if not letter:
            return math.inf
        strays = _STRAY * (self._outliers(start, stop, letter) + self._drawn(start, stop, letter))
        if strays > 3 * _STRAY:
            return math.inf
        doubt = 1 - writtenness(self._outlines[start:stop])
        return strays + _PER_MISFIT * (stop - start) * (_WORD_FIT + doubt * (_NO_FIT - _WORD_FIT))

    def _outliers(self, start: int, stop: int, letter: float) -> float:
        """How many strokes are too tall for the line, or too far from the rest of it."""
        left, top, right, bottom = self._boxes[start:stop].T / letter
        order = left.argsort()
        spaces = left[order][1:] - np.maximum.accumulate(right[order])[:-1]
        middle = np.median((top + bottom) / 2)
        off_line = np.maximum(top - middle, middle - bottom)
        below = top[1:] - np.maximum.accumulate(bottom)[:-1]  # the start of the next line
        # Dots and bars float above the letters.
        leeway = np.where((bottom - top < 0.5) & (bottom < middle), 1.8, 0.8)
        excess = [spaces - _SPACE, bottom - top - _TALLEST, off_line - leeway]
        letters = bottom - top > 0.4
        excess.append(4 * below[letters[1:] & np.logical_or.accumulate(letters)[:-1]])
        return float(np.concatenate(excess).clip(0, 1).sum())

    def _drawn(self, start: int, stop: int, letter: float) -> float:
        """How far the run holds shapes that are too big for letters, or nothing but shapes."""
        covered: set[int] = set()
        excess = 0.0
        for first, last in self._clear:
            if start <= first and last <= stop:
                covered.update(range(first, last))
                width = self._extent(first, last)[0] / letter
                excess = max(excess, min(width - _WIDEST_LETTER, 1))
        return 1.0 if len(covered) == stop - start else excess
