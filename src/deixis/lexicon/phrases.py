"""Tables of phrases, and the language files that they are read from."""

from __future__ import annotations

import tomllib
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Generic, TypeVar

T = TypeVar("T")

FOLDER = Path(__file__).with_name("languages")


def read_facts(language: str, topic: str) -> dict[str, Any]:
    """What a language's data file says about a topic, such as "numbers"."""
    return tomllib.loads((FOLDER / language / f"{topic}.toml").read_text(encoding="utf-8"))


class PhraseTable(Generic[T]):
    """Phrases of normalised words with a value each, matched longest first."""

    def __init__(self, values: Mapping[str, T]) -> None:
        self.values = values
        self._by_first: dict[str, list[tuple[tuple[str, ...], T]]] = {}
        for phrase in sorted(values, key=len, reverse=True):
            words = tuple(phrase.split())
            self._by_first.setdefault(words[0], []).append((words, values[phrase]))

    @staticmethod
    def of(phrases: Iterable[str]) -> PhraseTable[bool]:
        return PhraseTable(dict.fromkeys(phrases, True))

    def match(self, words: tuple[str, ...], start: int) -> tuple[T, int] | None:
        """The value and the end of the longest phrase that begins at `start`."""
        if 0 <= start < len(words):
            for phrase, value in self._by_first.get(words[start], ()):
                if words[start : start + len(phrase)] == phrase:
                    return value, start + len(phrase)
        return None

    def skip(self, words: tuple[str, ...], start: int) -> int:
        """The end of the phrase at `start`, or `start` if there is none."""
        found = self.match(words, start)
        return found[1] if found else start

    def first_words(self) -> frozenset[str]:
        return frozenset(self._by_first)

    def vocabulary(self) -> frozenset[str]:
        return frozenset(word for phrase in self.values for word in phrase.split())


def word_at(words: Sequence[str], index: int) -> str:
    """The word at an index, or "" beyond either end."""
    return words[index] if 0 <= index < len(words) else ""
