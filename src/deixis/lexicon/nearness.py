"""Which known word a word that was heard may stand for, and which it must never stand for."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from deixis.lexicon import concepts
from deixis.lexicon.language import Language
from deixis.lexicon.numbers import numbers
from deixis.lexicon.senses import opposites, usual_actions
from deixis.lexicon.sound import sound

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

MANY_WORDS = 1000  # from which it pays to rule most out by their letters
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

    @cached_property
    def _letters(self) -> NDArray[np.uint32]:
        import numpy as np

        return np.array([_letters_of(word) for word in self._words], np.uint32)

    def _within(self, word: str, edits: int) -> list[str]:
        """The words that may be so few edits away. An edit adds and drops one letter at most."""
        import numpy as np

        own, others = np.uint32(_letters_of(word)), self._letters
        changed = np.maximum(np.bitwise_count(others & ~own), np.bitwise_count(own & ~others))
        return [self._words[at] for at in np.flatnonzero(changed <= edits).tolist()]

    def _near(self, word: str) -> tuple[Near, ...]:
        language = self._language
        known, content = word in self._known, word not in language.roles
        if known and not content:
            return ()
        reach = 1 + len(word) // 3  # spellings differ more than their sounds do
        if known:  # it can stand only for its own forms
            others = sorted((language.inflections(word) & self._known) - {word})
        else:
            others = self._words if len(self._words) < MANY_WORDS else self._within(word, reach)
        if not others:
            return ()
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        found: dict[str, Near] = {}
        alike = process.extract(word, others, scorer=OSA.distance, score_cutoff=reach, limit=8)
        for other, distance, _ in alike:
            if content and not language.forms(word).isdisjoint(language.forms(other)):
                found[other] = Near(other, "form")
            elif not known and sounds_like(word, other, language):
                found[other] = Near(other, "sound")
            elif not known and distance == 1 and len(word) > 2 and not is_word(word, language):
                found[other] = Near(other, "faint")
        if not found or _fixed(word, language):
            return ()
        return tuple(
            n
            for n in found.values()
            if not _fixed(n.word, language) and not opposed(word, n.word, language)
        )


def _letters_of(word: str) -> int:
    """A bit for each of its letters. Letters beyond a to z share bits with those."""
    return sum({1 << ord(letter) % 32 for letter in word})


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


@lru_cache(maxsize=16_384)
def _fixed(word: str, language: Language) -> bool:
    """Numbers and negations are never replaced, nor put in another word's place."""
    counted = any(not number.weak for number in numbers([word], language.code))
    return counted or word in language.negations or any(map(str.isdigit, word))


def sounds_like(word: str, other: str, language: Language) -> bool:
    sounds = sound(word, language.code), sound(other, language.code)
    if sounds[0] == sounds[1]:
        return True
    if is_word(word, language):
        return False
    from rapidfuzz.distance import OSA

    longer = max(len(word), len(other))
    slips = (longer >= SHORTEST_FOR_ONE_SLIP) + (longer >= SHORTEST_FOR_TWO_SLIPS)
    return min(OSA.distance(word, other), OSA.distance(*sounds)) <= slips
