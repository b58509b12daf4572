"""Days of the calendar, relative to today.

Each reader returns how far an expression reaches even when it names no possible day, so that no
part of "friday february 30th" is offered by itself.
"""

from __future__ import annotations

from calendar import monthrange
from collections.abc import Iterator
from datetime import date, timedelta

from deixis.lexicon.days import (
    YEARS,
    Day,
    first_valid,
    full_year,
    in_digits,
    month_ahead,
    nth_weekday,
    upcoming,
)
from deixis.lexicon.durations import DAY, Length, length_at, shift_at
from deixis.lexicon.numbers import Quantity
from deixis.lexicon.wording import Wording

_WEEK = 7 * DAY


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
        else:
            yield Quantity(start, found.end, "date", "", found.weak, flaw=found.flaw)
        # The "morgen" of "heute morgen" is a part of that day, and not another day.
        index = tables.day_parts.skip(words, found.end)


class _Reader:
    def __init__(self, wording: Wording, today: date) -> None:
        self.wording, self.today = wording, today
        self.words, self.tables = wording.words, wording.tables

    def expression(self, start: int, after_article: bool) -> Day | None:
        if counted := self.counted(start) or self.beside(start):
            return counted
        if shift := self.shift(start):
            return self.in_week(Day(shift.end, _moved(self.today, shift)), shift)
        found = self.simple(start, after_article)
        if found and not found.weak and (shift := self.shift(found.end)):  # "today in a week"
            return Day(shift.end, _moved(found.day, shift))
        return found

    def shift(self, start: int) -> Length | None:
        shift = shift_at(self.wording, start)
        return shift if shift and shift.spans_days else None

    def in_week(self, found: Day, shift: Length) -> Day:
        """Read the weekday of "in two weeks on friday"."""
        at = self.tables.prepositions.skip(self.words, found.end)
        weekday = self.tables.weekdays.get(self.wording.word(at))
        if weekday is None or found.day is None or shift.months or shift.seconds % _WEEK:
            return found
        return Day(at + 1, _days_on(found.day, weekday - found.day.weekday()))

    def origin(self, start: int) -> Day | None:
        """The day that another is counted from."""
        bare = self.tables.articles.skip(self.words, start)
        return self.simple(bare, bare > start)

    def beside(self, start: int) -> Day | None:
        """Read "the day after easter", "the monday before christmas" and "two fridays ago"."""
        tables, words = self.tables, self.words
        if (offset := tables.offsets.match(words, start)) and (origin := self.origin(offset[1])):
            return origin._replace(day=_days_on(origin.day, offset[0]))
        count, at = self.wording.integer(start) or (0, start)
        word = self.wording.word(at)
        weekday = tables.weekdays.get(word.removesuffix("s") if count else word)
        if weekday is None:
            return None
        if count:
            sign, end = tables.trailing.match(words, at + 1) or (0, at)
            origin = Day(end, self.today)
        else:
            sign, end = tables.directions.match(words, at + 1) or (0, at)
            link = self.wording.word(at + 1)
            ranged = link in tables.range_links or link in tables.range_openers
            origin = self.origin(end) if sign and not ranged else None
        if not sign or origin is None or origin.weak:
            return None
        if origin.day is None:
            return origin
        days = sign * (weekday - origin.day.weekday()) % 7 or 7
        return Day(origin.end, _days_on(origin.day, sign * (days + 7 * max(count - 1, 0))))

    def counted(self, start: int) -> Day | None:
        """Read "a week from friday" and "two days before the third of march"."""
        length = length_at(self.wording, start)
        if length is None or not length.spans_days:
            return None
        sign, at = self.tables.directions.match(self.words, length.end) or (0, length.end)
        link = self.wording.word(length.end)
        if link in self.tables.weeks_on and not (length.months or length.seconds % _WEEK):
            lasts = self.wording.word(start - 1) in self.tables.lasting  # "for a week on friday"
            if not lasts and self.wording.word(at + 1) in self.tables.weekdays:
                sign, at = 1, at + 1
        if not sign or link in self.tables.range_links:
            return None
        origin = self.origin(at)
        shift = Length(length.end, sign * length.seconds, sign * length.months)
        return origin and origin._replace(day=_moved(origin.day, shift), weak=False)

    def simple(self, start: int, after_article: bool) -> Day | None:
        if named := self.tables.days.match(self.words, start):
            return Day(named[1], _days_on(self.today, named[0]))
        found = self.holiday(start) or self.ranked_weekday(start) or self.weekday(start)
        return found or self.calendar(start, after_article)

    def holiday(self, start: int) -> Day | None:
        tables, words, today = self.tables, self.words, self.today
        which, at = tables.before_weekday.match(words, start) or ("", start)
        if (found := tables.holidays.match(words, at)) is None:
            return None
        holiday, end = found
        if year := self.year(end):
            return Day(year[1], holiday.in_year(year[0]), flaw="which day")
        if (after := tables.after_weekday.match(words, end)) and after[0] in ("next", "last"):
            which, end = after
        days = [day for ahead in (-1, 0, 1) if (day := holiday.in_year(today.year + ahead))]
        if which == "last":
            day = max((day for day in days if day < today), default=None)
        else:
            later = (day for day in days if day > today or (day == today and which != "next"))
            day = min(later, default=None) if which in ("", "this", "next") else None
        return Day(end, day, flaw="which day")

    def ranked_weekday(self, start: int) -> Day | None:
        """Read "the first monday of march" and "the last day of next month"."""
        tables, wording, today = self.tables, self.wording, self.today
        if ordinal := wording.ordinals.get(start):
            rank, at = int(ordinal.value) - 1, ordinal.end
        elif wording.word(start) in tables.last:
            rank, at = -1, start + 1
        else:
            return None
        weekday = tables.weekdays.get(wording.word(at))
        if weekday is None and not (rank < 0 and tables.seconds.get(wording.word(at)) == DAY):
            return None
        after = max(tables.of.skip(self.words, at + 1), tables.before_year.skip(self.words, at + 1))
        if other := tables.other_months.match(self.words, after):
            months, end, since = [month_ahead(today, other[0])], other[1], date.min
        elif some := tables.some_month.match(self.words, after):
            months, end, since = [month_ahead(today, n) for n in range(2)], some[1], today
        elif month := tables.months.get(wording.word(after)):
            year = self.year(after + 1)
            years = [year[0]] if year else [today.year, today.year + 1]
            months, end = [(own, month) for own in years], year[1] if year else after + 1
            since = date.min if year else today
        else:
            return Day(at + 1, None, flaw="which day") if ordinal else None
        days = ((*month, nth_weekday(*month, weekday, rank)) for month in months)
        return Day(end, first_valid(days, since))

    def weekday(self, start: int) -> Day | None:
        tables, words = self.tables, self.words
        which, at = tables.before_weekday.match(words, start) or ("", start)
        word = self.wording.word(at)
        weekday = tables.weekdays.get(word, tables.short_weekdays.get(word))
        if weekday is None or self.wording.word(at + 1) in tables.plural_parts:
            return None
        which, end = tables.after_weekday.match(words, at + 1) or (which, at + 1)
        bare = tables.articles.skip(words, end)
        stated = self.calendar(bare, after_article=True)
        is_time = stated and stated.weak and bare == end and stated.end in self.wording.cardinals
        if word not in tables.weekdays and (stated is None or stated.weak):
            return None
        if stated and not is_time:  # "friday the third of march", but not "Freitag 17 30"
            agrees = stated.day is not None and stated.day.weekday() == weekday
            return Day(stated.end, stated.day if agrees else None)
        month = tables.of.skip(words, end)
        if month > end and self.wording.word(month) in tables.months:
            return Day(month + 1, None, flaw="which day")  # "a friday of march"
        ahead = _days_ahead(which, weekday - self.today.weekday())
        return Day(end, _days_on(self.today, ahead))

    def calendar(self, start: int, after_article: bool) -> Day | None:
        tables, words = self.tables, self.words
        if digits := in_digits(self.wording, start, self.today):
            return digits
        if month := tables.months.get(self.wording.word(start)):
            day = self.day_number(tables.articles.skip(words, start + 1))
            if day is None or self.year(start + 1):
                return None
            if tables.day_first and day[1] < len(words) and not self.year(day[1]):
                return None  # "en mars 3 personnes"
            return self.in_month(day[0], month, day[1])
        day = self.day_number(start)
        if day is None:
            return None
        at = tables.of.skip(words, day[1])
        if month := tables.months.get(self.wording.word(at)):
            if day[0] in YEARS and (stated := self.day_number(at + 1)):  # "2028 May 3"
                return Day(stated[1], first_valid([(day[0], month, stated[0])]))
            return self.in_month(day[0], month, at + 1)
        if tables.ordinal_months and (numbered := self.day_number(at)) and numbered[0] <= 12:
            ordinals = self.wording.ordinals  # "am dritten vierten", "7. vierter", "siebter 4."
            if at in ordinals or (start in ordinals and numbered[1] == len(words)):
                return self.in_month(day[0], *numbered)
        if other := tables.other_months.match(words, at):
            return Day(other[1], first_valid([(*month_ahead(self.today, other[0]), day[0])]))
        if start in self.wording.ordinals or (after_article and tables.day_first):
            months = (month_ahead(self.today, ahead) for ahead in range(3))
            found = first_valid(((*month, day[0]) for month in months), self.today)
            return Day(day[1], found, weak=True) if found else None
        return None

    def day_number(self, start: int) -> tuple[int, int] | None:
        if ordinal := self.wording.ordinals.get(start):
            return int(ordinal.value), ordinal.end
        found = self.wording.integer(start)
        if found and (self.wording.is_measure(found[1]) or self.wording.is_hour(found[1])):
            return None
        return found

    def in_month(self, day: int, month: int, end: int) -> Day:
        if year := self.year(end):
            return Day(year[1], first_valid([(year[0], month, day)]))
        return Day(end, upcoming(month, day, self.today))

    def year(self, start: int) -> tuple[int, int] | None:
        """The year that follows a day, with any word that leads to it."""
        wording, at = self.wording, self.tables.before_year.skip(self.words, start)
        if other := self.tables.other_years.match(self.words, at):
            return self.today.year + other[0], other[1]
        found = wording.integer(at)
        if found and found[0] in (19, 20):  # "twenty twenty eight", "nineteen oh five"
            zero = wording.word(found[1]) in wording.numerals.zeros
            rest = wording.integer(found[1] + zero)
            if rest and rest[0] in (range(10) if zero else range(10, 100)):
                found = found[0] * 100 + rest[0], rest[1]
        if found is None or wording.is_measure(found[1]) or wording.is_hour(found[1]):
            return None
        if 31 < found[0] < 100 and at > start and found[1] == len(self.words):  # "of '87"
            return full_year(found[0], self.today), found[1]
        return found if found[0] in YEARS else None


def _days_ahead(which: str, within_week: int) -> int:
    """Days from today to a weekday, which is `within_week` days away in this Monday's week."""
    coming = within_week % 7 or 7
    return {
        "this": within_week % 7,
        "last": within_week % 7 - 7,
        "after next": coming + 7,
        "in a fortnight": coming + 14,
        "this week": within_week,
        "next week": within_week + 7,
        "last week": within_week - 7,
    }.get(which, coming)


def _days_on(day: date | None, days: int) -> date | None:
    return _moved(day, Length(0, days * DAY))


def _moved(day: date | None, shift: Length) -> date | None:
    """A day moved by whole months and days. A month on from 31 January ends February."""
    if day is None or shift.months.denominator != 1 or shift.seconds % DAY:
        return None
    year, month = month_ahead(day, int(shift.months))
    try:
        day = date(year, month, min(day.day, monthrange(year, month)[1]))
        return day + timedelta(days=shift.seconds // DAY)
    except (ValueError, OverflowError):
        return None
