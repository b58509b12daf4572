"""Shapes taught by example, and read by their nearest example."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np

from deixis.data.arrays import Floats
from deixis.data.ink import Ink
from deixis.recognition.built_in_shapes import drawings
from deixis.recognition.shape_features import SIZE, Pieces, maps_of, pieces_of, poses
from deixis.recognition.strokes import Path, Reals, paths_of

# Distances are squared, between vectors of length 1.
_TILTS = (0.0, -0.2, 0.2)  # radians; an example also stands for itself drawn askew
_TILT_COSTS = np.array([0.0, 0.02, 0.02], dtype=np.float32)
# One arrow teaches arrows in all directions, yet "left" and "right" can be taught apart: a match
# that needs turning or mirroring pays this share of what it gains, up to a limit.
_TURN_SHARE, _TURN_LIMIT = 0.35, 0.2
_RETRACING = 2.0  # times an example's amount of ink that is free: people go round a shape twice
_EXCESS_COST = 0.6  # for each further factor of e, which is what gives a scribble away
_UNLIKE = 0.85  # further than this from every example is no shape
# The odds of a label fall as a power of its distance. Fitted to shapes by unseen writers.
_SHARPNESS, _NOISE = 9.0, 0.1
_PLAUSIBLE = 1e-3


class Reading(NamedTuple):
    label: str
    confidence: float


@dataclass(frozen=True, slots=True, eq=False)
class Shapes:
    """A set of examples. Make one with `of` or `built_in`, and join two with `+`."""

    _labels: tuple[str, ...]  # of each example
    _maps: Floats  # example, tilt, cell
    _amounts: Reals

    @staticmethod
    def of(examples: Iterable[tuple[str, Ink]]) -> Shapes:
        """Examples without a point teach nothing, and are left out."""
        return _learned((label, paths_of(ink)) for label, ink in examples)

    @staticmethod
    @cache
    def built_in() -> Shapes:
        """The common shapes of diagrams."""
        return _learned(drawings())

    @property
    def labels(self) -> tuple[str, ...]:
        """Each once, in the order taught."""
        return tuple(dict.fromkeys(self._labels))

    def __len__(self) -> int:
        return len(self._labels)

    def __add__(self, other: Shapes) -> Shapes:
        return Shapes(
            self._labels + other._labels,
            np.concatenate([self._maps, other._maps]),
            np.concatenate([self._amounts, other._amounts]),
        )

    def read(self, ink: Ink, among: Collection[str] | None = None) -> list[Reading]:
        """The plausible labels, best first; none for ink that is unlike every example.

        What the confidences leave of 1 is the chance that the ink is something else. With
        `among`, the other labels are treated as never taught.
        """
        nearest = self.distances(paths_of(ink))
        if among is not None:
            nearest = {label: far for label, far in nearest.items() if label in among}
        if min(nearest.values(), default=np.inf) > _UNLIKE:
            return []
        odds = {label: _odds(far) for label, far in nearest.items()}
        total = sum(odds.values()) + _odds(_UNLIKE)
        readings = [Reading(label, share / total) for label, share in odds.items()]
        readings.sort(key=lambda reading: -reading.confidence)
        return [reading for reading in readings if reading.confidence >= _PLAUSIBLE]

    def distances(self, paths: list[Path]) -> dict[str, float]:
        """How far each label's nearest example is: about 0.1 for a like drawing, 1 for another.

        The paths are scaled as `paths_of` scales them.
        """
        nearest: dict[str, float] = {}
        if paths and self._labels:
            each = self._to_examples(pieces_of(paths)).tolist()
            for label, far in zip(self._labels, each, strict=True):
                if far < nearest.get(label, np.inf):
                    nearest[label] = far
        return nearest

    def _to_examples(self, pieces: Pieces) -> Reals:
        likeness = maps_of(pieces)[poses()] @ self._maps.reshape(-1, SIZE).T
        by_pose = (2 - 2 * likeness.reshape(-1, len(self), len(_TILTS)) + _TILT_COSTS).min(axis=2)
        best = by_pose.min(axis=0)
        turning = np.minimum(_TURN_SHARE * (by_pose[0] - best), _TURN_LIMIT)
        excess = np.log(np.maximum(pieces.amount / (_RETRACING * self._amounts + 1e-9), 1))
        distances: Reals = best + turning + _EXCESS_COST * excess
        return distances


def _odds(distance: float) -> float:
    return float((distance + _NOISE) ** -_SHARPNESS)


def _learned(examples: Iterable[tuple[str, list[Path]]]) -> Shapes:
    drawn = [(label, pieces_of(paths)) for label, paths in examples if paths]
    maps = [maps_of(pieces, tilt) for _, pieces in drawn for tilt in _TILTS]
    return Shapes(
        tuple(label for label, _ in drawn),
        np.array(maps, dtype=np.float32).reshape(-1, len(_TILTS), SIZE),
        np.array([pieces.amount for _, pieces in drawn]),
    )
