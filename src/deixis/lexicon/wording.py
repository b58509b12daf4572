"""A sentence prepared for the readers of durations, dates and times, and their vocabulary."""

from __future__ import annotations

from collections.abc import Container, Iterator, Mapping
from functools import cache
from typing import Any

from deixis.lexicon.holidays import Holiday
from deixis.lexicon.numerals import ORDINAL, Numeral, numerals
from deixis.lexicon.phrases import PhraseTable, read_facts, word_at


class TimeWords:
    """A language's `times.toml`, ready for matching. The English file explains each table."""

    def __init__(self, facts: dict[str, Any], holidays: Mapping[str, Holiday]) -> None:
        self.percent = PhraseTable.of(facts["percent"])
        self.prepositions = PhraseTable.of(facts["prepositions"])
        self.leading = PhraseTable[int](facts["relative"]["leading"])
        self.trailing = PhraseTable[int](facts["relative"]["trailing"])
        self.directions = PhraseTable[int](facts["relative"]["directions"])

        durations = facts["durations"]
        self.seconds = _by_word(durations["seconds"])
        self.months_long = _by_word(durations["months"])
        self.abbreviations = frozenset(durations["abbreviations"])
        self.doubtful_units = frozenset(durations["doubtful"])
        self.singular_units = frozenset(durations["singular"])

        dates = facts["dates"]
        self.day_first: bool = dates["day_first"]
        self.articles = PhraseTable.of(dates["articles"])
        self.day_cues = frozenset(dates["day_cues"])
        self.before_year = PhraseTable.of(dates["before_year"])
        self.of = PhraseTable.of(dates["of"])
        self.idioms = PhraseTable.of(dates["idioms"])
        self.days = PhraseTable[int](dates["days"])
        self.months = _by_word(dict(enumerate(dates["months"], 1)))
        self.weekdays = _by_word(dict(enumerate(dates["weekdays"])))
        self.short_weekdays = _by_word(dict(enumerate(dates["short_weekdays"])))
        self.holidays = PhraseTable(holidays)
        self.offsets = PhraseTable[int](dates["offsets"])
        self.weeks_on = frozenset(dates["weeks_on"])
        self.lasting = frozenset(dates["lasting"])
        self.last = frozenset(dates["last"])
        self.ordinal_months: bool = dates["ordinal_months"]
        self.before_weekday = PhraseTable[str](dates["before_weekday"])
        self.after_weekday = PhraseTable[str](dates["after_weekday"])
        self.other_months = PhraseTable[int](dates["other_months"])
        self.some_month = PhraseTable.of(dates["some_month"])
        self.other_years = PhraseTable[int](dates["other_years"])

        clock = facts["clock"]
        self.twelve_hour: bool = clock["twelve_hour"]
        self.markers = PhraseTable.of(clock["markers"])
        self.range_openers = frozenset(clock["range_openers"])
        self.range_links = frozenset(clock["range_links"])
        self.beginnings = frozenset(clock["beginnings"])
        self.endings = frozenset(clock["endings"])
        self.moving = frozenset(clock["moving"])
        self.recurring = frozenset(clock["recurring"])
        self.plural_parts = frozenset(clock["plural_parts"])
        self.hedges = frozenset(clock["hedges"])
        self.short_meridiems: dict[str, int] = clock["short_meridiems"]
        self.named_times = PhraseTable[int](clock["named"])
        self.before_hour = PhraseTable[int](clock["before_hour"])
        self.after_hour = PhraseTable[int](clock["after_hour"])
        self.less = PhraseTable.of(clock["less"])
        self.meridiems = PhraseTable[int](clock["meridiems"])
        day_parts = dict(clock["day_parts"])
        for weekday, number in list(self.weekdays.items()):
            for part in dates["joined_day_parts"]:
                self.weekdays[weekday + part] = number
                day_parts[weekday + part] = day_parts[part]
        self.day_parts = PhraseTable[int](day_parts)

        # A sentence with no number and none of these words holds no quantity.
        self.triggers = frozenset(self.weekdays).union(
            self.singular_units,
            (phrase.split()[-1] for phrase in (*self.days.values, *self.named_times.values)),
            (phrase.split()[-1] for phrase in holidays),
        )
        # Nor does one whose only numbers are articles, if it has none of these.
        self.cues = self.triggers.union(self.seconds, self.months_long, self.markers.vocabulary())
        # No expression begins with any other word, unless with a number.
        openers: list[PhraseTable[Any]]
        openers = [self.leading, self.articles, self.idioms, self.days, self.before_weekday]
        openers += [self.named_times, self.before_hour, self.day_parts, self.holidays]
        openers += [self.offsets]
        self.openers = self.triggers.union(
            self.months, self.short_weekdays, self.last, *(t.first_words() for t in openers)
        )

    def is_unit(self, word: str) -> bool:
        return word in self.seconds or word in self.months_long


