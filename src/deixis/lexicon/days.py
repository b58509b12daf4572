"""The calendar's arithmetic, and dates that are written in digits alone."""

from __future__ import annotations

import re
from calendar import monthrange
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from deixis.lexicon.numbers import Flaw
from deixis.lexicon.wording import Wording

YEARS = range(1000, 3000)  # a number outside this, after a date, is about something else
_LEAP_GAP = 8  # the most years from one 29 February to the next
_YEARS_AHEAD = 20  # a year of two digits that would be further off is of the century before
_YEAR_FIRST = re.compile(r"(\d{4})([-/. ])(\d\d?)\2(\d\d?)")
_COMPACT = re.compile(r"((?:19|20)\d\d)()(\d\d)(\d\d)")
_YEAR_LAST = re.compile(r"(\d\d?)([/. ])(\d\d?)(?:\2(\d{4}|\d\d))?")


class Day(NamedTuple):
    end: int
    day: date | None
    weak: bool = False
    flaw: Flaw = "no day"  # why there is none


def in_digits(wording: Wording, start: int, today: date) -> Day | None:
    """Read "2028-02-13", "13.2." and "20280213". Dashes and spaces make three words of a date."""
    if not wording.word(start)[-1:].isdecimal():
        return None
    three = wording.words[start : start + 3]
    if len(three) == 3 and all(map(str.isdecimal, three)):
        found = _written(wording, " ".join(three), start + 3, today)
        dashed = start + 1 in wording.dashes and start + 2 in wording.dashes
        if found and (dashed or any(int(word) in YEARS for word in three)):
            return found
        if found and found.day and int(three[2]) > 59:  # no day, hour or minute
            return found._replace(weak=True)
    return _written(wording, three[0], start + 1, today)


def _written(wording: Wording, text: str, end: int, today: date) -> Day | None:
    if iso := _YEAR_FIRST.fullmatch(text) or _COMPACT.fullmatch(text):
        return Day(end, first_valid([(int(iso[1]), int(iso[3]), int(iso[4]))]), weak=not iso[2])
    parts = _YEAR_LAST.fullmatch(text)
    if parts is None or wording.is_hour(end) or wording.is_measure(end):
        return None
    day, month, year = int(parts[1]), int(parts[3]), parts[4]
    day_first = wording.tables.day_first
    orders = {(month, day)} if day_first else {(month, day), (day, month)}
    if year:
        full = int(year) if len(year) == 4 else full_year(int(year), today)
        days = {first_valid([(full, *order)]) for order in orders} - {None}
        if len(days) > 1:
            return Day(end, None, flaw="which day")
        return Day(end, days.pop() if days else None)
    days = {upcoming(*order, today) for order in orders} - {None}
    if len(days) != 1 or (parts[2] == "." and not day_first):
        return None
    return Day(end, days.pop(), weak=True)


def full_year(two_digits: int, today: date) -> int:
    latest = today.year + _YEARS_AHEAD
    return latest - (latest - two_digits) % 100


def upcoming(month: int, day: int, today: date) -> date | None:
    years = range(today.year, today.year + _LEAP_GAP + 1)
    return first_valid(((year, month, day) for year in years), today)


def month_ahead(day: date, ahead: int) -> tuple[int, int]:
    year, month = divmod(day.year * 12 + day.month - 1 + ahead, 12)
    return year, month + 1


def nth_weekday(year: int, month: int, weekday: int | None, index: int) -> int:
    """The day of the month, or 0 if there is none. The first has index 0, and the last -1.
    With no weekday, it is the month's last day."""
    first, length = monthrange(year, month)
    if weekday is None:
        return length
    days = range(1 + (weekday - first) % 7, length + 1, 7)
    return days[index] if index < len(days) else 0


def first_valid(days: Iterable[tuple[int, int, int]], since: date = date.min) -> date | None:
    for parts in days:
        try:
            day = date(*parts)
        except (ValueError, OverflowError):
            continue
        if day >= since:
            return day
    return None
