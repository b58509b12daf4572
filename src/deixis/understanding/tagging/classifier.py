"""A linear classifier over a sentence's vector and its letter n-grams together."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from deixis.data.arrays import Floats, Ints, unit


@dataclass(frozen=True)
class Grams:
    """The sparse features that were seen in training, weighted by TF-IDF."""

    names: Sequence[str]
    rarity: Floats

    @cached_property
    def _index(self) -> dict[str, int]:
        return {name: at for at, name in enumerate(self.names)}

    def weigh(self, grams: Iterable[str]) -> tuple[Ints, Floats]:
        index = self._index
        counts = Counter(index[gram] for gram in grams if gram in index)
        rows = np.fromiter(counts, np.int64, len(counts))
        times = np.fromiter(counts.values(), np.float32, len(counts))
        return rows, unit((1 + np.log(times)) * self.rarity[rows])


@dataclass(frozen=True)
class Classifier:
    """Each array has a column for each class. `facts` are named features of weight 1."""

    dense: Floats
    sparse: Floats
    facts: Sequence[str]
    fact_weights: Floats

    @cached_property
    def _fact_rows(self) -> dict[str, int]:
        return {name: at for at, name in enumerate(self.facts)}

    def scores(self, vector: Floats, grams: tuple[Ints, Floats], facts: Iterable[str]) -> Floats:
        rows = [self._fact_rows[fact] for fact in facts if fact in self._fact_rows]
        total: Floats = vector @ self.dense + grams[1] @ self.sparse[grams[0]]
        total += self.fact_weights[rows].sum(axis=0)
        return total


def log_softmax(scores: Floats) -> Floats:
    shifted = scores - scores.max(axis=-1, keepdims=True)
    logs: Floats = shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True))
    return logs
