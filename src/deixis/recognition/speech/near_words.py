"""The common English words that sound nearly like a given one.

A grammar that has "bedroom" hears it in "bathroom", and scores it no worse than an accent. Only a
contest between the two shows which was said.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from deixis.data.audio import PHONES

MOST_NEAR = 12  # the commonest
LONG_WORD = 5  # phones, from which a near word may differ in two, and not only in one
RAREST = math.log(1e-6)  # of a word in general English
_ENDINGS = ("s", "'s", "s'", "d", "ed")
_LETTERS = {phone: chr(ord("0") + n) for n, phone in enumerate(PHONES)}


class NearWords:
    """`entries` has each word with its phones, and `commonness` gives its log probability."""

    def __init__(
        self, entries: Iterable[tuple[str, str]], commonness: Callable[[str], float]
    ) -> None:
        self._commonness = commonness
        self._sounds = {w: _sound(phones) for w, phones in entries if commonness(w) > RAREST}
        self.of = lru_cache(maxsize=4096)(self._of)

    def _of(self, word: str, ways: Sequence[str]) -> dict[str, float]:
        """Each with its odds against the word, at most 1. `ways` has the word's own phones."""
        sounds, own = [_sound(way) for way in ways], max(self._commonness(word), RAREST)
        reach = 2 if len(sounds[0]) >= LONG_WORD else 1
        found = process.extract(
            sounds[0], self._sounds, scorer=Levenshtein.distance, score_cutoff=reach, limit=None
        )
        near = [v for sound, _, v in found if sound not in sounds and not _inflects(word, v)]
        near.sort(key=self._commonness, reverse=True)
        return {v: math.exp(min(self._commonness(v) - own, 0)) for v in near[:MOST_NEAR]}


def _sound(phones: str) -> str:
    """A letter for each phone."""
    return "".join(_LETTERS[phone] for phone in phones.split())


def _inflects(one: str, other: str) -> bool:
    shorter, longer = sorted((one, other), key=len)
    return longer.removeprefix(shorter) in ("", *_ENDINGS)
