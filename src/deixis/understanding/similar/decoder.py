"""The free-order decoder: the best sets of spans that an intent's signature can hold.

An A* search, whose estimate is the best score of the remaining words with no signature to obey.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

import numpy as np

from deixis.data.arrays import Floats
from deixis.data.schema import Schema
from deixis.understanding.similar.labels import Label, LabelSet
from deixis.understanding.similar.spans import Table

LEAST_SCORE = -7.0  # of a span that is worth trying; a word outside every span scores 0
MOST_TRIED = 8  # spans from each word
MOST_STEPS = 600
NEW_FRAME_COST = 2.0  # for opening a second frame where the one that is open had room


class Picked(NamedTuple):
    start: int
    end: int
    label: Label
    kept: int = 0  # how many of the frames above it were open already


class Decoding(NamedTuple):
    score: float  # a log probability
    spans: tuple[Picked, ...]
    opened: tuple[tuple[str, str], ...] = ()  # the path of the frames that are open
    filled: tuple[frozenset[str], ...] = (frozenset(),)  # their slots, from the command down


class Decoder:
    """For one line and one intent."""

    def __init__(
        self, scores: Floats, table: Table, labels: LabelSet, schema: Schema, intent: str
    ) -> None:
        self.scores, self._schema, self._intent = scores, schema, intent
        count = int(table.ends[-1])
        rows, columns = np.nonzero(scores > LEAST_SCORE)
        spans: list[list[tuple[float, int, int]]] = [[] for _ in range(count)]
        found = (table.starts[rows], scores[rows, columns], table.ends[rows], columns)
        for start, *span in zip(*(each.tolist() for each in found), strict=True):
            spans[start].append(tuple(span))
        self._best, sums = [0.0] * (count + 1), [0.0] * (count + 1)
        self._tried: list[list[tuple[float, Picked]]] = [[] for _ in range(count)]
        for at in reversed(range(count)):
            spans[at].sort(key=lambda span: -span[0] - self._best[span[1]])
            kept = spans[at][:MOST_TRIED]
            self._tried[at] = [(score, Picked(at, end, labels.labels[n])) for score, end, n in kept]
            self._best[at] = max(
                [self._best[at + 1], *(s + self._best[end] for s, end, _ in kept[:1])]
            )
            ways = [sums[at + 1], *(score + sums[end] for score, end, _ in spans[at])]
            top = max(ways)
            sums[at] = top + math.log(sum(math.exp(way - top) for way in ways))
        self.partition = sums[0]

    def decodings(self, most: int, reach: float) -> list[Decoding]:
        """The best first, and none that is further than `reach` below it."""
        found: list[Decoding] = []
        heap, steps = [(0.0, 0, 0, Decoding(-self.partition, ()))], 0
        while heap and len(found) < most:
            estimate, _, at, decoding = heappop(heap)
            if found and -estimate < found[0].score - reach:
                break
            if at == len(self._tried):
                found.append(decoding)
                continue
            onward = [(at + 1, decoding)]
            for score, picked in self._tried[at]:
                onward += [(picked.end, placed) for placed in self._placed(decoding, picked, score)]
            if steps > MOST_STEPS:  # the signature forbids too much: finish greedily
                heap, onward = [], [max(onward, key=lambda way: way[1].score + self._best[way[0]])]
            for end, way in onward:
                steps += 1
                heappush(heap, (-way.score - self._best[end], steps, end, way))
        return found

    def _placed(self, decoding: Decoding, picked: Picked, score: float) -> Iterator[Decoding]:
        """The span in the deepest open frame that has room for it, or in a new frame beside that."""
        path, shared = picked.label.path, 0
        while (
            shared < min(len(path), len(decoding.opened))
            and path[shared] == decoding.opened[shared]
        ):
            shared += 1
        for kept in range(shared, -1, -1):
            name = path[kept][0] if kept < len(path) else picked.label.slot
            owner, filled = path[kept - 1][1] if kept else self._intent, decoding.filled[kept]
            if name not in filled or self._schema.intents[owner].slots[name].many:
                opened = (
                    [*(slot for slot, _ in path), picked.label.slot][kept + 1 :] if path else ()
                )
                slots = (
                    *decoding.filled[:kept],
                    filled | {name},
                    *(frozenset([s]) for s in opened),
                )
                spans = (*decoding.spans, picked._replace(kept=kept) if kept else picked)
                yield Decoding(decoding.score + score, spans, path, slots)
                score -= NEW_FRAME_COST
