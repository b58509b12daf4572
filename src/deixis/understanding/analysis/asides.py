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
    if all(2 * own.aside + own.request < 1 for own in roles):
        return 0, len(words)  # no word is likelier to be in an aside than in the command
    keys, count = [word.key for word in words], len(words)
    odds = [math.log((r.aside + LEAST) / (1 - r.aside - r.request + LEAST)) for r in roles]
    starts = (n for n in _likeliest(odds) if _may_end(words[n - 1], keys[:n], language))
    start = next(starts, 0)
    ends = (count - n for n in _likeliest(odds[start:][::-1]))
    return start, next((n for n in ends if _may_begin(words[n - 1], keys[n:], language)), count)


def _likeliest(odds: Sequence[float]) -> list[int]:
    """The lengths that an aside at the start of these words may have, the likeliest first. Courtesy
    may be part of it."""
    totals = [0.0, *accumulate(odds)]
    lengths = [n for n in range(SHORTEST, len(odds)) if totals[n] > 0]
    return sorted(lengths, key=lambda length: -totals[length])


def _is_plain(keys: Sequence[str], language: Language) -> bool:
    return not (language.conditions.spans(keys) or language.exceptions.spans(keys))


def _may_end(last: Word, keys: Sequence[str], language: Language) -> bool:
    leads_on = last.key in language.negations or last.key in language.links["ends"]
    leads_on = leads_on or language.roles.get(last.key) in ("determiner", "verb")
    return _is_plain(keys, language) and (bool(last.trail) or not leads_on)


def _may_begin(before: Word, keys: Sequence[str], language: Language) -> bool:
    follows_on = language.roles.get(keys[0]) == "preposition" or keys[0] in language.timings
    # After "on" may come "it's dark", but "the garage" belongs to its "in".
    clause = any(language.roles.get(key) in ("pronoun", "verb") for key in keys)
    openers = ("determiner",) if clause else ("determiner", "preposition")
    opened = language.roles.get(before.key) in openers and not before.trail
    return _is_plain(keys, language) and not (follows_on or opened)
