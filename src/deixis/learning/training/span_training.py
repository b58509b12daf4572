"""Trains the span models of all intents together, by maximum likelihood.

A label's weights are a prior plus the sum of its *parts'*, so that labels learn from each other:
any value, a slot of that name, that slot of that intent, and each frame above it.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np
from scipy import sparse

from deixis.data.arrays import Floats, stored
from deixis.learning.training.optimise import minimise
from deixis.learning.training.span_batches import Batch, trellis_of
from deixis.learning.training.word_heads import word_heads
from deixis.understanding.tagging.labels import Label, Labels
from deixis.understanding.tagging.semi_crf import HEADS, MATCHES, Priors, SpanModel
from deixis.understanding.tagging.spans import LENGTHS, SHAPES

DECAY, STEPS = 0.08, 20
# In nats, what each match and each shape is worth before any example shows it.
PRIOR = {
    **{"list": 7.0, "context": 7.0, "kind": 3.0, "near": 1.0},
    **dict.fromkeys(("example", "quantity", "mention"), 2.0),
}
SHAPE_PRIOR = {
    **dict.fromkeys(LENGTHS, -3.0),  # most spans are no value
    **{
        "cuts title": -5.0,
        "cuts known": -3.0,
        "cuts listed": -8.0,
        "holds mention": -4.0,
        "edges": 0.4,
    },
}
REPEATED = -12.0  # for a second value in a row of a slot that takes one, as the signature has it
NEGATED = 6.0  # for a negated span in a frame that negates, and against one anywhere else
# How freely these move from their priors, beside 1 for the other weights.
SHAPE_SIZES, TRANSITION_SIZE = {"negated": 3.0, "edges": 0.5}, np.float32(0.7)


class Objective:
    """Its point holds the parts' weights and then the transitions, each as far as it has moved."""

    def __init__(self, batches: Sequence[Batch]) -> None:
        self._batches, self._mixing = batches, _mixing([batch.labels for batch in batches])
        self._trellis, self._places = trellis_of(batches)
        guesses = zip(word_heads([batch.words() for batch in batches]), batches, strict=True)
        heads = np.stack([own[label.slot] for own, batch in guesses for label in batch.labels.all])
        rest = np.vstack([_prior(batch) for batch in batches])
        self._prior = np.hstack([heads.reshape(len(heads), -1), rest])
        self._sizes = np.ones(self._prior.shape[1], np.float32)
        self._sizes[-rest.shape[1] : -len(MATCHES)] = [SHAPE_SIZES.get(name, 1) for name in SHAPES]
        self._move_prior = np.hstack([_transition_prior(batch.labels) for batch in batches])
        self._weights = np.concatenate([batch.weights for batch in batches])
        self._gold = np.concatenate([batch.gold.ravel() for batch in batches])
        self._gold_moves = np.hstack([batch.gold_moves.reshape(2, -1) for batch in batches])
        sizes = [(b.count, b.count * (b.count + 1), b.gold.size) for b in batches]
        self._label_cuts, self._move_cuts, self._cell_cuts = np.cumsum(sizes, axis=0)[:-1].T
        self.size = self._mixing.shape[1] * len(self._sizes) + self._move_prior.size

    def models(self, point: Floats) -> list[SpanModel]:
        rows = self._mixing @ point[: -self._move_prior.size].reshape(-1, len(self._sizes))
        rows *= self._sizes
        rows += self._prior
        moves = np.split(self._moves(point), self._move_cuts, axis=1)
        each = zip(np.split(rows, self._label_cuts), moves, self._batches, strict=True)
        return [_model(own, transitions, batch.priors) for own, transitions, batch in each]

    def _moves(self, point: Floats) -> Floats:
        return point[-self._move_prior.size :].reshape(2, -1) * TRANSITION_SIZE + self._move_prior

    def loss(self, point: Floats) -> tuple[float, Floats]:
        """With its gradient."""
        pairs, moves = zip(self.models(point), self._batches, strict=True), self._moves(point)
        scores = np.concatenate([m.scores(b.features, b.table, b.breaks).ravel() for m, b in pairs])
        found = self._trellis.marginals(scores, moves[:, self._places], self._weights)
        gained = float(scores @ self._gold) + float((moves * self._gold_moves).sum())
        # Without the tiniest chances, whose products would be denormal and slow.
        errors = np.maximum(found.cells, 1e-12).astype(np.float32) - self._gold
        each = zip(self._batches, np.split(errors, self._cell_cuts), strict=True)
        rows = np.vstack([batch.gradient(own.reshape(-1, batch.count)) for batch, own in each])
        rows *= self._sizes
        counts = np.stack([np.bincount(self._places, own) for own in found.moves])
        gradients = (self._mixing.T @ rows, (counts - self._gold_moves) * TRANSITION_SIZE)
        gradient = np.concatenate([own.ravel() for own in gradients], dtype=np.float32)
        return float(found.partitions @ self._weights) - gained, gradient


