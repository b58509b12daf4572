"""The span model: a semi-Markov random field (Sarawagi and Cohen 2004) over a line's words.

A span's score adds up five linear heads: its inner words, its first, its last, and the words just
before and after it. Features of the span as a whole are added, such as being a known value.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from deixis.data.arrays import Floats, Ints
from deixis.data.schema import QUANTITIES, Schema
from deixis.lexicon import concepts
from deixis.lexicon.text import name_words
from deixis.understanding.analysis.clauses import is_titled
from deixis.understanding.analysis.values import ValueMatch
from deixis.understanding.tagging.features import Features
from deixis.understanding.tagging.labels import Label, LabelSet

HEADS = 5
LONGEST_SPAN = 16  # words; the chart reads longer dictation
MISFIT = -4.0  # for words that are no value of a slot that takes no free text
CUT_TITLE = -5.0  # for a span that ends between two words with capitals, unless it is a known value
MATCHES = ("example", "list", "context", "near", "quantity", "mention", "kind")
_LENGTHS = np.array([0, 0, 1, 2, 3, 3, 4, 4, *[5] * LONGEST_SPAN])
_QUANTITIES: list[str] = sorted(QUANTITIES - {"code", "recurrence"})
SHAPES = 6 + len(_QUANTITIES) + 4


class Table(NamedTuple):
    """Every span of one or more lines, in rows, with a column for each label."""

    starts: Ints
    ends: Ints
    shapes: Floats  # (spans, SHAPES)
    matches: tuple[Ints, Ints, Ints]  # row, label and kind, wherever a span is a label's value
    offsets: Floats  # (spans, labels)


@dataclass(frozen=True)
class SpanModel:
    """Its first axis is the labels' parts or, after `summed`, one intent's labels."""

    words: Floats  # (parts, HEADS, features of a word)
    shapes: Floats  # (parts, SHAPES)
    matches: Floats  # (parts, MATCHES)

    def summed(self, labels: LabelSet) -> SpanModel:
        arrays = (self.words, self.shapes, self.matches)
        return SpanModel(*(np.stack([a[own].sum(axis=0) for own in labels.parts]) for a in arrays))

    def scores(self, features: Floats, table: Table, breaks: Ints) -> Floats:
        """`breaks` holds the row of `features` where each line begins."""
        # For one line, a product for each label: one big one would set BLAS threads spinning.
        weights = self.words if len(breaks) == 1 else self.words.reshape(-1, features.shape[1])
        heads = (weights @ features.T).reshape(len(self.words), HEADS, -1)
        inner, first, last, before, after = heads.transpose(1, 2, 0)
        before[breaks - 1] = after[breaks] = 0
        total = np.cumsum(inner, axis=0, dtype=np.float64)
        opening, closing = first + inner - total, last + total
        opening[1:] += before[:-1]
        closing[:-1] += after[1:]
        scores: Floats = (opening[table.starts] + closing[table.ends - 1]).astype(np.float32)
        scores += table.shapes @ self.shapes.T + table.offsets
        rows, columns, kinds = table.matches
        np.add.at(scores, (rows, columns), self.matches[columns, kinds])
        return scores


@lru_cache(maxsize=512)
def _grid(count: int) -> tuple[Ints, Ints, Ints]:
    """The starts and ends of all spans of so many words, and the row of each start's first."""
    pairs = [(i, j) for i in range(count) for j in range(i + 1, min(count, i + LONGEST_SPAN) + 1)]
    starts, ends = np.array(pairs).T
    return starts, ends, np.searchsorted(starts, np.arange(count))


def row_of(count: int, start: int, end: int) -> int:
    return int(_grid(count)[2][start]) + end - start - 1


def tabulate(
    line: Features,
    labels: Sequence[Label],
    schema: Schema,
    trusted: Callable[[ValueMatch], bool] | None = None,
) -> Table:
    """`trusted` lets training hide known values, so that the model also learns to do without."""
    count = len(line.keys)
    starts, ends, firsts = _grid(count)
    shapes = np.zeros((len(starts), SHAPES), np.float32)
    shapes[np.arange(len(starts)), _LENGTHS[ends - starts]] = 1
    slots = [schema.intents[label.intent].slots[label.slot] for label in labels]
    sources = [schema.sources[label.slot] for label in labels]
    offsets = np.zeros((len(starts), len(labels)), np.float32)
    offsets[:] = [0 if "text" in slot.types else MISFIT for slot in slots]
    for at in range(2, count):
        if (
            is_titled(line.words, at)
            and is_titled(line.words, at - 1)
            and not line.words[at - 1].trail
        ):
            offsets[_cutting(starts, ends, at - 1, at + 1)] += CUT_TITLE
    matches: set[tuple[int, int, int]] = set()
    for start, found in enumerate(line.stream.matches):
        for match in found:
            if match.target - start > LONGEST_SPAN or (trusted and not trusted(match)):
                continue
            row = int(firsts[start]) + match.target - start - 1
            if match.origin == "quantity":
                if match.source in _QUANTITIES:
                    shapes[row, 6 + _QUANTITIES.index(match.source)] = 0.5 if match.cost else 1
            elif not match.repairs:
                shapes[row, -1 if match.origin == "mention" else -2] = 1
            if match.target - start > 1 and not match.repairs and not match.cost:
                shapes[
                    _cutting(starts, ends, start, match.target), -3 - (match.origin == "quantity")
                ] = 1
            for column, label in enumerate(labels):
                if match.repairs and match.source == label.slot:
                    matches.add((row, column, MATCHES.index("near")))
                elif match.suits(label.slot, sources[column]):
                    matches.add((row, column, MATCHES.index(match.origin)))
                    offsets[row, column] = 0
    for at, key in enumerate(line.keys) if line.language.code == "en" else ():
        for column, label in enumerate(labels) if key not in line.language.roles else ():
            if _is_kind(key, label.slot):
                matches.add((int(firsts[at]), column, MATCHES.index("kind")))
    rows, columns, kinds = np.array(sorted(matches), np.int64).reshape(-1, 3).T
    return Table(starts, ends, shapes, (rows, columns, kinds), offsets)


@lru_cache(maxsize=65_536)
def _is_kind(word: str, slot: str) -> bool:
    """Whether the slot's name says what the word is, as "colour" does of "teal"."""
    return any(concepts.is_kind_of(word, kind) for kind in name_words(slot)[:1])


def _cutting(starts: Ints, ends: Ints, start: int, end: int) -> NDArray[np.bool_]:
    """The spans that begin or end in the middle of a phrase."""
    return ((start < starts) & (starts < end)) | ((start < ends) & (ends < end))
