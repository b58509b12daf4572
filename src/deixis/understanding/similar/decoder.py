"""The free-order decoder: the best sets of spans that an intent's signature can hold."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from deixis.data.arrays import Floats
from deixis.data.schema import Schema
from deixis.understanding.similar.labels import Label, LabelSet
from deixis.understanding.similar.spans import FORBIDDEN, LONGEST_SPAN, Table, log_sum, marginals

BEAM = 8
LEAST_CHANCE = 0.001  # of a span that is worth trying
MOST_TRIED = 4  # spans from each word
NEW_FRAME_COST = 2.0  # for opening a second frame where the one that is open had room


class Picked(NamedTuple):
    start: int
    end: int
    label: Label
    chance: float
    kept: int = 0  # how many of the frames above it were open already


class Decoding(NamedTuple):
    score: float  # a log probability
    spans: tuple[Picked, ...]
    opened: tuple[tuple[str, str], ...] = ()  # the path of the frames that are open
    filled: tuple[frozenset[str], ...] = (frozenset(),)  # their slots, from the command down


def decode(
    scores: Floats, table: Table, labels: LabelSet, schema: Schema, intent: str
) -> tuple[list[Decoding], list[Picked]]:
    """The best decodings, and every span that was likely enough to try."""
    count = int(table.ends[-1])
    cells = (0, table.starts, table.ends - table.starts - 1)
    grid = np.full((1, count, min(count, LONGEST_SPAN)), FORBIDDEN, np.float32)
    grid[cells] = log_sum(scores)
    partition, outside = marginals(grid, np.array([count]))
    chances = np.exp(scores + outside[cells][:, None])
    tried: list[list[tuple[Picked, float]]] = [[] for _ in range(count)]
    rows, columns = np.nonzero(chances > LEAST_CHANCE)
    for at in np.argsort(-chances[rows, columns], kind="stable"):
        row, column = rows[at], columns[at]
        start, end = int(table.starts[row]), int(table.ends[row])
        if len(tried[start]) < MOST_TRIED:
            picked = Picked(start, end, labels.labels[column], float(chances[row, column]))
            tried[start].append((picked, float(scores[row, column])))
    beams: list[list[Decoding]] = [[] for _ in range(count + 1)]
    beams[0].append(Decoding(-float(partition[0]), ()))
    for at, spans in enumerate(tried):
        beam = sorted(beams[at], key=lambda d: -d.score)[:BEAM]
        beams[at + 1] += beam
        for picked, score in spans:
            beams[picked.end] += (
                n for d in beam for n in _placed(d, picked, score, schema, intent)
            )
    return sorted(beams[count], key=lambda d: -d.score)[:BEAM], [p for s in tried for p, _ in s]


def _placed(
    decoding: Decoding, picked: Picked, score: float, schema: Schema, command: str
) -> Iterator[Decoding]:
    """The span in the deepest open frame that has room for it, or in a new frame beside that."""
    path, shared = picked.label.path, 0
    while shared < min(len(path), len(decoding.opened)) and path[shared] == decoding.opened[shared]:
        shared += 1
    slots = [*(slot for slot, _ in path), picked.label.slot]
    intents = [command, *(intent for _, intent in path)]
    for kept in range(shared, -1, -1):
        name, filled = slots[kept], decoding.filled[kept]
        if name not in filled or schema.intents[intents[kept]].slots[name].many:
            below = (frozenset([slot]) for slot in slots[kept + 1 :])
            spans = (*decoding.spans, picked._replace(kept=kept))
            yield Decoding(
                decoding.score + score,
                spans,
                path,
                (*decoding.filled[:kept], filled | {name}, *below),
            )
            score -= NEW_FRAME_COST