def train_spans(batches: Sequence[Batch]) -> dict[str, SpanModel]:
    if not batches:
        return {}
    objective, found = Objective(batches), {}
    point = minimise(objective.loss, np.zeros(objective.size, np.float32), DECAY, STEPS)
    for batch, model in zip(batches, objective.models(point), strict=True):
        arrays = (model.words, model.shapes, model.matches, model.transitions)
        words, shapes, matches, moves = (stored(np.ascontiguousarray(own)) for own in arrays)
        found[batch.labels.command] = SpanModel(words, shapes, matches, moves, model.priors)
    return found


def _model(rows: Floats, transitions: Floats, priors: Priors) -> SpanModel:
    words, shapes, matches = np.split(rows, [-len(SHAPES) - len(MATCHES), -len(MATCHES)], axis=1)
    by_head = words.reshape(len(rows), HEADS, -1).transpose(1, 0, 2)
    return SpanModel(by_head, shapes, matches, transitions.reshape(2, -1, len(rows)), priors)


def _prior(batch: Batch) -> Floats:
    """Of each label's shapes and matches."""
    row = [*(SHAPE_PRIOR.get(name, 0) for name in SHAPES), *(PRIOR[name] for name in MATCHES)]
    prior, column = np.tile(np.array(row, np.float32), (batch.count, 1)), SHAPES["negated"]
    totals, negated = batch.gold.sum(axis=0), batch.table.shapes[:, column] @ batch.gold
    for hops in dict.fromkeys(label.path[-1] for label in batch.labels.all if label.path):
        within = np.array([hops in label.path for label in batch.labels.all])
        if negated[within].sum() > totals[within].sum() / 2:
            prior[:, column] = np.maximum(prior[:, column], NEGATED * within)
    if prior[:, column].any():
        negating = prior[:, column] > 0
        prior[~negating, column] = -NEGATED
        prior[negating, : len(LENGTHS)] -= NEGATED
    return prior


def _transition_prior(labels: Labels) -> Floats:
    prior = np.zeros((2, len(labels.all) + 1, len(labels.all)), np.float32)
    for column, label in enumerate(labels.all):
        if not label.path and not label.takes.many:
            prior[:, column, column] = REPEATED
    return prior.reshape(2, -1)


def _parts(label: Label, labels: Labels) -> Iterator[tuple[object, ...]]:
    hops = [min(hops) for hops in label.path if not hops <= labels.items]
    yield from (("any",), ("slot", label.slot), ("own", labels.command, label.slot, *hops))
    yield from (("in", *hop) for hop in dict.fromkeys(hops))
    if label.path and not hops:
        yield ("in an item",)


def _mixing(intents: Sequence[Labels]) -> sparse.csr_array:
    """From parts to labels. Parts that the same labels have are one, with their variances added."""
    having: dict[tuple[object, ...], list[int]] = {}
    for row, (label, labels) in enumerate((label, own) for own in intents for label in own.all):
        for part in _parts(label, labels):
            having.setdefault(part, []).append(row)
    variances = Counter(map(tuple, having.values()))
    cells = [(row, n, v**0.5) for n, (own, v) in enumerate(variances.items()) for row in own]
    rows, columns, sizes = zip(*cells, strict=True)
    return sparse.csr_array((np.array(sizes, np.float32), (rows, columns)))
