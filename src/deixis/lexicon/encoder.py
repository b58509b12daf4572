"""The text encoder: a small transformer that is tuned for commands, run by onnxruntime.

`pretraining/` distils it from a published sentence encoder, whose tokenizer and table of pieces it
keeps. Those of English ship beside it. The multilingual table is 384 MB, and is downloaded.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from deixis.data.arrays import Floats
from deixis.data.errors import EncoderError
from deixis.lexicon.downloads import FILES, Pretrained, fetch
from deixis.lexicon.language import EncoderChoice
from deixis.lexicon.runtime import open_session

POSITIONS = 512  # the most pieces that the transformer reads
PIECES_A_WORD = 6  # more of one word add time and no sense
TABLE = "embeddings.word_embeddings.weight"
GRAPH, NAMES = "encoder.onnx", "names.npy"


class Edges(NamedTuple):
    """For each word, the log probability of each place that it can have in a value."""

    outside: Floats
    alone: Floats
    first: Floats
    inside: Floats
    last: Floats


class Encoded(NamedTuple):
    sentence: Floats  # a unit vector
    shares: Floats  # what each word adds to it; those of a clause sum to the clause's vector
    words: Floats  # a unit vector for each
    edges: Edges


class Encoder:
    """`folder` has its weights."""

    def __init__(self, choice: EncoderChoice, folder: Path, bundle: Path | None) -> None:
        from safetensors import safe_open
        from tokenizers import Tokenizer

        shipped = [folder / name for name in FILES]
        table, tokenizer = shipped if choice.shipped else encoder_files(choice, bundle)
        opener: Any = safe_open
        self._table = opener(str(table), "numpy").get_slice(TABLE)
        self._tokenizer = Tokenizer.from_file(str(tokenizer))
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._folder, self._session = folder, open_session(str(folder / GRAPH))
        self._ends = self._rows(self._tokenizer.encode("").ids)
        self.pieces = lru_cache(maxsize=8192)(self._pieces)

    def encode(self, words: Sequence[str]) -> Encoded:
        """One sentence at a time: 8-bit activations would make a batch's members interfere."""
        pieces = [self.pieces(word) for word in words]
        if sum(map(len, pieces)) + len(self._ends) > POSITIONS:
            pieces = [rows[:1] for rows in pieces]
        rows = np.concatenate([self._ends[:1], *pieces, self._ends[1:]])
        owners = np.eye(len(words) + 2, dtype=np.float32)[1:-1].repeat([1, *map(len, pieces), 1], 1)
        inputs = {"pieces": rows[None], "owners": owners}
        sentence, shares, vectors, edges = self._session.run(None, inputs)
        return Encoded(sentence, shares[0], vectors, Edges(*edges.T))

    def suiting(self, name: Sequence[str]) -> Floats:
        """Its product with a word's vector tells how well the word suits a slot of this name."""
        return self._names @ self.encode(name).sentence

    @cached_property
    def _names(self) -> Floats:
        matrix: Floats = np.load(self._folder / NAMES).astype(np.float32)
        return matrix

    def _pieces(self, word: str) -> Floats:
        ids = self._tokenizer.encode(word, add_special_tokens=False).ids
        return self._rows(ids[:PIECES_A_WORD]) if ids else np.zeros_like(self._ends[:1])

    def _rows(self, ids: Sequence[int]) -> Floats:
        """Read from the file on demand, so that the table is never in memory."""
        return np.concatenate([self._table[i : i + 1] for i in ids], dtype=np.float32)


@cache
def load_encoder(choice: EncoderChoice, folder: Path, bundle: Path | None) -> Encoder:
    """The encoder, shared by every model of a process that uses it."""
    return Encoder(choice, folder, bundle)


def pretrained(choice: EncoderChoice) -> Pretrained:
    return Pretrained(choice.repository, choice.revision)


def encoder_files(choice: EncoderChoice, bundle: Path | None) -> list[Path]:
    return fetch(pretrained(choice), bundle, "learn with `encoder: none`", EncoderError)
