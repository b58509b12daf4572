"""What a slot's name says of its values: "Togo" suits `country` better than `city`, though no
example has it. A matrix, trained once by `pretraining/`, maps words' vectors to names'."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from deixis.data.arrays import Floats
from deixis.lexicon.encoder import Encoded, Encoder
from deixis.lexicon.text import fold, name_words
from deixis.understanding.tagging.semi_crf import Table

TRUST = np.float32(0.3)  # beside 1 for the examples; more overrules what they teach


class SlotNames:
    def __init__(self, encoder: Encoder, path: Path) -> None:
        self._encoder, self._matrix = encoder, _matrix(path)
        self._column = cache(self._column_for)

    def _column_for(self, slot: str) -> Floats:
        return self._matrix @ name_vector(slot, self._encoder)

    def scores(self, slots: Sequence[str], encoded: Encoded, table: Table) -> Floats:
        """For each span, how far each slot is behind the one that its words suit best."""
        columns = np.stack([self._column(slot) for slot in slots], axis=1)
        by_word = encoded.words.reshape(len(encoded.words), -1) @ columns
        totals = np.vstack([np.zeros_like(by_word[:1]), np.cumsum(by_word, axis=0)])
        means = (totals[table.ends] - totals[table.starts]) / (table.ends - table.starts)[:, None]
        scores: Floats = TRUST * (means - means.max(axis=1, keepdims=True)).astype(np.float32)
        return scores


def name_vector(slot: str, encoder: Encoder) -> Floats:
    return encoder.encode([fold(word) for word in name_words(slot)] or [slot]).sentence


@cache
def _matrix(path: Path) -> Floats:
    matrix: Floats = np.load(path).astype(np.float32)
    return matrix
