"""Keys for phrases, equal however a phrase is spaced and however its numbers are written."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache

from deixis.lexicon.language import Language
from deixis.lexicon.numbers import numbers


def extended(key: str, word: str) -> str:
    """Words run together, so "e-mail" is "email". Only digits stay apart: "1 2" is not "12"."""
    return f"{key} {word}" if key[-1:].isdigit() and word[0].isdigit() else key + word


def joined(words: Iterable[str]) -> str:
    key = ""
    for word in words:
        key = extended(key, word)
    return key


def in_digits(words: Sequence[str], language: Language) -> list[str]:
    written = list(words)
    for number in reversed([n for n in numbers(words, language.code) if not n.weak]):
        written[number.start : number.end] = [str(number.value)]
    return written


@lru_cache(maxsize=65_536)
def phrase_keys(text: str, language: Language) -> tuple[str, ...]:
    """The key of the text as it stands and, if that differs, with its numbers in digits."""
    words = language.normaliser.words(text)
    keys = dict.fromkeys([joined(words), joined(in_digits(words, language))])
    return tuple(key for key in keys if key)
