"""The geometry of strokes, freed from the scale, origin and sampling rate of the device."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from deixis.data.ink import Ink, Stroke

Path: TypeAlias = NDArray[np.complex128]  # a stroke's points as x + iy, none repeated in a row
Reals: TypeAlias = NDArray[np.float64]

_MOST_POINTS = 20_000  # over a minute of ink at 240 Hz; more is sampled down before any work
_MOST_STROKES = 1_000  # about a page of writing
_MOST_KEPT = 2_000  # points that thinning starts from
_GRID = 1000  # of thinned ink: whole numbers up to this are finer than any hand
_TOLERANCE = 3.0  # grid units that thinning may move a line by: well under a hand's tremor


def sampled(ink: Ink, most_points: int = _MOST_POINTS) -> Ink:
    """The same ink, with strokes and points left out evenly where there are far too many."""
    ink = ink[:: len(ink) // (_MOST_STROKES + 1) + 1]
    step = sum(map(len, ink)) // most_points + 1
    return ink if step == 1 else tuple(_every(stroke, step) for stroke in ink)


def _every(stroke: Stroke, step: int) -> Stroke:
    # A short stroke beside a huge one must keep its corners.
    step = min(step, len(stroke) // 16 + 1)
    return (*stroke[:-1:step], *stroke[-1:])


def paths_of(ink: Ink) -> list[Path]:
    """The strokes that have points, moved to the origin and scaled to a longer side of 1."""
    strokes = sampled(tuple(filter(None, ink)))
    if not strokes:
        return []
    # Halved, so that no difference of two finite coordinates overflows.
    points = np.array([complex(p[0], p[1]) for stroke in strokes for p in stroke]) / 2
    points -= complex(points.real.min(), points.imag.min())
    flat = points.view(np.float64)
    flat /= flat.max() or 1.0
    moved = np.ones(len(points), dtype=bool)
    moved[1:] = np.abs(points[1:] - points[:-1]) > 1e-12
    paths, start = [], 0
    for stroke in strokes:
        end = start + len(stroke)
        moved[start] = True
        paths.append(points[start:end][moved[start:end]])
        start = end
    return paths


def box_of(paths: Sequence[Path]) -> tuple[float, float, float, float]:
    """Left, top, right and bottom."""
    points = np.concatenate(paths)
    x, y = points.real, points.imag
    return float(x.min()), float(y.min()), float(x.max()), float(y.max())


def length_of(path: Path) -> float:
    return float(np.abs(path[1:] - path[:-1]).sum())


def distances_along(path: Path) -> Reals:
    along = np.zeros(len(path))
    np.abs(path[1:] - path[:-1]).cumsum(out=along[1:])
    return along


def resampled(path: Path, spacing: float, along: Reals | None = None) -> Path:
    """Two points or more, evenly spread along the path from end to end, about `spacing` apart."""
    along = distances_along(path) if along is None else along
    steps = max(1, round(float(along[-1]) / spacing))
    even: Path = np.interp(np.arange(steps + 1) * (along[-1] / steps), along, path)
    return even


def simplified(path: Path, tolerance: float) -> Path:
    """The few points that keep the path within `tolerance` (Douglas and Peucker, 1973)."""
    keep = np.zeros(len(path), dtype=bool)
    keep[[0, -1]] = True
    spans = [(0, len(path) - 1)]
    while spans:
        first, last = spans.pop()
        if last - first < 2:
            continue
        inner, chord = path[first + 1 : last] - path[first], path[last] - path[first]
        share = (inner * chord.conjugate()).real / max(abs(chord) ** 2, 1e-18)
        away = np.abs(inner - share.clip(0, 1) * chord)
        if away.max() > tolerance:
            middle = first + 1 + int(away.argmax())
            keep[middle] = True
            spans += [(first, middle), (middle, last)]
    return path[keep]


def thinned(ink: Ink) -> Ink:
    """The same drawing in few points, as whole numbers from 0 to 1000 and without times."""
    paths = (simplified(path * _GRID, _TOLERANCE) for path in paths_of(sampled(ink, _MOST_KEPT)))
    return tuple(tuple((round(p.real), round(p.imag)) for p in path.tolist()) for path in paths)
