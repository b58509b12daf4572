"""The free-order decoder: the best sets of spans that an intent's signature can hold.

An A* search, whose estimate is the best score of the remaining words with no signature to obey.
"""

from __future__ import annotations

import math
from heapq import heappop, heappush
from typing import NamedTuple

import numpy as np

from deixis.data.arrays import Floats
from deixis.understanding.analysis.passage import Passage
from deixis.understanding.tagging.nesting import Nesting, Open, Picked, Stack
from deixis.understanding.tagging.spans import Grid

DECODINGS = 4  # the most that are found
# In nats. A word outside every span scores 0.
REACH = 3.5  # below the best decoding, past which none is looked for
LEAST_SCORE = -4.0  # of a span that is worth trying
MOST_LOSS = 14.0  # that the signature is likely to cost
HEAD_SCORE = 8.0  # for a word that names an item
MOST_TRIED = 3  # spans, for each word of the line
MOST_STEPS = 800
NO_LABEL = -1


class Decoding(NamedTuple):
    score: float
    frame: Open


class _Option(NamedTuple):
    end: int
    column: int  # of its label; none for a head
    score: float
    hope: float  # with the best transition into it
    head: Picked | None = None


def decode(
    scores: Floats, grid: Grid, transitions: Floats, nesting: Nesting, passage: Passage
) -> list[Decoding]:
    """The best first. `scores` has a row for each span of the grid, and a column for each label."""
    options, count = _options(scores, grid, transitions, nesting, passage), len(passage.keys)
    ahead, nexts = [0.0] * (count + 2), [count] * (count + 1)
    for at in reversed(range(count)):
        ahead[at] = max([ahead[at + 1], *(own.hope + ahead[own.end] for own in options[at])])
        nexts[at] = at if options[at] else nexts[at + 1]
    moves, labels, found = transitions.tolist(), nesting.labels.all, list[Decoding]()
    # Less the estimate, a tie-breaker, the place, the score, the last label, its end, the frames.
    heap: list[tuple[float, int, int, float, int, int, Stack]]
    heap, steps, floor = [(-ahead[0], 0, nexts[0], 0.0, NO_LABEL, -1, nesting.start)], 0, -math.inf
    visits: dict[object, int] = {}
    while heap and len(found) < DECODINGS and -heap[0][0] >= floor:
        _, _, at, score, last, end, stack = heappop(heap)
        if at > count:
            found.append(Decoding(score, stack[0]))
            floor = found[0].score - REACH
            continue
        state = (at, last, at == end, *(frame[:2] for frame in stack[1:]), stack[0].filled)
        visits[state] = visits.get(state, 0) + 1
        if visits[state] > DECODINGS:  # better ways that go on just alike have been taken
            continue
        if at == count:
            ways = [(at + 1, score + g, last, end, done) for g, done in nesting.finished(stack)]
        else:
            ways, gains = [(nexts[at + 1], score, last, end, stack)], moves[at == end][last]
            least = max(floor, score + ahead[at] - MOST_LOSS)
            for stop, column, own, _, head in options[at]:
                total = score + own if head else score + own + gains[column]
                if total + ahead[stop] >= least:
                    picked = head or Picked(at, stop, labels[column])
                    label, edge = (last, end) if head else (column, stop)
                    for gain, placed in nesting.placed(stack, picked, passage):
                        ways.append((nexts[stop], total + gain, label, edge, placed))
        if steps > MOST_STEPS:  # the signature forbids too much: finish greedily
            heap, ways = [], [] if found else sorted(ways, key=lambda w: w[1] + ahead[w[0]])[-1:]
        for way in ways:
            steps += 1
            heappush(heap, (-way[1] - ahead[way[0]], steps, *way))
    return found


def _options(
    scores: Floats, grid: Grid, transitions: Floats, nesting: Nesting, passage: Passage
) -> list[list[_Option]]:
    """For each word, the spans from there that are worth trying."""
    hopes = (scores + transitions.max(axis=(0, 1))).ravel()
    cells, most = np.flatnonzero(hopes > LEAST_SCORE), MOST_TRIED * len(passage.keys) + 8
    if len(cells) > most:
        cells = cells[np.argsort(-hopes[cells], kind="stable")[:most]]
    rows, columns = np.divmod(cells, scores.shape[1])
    found = (grid.starts[rows], grid.ends[rows], columns, scores.take(cells), hopes[cells])
    options: list[list[_Option]] = [[] for _ in passage.keys]
    for start, *option in zip(*(own.tolist() for own in found), strict=True):
        options[start].append(_Option(*option))
    for head in nesting.heads(passage):
        options[head.start].append(_Option(head.end, NO_LABEL, HEAD_SCORE, HEAD_SCORE, head))
    return options
