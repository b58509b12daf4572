"""Forward and backward for the span model, over all the lines of a project at once.

A *state* is a line with the label of its last span, or with none. A *cell* is a span with a label.
All sums are of plain odds, since doubles have room for them and logs are slow.
"""

from __future__ import annotations

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from deixis.data.arrays import Floats, Ints

Doubles: TypeAlias = NDArray[np.float64]


class Marginals(NamedTuple):
    partitions: Doubles  # in logs, for each line
    cells: Doubles  # the chance of each, times its line's weight
    moves: Doubles  # likewise, the expected count of each move: apart, and adjacent


class Trellis:
    """`lines` has the line of each state, and `firsts` each line's state with no label. `cells` has
    rows of starts, ends and states. `moves` has rows of states before and after, in order."""

    def __init__(self, lines: Ints, firsts: Ints, cells: Ints, moves: Ints) -> None:
        self._lines, self._firsts, self._moves = lines, firsts, moves
        starts, ends, states = cells
        self._count, size = int(ends.max()), len(lines)
        self._entries, self._exits = starts * size + states, ends * size + states
        self._ending = _grouped(ends, self._count + 1, self._entries, states)
        self._starting = _grouped(starts, self._count, self._exits, states)
        self._pointers = np.searchsorted(moves[0], np.arange(size + 1))

    def marginals(self, scores: Floats, transitions: Floats, weights: Floats) -> Marginals:
        """`transitions` has a row of scores for moves apart, and one for adjacent moves."""
        odds, size, count = (
            np.exp(scores.clip(-60, 60)).astype(float),
            len(self._lines),
            self._count,
        )
        move_odds = np.exp(transitions.astype(float))
        apart, adjacent = (
            sparse.csr_array((own, self._moves[1], self._pointers), (size, size))
            for own in move_odds
        )
        # The paths up to each gap: those whose last span ends there, and the others.
        ended, waiting, entering = np.zeros((3, count + 1, size))
        waiting[0, self._firsts] = 1
        onward = apart.T, adjacent.T
        for at in range(count):
            entering[at] = onward[0] @ waiting[at] + onward[1] @ ended[at]
            rows, entries, states = self._ending[at + 1]
            ended[at + 1] = np.bincount(states, entering.take(entries) * odds[rows], size)
            waiting[at + 1] = waiting[at] + ended[at]
        totals = np.bincount(self._lines, ended[-1] + waiting[-1])
        # The paths on from each gap: after a span that ends there, and from one that starts there.
        after, leaving = np.zeros((2, count + 1, size))
        later = after[-1] = (weights / totals)[self._lines]
        for at in reversed(range(count)):
            rows, exits, states = self._starting[at]
            leaving[at] = np.bincount(states, after.take(exits) * odds[rows], size)
            after[at] = later + adjacent @ leaving[at]
            later = later + apart @ leaving[at]
        into = leaving.T.copy()[self._moves[1]]
        moves = [
            np.einsum("ij,ij->i", own.T.copy()[self._moves[0]], into) for own in (waiting, ended)
        ]
        cells = entering.take(self._entries) * odds * after.take(self._exits)
        return Marginals(np.log(totals), cells, move_odds * moves)


def _grouped(places: Ints, count: int, *columns: Ints) -> list[tuple[Ints, ...]]:
    """For each place, the cells that have it, and their entries in the columns."""
    order = np.argsort(places.astype(np.int16), kind="stable")
    groups = np.split(order, np.cumsum(np.bincount(places, minlength=count))[:-1])
    return [(rows, *(column[rows] for column in columns)) for rows in groups]
