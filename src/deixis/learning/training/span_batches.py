"""The examples of an intent as one long line, so that training has no loop over them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from deixis.data.arrays import Floats, Ints
from deixis.learning.training.marginals import Trellis
from deixis.learning.training.word_heads import AFTER, BEFORE, FIRST, INSIDE, LAST, PLACES, Words
from deixis.understanding.tagging.labels import Labels
from deixis.understanding.tagging.semi_crf import MATCHES, Priors, Table
from deixis.understanding.tagging.spans import MISFIT, Grid


class SpanExample(NamedTuple):
    features: Floats
    table: Table
    gold: list[tuple[int, int]]  # row and label, in the order of the words
    weight: float


class Batch:
    def __init__(self, labels: Labels, priors: Priors, examples: Sequence[SpanExample]) -> None:
        self.labels, self.priors, self.count = labels, priors, len(labels.all)
        grids, shapes, matches, offsets = zip(*(e.table for e in examples), strict=True)
        self._lengths = np.array([len(e.features) for e in examples])
        sizes = np.array([len(grid.starts) for grid in grids])
        self.breaks, first_rows = self._lengths.cumsum() - self._lengths, sizes.cumsum() - sizes
        self.lines = np.arange(len(examples)).repeat(sizes)  # of each span
        self.features = np.vstack([e.features for e in examples])
        self.weights = np.array([e.weight for e in examples], np.float32)
        self.starts = np.concatenate([grid.starts for grid in grids])  # within their own lines
        self.ends = np.concatenate([grid.ends for grid in grids])
        shift = self.breaks[self.lines]
        grid = _sparse_grid(self.starts + shift, self.ends + shift)
        moved = [own + np.c_[[row, 0, 0]] for own, row in zip(matches, first_rows, strict=True)]
        self.table = Table(grid, np.vstack(shapes), np.hstack(moved), np.vstack(offsets))
        edges = (_sparse_grid(at, at + 1).sums for at in (grid.starts, grid.ends - 1))
        self._gatherer = sparse.hstack([grid.sums, grid.means, *edges]).T.tocsr()
        # The weight of each cell and of each transition that the examples have.
        self.gold = np.zeros_like(self.table.offsets)
        self.gold_moves = np.zeros((2, self.count + 1, self.count), np.float32)
        for (_, table, gold, weight), first in zip(examples, first_rows, strict=True):
            last, end = -1, -1
            for row, column in gold:
                self.gold[first + row, column] = weight
                # An example is no misfit, whatever its words.
                self.table.offsets[first + row, column] = max(table.offsets[row, column], MISFIT)
                self.gold_moves[int(table.grid.starts[row] == end), last, column] += weight
                last, end = column, table.grid.ends[row]

    def words(self) -> Words:
        """By slot, so that a value which no example negates is still known when it is negated."""
        slots, grid = self.labels.by_slot, self.table.grid
        gold = np.stack([self.gold[:, own].any(axis=1) for own in slots.values()], axis=1)
        rows, columns = np.nonzero(gold)
        starts, ends = grid.starts[rows], grid.ends[rows]
        places = np.zeros((len(self.features) + 1, len(slots), PLACES), np.float32)
        places[starts, columns, FIRST] = places[ends - 1, columns, LAST] = 1
        places[starts - 1, columns, BEFORE] = places[ends, columns, AFTER] = 1
        places[self.breaks - 1, :, BEFORE] = places[self.breaks, :, AFTER] = 0
        places[:-1, :, INSIDE] = grid.sums.T @ gold
        return Words(self.features, self.weights.repeat(self._lengths), places[:-1], list(slots))

    def gradient(self, errors: Floats) -> Floats:
        """A row for each label: by its heads, its shapes and its matches. `errors` is the loss's
        derivative by each score."""
        inner, mean, first, last = (self._gatherer @ errors).reshape(4, -1, self.count)
        before, after = np.roll(first, -1, axis=0), np.roll(last, 1, axis=0)
        before[self.breaks - 1] = after[self.breaks] = 0
        heads = np.stack([inner, mean, first, last, before, after], axis=2)
        by_word = heads.reshape(len(heads), -1).T @ self.features
        by_match = np.zeros((self.count, len(MATCHES)), np.float32)
        rows, columns, kinds = self.table.matches
        np.add.at(by_match, (columns, kinds), errors[rows, columns])
        return np.hstack([by_word.reshape(self.count, -1), errors.T @ self.table.shapes, by_match])


def _sparse_grid(starts: Ints, ends: Ints) -> Grid:
    lengths = ends - starts
    pointers = np.append(0, lengths.cumsum())
    words = np.arange(pointers[-1]) + (starts - pointers[:-1]).repeat(lengths)
    cells = (np.ones(len(words), np.float32), (1 / lengths).astype(np.float32).repeat(lengths))
    sums, means = (sparse.csr_array((own, words, pointers)) for own in cells)
    return Grid(starts, ends, sums, means)


def trellis_of(batches: Sequence[Batch]) -> tuple[Trellis, Ints]:
    """And for each of its moves, the place of that transition among those of all the intents."""
    lines, firsts, cells, moves = [], [], [], []
    line = state = transition = 0
    for batch in batches:
        count, size = len(batch.breaks), batch.count
        zeros = state + np.arange(count) * (size + 1)  # each line's state for its first label
        lines.append(line + np.arange(count).repeat(size + 1))
        firsts.append(zeros + size)
        states = (zeros[batch.lines, None] + np.arange(size)).ravel()
        cells.append(np.stack([batch.starts.repeat(size), batch.ends.repeat(size), states]))
        own = np.arange((size + 1) * size)
        pairs = [(zeros[:, None] + side).ravel() for side in np.divmod(own, size)]
        moves.append(np.stack([*pairs, np.tile(transition + own, count)]))
        line, state, transition = line + count, state + count * (size + 1), transition + len(own)
    joined = np.hstack(moves)
    return Trellis(np.hstack(lines), np.hstack(firsts), np.hstack(cells), joined[:2]), joined[2]
