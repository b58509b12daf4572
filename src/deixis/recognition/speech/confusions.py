"""Finds the phrases that sound alike and mean different things."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from itertools import combinations

from rapidfuzz.distance import Indel, Levenshtein

from deixis.lexicon.language import Language
from deixis.lexicon.sound import sound
from deixis.recognition.speech.numerals import in_words

MOST_RIVALS = 20  # that are compared for one sound


def sound_alikes(
    meanings: Mapping[str, Hashable], sounds: Callable[[str], Sequence[str]]
) -> Iterator[tuple[str, str, bool]]:
    """Pairs that differ by at most one sound, and whether they do not differ at all.

    Two such phrases become equal when that sound is blanked out, so no list is compared in pairs.
    """
    heard = {text: tuple(sounds(text)) for text in meanings}
    groups: dict[tuple[str, ...], list[str]] = {}
    for text, own in heard.items():
        changed = ((*own[:n], "", *own[n + 1 :]) for n in range(len(own)))
        added = ((*own[:n], "", *own[n:]) for n in range(len(own) + 1))
        for key in (*changed, *added) if own else ():
            groups.setdefault(key, []).append(text)
    pairs = (pair for group in groups.values() for pair in combinations(group[:MOST_RIVALS], 2))
    for first, second in dict.fromkeys(pairs):
        apart = Levenshtein.distance(heard[first], heard[second])
        if apart <= 1 and meanings[first] != meanings[second]:
            yield first, second, apart == 0


def sound_key(text: str, language: Language) -> str:
    words = language.normaliser.words
    parts = (part for word in words(text) for part in words(in_words(word, language.code)))
    return "".join(sound(part, language.code) for part in parts)


def sounds_apart(first: str, second: str, language: Language) -> int:
    """A sound more or less counts one, and a changed one two."""
    return Indel.distance(sound_key(first, language), sound_key(second, language))
