"""What each word does in its sentence, whatever the subject.

A small convolutional network (dilated, after Strubell et al. 2017) reads the encoder's word
vectors. It is trained once, by `pretraining/`, and knows nothing of any one project.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from deixis.data.arrays import Floats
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
    marks[:-1, 2] = [bool(word.trail) for word in words[:-1]]
    marks[:, 3] = [is_titled(words, at) for at in range(len(words))]
    marks[:, 4] = [bool(usual_actions(key, language)) for key in keys]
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
            self._weights = {name: arrays[name].astype(np.float32) for name in arrays}

    def chances(self, inputs: Floats) -> Floats:
        """From `role_inputs`, a row for each word with a column for each of the `Roles`."""
        hidden: Floats = np.maximum(self._layer("read", inputs), 0)
        count, width = hidden.shape
        for n, gap in enumerate(DILATIONS):
            window = np.zeros((count, 4, width), np.float32)
            window[gap:, 0], window[:, 1], window[:-gap, 2] = hidden[:-gap], hidden, hidden[gap:]
            window[:, 3] = hidden.mean(axis=0)
            hidden = hidden + np.maximum(self._layer(f"mix{n}", window.reshape(count, -1)), 0)
        scores = self._layer("label", hidden)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        chances: Floats = odds / odds.sum(axis=1, keepdims=True)
        return chances

    def _layer(self, name: str, rows: Floats) -> Floats:
        outputs: Floats = rows @ self._weights[f"{name}.weight"] + self._weights[f"{name}.bias"]
        return outputs


@cache
def load_roles(path: Path) -> RoleTagger:
    return RoleTagger(path)
