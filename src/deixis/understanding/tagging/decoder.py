"""The free-order decoder: the best sets of spans that an intent's signature can hold.

An A* search, whose estimate is the best score of the remaining words with no signature to obey.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from heapq import heappop, heappush
from typing import NamedTuple, TypeAlias

from deixis.data.arrays import Floats
from deixis.understanding.analysis.passage import Passage
from deixis.understanding.tagging.nesting import Kind, Nesting, Open, Stack, parting_cost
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


# These are made by the hundred, and so are plain tuples.
# A span's end, its kind, its score, and that with the best transition into it.
_Option: TypeAlias = tuple[int, Kind, float, float]
# The trail before, a span's start, end and kind, the parting's cost, and which way it was placed.
# The last has no kind, and tells which way the frames were closed.
_Trail: TypeAlias = "tuple[_Trail, int, int, Kind | None, float, int] | None"
# A place, the score, the last label, its end, the outline of the frames, and the trail.
_Way: TypeAlias = tuple[int, float, int, int, Stack, _Trail]


class Decoding(NamedTuple):
    score: float
    nesting: Nesting
    trail: _Trail = None

    def frame(self) -> Open:
        """The search keeps only outlines, so its steps are taken again with the spans."""
        steps, trail, nesting = [], self.trail, self.nesting
        while trail:
            steps.append(trail)
            trail = trail[0]
        stack = nesting.start
        for _, start, end, kind, parting, way in reversed(steps):
            if kind is None:
                ways = nesting.finished(stack)
            else:
                ways = nesting.placed(stack, nesting.picked(start, end, kind), parting)
            _, stack = ways[way]
        return stack[0]


class Transitions(NamedTuple):
    """A span model's, as the search reads them."""

    gains: list[list[list[float]]]
    best: Floats  # into each label

    @staticmethod
    def of(transitions: Floats) -> Transitions:
        return Transitions(transitions.tolist(), transitions.max(axis=(0, 1)))


def decode(
    scores: Floats, grid: Grid, transitions: Transitions, nesting: Nesting, passage: Passage
) -> list[Decoding]:
    """The best first. `scores` has a row for each span of the grid, and a column for each label."""
    options, count = _options(scores, grid, transitions, nesting, passage), len(passage.keys)
    ahead, nexts = _outlook(options)
    start: _Way = (nexts[0], 0.0, NO_LABEL, -1, nesting.start, None)
    heap = [(-ahead[0], 0, start)]  # less the estimate, a tie-breaker, and the way
    found: list[Decoding] = []
    visits: dict[tuple[int, int, bool, Stack], int] = {}
    steps, floor, moves = 0, -math.inf, nesting.moves
    while heap and len(found) < DECODINGS and -heap[0][0] >= floor:
        at, score, last, end, outline, trail = heappop(heap)[2]
        if at > count:
            found.append(Decoding(score, nesting, trail))
            floor = found[0].score - REACH
            continue
        state = (at, last, at == end, outline)
        visits[state] = times = visits.get(state, 0) + 1
        if times > DECODINGS:  # better ways that go on just alike have been taken
            continue
        ways: list[_Way] = []
        if at == count:
            for n, (gain, own) in enumerate(moves(outline, None, 0.0)):
                ways.append((at + 1, score + gain, last, end, own, (trail, at, at, None, 0.0, n)))
        else:
            ways.append((nexts[at + 1], score, last, end, outline, trail))
            gains = transitions.gains[at == end][last]
            least = max(floor, score + ahead[at] - MOST_LOSS)
            parting = parting_cost(trail[2], at, passage) if trail and len(outline) > 1 else 0.0
            for stop, kind, worth, _ in options[at]:
                if isinstance(kind, str):
                    total, label, edge = score + worth, last, end
                else:
                    total, label, edge = score + worth + gains[kind], kind, stop
                if total + ahead[stop] >= least:
                    for n, (gain, own) in enumerate(moves(outline, kind, parting)):
                        longer = (trail, at, stop, kind, parting, n)
                        ways.append((nexts[stop], total + gain, label, edge, own, longer))
        if steps > MOST_STEPS:  # the signature forbids too much: finish greedily
            heap, ways = [], [] if found else sorted(ways, key=lambda w: w[1] + ahead[w[0]])[-1:]
        for way in ways:
            steps += 1
            heappush(heap, (-way[1] - ahead[way[0]], steps, way))
    return found


def _outlook(options: Sequence[Sequence[_Option]]) -> tuple[list[float], list[int]]:
    """For each place, the most that can still be scored, and the next place that has options."""
    count = len(options)
    ahead, nexts = [0.0] * (count + 2), [count] * (count + 1)
    for at in reversed(range(count)):
        best = ahead[at + 1]
        for end, _, _, hope in options[at]:
            if hope + ahead[end] > best:
                best = hope + ahead[end]
        ahead[at], nexts[at] = best, at if options[at] else nexts[at + 1]
    return ahead, nexts


def _options(
    scores: Floats, grid: Grid, transitions: Transitions, nesting: Nesting, passage: Passage
) -> list[list[_Option]]:
    """For each word, the spans from there that are worth trying."""
    hopes = (scores + transitions.best).ravel()
    [cells], most = (hopes > LEAST_SCORE).nonzero(), MOST_TRIED * len(passage.keys) + 8
    if len(cells) > most:
        cells = cells.take((-hopes.take(cells)).argsort(kind="stable")[:most])
    options: list[list[_Option]] = [[] for _ in passage.keys]
    width, starts, ends = scores.shape[1], grid.starts.item, grid.ends.item
    for cell in cells.tolist():
        row, column = divmod(cell, width)
        options[starts(row)].append((ends(row), column, scores.item(cell), hopes.item(cell)))
    for at, head in nesting.heads(passage):
        options[at].append((at + 1, head, HEAD_SCORE, HEAD_SCORE))
    return options
