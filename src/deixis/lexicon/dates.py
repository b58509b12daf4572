"""Days of the calendar, relative to today.

Each reader returns how far an expression reaches even when it names no possible day, so that no
part of "friday february 30th" is offered by itself.
"""

from __future__ import annotations

import re
from calendar import monthrange
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from typing import NamedTuple

from deixis.lexicon.durations import DAY, Length, length_at, shift_at
from deixis.lexicon.numbers import Quantity
from deixis.lexicon.numerals import numerals
from deixis.lexicon.wording import Wording

_YEARS = range(1000, 3000)  # a number outside this, after a date, is about something else
_LEAP_GAP = 8  # the most years from one 29 February to the next
_YEAR_FIRST = re.compile(r"(\d{4})([-/.])(\d\d?)\2(\d\d?)")
_YEAR_LAST = re.compile(r"(\d\d?)([/.])(\d\d?)(?:\2(\d{4}|\d\d))?")


class _Day(NamedTuple):
    end: int
    day: date | None
    weak: bool = False


def dates(wording: Wording, today: date) -> Iterator[Quantity]:
    reader, tables, words = _Reader(wording, today), wording.tables, wording.words
    index = 0
    while (index := wording.next_opener(index)) < len(words):
        start = tables.articles.skip(words, index)
        idiom_end = tables.idioms.skip(words, index)
        after_article = start > index or wording.word(start - 1) in tables.day_cues
        found = None if idiom_end > index else reader.expression(start, after_article)
        if found is None:
            inner = wording.ordinals.get(index) or wording.cardinals.get(index)
            index = max(idiom_end, inner.end if inner else index + 1)
            continue
        if found.day:
            for first in sorted({index, start}):
                yield Quantity(first, found.end, "date", found.day.isoformat(), found.weak)
        # The "morgen" of "heute morgen" is a part of that day, and not another day.
        index = tables.day_parts.skip(words, found.end)


