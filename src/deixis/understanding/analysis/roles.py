"""What each word does in its sentence, whatever the subject.

A small convolutional network (dilated, after Strubell et al. 2017) reads the encoder's word
vectors. It is trained once, by `pretraining/`, and knows nothing of any one project.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from deixis.data.arrays import Floats, Ints
from deixis.data.lattice import Word
from deixis.lexicon.encoder import Encoded
from deixis.lexicon.language import Language
from deixis.lexicon.senses import usual_actions
from deixis.understanding.analysis.clauses import is_titled
from deixis.understanding.analysis.word_features import (
    dictionary_classes,
    grammar_classes,
    spelling,
)

LIKELY = 0.5  # the chance from which a word is taken to have a role
DILATIONS = (1, 2, 4)
VECTOR_SIZE = np.float32(4.2)  # the length of an encoder's vector, beside 1 for a mark
_ZERO = np.zeros((), np.float32)


class Roles(NamedTuple):
    """The chance of each role, for one word. They sum to 1."""

    command: float = 1.0  # an action, a thing or a link
    value: float = 0.0
    request: float = 0.0
    aside: float = 0.0
    talk: float = 0.0
    qualifier: float = 0.0


def role_inputs(words: Sequence[Word], encoded: Encoded | None, language: Language) -> Floats:
    """A row for each word. With no encoder, its spelling and WordNet stand in for its vector."""
    keys = [word.key for word in words]
    lists = (language.courtesy, language.negations, language.timings, language.conditions)
    marks = np.zeros((len(keys), 5 + len(lists)), np.float32)
    marks[0, 0] = marks[-1, 1] = 1
    for at, word in enumerate(words):
        if word.trail and at + 1 < len(words):
            marks[at, 2] = 1
        if is_titled(words, at):
            marks[at, 3] = 1
        if usual_actions(word.key, language):
            marks[at, 4] = 1
    for column, phrases in enumerate(lists, 5):
        for start, end in phrases.spans(keys):
            marks[start:end, column] = 1
    columns = [marks, np.array([grammar_classes(key, language) for key in keys])]
    if encoded:
        columns.append(encoded.words * VECTOR_SIZE)
    else:
        columns.append(np.array([spelling(key) for key in keys]))
        columns.append(np.array([dictionary_classes(key, language) for key in keys]))
    return np.concatenate(columns, axis=1)


class RoleTagger:
    def __init__(self, path: Path) -> None:
        with np.load(path) as arrays:
            self._read, *self._mixes, self._label = (
                (arrays[f"{n}.weight"].astype(np.float32), arrays[f"{n}.bias"].astype(np.float32))
                for n in ("read", *(f"mix{n}" for n in range(len(DILATIONS))), "label")
            )

    def chances(self, inputs: Floats) -> Floats:
        """From `role_inputs`, a row for each word with a column for each of the `Roles`."""
        count, (weight, bias) = len(inputs), self._read
        rows = np.zeros((count + 2, len(bias)), np.float32)
        hidden, mean, size = rows[:count], rows[-1], np.float32(count)
        np.maximum(inputs.dot(weight) + bias, _ZERO, out=hidden)
        for window, (weight, bias) in zip(_windows(count), self._mixes, strict=True):
            np.divide(np.add.reduce(hidden), size, out=mean)
            hidden += np.maximum(rows.take(window, 0).reshape(count, -1).dot(weight) + bias, _ZERO)
        weight, bias = self._label
        scores = hidden.dot(weight) + bias
        odds = np.exp(scores - np.maximum.reduce(scores, 1, keepdims=True))
        chances: Floats = odds / np.add.reduce(odds, 1, keepdims=True)
        return chances


@lru_cache(maxsize=128)
def _windows(count: int) -> list[Ints]:
    """For each dilation, the four rows that each word reads: the one before, its own, the one
    after, and the mean. After the words' rows come one of zeros, for beyond the ends, and the mean.
    """
    own, windows = np.arange(count), []
    for gap in DILATIONS:
        before, after = np.where(own < gap, count, own - gap), np.minimum(own + gap, count)
        windows.append(np.stack([before, own, after, np.full(count, count + 1)], axis=1))
    return windows


@cache
def load_roles(path: Path) -> RoleTagger:
    return RoleTagger(path)
