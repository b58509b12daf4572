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
from deixis.understanding.tagging.labels import Label, LabelSet
from deixis.understanding.tagging.semi_crf import Table

LEAST_SCORE = -7.0  # of a span that is worth trying; a word outside every span scores 0
MOST_LOSS = 9.0
MOST_TRIED = 4  # spans, for each word of the line
MOST_STEPS = 600
NEW_FRAME_COST = 4.0  # for opening a second frame where the one that is open had room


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
        tops = scores.max(axis=1)
        masses = tops + np.log(np.exp(scores - tops[:, None]).sum(axis=1))
        rows = np.flatnonzero(tops > LEAST_SCORE)
        spans = list(
            zip(*(a[rows].tolist() for a in (table.starts, table.ends, tops, masses)), strict=True)
        )
        self._best, self.partition = _ahead(spans, count)
        mirrored = sorted(
            (count - end, count - start, top, mass) for start, end, top, mass in spans
        )
        before, _ = _ahead(mirrored, count)
        # How far below the best free choice the best one through each span lies.
        around = np.array(before[::-1])[table.starts] + np.array(self._best)[table.ends]
        loss = self._best[0] - around[:, None] - scores
        rows, columns = np.nonzero(loss < MOST_LOSS)
        self._tried: list[list[tuple[float, Picked]]] = [[] for _ in range(count)]
        order = np.argsort(loss[rows, columns], kind="stable")[: MOST_TRIED * count]
        rows, columns = rows[order], columns[order]
        found = (table.starts[rows], table.ends[rows], scores[rows, columns], columns)
        for start, end, score, column in zip(*(each.tolist() for each in found), strict=True):
            self._tried[start].append((score, Picked(start, end, labels.labels[column])))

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
                if (
                    found
                    and decoding.score + score + self._best[picked.end] < found[0].score - reach
                ):
                    continue
                onward += [(picked.end, placed) for placed in self._placed(decoding, picked, score)]
            if steps > MOST_STEPS:  # the signature forbids too much: finish greedily
                heap, onward = [], [max(onward, key=lambda way: way[1].score + self._best[way[0]])]
            for end, way in onward:
                steps += 1
                heappush(heap, (-way.score - self._best[end], steps, end, way))
        return found

    def _placed(self, decoding: Decoding, picked: Picked, score: float) -> Iterator[Decoding]:
        """The span in the deepest open frame with room for it, or in a new frame beside that."""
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


def _ahead(spans: list[tuple[int, int, float, float]], count: int) -> tuple[list[float], float]:
    """The best score from each word to the end, and the log partition. `spans` are in the order of
    their starts, each with its best label's score and the log sum of all its labels'."""
    best, sums, left = [0.0] * (count + 1), [0.0] * (count + 1), len(spans)
    for at in reversed(range(count)):
        top, total = best[at + 1], sums[at + 1]
        while left and spans[left - 1][0] == at:
            left -= 1
            _, end, score, mass = spans[left]
            if score + best[end] > top:
                top = score + best[end]
            other = mass + sums[end]
            high, low = (total, other) if total > other else (other, total)
            total = high + math.log1p(math.exp(low - high))
        best[at], sums[at] = top, total
    return best, sums[0]
