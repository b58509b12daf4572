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
from deixis.recognition.shape_features import SIZE, Intricacy, Pieces, maps_of, pieces_of, poses
from deixis.recognition.strokes import Path, paths_of

# Distances are squared, between vectors of length 1.
_TILTS = (0.0, -0.2, 0.2)  # radians; an example also stands for itself drawn askew
_TILT_COSTS = np.array([0.0, 0.02, 0.02], dtype=np.float32)[:, None, None]
# One arrow teaches arrows in all directions, yet "left" and "right" can be taught apart: a match
# that needs turning or mirroring pays this share of what it gains, up to a limit.
_TURN_SHARE, _TURN_LIMIT = 0.35, 0.2
# A scribble is a blur, and so lies fairly near any full drawing. Hence the more tangled the ink,
# the nearer an example must be: distance times tangle stays under this for over 99% of real shapes.
_MOST_DOUBT = 48.0
_REACH_OF_TANGLES, _REACH_OF_PLAIN_INK = 0.2, 0.95  # the bounds of that distance
_REACH_OF_KIN, _KIN = 0.4, 1.3  # but an example about as tangled, a spiral say, reaches this far
_RETRACING = 2.3  # times an example's length; more than going round it twice is scribbling
# The odds of a label fall as a power of its distance, fitted to shapes by unseen writers.
_SHARPNESS, _NOISE = 13.0, 0.2
_PLAUSIBLE = 1e-3


class Reading(NamedTuple):
    label: str
    confidence: float


@dataclass(frozen=True, slots=True, eq=False)
class Shapes:
    """A set of examples. Make one with `of` or `built_in`, and join two with `+`."""

    _labels: tuple[str, ...]  # of each example
    _maps: Floats  # tilt, example, cell
    _intricacies: tuple[Intricacy, ...]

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
            np.concatenate([self._maps, other._maps], axis=1),
            self._intricacies + other._intricacies,
        )

    def read(self, ink: Ink, among: Collection[str] | None = None) -> list[Reading]:
        """The plausible labels, best first; none for ink that is unlike every example.

        What the confidences leave of 1 is the chance that the ink is something else. With
        `among`, the other labels are treated as never taught.
        """
        paths = paths_of(ink)
        if not paths or not self._labels:
            return []
        pieces = pieces_of(paths)
        distances = self._distances(pieces)
        nearest: dict[str, int] = {}
        for example in distances.argsort(kind="stable").tolist():
            if among is None or self._labels[example] in among:
                nearest.setdefault(self._labels[example], example)
        if not nearest:
            return []
        best, far = next(iter(nearest.values())), distances.tolist()
        reach = _reach(pieces.intricacy, self._intricacies[best])
        if far[best] > reach:
            return []
        odds = {label: _odds(far[example]) for label, example in nearest.items()}
        total = sum(odds.values()) + _odds(reach)
        return [Reading(k, odds[k] / total) for k in odds if odds[k] >= _PLAUSIBLE * total]

    def distance(self, paths: list[Path]) -> float:
        """How far the nearest example is from paths of size 1: about 0.1 if like, 0.5 if not."""
        return (
            float(self._distances(pieces_of(paths)).min()) if self._labels else _REACH_OF_PLAIN_INK
        )

    def _distances(self, pieces: Pieces) -> Floats:
        likeness = maps_of(pieces)[0][poses()] @ self._maps.swapaxes(1, 2)
        by_pose = (2 + _TILT_COSTS - 2 * likeness).min(axis=0)
        best = by_pose.min(axis=0)
        distances: Floats = best + np.minimum(_TURN_SHARE * (by_pose[0] - best), _TURN_LIMIT)
        return distances


def _reach(ink: Intricacy, example: Intricacy) -> float:
    """The distance at which ink is as likely something else as the example's shape."""
    if ink.length > _RETRACING * example.length:
        return _REACH_OF_TANGLES
    least = _REACH_OF_KIN if ink.tangle < _KIN * example.tangle else _REACH_OF_TANGLES
    return min(max(_MOST_DOUBT / ink.tangle, least), _REACH_OF_PLAIN_INK)


def _odds(distance: float) -> float:
    return float((distance + _NOISE) ** -_SHARPNESS)


def _learned(examples: Iterable[tuple[str, list[Path]]]) -> Shapes:
    drawn = [(label, pieces_of(paths)) for label, paths in examples if paths]
    maps = np.array([maps_of(pieces, _TILTS) for _, pieces in drawn], dtype=np.float32)
    return Shapes(
        tuple(label for label, _ in drawn),
        maps.reshape(-1, len(_TILTS), SIZE).swapaxes(0, 1).copy(),
        tuple(pieces.intricacy for _, pieces in drawn),
    )
