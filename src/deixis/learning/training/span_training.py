"""Trains the span model by maximum likelihood."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from deixis.data.arrays import Floats, Ints
from deixis.learning.training.optimise import minimise
from deixis.understanding.tagging.labels import Labels, LabelSet
from deixis.understanding.tagging.semi_crf import (
    HEADS,
    LONGEST_SPAN,
    MATCHES,
    SHAPES,
    SpanModel,
    Table,
)

DECAY = 0.08
STEPS = 40
# What a match is worth before any example shows it. No example has a context's values, say.
PRIOR = {
    "example": 2.0,
    "list": 3.0,
    "context": 6.0,
    "near": 1.0,
    "quantity": 2.0,
    "mention": 2.0,
    "kind": 2.0,
}
FORBIDDEN = -1e4
RARITY = -4.0  # most spans are no value


class SpanExample(NamedTuple):
    intent: str
    features: Floats
    table: Table
    gold: list[tuple[int, int]]  # row and label
    weight: float


class _Batch:
    """The examples of one intent, as one long line."""

    def __init__(self, examples: Sequence[SpanExample], labels: LabelSet, first_line: int) -> None:
        self.labels = labels
        self.lengths = np.array([len(e.features) for e in examples])
        self.breaks = np.cumsum(self.lengths) - self.lengths
        sizes = np.array([len(e.table.starts) for e in examples])
        first_rows = np.cumsum(sizes) - sizes
        own = np.repeat(np.arange(len(examples)), sizes)
        self.features = np.vstack([e.features for e in examples])
        firsts, lasts, shapes, _, offsets = zip(*(e.table for e in examples), strict=True)
        starts, ends = np.concatenate(firsts), np.concatenate(lasts)
        self.cells = (first_line + own, starts, ends - starts - 1)
        matches = [
            (e.table.matches[0] + row, *e.table.matches[1:])
            for e, row in zip(examples, first_rows, strict=True)
        ]
        rows, columns, kinds = map(np.concatenate, zip(*matches, strict=True))
        starts, ends = starts + self.breaks[own], ends + self.breaks[own]
        self.table = Table(
            starts, ends, np.vstack(shapes), (rows, columns, kinds), np.vstack(offsets)
        )
        gold = [
            (r + row, c) for e, row in zip(examples, first_rows, strict=True) for r, c in e.gold
        ]
        self.gold = tuple(np.array(gold, np.int64).reshape(-1, 2).T)
        self.table.offsets[self.gold] = 0
        self.weights = np.array([e.weight for e in examples], np.float32)[own]
        self._by_start, self._by_end = self._gatherer(starts), self._gatherer(ends - 1)

    def _gatherer(self, words: Ints) -> sparse.csr_array:
        cells = (np.ones(len(words), np.float32), (words, np.arange(len(words))))
        return sparse.csr_array(cells, shape=(len(self.features), len(words)))

    def add_gradient(self, errors: Floats, gradient: SpanModel) -> None:
        """`errors` is the loss's derivative by each score."""
        first, last = self._by_start @ errors, self._by_end @ errors
        inner = np.cumsum(first - last, axis=0) + last
        before, after = np.roll(first, -1, axis=0), np.roll(last, 1, axis=0)
        before[self.breaks - 1] = after[self.breaks] = 0
        heads = np.stack([inner, first, last, before, after]).transpose(2, 0, 1)
        by_word = (heads.reshape(-1, len(self.features)) @ self.features).reshape(
            len(heads), HEADS, -1
        )
        by_shape, by_match = (
            errors.T @ self.table.shapes,
            np.zeros((len(heads), len(MATCHES)), np.float32),
        )
        rows, columns, kinds = self.table.matches
        np.add.at(by_match, (columns, kinds), errors[rows, columns])
        for label, parts in enumerate(self.labels.parts):
            for part in parts:
                gradient.words[part] += by_word[label]
            gradient.shapes[parts] += by_shape[label]
            gradient.matches[parts] += by_match[label]


