"""The span model: a semi-Markov random field (Sarawagi and Cohen 2004) over a line's words.

A span's score adds up linear heads on its words: their sum, their mean, the first, the last, and
the words just before and after it. Then come its shapes, the values that it can be read as, how
well it suits the slot's name, and the transition from the label before it.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from deixis.data.arrays import Floats, Ints
from deixis.lexicon import concepts
from deixis.lexicon.text import name_words
from deixis.understanding.analysis.passage import Passage
from deixis.understanding.tagging.decoder import Transitions
from deixis.understanding.tagging.labels import Labels
from deixis.understanding.tagging.spans import Grid, Spans

HEADS = 6
NAME_TRUST, NAME_REACH = 0.4, 8.0  # beside 1 for the examples; in nats behind the best name
MATCHES = ("example", "list", "context", "quantity", "mention", "near", "kind")
NEAR, KIND = MATCHES.index("near"), MATCHES.index("kind")


class Table(NamedTuple):
    """The spans of one or more lines, in rows, with a column for each label."""

    grid: Grid
    shapes: Floats  # (spans, SHAPES)
    matches: Ints  # rows, labels and kinds, wherever a span is a label's value
    offsets: Floats  # (spans, labels): the part of the scores that is not trained


class Priors(NamedTuple):
    """What is known of each label without training."""

    names: Floats  # (labels, the encoder's features of a word); see `Encoder.suiting`
    novelty: Floats  # the log chance that a value of its slot is one that no example has


@dataclass(frozen=True)
class SpanModel:
    """Of one intent."""

    words: Floats  # (HEADS, labels, features of a word)
    shapes: Floats  # (labels, SHAPES)
    matches: Floats  # (labels, MATCHES)
    transitions: Floats  # (apart or adjacent, the label before or lastly none, labels)
    priors: Priors

    @cached_property
    def moves(self) -> Transitions:
        return Transitions.of(self.transitions)

    def scores(self, features: Floats, table: Table, breaks: Ints | None = None) -> Floats:
        """With several lines, `breaks` holds the row of `features` where each begins."""
        # A product for each head: for one line, a single big one would set BLAS threads spinning.
        inner, mean, first, last, before, after = features @ self.words.transpose(0, 2, 1)
        if breaks is not None:
            before[breaks - 1] = after[breaks] = 0
        first[1:] += before[:-1]
        last[:-1] += after[1:]
        grid = table.grid
        scores: Floats = table.shapes.dot(self.shapes.T) + table.offsets
        pooled = grid.sums.dot(inner) + grid.means.dot(mean)
        scores += pooled + first.take(grid.starts, 0) + last.take(grid.ends - 1, 0)
        if table.matches.size:
            rows, columns, kinds = table.matches
            np.add.at(scores, (rows, columns), self.matches[columns, kinds])
        return scores


def tabulate(passage: Passage, spans: Spans, labels: Labels, priors: Priors) -> Table:
    offsets = spans.misfits * labels.closed + priors.novelty
    found = list(dict.fromkeys(_matches(passage, spans, labels)))
    for row, column, kind in found:
        if kind != KIND:
            offsets[row, column] = 0
    if passage.encoded and len(labels.by_slot) > 1:
        suits = spans.grid.means.dot(passage.encoded.words.dot(priors.names.T))
        suits -= np.maximum.reduce(suits, 1, keepdims=True)
        offsets += NAME_TRUST * np.maximum(suits, -NAME_REACH)
    return Table(spans.grid, spans.shapes, np.array(found, np.int64).reshape(-1, 3).T, offsets)


def _matches(passage: Passage, spans: Spans, labels: Labels) -> Iterator[tuple[int, int, int]]:
    sources, by_slot = passage.stream.vocabulary.schema.sources, labels.by_slot
    for row, match in spans.matches:
        shared = match.origin in ("quantity", "mention")
        if not (shared or match.source in by_slot):
            continue
        for slot in by_slot if shared else (match.source,):
            near = bool(match.repairs) and not shared
            if near or match.suits(slot, sources[slot]):
                for column in by_slot[slot]:
                    yield row, column, NEAR if near else MATCHES.index(match.origin)
    if passage.language.code == "en" and (named := _named_by(labels.open)):
        for at, key in enumerate(passage.keys):
            if key not in passage.language.roles:
                for kind in named.keys() & concepts.kinds_of(key):
                    for slot in named[kind]:
                        yield from ((spans.grid.firsts[at], own, KIND) for own in by_slot[slot])


@lru_cache(maxsize=1024)
def _named_by(slots: tuple[str, ...]) -> dict[int, list[str]]:
    """By WordNet's sense, the slots whose names say what their values are: "teal" is a colour."""
    named: dict[int, list[str]] = {}
    for slot in slots:
        for word in name_words(slot)[:1]:
            for sense in concepts.noun_senses(word)[:2]:
                named.setdefault(sense, []).append(slot)
    return named
