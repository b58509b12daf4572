"""The text encoder: a sentence transformer's official weights, run by onnxruntime.

The graph is built from the safetensors file, so that it can stop early and hand out its inner
layers, which tell the words of a sentence apart better than the last one does.
"""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from deixis.data.arrays import Floats, unit
from deixis.data.errors import EncoderError
from deixis.lexicon.downloads import Pretrained, fetch
from deixis.lexicon.language import EncoderChoice
from deixis.lexicon.runtime import open_session

POSITIONS = 512  # the most pieces that the transformer reads
PIECES_A_WORD = 6  # more of one word add time and no sense


class Encoded(NamedTuple):
    """Unit vectors: one for the sentence, and one for each word at each tap but the last."""

    sentence: Floats  # (width,)
    words: Floats  # (words, taps, width)


class Encoder:
    def __init__(self, choice: EncoderChoice, bundle: Path | None = None) -> None:
        from safetensors import safe_open
        from tokenizers import Tokenizer

        from deixis.lexicon.bert import build_graph

        weights_file, tokenizer_file = map(str, encoder_files(choice, bundle))
        opener: Any = safe_open
        self._file = opener(weights_file, "numpy")
        self._tokenizer = Tokenizer.from_file(tokenizer_file)
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        digest = hashlib.sha256()

        def weights(name: str) -> Floats:
            tensor: Floats = self._file.get_tensor(name)
            digest.update(tensor.tobytes())
            return tensor

        self._session = open_session(build_graph(weights, max(choice.taps), choice.taps))
        self._positions = weights("embeddings.position_embeddings.weight")
        self._positions = self._positions + weights("embeddings.token_type_embeddings.weight")[0]
        self._table = self._file.get_slice("embeddings.word_embeddings.weight")
        self._ends = self._rows(self._tokenizer.encode("").ids)
        self.pieces = lru_cache(maxsize=8192)(self._pieces)
        self.checksum = digest.hexdigest()

    def encode(self, words: Sequence[str]) -> Encoded:
        """One sentence at a time: 8-bit activations would make a batch's members interfere."""
        pieces = [self.pieces(word) for word in words]
        if sum(map(len, pieces)) + len(self._ends) > POSITIONS:
            pieces = [rows[:1] for rows in pieces]
        embedded = np.concatenate([self._ends[:1], *pieces, self._ends[1:]])
        embedded += self._positions[: len(embedded)]
        states = self._session.run(None, {"embedded": embedded[None]})[0][0]
        states = states.reshape(len(embedded), -1, embedded.shape[1])
        starts = np.cumsum([1, *map(len, pieces[:-1])])
        return Encoded(unit(states[:, -1].sum(0)), unit(np.add.reduceat(states[:-1, :-1], starts)))

    def _pieces(self, word: str) -> Floats:
        ids = self._tokenizer.encode(word, add_special_tokens=False).ids
        return self._rows(ids[:PIECES_A_WORD]) if ids else np.zeros_like(self._ends[:1])

    def _rows(self, ids: Sequence[int]) -> Floats:
        """Read from the file on demand, since a multilingual table is 384 MB."""
        return np.concatenate([self._table[i : i + 1] for i in ids])


@cache
def load_encoder(choice: EncoderChoice, bundle: Path | None) -> Encoder:
    """The encoder, shared by every model of a process that uses it."""
    return Encoder(choice, bundle)


def pretrained(choice: EncoderChoice) -> Pretrained:
    return Pretrained(choice.repository, choice.revision)


def encoder_files(choice: EncoderChoice, bundle: Path | None) -> list[Path]:
    return fetch(pretrained(choice), bundle, "learn with `encoder: none`", EncoderError)