def train_spans(examples: Sequence[SpanExample], labels: Labels, width: int) -> SpanModel:
    def unpacked(flat: Floats) -> SpanModel:
        sizes = np.cumsum([HEADS * width, SHAPES]) * labels.part_count
        words, shapes, matches = np.split(flat, sizes)
        return SpanModel(
            words.reshape(-1, HEADS, width),
            shapes.reshape(-1, SHAPES),
            matches.reshape(-1, len(MATCHES)),
        )

    start = np.zeros(labels.part_count * (HEADS * width + SHAPES + len(MATCHES)), np.float32)
    unpacked(start).matches[:1] = [PRIOR[kind] for kind in MATCHES]
    unpacked(start).shapes[:1, :6] = RARITY
    batches, ordered = [], list[SpanExample]()
    for intent, own in labels.by_intent.items():
        if own.labels and (group := [e for e in examples if e.intent == intent]):
            batches.append(_Batch(group, own, len(ordered)))
            ordered += group
    if not batches:
        return unpacked(start)
    lengths = np.array([len(e.features) for e in ordered])
    weights = np.array([e.weight for e in ordered])

    alike = np.array_split(np.argsort(lengths), 1 + min(len(ordered) // 300, 8))  # to pad less

    def loss(flat: Floats) -> tuple[float, Floats]:
        model, gradient = unpacked(flat), np.zeros_like(flat)
        scores = [model.summed(b.labels).scores(b.features, b.table, b.breaks) for b in batches]
        grid = np.full((len(ordered), lengths.max(), LONGEST_SPAN), FORBIDDEN, np.float32)
        for batch, own in zip(batches, scores, strict=True):
            grid[batch.cells] = log_sum(own)
        partitions, outside = np.zeros(len(ordered)), np.full(grid.shape, FORBIDDEN, np.float32)
        for rows in alike:
            longest = lengths[rows].max()
            partitions[rows], outside[rows, :longest] = marginals(
                grid[rows, :longest], lengths[rows]
            )
        total = float(partitions @ weights)
        for batch, own in zip(batches, scores, strict=True):
            total -= float(own[batch.gold] @ batch.weights[batch.gold[0]])
            errors = np.exp(np.maximum(own + outside[batch.cells][:, None], -30))
            errors[batch.gold] -= 1
            batch.add_gradient(errors * batch.weights[:, None], unpacked(gradient))
        return total, gradient

    return unpacked(minimise(loss, start, DECAY, STEPS))


def marginals(scores: Floats, lengths: Ints) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Forward and backward over lines. `scores[line, start, length - 1]` sums a span's labels, in
    logs. Gives each line's log partition, and the log of the chance of each span less its score."""
    lines, count, longest = scores.shape
    ahead = np.full((lines, count + longest + 1), FORBIDDEN)
    ahead[np.arange(lines), lengths] = 0
    for at in reversed(range(count)):
        onward = log_sum(scores[:, at] + ahead[:, at + 1 : at + 1 + longest])
        ahead[:, at] = np.where(at < lengths, np.logaddexp(ahead[:, at + 1], onward), ahead[:, at])
    behind = np.full_like(ahead, FORBIDDEN)
    behind[:, 0] = 0
    for at in range(count):
        window = behind[:, at + 1 : at + 1 + longest]
        window[:, 0] = np.logaddexp(window[:, 0], behind[:, at])
        np.logaddexp(window, behind[:, at, None] + scores[:, at], out=window)
    windows = np.lib.stride_tricks.sliding_window_view(ahead[:, 1:], longest, axis=1)[:, :count]
    return ahead[:, 0], behind[:, :count, None] + windows - ahead[:, :1, None]


def log_sum(logs: NDArray[Any]) -> NDArray[Any]:
    top = logs.max(axis=-1)
    total: NDArray[Any] = top + np.log(np.exp(np.maximum(logs - top[..., None], -60)).sum(axis=-1))
    return total
