"""Cheap guesses at what some ink is, before any recogniser runs."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from deixis.data.ink import Ink
from deixis.recognition.strokes import Path, box_of, length_of, paths_of, resampled, sampled

TAP = 0.08  # of the size of things around; a pen or finger that taps slips less than this
_TAP_POINTS, _TAP_SECONDS = 3, 0.12  # all that tells a tap from a line when there is no scale
# A logistic curve over the logs of three measures, fitted to words against shapes and icons.
_PER_TRAVEL, _PER_MIDDLE_TRAVEL, _PER_WIDTH, _BIAS = 4.4, 1.9, 2.4, -8.5
_FLATTEST = 0.04  # height as a share of size; in a flatter line, tremor would pass for letters


def is_tap(ink: Ink, scale: float | None = None) -> bool:
    """Whether the ink marks one place. `scale` is the size of a typical thing, in the ink's units.

    Without a scale, only a pen that stayed still, or touched for an instant, has tapped.
    """
    points = [point for stroke in sampled(ink) for point in stroke]
    if not points:
        return False
    extent = max(max(p[axis] for p in points) - min(p[axis] for p in points) for axis in (0, 1))
    if extent == 0 or scale is not None:
        return extent <= TAP * (scale or 0)
    times = [point[2] for point in points if len(point) > 2]
    return len(times) == len(points) <= _TAP_POINTS and 0 < max(times) - min(times) < _TAP_SECONDS


def looks_written(ink: Ink) -> float:
    """From 0 to 1. Plain shapes stay under 0.1 and most words pass 0.5.

    One or two letters cannot be told from a shape, and score low.
    """
    paths = paths_of(ink)
    return writtenness(paths) if paths else 0.0


def writtenness(paths: Sequence[Path]) -> float:
    """Writing is wide, and goes up and down all along, where an outline does so at its sides."""
    left, top, right, bottom = box_of(paths)
    width, size = right - left, max(right - left, bottom - top)
    if not size:
        return 0.0
    height = max(bottom - top, _FLATTEST * size)
    spacing = max(min(size / 64, height / 8), sum(map(length_of, paths)) / 4000)
    even = [resampled(path, spacing) for path in paths]
    rises = np.abs(np.concatenate([path.imag[1:] - path.imag[:-1] for path in even])) / height
    places = np.concatenate([path.real[1:] for path in even])
    middle = np.abs(places - (left + right) / 2) < 0.3 * width
    odds = math.exp(
        _PER_TRAVEL * math.log(rises.sum() + 0.1)
        + _PER_MIDDLE_TRAVEL * math.log(rises[middle].sum() + 0.2)
        + _PER_WIDTH * math.log(min(max(width / height, 0.2), 3))
        + _BIAS
    )
    return odds / (1 + odds)
