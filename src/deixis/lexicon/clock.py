"""Times of day.

A time is first read as it stands on the dial. A part of the day, or the other bound of a period,
then chooses between its two halves of the day. Failing those it follows the language's habit, and
stays open for the day and the slot to settle.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import product
from typing import NamedTuple

from deixis.lexicon.durations import DAY, HOUR, MINUTE, length_at, shift_at
from deixis.lexicon.language import load_language
from deixis.lexicon.numbers import OpenHour, Quantity
from deixis.lexicon.numerals import numerals
from deixis.lexicon.periods import HALF_DAY, Time, read_together
from deixis.lexicon.wording import Wording

_DIGITAL = re.compile(r"(\d\d?)([:.]?)(\d\d)(?::(\d\d))?")
_ROUND_MINUTES = (5, 10, 20, 25)  # "ten to six" is a time, but "two to six" is a range


class _Dial(NamedTuple):
    end: int
    seconds: int | None  # after midnight; None if the words name no possible time
    fixed: bool = False  # whether the half of the day is beyond doubt
    weak: bool = False


def times(wording: Wording, now: datetime, days: Sequence[Quantity]) -> Iterator[Quantity]:
    """The times of a sentence, given its dates, whose numbers are not hours. A date is given
    again with its part of the day, as "friday evening", if a time elsewhere has heeded that."""
    reader = _Reader(wording, now, [day for day in days if not day.weak])
    index, found = 0, []
    while (index := wording.next_opener(index)) < len(wording.words):
        time, index = reader.read(index)
        if time:
            found.append(time)
    for day in days:
        if reader.heeded.get(day.end, 0) > day.end:
            yield day._replace(end=reader.heeded[day.end])
    if len(found) > 1:
        read_together(wording, found)
    for time in found:
        if time.seconds is None:
            yield Quantity(time.starts[-1], time.ends[0], "time", "", time.weak, flaw="no time")
            continue
        value, hour = _iso(time.seconds), None
        if time.open:
            hour = OpenHour(_iso(time.seconds + HALF_DAY), time.period, time.doubtful)
        for start, end in product(time.starts, time.ends):
            yield Quantity(start, end, "time", value, time.weak, hour=hour)


def _dial(end: int, hour: int, minute: int = 0, second: int = 0) -> _Dial:
    seconds = hour * HOUR + minute * MINUTE + second
    possible = minute < 60 and second < 60 and seconds <= DAY
    return _Dial(end, seconds if possible else None, fixed=not 1 <= hour <= 12)


def _plus(dial: _Dial, seconds: int, end: int) -> _Dial:
    moved = None if dial.seconds is None else dial.seconds + seconds
    return _Dial(end, moved, dial.fixed)


def _iso(seconds: int) -> str:
    minutes, second = divmod(seconds % DAY, MINUTE)
    return f"{minutes // 60:02}:{minutes % 60:02}" + (f":{second:02}" if second else "")


class _Reader:
    def __init__(self, wording: Wording, now: datetime, days: list[Quantity]) -> None:
        self.wording, self.words, self.tables = wording, wording.words, wording.tables
        self.numerals = numerals(wording.language)
        self.now = now.hour * HOUR + now.minute * MINUTE + now.second
        self.day_ends = {day.start: day.end for day in days}
        self.heeded: dict[int, int] = {}  # from a day's end to that of a part that settled a time
        self.in_day = {index for day in days for index in range(day.start, day.end)}

    def read(self, start: int) -> tuple[Time | None, int]:
        """The expression at `start`, and where to look next."""
        if shift := shift_at(self.wording, start):
            if shift.spans_days:
                return None, shift.end
            return Time([start], [shift.end], self.now + int(shift.seconds)), shift.end
        part = self.day_part(start)
        if part:  # "in the evening at seven"
            at = self.tables.prepositions.skip(self.words, part[1])
            dial = self.offset(at) or self.dial(at)
            if dial and (at > part[1] or not dial.weak):
                return self.settle([start, at], dial, part[0])
        if dial := self.offset(start) or self.dial(start):
            return self.settle([start], dial, None)
        inner = part or self.wording.ordinals.get(start) or self.wording.cardinals.get(start)
        return None, inner[1] if inner else start + 1

    def day_part(self, start: int) -> tuple[int, int] | None:
        """The first hour of the twelve that a part of the day allows, and the phrase's end."""
        day = self.tables.days.match(self.words, start)
        if day and day[0] and start in self.day_ends:  # "morgen" as tomorrow
            return None
        return self.tables.day_parts.match(self.words, start)

    def settle(self, starts: list[int], dial: _Dial, part: int | None) -> tuple[Time, int]:
        """Choose the half of the day. Words that a date may need are offered both in and out."""
        ends = [dial.end]
        if meridiem := self.meridiem(dial.end):
            part, ends = meridiem[0], [meridiem[1]]
        if following := self.day_part(ends[0]):
            part = meridiem[0] if meridiem else following[0]
            ends = [*ends, following[1]] if ends[0] in self.in_day else [following[1]]
        elif part is None:  # "seven on friday evening"
            at = self.tables.prepositions.skip(self.words, dial.end)
            day_end = self.day_ends.get(at) or self.days_end(at)
            if day_end and (beyond := self.day_part(day_end) or self.day_part(day_end - 1)):
                part, self.heeded[day_end] = beyond
        weak = dial.weak and part is None
        if part is None and not dial.fixed:
            part = self.part_of_day_before(starts[0])
        is_open = part is None and not dial.fixed
        literal = part is None and dial.fixed
        return Time(starts, ends, self.half_of_day(dial, part), is_open, weak, literal), ends[-1]

    def days_end(self, start: int) -> int | None:
        """Past the days of something that recurs: "every (morning)", "mondays and fridays"."""
        tables, at = self.tables, start
        while (word := self.wording.word(at)) in tables.recurring or (
            word.removesuffix("s") in tables.weekdays
            or (at > start and word == self.numerals.conjunction)
        ):
            at += 1
        return at if at > start else None

    def meridiem(self, at: int) -> tuple[int, int] | None:
        """Also the letter of "7p", unless it is the article of "at 7 a table"."""
        word = self.wording.word(at)
        found = self.tables.meridiems.match(self.words, at)
        if found or word not in self.tables.short_meridiems:
            return found
        is_article = word in self.numerals.articles and at + 1 < len(self.words)
        if is_article or not self.words[at - 1][-1].isdecimal():
            return None
        return self.tables.short_meridiems[word], at + 1

    def part_of_day_before(self, start: int) -> int | None:
        """That of the last day to be named, as in "tomorrow evening, book a table at eight"."""
        recurring = (at + 1 for at in range(start) if self.words[at] in self.tables.recurring)
        end = max((end for end in (*self.day_ends.values(), *recurring) if end <= start), default=0)
        part = end and (self.day_part(end) or self.day_part(end - 1))
        if not part or part[1] > start or self.moves_on(end, start):
            return None
        self.heeded[end] = part[1]
        return part[0]

    def moves_on(self, start: int, end: int) -> bool:
        """Whether another clause or another time begins among these words."""
        if not load_language(self.wording.language).joins.singles.isdisjoint(self.words[start:end]):
            return True
        links = (self.wording.word(at - 1) for at in self.wording.cardinals if start < at < end)
        return any(link in self.tables.prepositions.values for link in links)

    def half_of_day(self, dial: _Dial, part: int | None) -> int | None:
        if dial.seconds is None:
            return None
        if part is None:
            if dial.fixed or not self.tables.twelve_hour:
                return dial.seconds
            return self.now + ((dial.seconds - self.now) % HALF_DAY or HALF_DAY)
        seconds = part * HOUR + (dial.seconds - part * HOUR) % HALF_DAY
        padded = HOUR <= dial.seconds < 10 * HOUR  # "05:30 pm"
        return None if dial.fixed and not padded and (seconds - dial.seconds) % DAY else seconds

    def offset(self, start: int) -> _Dial | None:
        """Read "ten past five" and "two hours before noon"."""
        length, count = length_at(self.wording, start), self.wording.integer(start)
        if length and not length.months and 0 < length.seconds < DAY:
            seconds, at = int(length.seconds), length.end
        elif count and 0 < count[0] < 60 and start not in self.in_day:
            seconds, at = count[0] * MINUTE, count[1]
            if self.wording.word(at) in self.tables.range_links:
                in_range = self.wording.word(start - 1) in self.tables.range_openers
                hour = self.wording.integer(at + 1)
                rising = self.words[start].isdecimal() and hour and count[0] < hour[0]  # "10 to 11"
                if in_range or rising or count[0] not in _ROUND_MINUTES:
                    return None
        else:
            return None
        direction = self.tables.directions.match(self.words, at)
        opens_range = self.wording.word(at) in self.tables.range_openers
        if direction is None or opens_range or self.day_part(at):
            return None
        dial = self.dial(direction[1])
        return _plus(dial, direction[0] * seconds, dial.end) if dial else None

    def dial(self, start: int) -> _Dial | None:
        if named := self.tables.named_times.match(self.words, start):
            return self.minutes(_Dial(named[1], named[0] * HOUR, fixed=True), marked=True)
        if start in self.in_day:
            return None
        if before := self.tables.before_hour.match(self.words, start):
            named = self.tables.named_times.match(self.words, before[1])
            hour = _Dial(named[1], named[0] * HOUR, True) if named else self.hour(before[1])
            return _plus(hour, before[0] * MINUTE, hour.end) if hour else None
        if digital := self.digital(start):
            return digital
        hour = self.hour(start)
        return self.minutes(hour, marked=not hour.weak) if hour else None

    def hour(self, start: int) -> _Dial | None:
        number = self.wording.cardinals.get(start)
        if number is None or start in self.wording.ordinals:
            return None
        if number.value < 0 or number.value.denominator != 1:
            return None
        end = self.tables.markers.skip(self.words, number.end)
        if end > number.end:
            return _dial(end, int(number.value))
        if number.weak or number.value > 24 or self.wording.is_measure(end):
            return None
        return _dial(end, int(number.value))._replace(weak=True)

    def digital(self, start: int) -> _Dial | None:
        """Read "17:30" and, where the next word shows that they are times, "5.30" and "530"."""
        digits = _DIGITAL.fullmatch(self.wording.word(start))
        if digits is None:
            return None
        end = self.tables.markers.skip(self.words, start + 1)
        sure = digits[2] == ":" or self.wording.is_hour(start + 1)
        if not (sure or digits[2]) or (end == start + 1 and self.wording.is_measure(end)):
            return None
        dial = _dial(end, int(digits[1]), int(digits[3]), int(digits[4] or 0))
        return dial._replace(fixed=dial.fixed or digits[1][0] == "0", weak=not sure)

    def minutes(self, hour: _Dial, marked: bool) -> _Dial:
        """Add the minutes that follow an hour, if any do."""
        if after := self.tables.after_hour.match(self.words, hour.end):
            return _plus(hour, after[0] * MINUTE, after[1])
        at = self.tables.less.skip(self.words, hour.end)
        sign = -1 if at > hour.end else 1
        joined = marked and self.wording.word(at) == self.numerals.conjunction
        zero = self.wording.word(at) in self.numerals.zeros
        at += joined or zero
        count = self.wording.integer(at)
        if count is None or at in self.in_day or at in self.wording.ordinals:
            return hour
        is_hour = count[0] <= (12 if self.tables.twelve_hour else 24)
        if at in self.wording.dashes and is_hour and self.words[at].isdecimal():
            return hour  # "9-11 am", but "6-30 am" and "nine-eleven"
        minutes, end = count
        if self.tables.seconds.get(self.wording.word(end)) == MINUTE and marked:
            end += 1
        elif joined or self.wording.is_measure(end):
            return hour
        if minutes < 10 and not (marked or zero or self.words[at].startswith("0")):
            return hour
        end = end if marked else self.tables.markers.skip(self.words, end)
        return (
            _plus(hour, sign * minutes * MINUTE, end)
            if minutes < 60
            else _Dial(end, None, weak=not marked)
        )
