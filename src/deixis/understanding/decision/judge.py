"""The judge, which is trained once on many projects by `pretraining/`.

A linear ranker chooses among the candidates (Lison 2008, discriminative parse selection). Boosted
trees (Friedman 2001) then give two chances for the one that it chose: that it is wholly right, and
that at least its intent was meant.
"""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from functools import cache
from operator import itemgetter, mul
from pathlib import Path

import numpy as np

Features = Mapping[str, float]

# The ranker's weights that are set and not trained, in nats: training has no contexts, no doubtful
# recognisers, and no commands that leave a value to be asked for.
SITUATED: Features = {"cost": -1.0, "expected": 2.5, "incomplete": -1.5}
MOST_MARGIN = 8.0  # nats; a lead over the next meaning that is as good as no rival


def proposer_score(features: Features) -> float:
    """The log probability by the project's own scorers alone."""
    return features["intent"] + features["spans"] + features["implied"]


def standing(scores: Sequence[float], features: Sequence[Features]) -> dict[str, float]:
    """How the first of some meanings stands against the others. They come best first."""
    total = math.log(sum(math.exp(score - scores[0]) for score in scores))
    return {
        "share": -total,
        "margin": min([MOST_MARGIN, *(scores[0] - score for score in scores[1:2])]),
        "score": scores[0],
        "passed_over": max(map(proposer_score, features)) - proposer_score(features[0]),
    }


class Judge:
    """Its trees share arrays with a row for each node. A leaf's children are the leaf itself.
    `roots` has a row of trees for each of the two chances."""

    def __init__(self, path: Path) -> None:
        with np.load(path) as arrays:
            ranker = zip(arrays["ranked"].tolist(), arrays["weights"].tolist(), strict=True)
            weights = {**dict(ranker), **SITUATED}
            self._ranked, self._weights = itemgetter(*weights), list(weights.values())
            self._judged = itemgetter(*arrays["judged"].tolist())
            # Reading the nodes from memory is most of the time, so they are kept small.
            node = np.min_scalar_type(arrays["children"].size)
            self._roots = arrays["roots"].astype(node)
            self._children = arrays["children"].astype(node).ravel()
            self._asks = arrays["asks"].astype(np.min_scalar_type(len(arrays["judged"])))
            self._thresholds = arrays["thresholds"]
            self._values, self._depth = arrays["values"], int(arrays["depth"])

    def score(self, features: Features) -> float:
        score: float = sum(map(mul, self._weights, self._ranked(features)))
        return score

    def chances(self, features: Features) -> tuple[float, float]:
        """Of the whole meaning, and of its intent. `features` include its `standing`."""
        row, nodes = np.array(self._judged(features), np.float64), self._roots
        for _ in range(self._depth):
            above = row.take(self._asks.take(nodes)) > self._thresholds.take(nodes)
            nodes = self._children.take(nodes + nodes + above)
        odds = np.add.reduce(self._values.take(nodes), 1).tolist()
        whole, intent = (1 / (1 + math.exp(-own)) for own in odds)
        return whole, max(whole, intent)


@cache
def load_judge(folder: Path) -> Judge:
    return Judge(folder / "judge.npz")
