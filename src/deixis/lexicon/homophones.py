"""Words that may be a misheard number, as in "go down too lines"."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence
from functools import cache
from typing import Any

from deixis.lexicon.language import Language
from deixis.lexicon.numerals import morphemes
from deixis.lexicon.phrases import read_facts, word_at
from deixis.lexicon.units import unit_at


@cache
def _facts(language: str) -> dict[str, Any]:
    return read_facts(language, "homophones")


def misheard_numbers(
    keys: Sequence[str], language: Language, taught: Container[str]
) -> Iterator[tuple[int, str]]:
    """Each place that may hold a number, with that number's word. `taught` has the words of the
    grammar, which are more likely to be meant as they stand."""
    table = _facts(language.code)["numbers"]
    for at, key in enumerate(keys):
        if key in table and (key not in language.roles or _misplaced(keys, at, language, taught)):
            yield at, table[key]


def homophones_of(number: str, language: Language) -> list[str]:
    """The words that sound like a number's word."""
    return [word for word, own in _facts(language.code)["numbers"].items() if own == number]


def _misplaced(keys: Sequence[str], at: int, language: Language, taught: Container[str]) -> bool:
    """Whether a little word stands where it makes no sense as itself. "Set it to" and "a timer
    for minutes" lack their number, and must stay questions."""
    key, before, after = keys[at], word_at(keys, at - 1), word_at(keys, at + 1)
    links = _facts(language.code)["links"]
    if before == key or any(morphemes(word, language.code) for word in (before, after)):
        return False
    if not after:
        return before in links and key not in links
    plural = after.endswith(language.plural_endings) and after not in language.roles
    if not plural and not unit_at(keys, at + 1, language):
        return False
    return key not in taught or language.roles.get(before) == "preposition"
