"""Typed readings of a sentence: numbers, amounts, dates, times, codes, recurrences and the like."""

from __future__ import annotations

import random
import re
from collections.abc import Collection, Container, Iterator, Sequence
from datetime import datetime

from deixis.data.project import SlotType
from deixis.lexicon.clock import times
from deixis.lexicon.codes import codes
from deixis.lexicon.dates import dates
from deixis.lexicon.durations import durations
from deixis.lexicon.language import load_language
from deixis.lexicon.measures import amounts
from deixis.lexicon.numbers import Quantity, find_amounts, numbers, plain
from deixis.lexicon.recurrences import recurrences
from deixis.lexicon.samples import sample
from deixis.lexicon.units import tidy
from deixis.lexicon.wording import Wording, time_words

SOME_MOMENT = datetime(2001, 1, 1, 9)  # where no `now` is given. Any will do, if it never changes
__all__ = ["Quantity", "quantities", "readings", "sample", "sampled"]

_GLUED = re.compile(r"(?:[a-z]{1,3}\d+)+[a-z]{0,3}")  # the "h30" that "1h30" leaves
_RUN = re.compile(r"\d+|\D+")


def quantities(
    words: Sequence[str],
    language: str,
    types: Collection[SlotType],
    now: datetime,
    unit: str = "",
    capitals: Collection[int] = (),
) -> list[Quantity]:
    """Every whole reading of the given types, in the order of the sentence.

    Readings of different types may overlap. Those of one type overlap only where they offer one
    value with and without an article or a part of the day, or where a word has two senses.

    With a `unit`, numbers are converted to it and cover their unit's words. `capitals` are the
    places of the words that were written in capitals, which a code takes as letters.
    """
    return [q for q in readings(words, language, types, now, unit, capitals) if not q.flaw]


def readings(
    words: Sequence[str],
    language: str,
    types: Collection[SlotType],
    now: datetime,
    unit: str = "",
    capitals: Collection[int] = (),
    dashes: Container[int] = (),
) -> list[Quantity]:
    """The `quantities`, and with a `flaw` the words that are of a type but give no value.
    `dashes` are the places of the words that follow a dash."""
    found: list[Quantity] = []
    if "number" in types:
        found += amounts(words, language, unit) if unit else numbers(words, language)
    if "code" in types:
        found += codes(words, language, capitals)
    if "recurrence" in types:
        found += recurrences(words, language)
    if "ordinal" in types:
        found += _ordinals(words, language)
    if "percentage" in types:
        found += _percentages(tuple(words), language)
    if "duration" in types or "date" in types or "time" in types:
        found += _temporal(words, language, types, now, dashes)
    return sorted(found, key=lambda quantity: quantity[:3])


def sampled(
    kind: SlotType,
    language: str,
    rng: random.Random,
    low: float | None = None,
    high: float | None = None,
    unit: str = "",
    *,
    settled: bool = False,
) -> tuple[str, int | float | str]:
    """A random wording, as `sample` gives it, with the value that it has at `SOME_MOMENT`.
    A `settled` one has that value in any sentence, which "seven o'clock" has not."""
    while True:
        text = sample(kind, language, rng, low, high, unit)
        words = load_language(language).normaliser.words(text)
        found = quantities(words, language, [kind], SOME_MOMENT, unit)
        whole = max(found, key=lambda quantity: quantity.end - quantity.start)
        if not (settled and whole.hour):
            return text, whole.value


def _ordinals(words: Sequence[str], language: str) -> Iterator[Quantity]:
    found = find_amounts(words, language, signs=False)
    marked = {n.start for n in found if n.ordinal}
    for n in found:
        is_digits = n.end == n.start + 1 and words[n.start].isdecimal()
        if n.ordinal or (is_digits and n.start not in marked):
            yield Quantity(n.start, n.end, "ordinal", int(n.value), weak=not n.ordinal)


def _percentages(words: tuple[str, ...], language: str) -> Iterator[Quantity]:
    for n in find_amounts(words, language):
        if n.ordinal:
            continue
        end = time_words(language).percent.skip(words, n.end)
        if end > n.end:
            yield Quantity(n.start, end, "percentage", plain(n.value))
        elif n.share:
            yield Quantity(n.start, end, "percentage", tidy(n.value * 100), weak=True)  # "half"
        elif not n.weak:
            yield Quantity(n.start, end, "percentage", plain(n.value), weak=True)


def _temporal(
    words: Sequence[str],
    language: str,
    types: Collection[SlotType],
    now: datetime,
    dashes: Container[int],
) -> list[Quantity]:
    tables = time_words(language)
    has_digits = any(word[-1:].isdecimal() for word in words)
    pieces, word_index = _unglued(words) if has_digits else (tuple(words), None)
    found_numerals = find_amounts(pieces, language, signs=False)
    if not (has_digits or found_numerals) and tables.triggers.isdisjoint(pieces):
        return []
    if word_index:
        dashes = [piece for piece, index in word_index.items() if index in dashes]
    if not has_digits and all(n.weak for n in found_numerals) and tables.cues.isdisjoint(pieces):
        return []  # only articles
    wording = Wording(pieces, language, found_numerals, dashes)
    found = list(durations(wording)) if "duration" in types else []
    days = list(dates(wording, now.date())) if "date" in types or "time" in types else []
    if "date" in types:
        found += days
    if "time" in types:
        found += (q for q in times(wording, now, days) if q.type in types)
    if word_index is None:
        return found
    return [
        q._replace(start=word_index[q.start], end=word_index[q.end])
        for q in found
        if q.start in word_index and q.end in word_index
    ]


def _unglued(words: Sequence[str]) -> tuple[tuple[str, ...], dict[int, int]]:
    """The words with "h30" cut in two, and the word that each piece opens, if it opens one."""
    pieces: list[str] = []
    word_index = {0: 0}
    for index, word in enumerate(words):
        glued = index and words[index - 1][-1:].isdecimal() and _GLUED.fullmatch(word)
        pieces += _RUN.findall(word) if glued else (word,)
        word_index[len(pieces)] = index + 1
    return tuple(pieces), word_index
