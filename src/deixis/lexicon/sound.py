"""Phonetic keys, by which a misheard or misspelt word finds the one that was meant.

Unlike Soundex and Metaphone the keys keep their vowels, because commands turn on short words that
differ in nothing else: "on" and "in", "lock" and "look".
"""

from __future__ import annotations

import re
from functools import cache, lru_cache

from deixis.lexicon.phrases import read_facts

_DOUBLED = re.compile(r"(\D)\1+")


@lru_cache(maxsize=65_536)
def sound(word: str, language: str) -> str:
    """The key of a normalised word or phrase. Like sounds' keys are at most an edit apart."""
    key = word.replace(" ", "")
    for pattern, replacement in _rules(language):
        key = pattern.sub(replacement, key)
    return _DOUBLED.sub(lambda run: run[1], key) or word


@cache
def _rules(language: str) -> tuple[tuple[re.Pattern[str], str], ...]:
    rules = read_facts(language, "sounds")["rules"]
    return tuple((re.compile(pattern), replacement) for pattern, replacement in rules)