def _by_word(spellings: Mapping[Any, str]) -> dict[str, int]:
    return {word: int(value) for value, words in spellings.items() for word in words.split()}


@cache
def time_words(language: str) -> TimeWords:
    return TimeWords(read_facts(language, "times"), dict(_holidays(language)))


def _holidays(language: str) -> Iterator[tuple[str, Holiday]]:
    tables = numerals(language)
    for rule, names in read_facts(language, "holidays").items():
        for name in names.split(", "):
            first, space, rest = name.partition(" ")
            forms = [first]
            if ORDINAL in (parts := tables.split(first)):
                forms = [first + ending for ending in tables.inflections]
                forms.append(str(tables.small.values[parts[0]]))
            yield from ((form + space + rest, Holiday(rule)) for form in forms)


class Wording:
    """Words, with their unsigned numbers indexed by where they start. `dashes` are the places of
    the words that follow a dash, as the 11 of "9-11 am" does."""

    def __init__(
        self,
        words: tuple[str, ...],
        language: str,
        found: list[Numeral],
        dashes: Container[int] = (),
    ) -> None:
        self.words, self.language, self.dashes = words, language, dashes
        self.tables, self.numerals = time_words(language), numerals(language)
        self.cardinals = {n.start: n for n in reversed(found) if not n.ordinal}
        self.ordinals = {n.start: n for n in found if n.ordinal}

    def word(self, index: int) -> str:
        return word_at(self.words, index)

    def link_before(self, start: int) -> str:
        """The word that ties a time, as "until" does in "until about five"."""
        while self.word(start - 1) in self.tables.hedges:
            start -= 1
        if self.word(start - 2) in self.tables.beginnings | self.tables.endings:  # "starting at"
            start -= self.word(start - 1) in self.tables.prepositions.values
        return self.word(start - 1)

    def next_opener(self, index: int) -> int:
        """The first index from here at which an expression could begin, or the sentence's end."""
        while index < len(self.words):
            word = self.words[index]
            is_number = index in self.cardinals or index in self.ordinals or word[-1:].isdecimal()
            if is_number or word in self.tables.openers:
                break
            index += 1
        return index

    def integer(self, start: int) -> tuple[int, int] | None:
        """The value and end of a whole number that is no mere article."""
        found = self.cardinals.get(start)
        if found is None or found.weak or not isinstance(found.value, int) or found.value < 0:
            return None
        return found.value, found.end

    def is_measure(self, end: int) -> bool:
        """Whether the number that stops at `end` goes on to a unit of time, or to "percent"."""
        return self.tables.is_unit(self.word(end)) or bool(
            self.tables.percent.match(self.words, end)
        )

    def is_hour(self, end: int) -> bool:
        """Whether the number that stops at `end` is marked as an hour of the day."""
        tables = self.tables
        return bool(
            tables.markers.match(self.words, end) or tables.meridiems.match(self.words, end)
        )
