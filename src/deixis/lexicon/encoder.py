"""The text encoder: a small transformer that is tuned for commands, run by onnxruntime.

`pretraining/` distils it from a published sentence encoder, whose tokenizer and table of pieces it
keeps. Those of English ship beside it. The multilingual table is 384 MB, and is downloaded.
"""

from __future__ import annotations

import json
import mmap
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from deixis.data.arrays import Floats
from deixis.data.errors import EncoderError
from deixis.lexicon.downloads import FILES, Pretrained, fetch
from deixis.lexicon.language import EncoderChoice
from deixis.lexicon.runtime import open_session

POSITIONS = 512  # the most pieces that the transformer reads
PIECES_A_WORD = 6  # more of one word add time and no sense
TABLE = "embeddings.word_embeddings.weight"
GRAPH, NAMES = "encoder.onnx", "names.npy"
_TYPES = {"I8": "i1", "F16": "<f2", "F32": "<f4"}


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
        from tokenizers import Tokenizer, models

        shipped = [folder / name for name in FILES]
        table, tokenizer = shipped if choice.shipped else encoder_files(choice, bundle)
        self._table = _mapped(table)
        self._tokenizer = Tokenizer.from_file(str(tokenizer))
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._greedy = isinstance(self._tokenizer.model, models.WordPiece)
        self._folder, self._session = folder, open_session(str(folder / GRAPH))
        self._ends = self._rows(self._tokenizer.encode("").ids)
        self.pieces = lru_cache(maxsize=8192)(self._pieces)

    def encode(self, words: Sequence[str]) -> Encoded:
        """One sentence at a time: 8-bit activations would make a batch's members interfere."""
        pieces = [self.pieces(word) for word in words]
        if sum(map(len, pieces)) + len(self._ends) > POSITIONS:
            pieces = [rows[:1] for rows in pieces]
        rows = np.concatenate([self._ends[:1], *pieces, self._ends[1:]])
        owners = _one_hot(len(words)).repeat([1, *map(len, pieces), 1], 1)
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
        # WordPiece takes the longest piece first, so a word that is a piece need not be split.
        plain = self._greedy and word.isascii() and word.isalpha() and word.islower()
        if plain and (whole := self._tokenizer.token_to_id(word)) is not None:
            return self._rows([whole])
        ids = self._tokenizer.encode(word, add_special_tokens=False).ids
        return self._rows(ids[:PIECES_A_WORD]) if ids else np.zeros_like(self._ends[:1])

    def _rows(self, ids: Sequence[int]) -> Floats:
        return np.array([self._table[i] for i in ids], np.float32)


@lru_cache(maxsize=64)
def _one_hot(count: int) -> Floats:
    """A row for each word, and a column for each word and for either end."""
    return np.eye(count, count + 2, 1, np.float32)


def _mapped(path: Path) -> NDArray[Any]:
    """The table of a safetensors file. Its rows are read on demand, so it is never in memory."""
    with path.open("rb") as file:
        size = int.from_bytes(file.read(8), "little")
        entry = json.loads(file.read(size))[TABLE]
        data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    (rows, width), start = entry["shape"], 8 + size + entry["data_offsets"][0]
    return np.frombuffer(data, _TYPES[entry["dtype"]], rows * width, start).reshape(rows, width)


@cache
def load_encoder(choice: EncoderChoice, folder: Path, bundle: Path | None) -> Encoder:
    """The encoder, shared by every model of a process that uses it."""
    return Encoder(choice, folder, bundle)


def pretrained(choice: EncoderChoice) -> Pretrained:
    return Pretrained(choice.repository, choice.revision)


def encoder_files(choice: EncoderChoice, bundle: Path | None) -> list[Path]:
    return fetch(pretrained(choice), bundle, "learn with `encoder: none`", EncoderError)
