"""Which known word a word that was heard may stand for, and which it must never stand for."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

from deixis.lexicon import concepts
from deixis.lexicon.language import Language
from deixis.lexicon.numbers import numbers
from deixis.lexicon.senses import opposites, usual_actions
from deixis.lexicon.sound import sound

SHORTEST_FOR_ONE_SLIP = 5  # letters; below that, one slip turns most words into other words
SHORTEST_FOR_TWO_SLIPS = 10


class Near(NamedTuple):
    word: str
    how: Literal["form", "sound", "faint"]  # a faint likeness counts only within a name


class Neighbours:
    """Looks words up among those of a language, by their forms, spelling and sound."""

    def __init__(self, terminals: Iterable[str], names: Iterable[str], language: Language) -> None:
        self._language = language
        self._words = list(dict.fromkeys([*sorted(terminals), *names]))
        self._known = frozenset(self._words)
        self.near = lru_cache(maxsize=4096)(self._near)

    def __contains__(self, word: str) -> bool:
        return word in self._known

    def _near(self, word: str) -> tuple[Near, ...]:
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        language = self._language
        found: dict[str, Near] = {}
        forms, known, content = (
            language.forms(word),
            word in self._known,
            word not in language.roles,
        )
        reach = 1 + len(word) // 3  # spellings differ more than their sounds do
        alike = process.extract(word, self._words, scorer=OSA.distance, score_cutoff=reach, limit=8)
        for other, _, _ in alike:
            if content and not forms.isdisjoint(language.forms(other)):
                found[other] = Near(other, "form")
            elif not known and sounds_like(word, other, language):
                found[other] = Near(other, "sound")
            elif (
                not known
                and len(word) > 2
                and not is_word(word, language)
                and OSA.distance(word, other) == 1
            ):
                found[other] = Near(other, "faint")
        found.pop(word, None)
        if not found or _fixed(word, language):
            return ()
        return tuple(
            n
            for n in found.values()
            if not _fixed(n.word, language) and not opposed(word, n.word, language)
        )


@lru_cache(maxsize=65_536)
def opposed(a: str, b: str, language: Language) -> bool:
    short, long = sorted((a, b), key=len)
    first, second = usual_actions(a, language), usual_actions(b, language)
    if first.isdisjoint(second) and not opposites(first).isdisjoint(second):
        return True
    if len(short) > 3 and long.endswith(short) and long[: -len(short)] in language.reversers:
        return True
    content = a not in language.roles and b not in language.roles
    return language.code == "en" and content and concepts.are_opposites(a, b)


def is_word(word: str, language: Language) -> bool:
    """Whether it is known to be a word of the language, and so is unlikely to be a misspelling."""
    return word in language.roles or (language.code == "en" and bool(concepts.lemmas(word)))


def _fixed(word: str, language: Language) -> bool:
    """Numbers and negations are never replaced, nor put in another word's place."""
    counted = any(not number.weak for number in numbers([word], language.code))
    return counted or word in language.negations or any(map(str.isdigit, word))


def sounds_like(word: str, other: str, language: Language) -> bool:
    from rapidfuzz.distance import OSA

    sounds = sound(word, language.code), sound(other, language.code)
    if sounds[0] == sounds[1]:
        return True
    if is_word(word, language):
        return False
    longer = max(len(word), len(other))
    slips = (longer >= SHORTEST_FOR_ONE_SLIP) + (longer >= SHORTEST_FOR_TWO_SLIPS)
    return min(OSA.distance(word, other), OSA.distance(*sounds)) <= slips
