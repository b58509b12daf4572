"""Whether one word says much the same as another, by every source that the language has."""

from __future__ import annotations

from functools import lru_cache

from deixis.data.arrays import Floats, unit
from deixis.lexicon import concepts
from deixis.lexicon.encoder import Encoder
from deixis.lexicon.language import Language
from deixis.lexicon.nearness import opposed

LEAST_CONCEPT = 0.6  # WordNet similarity: two steps apart
# The cosine of two English word vectors: "erase" has 0.26 with "clear" and 0.19 with "copy". The
# multilingual encoder's word vectors make no such difference, so they are not asked.
LEAST_COSINE = 0.22


class Kinship:
    def __init__(self, language: Language, encoder: Encoder | None) -> None:
        self._language, self._encoder = language, encoder if language.code == "en" else None
        self.related = lru_cache(maxsize=65_536)(self._related)
        self._vector = lru_cache(maxsize=8192)(self._embedded)

    def _related(self, a: str, b: str) -> bool:
        if word_similarity(a, b, self._language) >= LEAST_CONCEPT:
            return True
        near = self._encoder is not None and self._vector(a) @ self._vector(b) >= LEAST_COSINE
        return bool(near) and not opposed(a, b, self._language)

    def _embedded(self, word: str) -> Floats:
        assert self._encoder is not None
        return unit(self._encoder.pieces(word).sum(axis=0))


@lru_cache(maxsize=65_536)
def word_similarity(a: str, b: str, language: Language) -> float:
    if b in language.opposites.get(a, ()):
        return 0.0
    if not language.forms(a).isdisjoint(language.forms(b)) or language.synonymous(a, b):
        return 1.0
    return concepts.similarity(a, b) if language.code == "en" else 0.0
