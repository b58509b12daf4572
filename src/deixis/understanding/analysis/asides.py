"""Finds a reason or a remark before or after a command, as in "open it, I'm boiling"."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import accumulate

from deixis.data.lattice import Word
from deixis.lexicon.language import Language
from deixis.understanding.analysis.roles import Roles

SHORTEST = 2  # words
LEAST = 0.02  # added to each chance, so that no one word decides


def core_of(words: Sequence[Word], roles: Sequence[Roles], language: Language) -> tuple[int, int]:
    """Where the words between the asides begin and end. An aside is a clause of its own, so it
    can neither lead up to the command ("you can't") nor go on from it ("since Easter")."""
    keys, count = [word.key for word in words], len(words)
    starts = [n for n in range(SHORTEST, count) if _may_end(words[n - 1], keys[:n], language)]
    start = _likeliest(roles, starts)
    lengths = [
        n
        for n in range(SHORTEST, count - start)
        if _may_begin(words[count - n - 1], keys[count - n :], language)
    ]
    return start, count - _likeliest(roles[::-1], lengths)


def _likeliest(roles: Sequence[Roles], lengths: Sequence[int]) -> int:
    """The length of the aside that these words open with, or 0. Courtesy may be part of it."""
    odds = (math.log((r.aside + LEAST) / (1 - r.aside - r.request + LEAST)) for r in roles)
    totals = [0.0, *accumulate(odds)]
    return max([0, *lengths], key=lambda length: totals[length])


def _is_plain(keys: Sequence[str], language: Language) -> bool:
    return not (language.conditions.spans(keys) or language.exceptions.spans(keys))


def _may_end(last: Word, keys: Sequence[str], language: Language) -> bool:
    leads_on = last.key in language.negations or last.key in language.links["ends"]
    leads_on = leads_on or language.roles.get(last.key) in ("determiner", "verb")
    return _is_plain(keys, language) and (bool(last.trail) or not leads_on)


def _may_begin(before: Word, keys: Sequence[str], language: Language) -> bool:
    follows_on = language.roles.get(keys[0]) == "preposition" or keys[0] in language.timings
    opened = language.roles.get(before.key) == "determiner" and not before.trail
    return _is_plain(keys, language) and not (follows_on or opened)
