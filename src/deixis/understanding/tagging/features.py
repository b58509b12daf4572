"""One reading of the leading stream, as the vectors and features that the scorers take."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import get_args
from zlib import crc32

import numpy as np

from deixis.data.arrays import Floats, unit
from deixis.data.lattice import Word
from deixis.data.utterance import Role
from deixis.lexicon import concepts
from deixis.lexicon.encoder import Encoded, Encoder
from deixis.lexicon.language import Language
from deixis.understanding.analysis.values import AnnotatedLattice
from deixis.understanding.usage import decisive_words, is_question, plain_words

# The lengths of a word's features. Training relies most on the longest.
VECTOR_SIZE, SPELLING_SIZE = np.float32(1.5), np.float32(0.6)
SPELLING_WIDTH = 192
CLASS_WIDTH = 64  # hashed names of word classes
NEGATION_REACH = 6  # words
_ROLES = get_args(Role)


class Features:
    """`stream` is a chain, so its nodes are indices of words. `others` come from side streams."""

    def __init__(
        self, stream: AnnotatedLattice, encoded: Encoded | None, others: Sequence[str] = ()
    ) -> None:
        self.stream, self.encoded, self.others = stream, encoded, others
        self.words = stream.paths[0].words
        self.keys = [word.key for word in self.words]
        self.language = stream.vocabulary.language

    @cached_property
    def vector(self) -> Floats:
        """With no encoder, the spelling of the content words is all there is to compare."""
        if self.encoded:
            return self.encoded.sentence
        weights = [0.3 if key in self.language.roles else 1.0 for key in self.keys]
        return unit(np.array(weights, np.float32) @ self._spellings)

    def facts(self) -> list[str]:
        """Which side of each pair of opposites it is on. Vectors barely tell "on" from "off"."""
        language = self.language
        words = list(decisive_words(self.keys, language))
        sides = [f"side {side}" for word in words for side in language.sides.get(word, ())]
        sides += [f"verb {group}" for word in words[:1] for group in sorted(language.groups(word))]
        asked = is_question(plain_words(self.keys, language), language)
        return list(dict.fromkeys([*sides, *["question"] * asked]))

    @cached_property
    def _spellings(self) -> Floats:
        return np.stack([spelling(key) for key in self.keys])

    def features(self) -> Floats:
        """A row for each word."""
        language, count = self.language, len(self.keys)
        classes = np.stack([_classes(key, language) for key in self.keys])
        placed = np.zeros((count, 6), np.float32)
        placed[:, 0] = placed[0, 1] = placed[-1, 2] = 1
        for column, phrases in ((3, language.negations), (3, language.omissions)):
            for _, end in phrases.spans(self.keys):
                for at in range(end, min(count, end + NEGATION_REACH)):
                    if (
                        language.roles.get(self.keys[at]) == "conjunction"
                        and self.keys[at] not in language.choices
                    ):
                        break
                    placed[at, column] = 1
        for start, matches in enumerate(self.stream.matches):
            for match in matches:
                if match.origin == "quantity" and not match.cost:
                    placed[start : match.target, 4 + (match.source != "number")] = 1
        vectors = [self.encoded.words.reshape(count, -1) * VECTOR_SIZE] if self.encoded else []
        spellings = self._spellings * (SPELLING_SIZE if self.encoded else VECTOR_SIZE)
        return np.hstack([*vectors, spellings, classes * VECTOR_SIZE, placed])

    def grams(self) -> list[str]:
        """Names of the sentence's sparse features."""
        keys = ["0" if key[0].isdigit() else key for key in self.keys]
        pairs = [f"{a} {b}" for a, b in zip(["^", *keys], [*keys, "$"], strict=True)]
        return [*(gram for key in keys for gram in _grams(key)), *pairs, *self.others]


def side_features(streams: Mapping[str, Sequence[Word]]) -> tuple[str, ...]:
    return tuple(
        f"{mod}:{key}" for mod, words in streams.items() for key in ("", *(w.key for w in words))
    )


def encoded(encoder: Encoder | None, words: Sequence[Word]) -> Encoded | None:
    return encoder.encode([word.key for word in words]) if encoder else None


@lru_cache(maxsize=16_384)
def _grams(key: str) -> tuple[str, ...]:
    padded = f"<{key[:30]}>"
    sizes = range(2, 6)
    return (padded, *(padded[at : at + n] for n in sizes for at in range(len(padded) - n + 1)))


@lru_cache(maxsize=16_384)
def spelling(key: str) -> Floats:
    """A unit vector of hashed letter n-grams: forms of one word lie close together."""
    vector = np.zeros(SPELLING_WIDTH, np.float32)
    for gram in _grams("0" if key[0].isdigit() else key):
        code = crc32(gram.encode())
        vector[code % SPELLING_WIDTH] += 1 if code >> 20 & 1 else -1
    return unit(vector)


@lru_cache(maxsize=16_384)
def _classes(key: str, language: Language) -> Floats:
    vector = np.zeros(len(_ROLES) + CLASS_WIDTH + 6, np.float32)
    if key.isdigit():
        vector[-2 - min(len(key), 4)] = 0.7
    if key in language.roles:
        vector[[_ROLES.index(language.roles[key]), -1]] = 0.5
    elif language.code == "en":
        names = [*concepts.categories(key)[:2], *concepts.parts_of_speech(key)[:1]]
        for name in names:
            vector[len(_ROLES) + crc32(name.encode()) % CLASS_WIDTH] = 0.4
        vector[-2] = 0.0 if names or key[0].isdigit() else 0.5
    return vector
