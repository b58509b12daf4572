"""What a word's spelling and its dictionary entry say of it, as vectors."""

from __future__ import annotations

from functools import lru_cache
from typing import get_args
from zlib import crc32

import numpy as np

from deixis.data.arrays import Floats, unit
from deixis.data.utterance import Role
from deixis.lexicon import concepts
from deixis.lexicon.language import Language

SPELLING_WIDTH = 192
CLASS_WIDTH = 64  # hashed names of word classes
_ROLES = get_args(Role)


@lru_cache(maxsize=16_384)
def letter_grams(key: str) -> tuple[str, ...]:
    padded = f"<{key[:30]}>"
    sizes = range(2, 6)
    return (padded, *(padded[at : at + n] for n in sizes for at in range(len(padded) - n + 1)))


@lru_cache(maxsize=16_384)
def spelling(key: str) -> Floats:
    """A unit vector of hashed letter n-grams: forms of one word lie close together."""
    vector = np.zeros(SPELLING_WIDTH, np.float32)
    for gram in letter_grams("0" if key[0].isdigit() else key):
        code = crc32(gram.encode())
        vector[code % SPELLING_WIDTH] += 1 if code >> 20 & 1 else -1
    return unit(vector)


@lru_cache(maxsize=16_384)
def grammar_classes(key: str, language: Language) -> Floats:
    """Its closed class, if it has one, or how many digits it is."""
    vector = np.zeros(len(_ROLES) + 5, np.float32)
    if key.isdigit():
        vector[-1 - min(len(key), 4)] = 1.4
    if key in language.roles:
        vector[[_ROLES.index(language.roles[key]), -1]] = 1
    return vector


@lru_cache(maxsize=16_384)
def dictionary_classes(key: str, language: Language) -> Floats:
    """What WordNet says of an English content word, and lastly whether it lacks it."""
    vector = np.zeros(CLASS_WIDTH + 1, np.float32)
    if key not in language.roles and language.code == "en":
        names = [*concepts.categories(key)[:2], *concepts.parts_of_speech(key)[:1]]
        for name in names:
            vector[crc32(name.encode()) % CLASS_WIDTH] = 0.4
        vector[-1] = 0.0 if names or key[0].isdigit() else 0.5
    return vector
