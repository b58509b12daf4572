"""What recurs, such as "every other Tuesday", read as a recurrence rule of RFC 5545."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from deixis.lexicon.numbers import Quantity, find_numerals
from deixis.lexicon.numerals import Exact, Numeral, numerals
from deixis.lexicon.phrases import PhraseTable, read_facts, word_at
from deixis.lexicon.wording import time_words

DAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
RULE = re.compile(  # the outline of a rule, as a meaning holds it
    r"FREQ=(SECOND|MINUTE|HOUR|DAI|WEEK|MONTH|YEAR)LY(;[A-Z]+=[-+A-Z0-9,]+)*"
)
MOST_INTERVAL = 1000
_FREQUENCIES = {604_800: "WEEKLY", 86_400: "DAILY", 3600: "HOURLY", 60: "MINUTELY", 1: "SECONDLY"}

_Days = frozenset[int]
_WEEK: _Days = frozenset(range(7))


class _Rule(NamedTuple):
    frequency: str
    interval: int = 1
    days: _Days = frozenset()
    monthly: str = ""  # which day of the month, as a part of the rule

    def __str__(self) -> str:
        if self.days == _WEEK and self.interval == 1:
            return "FREQ=DAILY"
        parts = [f"FREQ={self.frequency}"]
        if self.interval > 1:
            parts.append(f"INTERVAL={self.interval}")
        if self.days:
            parts.append("BYDAY=" + ",".join(DAYS[day] for day in sorted(self.days)))
        return ";".join([*parts, self.monthly] if self.monthly else parts)


class _Found(NamedTuple):
    rule: _Rule
    end: int
    weak: bool = False  # nothing says that it recurs: "Monday to Friday" may be this week's


class _Listed(NamedTuple):
    days: _Days
    end: int
    plural: bool


class _Words:
    """A language's `recurrences.toml`, ready for matching."""

    def __init__(self, language: str) -> None:
        facts = read_facts(language, "recurrences")
        lists = {key: PhraseTable.of(own) for key, own in facts.items() if isinstance(own, list)}
        self.lists = lists
        days = {}
        for word, day in time_words(language).weekdays.items():
            days[word] = (frozenset([day]), False)
            if len(word) > 4:  # "tues" is no plural of "tue"
                days[word + facts["plural"]] = (frozenset([day]), True)
        for table, plural in (("days", False), ("plural_days", True)):
            for names, phrases in facts[table].items():
                group = frozenset(map(DAYS.index, names.split(",")))
                days |= dict.fromkeys(phrases.split(", "), (group, plural))
        self.days = PhraseTable(days)
        periods: dict[str, _Rule] = {}
        for text, phrases in facts["periods"].items():
            frequency, _, interval = text.removeprefix("FREQ=").partition(";INTERVAL=")
            periods |= dict.fromkeys(phrases.split(", "), _Rule(frequency, int(interval or 1)))
        self.periods = PhraseTable(periods)
        # A sentence with none of these words holds no recurrence.
        times, months = time_words(language), (*facts["of_month"], *facts["of_every_month"])
        self.cues = frozenset(phrase.split()[-1] for phrase in (*days, *periods, *months)).union(
            times.seconds, times.months_long, times.short_weekdays
        )


@cache
def _words(language: str) -> _Words:
    return _Words(language)


def recurrences(words: Sequence[str], language: str) -> list[Quantity]:
    """Each recurrence, whole. One that opens with "on" is also offered without it, and so
    is one that ends in a part of the day, which the reader of times heeds."""
    if _words(language).cues.isdisjoint(words):
        return []
    return list(_Reader(tuple(words), language).scan())


