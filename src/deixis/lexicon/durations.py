"""Lengths of time, and the relative expressions made of them ("in ten minutes")."""

from __future__ import annotations

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from deixis.lexicon.numbers import Quantity, plain
from deixis.lexicon.numerals import Exact, numerals
from deixis.lexicon.wording import Wording

MINUTE, HOUR, DAY = 60, 3600, 86_400
_MONTH = 30 * DAY  # only to rank months among the other units

_STOPWATCH = re.compile(r"(\d{1,4}):([0-5]\d)(?::([0-5]\d))?")


class Length(NamedTuple):
    """Months are kept apart from seconds, since only a calendar can say how long they are."""

    end: int
    seconds: Exact
    months: Exact = 0
    weak: bool = False

    @property
    def spans_days(self) -> bool:
        return bool(self.months) or not -DAY < self.seconds < DAY


def durations(wording: Wording) -> Iterator[Quantity]:
    index = 0
    while (index := wording.next_opener(index)) < len(wording.words):
        length = length_at(wording, index)
        if length and not length.months and length.seconds >= 0:
            yield Quantity(index, length.end, "duration", plain(length.seconds), length.weak)
        elif length and length.months:
            yield Quantity(index, length.end, "duration", 0, flaw="no length")
        index = length.end if length else index + 1


def shift_at(wording: Wording, start: int) -> Length | None:
    """A signed distance from now: "in three days", "two hours ago"."""
    sign, at = wording.tables.leading.match(wording.words, start) or (0, start)
    length = length_at(wording, at)
    if length is None:
        return None
    trailing, end = wording.tables.trailing.match(wording.words, length.end) or (0, length.end)
    sign = sign or trailing
    return Length(end, sign * length.seconds, sign * length.months) if sign else None


def length_at(wording: Wording, start: int) -> Length | None:
    """The longest run of amounts in falling units."""
    if stopwatch := _stopwatch(wording, start):
        return stopwatch
    first = _term(wording, start)
    implied = first is None and wording.word(start) in wording.tables.singular_units
    if implied:  # "the next hour and a half"
        first = 1, start + 1
    if first is None:
        return None
    terms = [first]
    conjunction = numerals(wording.language).conjunction
    while True:
        end = terms[-1][1]
        term = _term(wording, end + (wording.word(end) == conjunction))
        if term is None or _size(wording, term[1]) >= _size(wording, end):
            break
        terms.append(term)
    extra, after = _tail(wording, end)
    if implied and after == start + 1:
        return None
    terms.append((extra, end))
    tables = wording.tables
    seconds = sum(n * tables.seconds.get(wording.word(at - 1), 0) for n, at in terms)
    months = sum(n * tables.months_long.get(wording.word(at - 1), 0) for n, at in terms)
    return Length(after, seconds, months, after == start + 2 and _is_doubtful(wording, start))


def _size(wording: Wording, end: int) -> int:
    """The size of the unit that stands just before `end`."""
    unit = wording.word(end - 1)
    return wording.tables.seconds.get(unit) or wording.tables.months_long[unit] * _MONTH


def _term(wording: Wording, start: int) -> tuple[Exact, int] | None:
    """An amount, and the end of the unit after it."""
    amount = wording.cardinals.get(start)
    if amount is None:
        return None
    at = amount.end
    scaled = wording.word(at - 1) in wording.numerals.scales  # "une dizaine de minutes"
    if scaled or amount.value.denominator != 1:  # "three quarters of an hour"
        at = numerals(wording.language).of.skip(wording.words, at)
    unit = wording.word(at)
    if unit in wording.tables.abbreviations and not wording.word(at - 1)[-1].isdecimal():
        return None
    return (amount.value, at + 1) if wording.tables.is_unit(unit) else None


def _tail(wording: Wording, end: int) -> tuple[Exact, int]:
    """The share of the last unit that follows it, as in "an hour and a half" or "1 h 30"."""
    if fraction := numerals(wording.language).added.match(wording.words, end):
        return fraction
    count = wording.integer(end)
    joined = wording.integer(end + 1) if wording.word(end) == wording.numerals.conjunction else None
    if joined and joined[1] == len(wording.words):  # "an hour and ten", but no "ten people"
        count = joined
    if count is None or count[0] >= 60 or _size(wording, end) not in (MINUTE, HOUR):
        return 0, end
    if wording.is_measure(count[1]) or wording.is_hour(count[1]):
        return 0, end
    return Fraction(count[0], 60), count[1]


def _stopwatch(wording: Wording, start: int) -> Length | None:
    """Read "1:30:00" and "1:30 hours". A bare "1:30" could be minutes or hours."""
    digits = _STOPWATCH.fullmatch(wording.word(start))
    if digits is None:
        return None
    unit = wording.tables.seconds.get(wording.word(start + 1))
    sixtieths = int(digits[1]) * 60 + int(digits[2])
    if digits[3]:
        return Length(start + 1 + (unit == HOUR), sixtieths * MINUTE + int(digits[3]))
    return Length(start + 2, sixtieths * unit // 60) if unit in (MINUTE, HOUR) else None


def _is_doubtful(wording: Wording, start: int) -> bool:
    """Whether two words may be no duration at all: "5 m (ahead)", "a night (light)"."""
    if wording.word(start + 1) in wording.tables.abbreviations:
        return True
    amount = wording.cardinals.get(start)
    other = (
        start + 1 in wording.ordinals or wording.word(start + 1) in wording.tables.doubtful_units
    )
    return amount is not None and amount.weak and other