class _Reader:
    def __init__(self, wording: Wording, today: date) -> None:
        self.wording, self.today = wording, today
        self.words, self.tables = wording.words, wording.tables

    def expression(self, start: int, after_article: bool) -> _Day | None:
        if counted := self.counted(start):
            return counted
        if shift := self.shift(start):
            return _Day(shift.end, _moved(self.today, shift))
        found = self.simple(start, after_article)
        if found and not found.weak and (shift := self.shift(found.end)):  # "today in a week"
            return _Day(shift.end, _moved(found.day, shift))
        return found

    def shift(self, start: int) -> Length | None:
        shift = shift_at(self.wording, start)
        return shift if shift and shift.spans_days else None

    def counted(self, start: int) -> _Day | None:
        """Read "a week from friday" and "two days before the third of march"."""
        length = length_at(self.wording, start)
        if length is None or not length.spans_days:
            return None
        sign, at = self.tables.directions.match(self.words, length.end) or (0, length.end)
        if not sign or self.wording.word(length.end) in self.tables.range_links:
            return None
        bare = self.tables.articles.skip(self.words, at)
        origin = self.simple(bare, bare > at)
        shift = Length(length.end, sign * length.seconds, sign * length.months)
        return _Day(origin.end, _moved(origin.day, shift)) if origin else None

    def simple(self, start: int, after_article: bool) -> _Day | None:
        if named := self.tables.days.match(self.words, start):
            return _Day(named[1], _moved(self.today, Length(0, named[0] * DAY)))
        return self.weekday(start) or self.calendar(start, after_article)

    def weekday(self, start: int) -> _Day | None:
        tables, words = self.tables, self.words
        rank = self.wording.ordinals.get(start)
        which, at = tables.before_weekday.match(words, start) or ("", rank.end if rank else start)
        weekday = tables.weekdays.get(self.wording.word(at))
        if weekday is None:
            return None
        which, end = tables.after_weekday.match(words, at + 1) or (which, at + 1)
        bare = tables.articles.skip(words, end)
        stated = self.calendar(bare, after_article=True)
        is_time = stated and stated.weak and bare == end and stated.end in self.wording.cardinals
        if stated and not is_time:  # "friday the third of march", but not "Freitag 17 30"
            agrees = stated.day is not None and stated.day.weekday() == weekday
            return _Day(stated.end, stated.day if agrees else None)
        month = tables.of.skip(words, end)
        if rank or (month > end and self.wording.word(month) in tables.months):
            return _Day(end, None)  # "the last friday of march" is not read
        ahead = _days_ahead(which, weekday - self.today.weekday())
        return _Day(end, _moved(self.today, Length(0, ahead * DAY)))

    def calendar(self, start: int, after_article: bool) -> _Day | None:
        tables, words = self.tables, self.words
        if digits := self.digits(self.wording.word(start), start + 1):
            return digits
        if month := tables.months.get(self.wording.word(start)):
            day = self.day_number(tables.articles.skip(words, start + 1))
            if day is None or tables.day_first or self.year(start + 1):
                return None
            return self.in_month(day[0], month, day[1])
        day = self.day_number(start)
        if day is None:
            return None
        at = tables.of.skip(words, day[1])
        if month := tables.months.get(self.wording.word(at)):
            return self.in_month(day[0], month, at + 1)
        if other := tables.other_months.match(words, at):
            return _Day(other[1], _first_valid([(*_month(self.today, other[0]), day[0])]))
        if start in self.wording.ordinals or (after_article and tables.day_first):
            months = (_month(self.today, ahead) for ahead in range(3))
            found = _first_valid(((*month, day[0]) for month in months), self.today)
            return _Day(day[1], found, weak=True) if found else None
        return None

    def day_number(self, start: int) -> tuple[int, int] | None:
        if ordinal := self.wording.ordinals.get(start):
            return int(ordinal.value), ordinal.end
        found = self.wording.integer(start)
        if found and (self.wording.is_measure(found[1]) or self.wording.is_hour(found[1])):
            return None
        return found

    def in_month(self, day: int, month: int, end: int) -> _Day:
        if year := self.year(self.tables.before_year.skip(self.words, end)):
            return _Day(year[1], _first_valid([(year[0], month, day)]))
        return _Day(end, self.upcoming(month, day))

    def upcoming(self, month: int, day: int) -> date | None:
        years = range(self.today.year, self.today.year + _LEAP_GAP + 1)
        return _first_valid(((year, month, day) for year in years), self.today)

    def year(self, start: int) -> tuple[int, int] | None:
        if other := self.tables.other_years.match(self.words, start):
            return self.today.year + other[0], other[1]
        found = self.wording.integer(start)
        if found and found[0] in (19, 20):  # "twenty twenty eight", "nineteen oh five"
            zero = self.wording.word(found[1]) in numerals(self.wording.language).zeros
            rest = self.wording.integer(found[1] + zero)
            if rest and rest[0] in (range(10) if zero else range(10, 100)):
                found = found[0] * 100 + rest[0], rest[1]
        if found is None or self.wording.is_measure(found[1]) or self.wording.is_hour(found[1]):
            return None
        return found if found[0] in _YEARS else None

    def digits(self, word: str, end: int) -> _Day | None:
        if iso := _YEAR_FIRST.fullmatch(word):
            return _Day(end, _first_valid([(int(iso[1]), int(iso[3]), int(iso[4]))]))
        parts = _YEAR_LAST.fullmatch(word)
        if parts is None or self.wording.is_hour(end) or self.wording.is_measure(end):
            return None
        day, month, year = int(parts[1]), int(parts[3]), parts[4]
        orders = {(month, day)} if self.tables.day_first else {(month, day), (day, month)}
        if year:
            full = int(year) if len(year) == 4 else 2000 + int(year)
            days = {_first_valid([(full, *order)]) for order in orders} - {None}
            return _Day(end, days.pop() if len(days) == 1 else None)
        days = {self.upcoming(*order) for order in orders} - {None}
        if len(days) != 1 or (parts[2] == "." and not self.tables.day_first):
            return None
        return _Day(end, days.pop(), weak=True)


def _days_ahead(which: str, within_week: int) -> int:
    """Days from today to a weekday, which is `within_week` days away in this Monday's week."""
    coming = within_week % 7 or 7
    return {
        "this": within_week % 7,
        "last": within_week % 7 - 7,
        "after next": coming + 7,
        "this week": within_week,
        "next week": within_week + 7,
        "last week": within_week - 7,
    }.get(which, coming)


def _month(day: date, ahead: int) -> tuple[int, int]:
    year, month = divmod(day.year * 12 + day.month - 1 + ahead, 12)
    return year, month + 1


def _first_valid(days: Iterable[tuple[int, int, int]], since: date = date.min) -> date | None:
    for parts in days:
        try:
            day = date(*parts)
        except (ValueError, OverflowError):
            continue
        if day >= since:
            return day
    return None


def _moved(day: date | None, shift: Length) -> date | None:
    """A day moved by whole months and days. A month on from 31 January ends February."""
    if day is None or shift.months.denominator != 1 or shift.seconds % DAY:
        return None
    year, month = _month(day, int(shift.months))
    try:
        day = date(year, month, min(day.day, monthrange(year, month)[1]))
        return day + timedelta(days=shift.seconds // DAY)
    except (ValueError, OverflowError):
        return None
