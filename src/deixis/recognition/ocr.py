"""PaddleOCR's text recognition model, as the rapidocr package bundles it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import pairwise
from pathlib import Path

import numpy as np

from deixis.data.arrays import Floats
from deixis.data.errors import DeixisError
from deixis.lexicon.runtime import open_session
from deixis.lexicon.text import fold
from deixis.recognition.ctc import BLANK, log_likelihoods
from deixis.recognition.strokes import Reals

_MODEL = "models/PP-OCRv6_rec_small.onnx"
_SILENT = frozenset(" .,:;!?'\"`´’‘“”-–—_·~^")  # a stray dot or dash changes no word
_SMALLEST = 1e-9  # no letter is impossible, so that any spelling can be ranked


@lru_cache(maxsize=4096)
def _letter(character: str) -> str:
    """A character without case or accent. One that folds to several, such as ß, stays itself."""
    plain = fold(character)
    return plain if len(plain) <= 1 else character.lower()[0]


def key_of(text: str) -> str:
    """The letters that a phrase is matched by. Marks count only within a number, as in -2.5."""
    following = [*text[1:], " "]
    return "".join(
        _letter(character)
        for character, after in zip(text, following, strict=False)
        if not character.isspace() and (character not in _SILENT or after.isdigit())
    )


@dataclass(frozen=True, slots=True, eq=False)
class Frames:
    """What the model saw in each narrow slice of the writing, from left to right."""

    letters: Reals  # frame, letter: probabilities summed over cases and accents
    spaces: Reals  # the probability of a space in each frame
    seen: tuple[str, ...]  # the likeliest character in each frame, if it is a new one
    columns: dict[str, int]  # of `letters`

    def __len__(self) -> int:
        return len(self.seen)

    def cut(self, start: int, stop: int) -> Frames:
        part = slice(start, stop)
        return Frames(self.letters[part], self.spaces[part], self.seen[part], self.columns)

    @property
    def text(self) -> str:
        """The free reading."""
        return " ".join("".join(self.seen).split())

    def scores(self, keys: Sequence[str]) -> Reals:
        """The log likelihood of each key, none of which may be empty."""
        scores = self._scores(keys)
        # The model has one letter for ß, which a normalised list spells with two.
        for single in {"ß", "œ", "æ"}.intersection(self.seen):
            joined = [key.replace(fold(single), single) for key in keys]
            scores = np.maximum(scores, self._scores(joined))
        return scores

    def _scores(self, keys: Sequence[str]) -> Reals:
        unknown = self.letters.shape[1] - 1
        spellings = [[self.columns.get(letter, unknown) for letter in key] for key in keys]
        return log_likelihoods(self.letters, spellings)


class Reader:
    def __init__(self, model: Path) -> None:
        self._session = open_session(str(model))
        listed = self._session.get_modelmeta().custom_metadata_map["character"]
        self._characters = ["", *listed.removesuffix("\n").split("\n"), " "]
        letters = [_letter.__wrapped__(c) if c.strip() else "" for c in self._characters]
        self._columns = {letter: k for k, letter in enumerate(dict.fromkeys(letters))}
        self._column_of = np.array([self._columns[letter] for letter in letters])
        self._silent = sorted({self._columns.get(c, BLANK) for c in _SILENT} - {BLANK})

    def read(self, pictures: Sequence[Floats]) -> Frames:
        """The lines as one, with a space after each."""
        space = np.eye(1, len(self._characters), len(self._characters) - 1, dtype=np.float32)
        raw = np.concatenate([part for line in pictures for part in (self._run(line), space)])
        size = len(self._columns) + 1  # the last stands for letters that the model lacks
        letters = np.array([np.bincount(self._column_of, frame, size) for frame in raw])
        likeliest = [BLANK, *raw.argmax(axis=1).tolist()]
        seen = tuple("" if a == b else self._characters[b] for a, b in pairwise(likeliest))
        optional = ~_within_numbers(seen)
        letters[:, BLANK] += optional * letters[:, self._silent].sum(axis=1)
        return Frames(letters + _SMALLEST, raw[:, -1].astype(np.float64), seen, self._columns)

    def _run(self, picture: Floats) -> Floats:
        colours = np.repeat(picture[None, None], 3, axis=1)
        frames: Floats = self._session.run(None, {"x": colours})[0][0]
        return frames


def _within_numbers(seen: Sequence[str]) -> np.typing.NDArray[np.bool_]:
    """The frames of marks before a digit. To skip those would read 2.5 as 25."""
    marks = np.zeros(len(seen), dtype=bool)
    for (frame, mark), (_, after) in pairwise((k, c) for k, c in enumerate(seen) if c):
        marks[frame] = mark in _SILENT and after.isdigit()
    return marks


@cache
def reader() -> Reader:
    # The package is only looked up: importing it would load OpenCV.
    spec = find_spec("rapidocr")
    model = Path(spec.origin).parent / _MODEL if spec and spec.origin else None
    if model is None or not model.is_file():
        problem = "reading handwriting needs the OCR model of rapidocr 3.10, which is not installed"
        raise DeixisError(problem, 'Run pip install "deixis[ink]"')
    return Reader(model)
