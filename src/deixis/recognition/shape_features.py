"""A drawing as small blurred maps: where its lines run in four orientations, and where they end.

After Ouyang and Davis, "A visual approach to sketched symbol recognition" (IJCAI 2009). The maps
hold nothing of the order or direction of strokes. Unlike the paper's, the end map leaves out ends
that meet, so a box is the same in one stroke or four.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from deixis.data.arrays import Floats, Ints, unit
from deixis.recognition.strokes import Path, Reals, distances_along, resampled

_SIDE = 8  # cells; 10 and 12 read no better
_MAPS = 5
SIZE = _SIDE * _SIDE * _MAPS
_REACH = 1.9  # standard deviations of the ink from its centre to the outermost cells
_CENTRES = np.linspace(-_REACH, _REACH, _SIDE)[:, None]
_BLUR = 0.65 * 2 * _REACH / (_SIDE - 1)  # about two thirds of a cell
_SPACING = 1 / 32  # of the drawing's size: about four pieces to a cell
_MOST_PIECES = 1_000
_THINNEST = 0.3  # a line is widened no more than a shape of this aspect, or its wobble would show
_END_WEIGHT = 0.6  # a loose end counts like a line of this many standard deviations
_MEETING = 0.6  # ends within about this many standard deviations are one corner
_MOST_ENDS = 200  # they are compared pair by pair
_DOT = 0.1  # a stroke shorter than this share of the drawing is a dot, whose two ends do not meet
_LENGTH_IN_TANGLE = 0.3  # the power that best parted scribbles from drawn icons
_DAMPING = 0.55  # the power taken of each cell, so that retraced lines do not drown small parts


class Intricacy(NamedTuple):
    length: float  # of all lines, in standard deviations
    tangle: float  # about 15 for a box or an arrow, 50 for an icon and over 100 for a scribble


class Pieces(NamedTuple):
    """A drawing cut into short straight pieces, with its centre of mass at the origin."""

    middles: Path
    steps: Path
    ends: Path
    looseness: Reals  # of each end: 0 where it meets another, 1 where it stands alone
    mass: Reals  # each piece's share of the length
    intricacy: Intricacy


def pieces_of(paths: Sequence[Path]) -> Pieces:
    """The paths must be scaled to a longer side of about 1."""
    distances = [distances_along(path) for path in paths]
    lengths = [float(along[-1]) for along in distances]
    spacing = max(_SPACING, sum(lengths) / _MOST_PIECES)
    even = [resampled(p, spacing, along) for p, along in zip(paths, distances, strict=True)]
    strides = [path[1:] - path[:-1] for path in even]
    steps: Path = np.concatenate(strides)
    middles: Path = np.concatenate([path[:-1] for path in even]) + steps / 2
    mass = np.abs(steps) + 1e-9  # so that ink made only of dots has a centre
    mass /= mass.sum()
    centre = mass.dot(middles)
    middles -= centre
    spread = math.sqrt(max(mass.dot(middles.real**2), mass.dot(middles.imag**2))) + 1e-6
    ends = (np.array([p[k] for p in even[: _MOST_ENDS // 2] for k in (0, -1)]) - centre) / spread
    intricacy = _intricacy(strides, sum(lengths) / spread)
    middles /= spread
    steps /= spread
    return Pieces(middles, steps, ends, _looseness(ends, lengths), mass, intricacy)


def _intricacy(strides: Sequence[Path], length: float) -> Intricacy:
    """The tangle is the radians that the pen turns through, weighted a little by length."""
    bends = np.concatenate([steps[1:] * steps[:-1].conj() for steps in strides])
    turning = float(np.abs(np.arctan2(bends.imag, bends.real)).sum())
    return Intricacy(length, math.pow(length + 1, _LENGTH_IN_TANGLE) * (turning + math.pi))


def _looseness(ends: Path, lengths: Sequence[float]) -> Reals:
    apart = np.abs(ends[:, None] - ends)
    apart.flat[:: len(ends) + 1] = np.inf
    for first, length in zip(range(0, len(ends), 2), lengths, strict=False):
        if length < _DOT:
            apart[first, first + 1] = apart[first + 1, first] = np.inf
    # Never quite 0, so that a dot tapped twice still shows.
    loose: Reals = 1.001 - np.exp(apart.min(axis=1) ** 2 / -(_MEETING**2))
    return loose


def maps_of(pieces: Pieces, tilts: Sequence[float] = (0.0,)) -> Floats:
    """For each tilt, in radians, the maps of the drawing so turned as one vector of length 1."""
    count, turns = len(pieces.steps), np.exp(1j * np.array(tilts))[:, None]
    places = _as_rows(np.concatenate([pieces.middles, pieces.ends]) * turns)
    spreads = np.sqrt(places[..., :count] ** 2 @ pieces.mass) + 1e-3
    widest = spreads.max(axis=0)
    # Half of an elongation is undone: boxes vary in it, yet it tells an oval from a circle.
    scales = np.sqrt(np.maximum(spreads, _THINNEST * widest) * widest)[..., None]

    dx, dy = _as_rows(pieces.steps * turns) / scales
    lengths = np.hypot(dx, dy) + 1e-9
    level, rising = (dx * dx - dy * dy) / lengths, 2 * dx * dy / lengths  # the angle, doubled
    weights = np.zeros((_MAPS, *places.shape[1:]))
    weights[:4, :, :count] = np.maximum([level, rising, -level, -rising], 0) ** 2 / lengths
    weights[4, :, count:] = _END_WEIGHT * pieces.looseness

    inside = np.minimum(np.maximum(places / scales, -_REACH), _REACH)
    columns, rows = np.exp((inside[:, :, None] - _CENTRES) ** 2 * (-0.5 / _BLUR**2))
    maps = (weights[:, :, None] * rows) @ columns.swapaxes(1, 2)
    # The floor keeps out subnormal numbers, which slow every later product tenfold.
    cells = (maps.swapaxes(0, 1).reshape(len(tilts), SIZE) + 1e-9).astype(np.float32)
    return unit(cells**_DAMPING)


def _as_rows(points: Path) -> Reals:
    return np.array([points.real, points.imag])


@cache
def poses() -> Ints:
    """Eight orders of the cells, which mirror the maps and turn them by right angles.

    The first leaves them upright.
    """
    cells, orders = np.arange(SIZE).reshape(_MAPS, _SIDE, _SIDE), []
    for _ in range(4):
        orders += [cells.ravel(), cells[[0, 3, 2, 1, 4], ::-1].ravel()]
        cells = np.rot90(cells, axes=(1, 2))[[2, 3, 0, 1, 4]]
    return np.array(orders)
