"""Digits as the words that are said for them."""

from __future__ import annotations

from functools import cache

from deixis.lexicon.phrases import read_facts


@cache
def cardinals(language: str) -> tuple[str, ...]:
    """The numbers below a thousand, in order."""
    facts = read_facts(language, "samples")
    small: list[str] = facts["cardinals"].split()
    joint = facts["after_hundred"]
    larger = (
        head.removesuffix("s") + joint + rest if n else head
        for head in facts["hundreds"]
        for n, rest in enumerate(small)
    )
    return (*small, *larger)


def in_words(word: str, language: str) -> str:
    """A number below a thousand is spelled out, and anything else stays as it is."""
    return cardinals(language)[int(word)] if word.isdecimal() and len(word) <= 3 else word
