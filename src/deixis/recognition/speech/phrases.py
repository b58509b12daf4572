"""The members of a word class, with their probabilities, looked up by how they begin."""

from __future__ import annotations

import random
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from deixis.lexicon.keys import in_digits
from deixis.lexicon.language import Language
from deixis.lexicon.text import APOSTROPHES, fold
from deixis.recognition.speech.numerals import in_words

_PARTS = re.compile(rf"[^\W_{APOSTROPHES}]+|[^\u0300-\u036f]", re.DOTALL)


def letters(text: str, language: Language) -> str:
    """Folded letters and digits, with a space for everything between them."""
    symbols = language.normaliser.symbols
    return "".join(
        f" {symbols[part]} " if part in symbols else fold(part) if part.isalnum() else " "
        for part in _PARTS.findall(text)
    )


class Spellings:
    """Weighted phrases as `letters` spells them, each closed by a space, and a token for each."""

    def __init__(self, rows: Iterable[tuple[str, float, str]]) -> None:
        self._rows = sorted(rows)
        self._keys = [key for key, _, _ in self._rows]
        self._sums = [0.0, *accumulate(weight for _, weight, _ in self._rows)]

    @staticmethod
    def of(phrases: Iterable[tuple[str, float, str]], language: Language) -> Spellings:
        """A number may be written either way: the recogniser's habit is no evidence."""
        return Spellings(
            (key, weight, token)
            for text, weight, token in phrases
            for key in spellings_of(text, language)
        )

    def beyond(self, prefix: str) -> float:
        """The weight of the phrases that go on from here."""
        low = bisect_right(self._keys, prefix)
        if low == len(self._keys) or not self._keys[low].startswith(prefix):
            return 0.0
        return self._sums[bisect_left(self._keys, prefix + "\U0010ffff", low)] - self._sums[low]

    def ending(self, key: str) -> list[tuple[str, float, str]]:
        return self._rows[bisect_left(self._keys, key) : bisect_right(self._keys, key)]


@dataclass(frozen=True, eq=False)
class Members:
    """Phrases as they are written. Their weights need not add up to anything."""

    weights: Mapping[str, float]
    language: Language

    @cached_property
    def total(self) -> float:
        return sum(self.weights.values())

    @cached_property
    def spellings(self) -> Spellings:
        shares = ((text, weight / self.total, "") for text, weight in self.weights.items())
        return Spellings.of(shares, self.language)

    @cached_property
    def _urn(self) -> tuple[list[str], list[float]]:
        return list(self.weights), list(accumulate(self.weights.values()))

    def drawn(self, rng: random.Random) -> str:
        return rng.choices(self._urn[0], cum_weights=self._urn[1])[0]

    def has(self, text: str) -> bool:
        return bool(self.spellings.ending(" ".join(letters(text, self.language).split()) + " "))


class WordClass(NamedTuple):
    """A mixture of lists and free words. The shares add up to 1 at most."""

    lists: tuple[tuple[Members, float], ...] = ()
    free: float = 0.0
    goes_on: float = 0.0  # the chance that a free word is followed by another

    def favouring(self, members: Members, share: float) -> WordClass:
        share = share if self.lists or self.free else 1.0
        rest = tuple((own, weight * (1 - share)) for own, weight in self.lists)
        return WordClass(((members, share), *rest), self.free * (1 - share), self.goes_on)


def spellings_of(text: str, language: Language) -> set[str]:
    words = spelled = letters(text, language).split()
    if any(map(str.isdecimal, words)):
        spelled = letters(" ".join(in_words(w, language.code) for w in words), language).split()
    ways = (words, in_digits(words, language), spelled)
    return {" ".join(way) + " " for way in ways if way}
