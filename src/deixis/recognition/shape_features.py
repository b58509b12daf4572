"""A drawing as small blurred maps: where its lines run in four orientations, and where they end.

After Ouyang and Davis, "A visual approach to sketched symbol recognition" (IJCAI 2009). The maps
hold nothing of the order or direction of strokes. Unlike the paper's, the end map leaves out ends
that meet, so a box is the same in one stroke or four.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from deixis.data.arrays import Floats, Ints, unit
from deixis.recognition.strokes import Path, Reals, length_of, resampled

_SIDE = 8  # cells; 10 and 12 read no better
_MAPS = 5
SIZE = _SIDE * _SIDE * _MAPS
_REACH = 1.9  # standard deviations of the ink from its centre to the outermost cells
_CENTRES = np.linspace(-_REACH, _REACH, _SIDE)
_BLUR = 0.65 * (_CENTRES[1] - _CENTRES[0])
_ORIENTATIONS = np.exp(-2j * np.arange(4) * np.pi / 4)  # doubled angles: a line has no direction
_SPACING = 1 / 32  # of the drawing's size: about four pieces to a cell
_MOST_PIECES = 1_000
_SQUARING = 0.5  # half of an elongation is undone: boxes vary in it, yet it tells oval from circle
_THINNEST = 0.3  # a line is widened no more than a shape of this aspect, or its wobble would show
_END_WEIGHT = 0.6  # a loose end counts like a line of this many standard deviations
_MEETING = 0.6  # ends within about this many standard deviations are one corner
_MOST_ENDS = 200  # they are compared pair by pair
_DOT = 0.1  # a stroke shorter than this share of the drawing is a dot, whose two ends do not meet
_DAMPING = 0.55  # the power taken of each cell, so that retraced lines do not drown small parts


class Pieces(NamedTuple):
    """A drawing cut into short straight pieces, with its centre of mass at the origin."""

    middles: Path
    steps: Path
    ends: Path
    looseness: Reals  # of each end: 0 where it meets another, 1 where it stands alone
    amount: float  # the length of all lines, in standard deviations


def pieces_of(paths: Sequence[Path]) -> Pieces:
    lengths = np.array([length_of(path) for path in paths])
    spacing = max(_SPACING, float(lengths.sum()) / _MOST_PIECES)
    even = [resampled(path, spacing) for path in paths]
    starts, stops = np.concatenate([p[:-1] for p in even]), np.concatenate([p[1:] for p in even])
    middles, steps = (starts + stops) / 2, stops - starts
    mass = _mass(steps)
    centre = mass @ middles
    middles -= centre
    spread = float(np.sqrt(max(mass @ middles.real**2, mass @ middles.imag**2))) + 1e-6
    ends = (np.array([(p[0], p[-1]) for p in even[: _MOST_ENDS // 2]]).ravel() - centre) / spread
    looseness = _looseness(ends, lengths[: _MOST_ENDS // 2] < _DOT)
    return Pieces(middles / spread, steps / spread, ends, looseness, float(lengths.sum()) / spread)


def _mass(steps: Path) -> Reals:
    mass: Reals = np.abs(steps) + 1e-9  # so that ink made only of dots has a centre
    return mass / float(mass.sum())


def _looseness(ends: Path, dots: np.typing.NDArray[np.bool_]) -> Reals:
    apart = np.abs(ends[:, None] - ends)
    np.fill_diagonal(apart, np.inf)
    first = 2 * np.flatnonzero(dots)
    apart[first, first + 1] = apart[first + 1, first] = np.inf
    loose: Reals = 1 - np.exp(-((apart.min(axis=1) / _MEETING) ** 2))
    return loose


def maps_of(pieces: Pieces, tilt: float = 0.0) -> Floats:
    """The maps as one vector of length 1, after turning the drawing by `tilt` radians."""
    count, turn = len(pieces.steps), np.exp(1j * tilt)
    places, steps = np.concatenate([pieces.middles, pieces.ends]) * turn, pieces.steps * turn
    xy = places.view(np.float64).reshape(-1, 2)
    spreads = np.sqrt(_mass(steps) @ xy[:count] ** 2) + 1e-3
    widest = spreads.max()
    scales = np.maximum(spreads, _THINNEST * widest) ** _SQUARING * widest ** (1 - _SQUARING)
    steps = steps.real / scales[0] + 1j * (steps.imag / scales[1])

    weights = np.zeros((len(places), _MAPS))
    lengths = np.abs(steps) + 1e-9
    agreement = (((steps / lengths) ** 2)[:, None] * _ORIENTATIONS).real
    weights[:count, :4] = lengths[:, None] * np.maximum(agreement, 0) ** 2
    weights[count:, 4] = _END_WEIGHT * pieces.looseness

    offsets = (xy / scales).clip(-_REACH, _REACH)[:, :, None] - _CENTRES
    near = np.exp(offsets**2 * (-0.5 / _BLUR**2))
    maps = near[:, 1].T @ (near[:, 0, :, None] * weights[:, None]).reshape(len(places), -1)
    return unit((maps.ravel() ** _DAMPING).astype(np.float32))


@cache
def poses() -> Ints:
    """Eight orders of a vector's cells, which mirror it and turn it by right angles. Upright first."""
    cells, orders = np.arange(SIZE).reshape(_SIDE, _SIDE, _MAPS), []
    for _ in range(4):
        orders += [cells.ravel(), cells[::-1][..., [0, 3, 2, 1, 4]].ravel()]
        cells = np.rot90(cells)[..., [2, 3, 0, 1, 4]]
    return np.array(orders)
