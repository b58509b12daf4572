"""Which known word a word that was heard may stand for, and which it must never stand for."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

from deixis.lexicon import concepts
from deixis.lexicon.language import Language
from deixis.lexicon.numbers import numbers
from deixis.lexicon.sound import sound

SHORTEST_FOR_ONE_SLIP = 5  # letters; below that, one slip turns most words into other words
SHORTEST_FOR_TWO_SLIPS = 10


class Near(NamedTuple):
    word: str
    how: Literal["form", "sound", "synonym"]


class Neighbours:
    """Looks words up among those of a language."""

    def __init__(self, words: Iterable[str], language: Language) -> None:
        self._language = language
        self._known = frozenset(words)
        self._words = sorted(self._known)
        self.near = lru_cache(maxsize=4096)(self._near)

    def __contains__(self, word: str) -> bool:
        return word in self._known

    def _near(self, word: str) -> tuple[Near, ...]:
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        language = self._language
        if _fixed(word, language):
            return ()
        found: dict[str, Near] = {}
        forms = language.forms(word)
        reach = 2 + len(word) // 3  # spellings differ more than their sounds do
        alike = process.extract(
            word, self._words, scorer=OSA.distance, score_cutoff=reach, limit=12
        )
        for other, _, _ in alike:
            if word not in language.roles and not forms.isdisjoint(language.forms(other)):
                found[other] = Near(other, "form")
            elif word not in self._known and _sounds_like(word, other, language):
                found[other] = Near(other, "sound")
        if language.code == "en" and word not in language.roles:
            for other in sorted(concepts.synonyms(word) & self._known):
                found.setdefault(other, Near(other, "synonym"))
        return tuple(
            near
            for other, near in found.items()
            if other != word and not _fixed(other, language) and not opposed(word, other, language)
        )


def opposed(a: str, b: str, language: Language) -> bool:
    return b in opposites(a, language) or a in opposites(b, language)


@lru_cache(maxsize=16_384)
def opposites(word: str, language: Language) -> frozenset[str]:
    found = set(language.opposites.get(word, ()))
    for prefix in language.reversers if len(word) > 3 else ():
        found.add(prefix + word)
        if word.startswith(prefix) and len(word) - len(prefix) > 3:
            found.add(word[len(prefix) :])
    if language.code == "en" and word not in language.roles:
        found |= concepts.antonyms(word)
    return frozenset(found)


def is_word(word: str, language: Language) -> bool:
    """Whether it is known to be a word of the language, and so is unlikely to be a misspelling."""
    return word in language.roles or (language.code == "en" and bool(concepts.lemmas(word)))


def _fixed(word: str, language: Language) -> bool:
    """Numbers and negations are never replaced, nor put in another word's place."""
    counted = any(not number.weak for number in numbers([word], language.code))
    return counted or word in language.negations or any(map(str.isdigit, word))


def _sounds_like(word: str, other: str, language: Language) -> bool:
    from rapidfuzz.distance import OSA

    sounds = sound(word, language.code), sound(other, language.code)
    if sounds[0] == sounds[1]:
        return True
    if is_word(word, language):
        return False
    longer = max(len(word), len(other))
    slips = (longer >= SHORTEST_FOR_ONE_SLIP) + (longer >= SHORTEST_FOR_TWO_SLIPS)
    return min(OSA.distance(word, other), OSA.distance(*sounds)) <= slips