class _Reader:
    def __init__(self, words: tuple[str, ...], language: str) -> None:
        self.words, self.language, self.tables = words, language, _words(language)
        found = find_numerals(words, language, signs=False)
        self.numbers: dict[int, list[Numeral]] = {}
        for number in found:
            self.numbers.setdefault(number.start, []).append(number)

    def scan(self) -> Iterator[Quantity]:
        start = 0
        while start < len(self.words):
            inner = self._past("on", start)
            own = self._at(start)
            found = own or (self._at(inner) if inner else None)
            if found is None:
                start += 1
                continue
            part = time_words(self.language).day_parts.skip(self.words, found.end)
            ends = (found.end, part) if found.rule.days and part > found.end else (found.end,)
            for at, end in product((start,) if own or not inner else (start, inner), ends):
                yield Quantity(at, end, "recurrence", str(found.rule), found.weak)
            start = found.end

    def _past(self, name: str, at: int) -> int | None:
        """The end of a phrase of the named list, if one stands here."""
        found = self.tables.lists[name].match(self.words, at)
        return found[1] if found else None

    def _at(self, start: int) -> _Found | None:
        every = self._past("every", start)
        ways = [
            self._day_of_month(every or start, bool(every)),
            self._period(start),
            self._one_in_two(start),
            self._every(every) if every else self._bare_days(start),
        ]
        found = max(filter(None, ways), key=lambda way: way.end, default=None)
        return found and self._excepted(self._refined(found))

    def _period(self, start: int) -> _Found | None:
        if fixed := self.tables.periods.match(self.words, start):
            return _Found(*fixed)
        once = self._past("once", start)
        return self._unit(once, 1) if once else None

    def _unit(self, at: int, count: Exact) -> _Found | None:
        """That many of the unit of time that stands here, in the largest unit that is whole."""
        tables, word = time_words(self.language), word_at(self.words, at)
        if months := tables.months_long.get(word):
            whole = months == 12 and count.denominator == 1
            frequency, interval = ("YEARLY", count) if whole else ("MONTHLY", count * months)
        elif (size := tables.seconds.get(word)) and word not in tables.abbreviations:
            unit = next((u for u in _FREQUENCIES if u <= size and not size * count % u), 1)
            frequency, interval = _FREQUENCIES[unit], size * count // unit
        else:
            return None
        if interval.denominator != 1 or not 0 < interval <= MOST_INTERVAL:
            return None
        return _Found(_Rule(frequency, int(interval)), at + 1)

    def _every(self, at: int) -> _Found | None:
        first = any(n.ordinal and n.value == 1 for n in self.numbers.get(at, ()))
        if (first or self._past("last", at)) and (which := self._which(at)):
            by_weekday = which[0].startswith("BYDAY")  # "every first Monday"
            return _Found(_Rule("MONTHLY", monthly=which[0]), which[1]) if by_weekday else None
        counts: list[tuple[Exact, int]] = [(n.value, n.end) for n in self.numbers.get(at, ())]
        if other := self._past("other", at):
            counts.append((2, other))
        for count, after in (*counts, (1, at)):
            if listed := self._days(after):
                fits = isinstance(count, int) and 0 < count <= MOST_INTERVAL
                if fits and (count == 1 or len(listed.days) < 5):
                    return _Found(_Rule("WEEKLY", int(count), listed.days), listed.end)
                return None
            if count.denominator != 1:  # "every half an hour"
                after = numerals(self.language).of.skip(self.words, after)
            if found := self._unit(after, count):
                return found
        return None

    def _one_in_two(self, start: int) -> _Found | None:
        if word_at(self.words, start) not in numerals(self.language).articles:
            return None
        found = self._unit(start + 1, 2)
        if listed := self._days(start + 1):
            found = _Found(_Rule("WEEKLY", 2, listed.days), listed.end)
        end = found and self._past("one_in_two", found.end)
        return found._replace(end=end) if found and end else None

    def _bare_days(self, start: int) -> _Found | None:
        """With no "every". One day in the singular is a date."""
        habitual, other = self._past("habitual", start), self._past("other", start)
        listed = self._days(habitual or other or self._past("since", start) or start)
        if listed is None or not (listed.plural or habitual or len(listed.days) > 1):
            return None
        return _Found(
            _Rule("WEEKLY", 2 if other else 1, listed.days), listed.end, not listed.plural
        )

    def _days(self, at: int) -> _Listed | None:
        """A list of days, of ranges of days, and of groups such as "weekends"."""
        days: set[int] = set()
        end, plural = at, False
        while found := self._day(at, bool(days)):
            (own, many), end = found
            through = self._past("through", end)
            last = self._day(through, True) if through else None
            if last and len(own) == len(last[0][0]) == 1:
                first, final, end = min(own), min(last[0][0]), last[1]
                own = frozenset((first + n) % 7 for n in range((final - first) % 7 + 1))
            days |= own
            plural = plural or many
            at = self._past("joins", end) or end
        plural = plural or word_at(self.words, end) in time_words(self.language).plural_parts
        return _Listed(frozenset(days), end, plural) if days else None

    def _day(self, at: int, listed: bool) -> tuple[tuple[_Days, bool], int] | None:
        """A short name that is also a word, such as "sat", counts only beside another day."""
        short = time_words(self.language).short_weekdays
        if (day := short.get(word_at(self.words, at))) is None:
            return self.tables.days.match(self.words, at)
        after = self._past("joins", at + 1) or self._past("through", at + 1) or at + 1
        beside = word_at(self.words, after) in short or self.tables.days.match(self.words, after)
        return ((frozenset([day]), False), at + 1) if listed or beside else None

    def _day_of_month(self, at: int, every: bool) -> _Found | None:
        """As in "first Monday of the month" and "15th of every month"."""
        if (which := self._which(at)) is None:
            return None
        part, after = which
        sure = self._past("of_every_month", after)
        end = sure or self._past("of_month", after)
        return _Found(_Rule("MONTHLY", monthly=part), end, not (sure or every)) if end else None

    def _which(self, at: int) -> tuple[str, int] | None:
        ranks = [(n.value, n.end) for n in self.numbers.get(at, ()) if not n.weak]
        if last := self._past("last", at):
            ranks.append((-1, last))
        for rank, after in sorted(ranks, key=lambda pair: -pair[1])[:1]:
            day = self.tables.days.match(self.words, after)
            if day and len(day[0][0]) == 1:
                named = f"BYDAY={rank}{DAYS[min(day[0][0])]}"
                return (named, day[1]) if rank in (-1, 1, 2, 3, 4, 5) else None
            if isinstance(rank, int) and rank != 0 and rank <= 31:
                return f"BYMONTHDAY={rank}", self._past("day", after) or after
        return None

    def _refined(self, found: _Found) -> _Found:
        """With the days that follow a period: "every week on Monday", "monthly on the 1st"."""
        rule, on = found.rule, self._past("on", found.end)
        if rule.days or rule.monthly:
            return found
        daily = rule == _Rule("DAILY")
        at = on or self._past("since", found.end) or found.end
        if (daily or rule.frequency == "WEEKLY") and (listed := self._days(at)):
            if not daily or len(listed.days) > 1:
                return _Found(_Rule("WEEKLY", rule.interval, listed.days), listed.end)
        elif rule.frequency == "MONTHLY" and on and (which := self._which(on)):
            ranked = self._past("last", on) or any(n.ordinal for n in self.numbers[on])
            if ranked or self._past("habitual", found.end):  # and not "monthly at 9"
                return _Found(rule._replace(monthly=which[0]), which[1])
        return found

    def _excepted(self, found: _Found) -> _Found:
        days = _WEEK if found.rule == _Rule("DAILY") else found.rule.days
        but = self._past("but", found.end)
        listed = self._days(but) if but else None
        if listed is None or not days - listed.days:
            return found
        rule = found.rule._replace(frequency="WEEKLY", days=days - listed.days)
        return _Found(rule, listed.end, found.weak)
