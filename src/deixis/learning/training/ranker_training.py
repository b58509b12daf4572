"""Fits the ranker's three linear models to the candidates of held-out utterances."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from deixis.data.arrays import Floats
from deixis.learning.training.optimise import minimise
from deixis.understanding.candidate import Candidate
from deixis.understanding.ranking import CHOICE, SCOPE, TRUST, Ranker, Weights

# How strongly each model is drawn back to its starting weights.
CHOICE_DECAY, SCOPE_DECAY, TRUST_DECAY = 10.0, 3.0, 2.0
BIAS_SIZE = 3.0  # a bias is freer to move than a weight is
# In log odds: how much more often a model of all the examples is right than one of a fold is.
FULLY_TRAINED = 0.5
STEPS = 60
UNRELATED_SHARE = 0.25  # the weight of all non-commands, beside 1 for all commands


class Trial(NamedTuple):
    """An utterance's candidates, and which of them are right. None is, for a non-command."""

    candidates: Sequence[Candidate]
    right: Sequence[bool]
    command: bool
    weight: float = 1.0


def train_ranker(trials: Sequence[Trial]) -> Ranker:
    trials = [trial for trial in trials if trial.candidates]
    telling = [t for t in trials if any(t.right) and not all(t.right)]
    groups = [[c.features for c in t.candidates] for t in telling]
    choice = _fit(
        groups, [t.right for t in telling], [t.weight for t in telling], CHOICE, CHOICE_DECAY
    )
    commands = sum(t.weight for t in trials if t.command)
    each = UNRELATED_SHARE * commands / max(1, sum(t.weight for t in trials if not t.command))
    firsts = [Ranker(choice).rank(t.candidates)[0] for t in trials]
    weights = [t.weight if t.command else t.weight * each for t in trials]
    scope = _logistic(firsts, [t.command for t in trials], weights, SCOPE, SCOPE_DECAY)
    firsts = [Ranker(choice, scope).rank(t.candidates)[0] for t in trials]
    right = [
        any(ok and c is first for c, ok in zip(t.candidates, t.right, strict=True))
        for t, first in zip(trials, firsts, strict=True)
    ]
    trust = _logistic(firsts, right, weights, TRUST, TRUST_DECAY)
    return Ranker(choice, scope, {**trust, "bias": round(trust["bias"] + FULLY_TRAINED, 4)})


def _logistic(
    candidates: Sequence[Candidate],
    truths: Sequence[bool],
    weights: Sequence[float],
    prior: Weights,
    decay: float,
) -> Weights:
    """A choice between the candidate and nothing."""
    groups = [[{**candidate.features, "bias": 1.0}, {}] for candidate in candidates]
    return _fit(groups, [(truth, not truth) for truth in truths], weights, prior, decay)


def _fit(
    groups: Sequence[Sequence[Mapping[str, float]]],
    right: Sequence[Sequence[bool]],
    weights: Sequence[float],
    prior: Weights,
    decay: float,
) -> Weights:
    """Maximises the probability of each group's right members."""
    if not groups:
        return prior
    sizes = np.array([BIAS_SIZE if name == "bias" else 1.0 for name in prior], np.float32)
    rows = (
        np.array(
            [[row.get(name, 0.0) for name in prior] for group in groups for row in group],
            np.float32,
        )
        * sizes
    )
    counts = np.array([len(group) for group in groups])
    starts, wanted = np.cumsum(counts) - counts, np.concatenate(right)

    def loss(point: Floats) -> tuple[float, Floats]:
        scores = (rows @ point).astype(np.float64)
        odds = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), counts)) + 1e-30
        every, good = np.add.reduceat(odds, starts), np.add.reduceat(odds * wanted, starts)
        errors = odds / np.repeat(every, counts) - odds * wanted / np.repeat(good, counts)
        gradient = (errors * np.repeat(weights, counts)) @ rows
        return float(np.log(every / good) @ np.array(weights)), gradient.astype(np.float32)

    fitted = (
        minimise(loss, np.array(list(prior.values()), np.float32) / sizes, decay, STEPS) * sizes
    )
    return {name: round(float(weight), 4) for name, weight in zip(prior, fitted, strict=True)}
