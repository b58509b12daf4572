"""A linear classifier over a sentence's vector and its letter n-grams together."""

from __future__ import annotations

import math
from array import array
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain
from typing import NamedTuple

import numpy as np

from deixis.data.arrays import Floats, Ints, unit
from deixis.understanding.analysis.word_features import letter_grams


class Sparse(NamedTuple):
    """A sentence's sparse features."""

    pairs: Sequence[str]  # of words
    keys: Sequence[str]  # each stands for its letter n-grams
    others: Sequence[str]

    def names(self) -> list[str]:
        return [*self.pairs, *chain.from_iterable(map(letter_grams, self.keys)), *self.others]


@dataclass(frozen=True)
class Grams:
    """The sparse features that were seen in training, weighted by TF-IDF."""

    names: Sequence[str]
    rarity: Floats

    @cached_property
    def _index(self) -> dict[str, int]:
        return {name: at for at, name in enumerate(self.names)}

    @cached_property
    def _spelled(self) -> Callable[[str], Sequence[int]]:
        """The rows of a word's letter n-grams."""
        find = self._index.get
        return lru_cache(maxsize=8192)(
            lambda key: array("I", [at for at in map(find, letter_grams(key)) if at is not None])
        )

    def weigh(self, grams: Sparse) -> tuple[Ints, Floats]:
        find, letters = self._index.get, chain.from_iterable(map(self._spelled, grams.keys))
        counts = Counter(chain(map(find, grams.pairs), letters, map(find, grams.others)))
        counts.pop(None, 0)
        rows = np.fromiter(counts, np.int64, len(counts))
        times = np.fromiter(counts.values(), np.float32, len(counts))
        return rows, unit((1 + np.log(times)) * self.rarity.take(rows))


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
        total: Floats = vector.dot(self.dense) + grams[1].dot(self.sparse.take(grams[0], 0))
        total += np.add.reduce(self.fact_weights.take(rows, 0))
        return total


def log_chances(scores: Sequence[float]) -> list[float]:
    """`log_softmax` of one row. For so few numbers, a list is quicker than an array."""
    top = max(scores)
    total = top + math.log(sum([math.exp(score - top) for score in scores]))
    return [score - total for score in scores]


def log_softmax(scores: Floats) -> Floats:
    shifted = scores - np.maximum.reduce(scores, -1, keepdims=True)
    logs: Floats = shifted - np.log(np.add.reduce(np.exp(shifted), -1, keepdims=True))
    return logs
