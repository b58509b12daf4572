"""The units and currencies that a slot may declare, their names, and conversion between them.

A unit is known by its symbol, such as "cm" or "EUR". Conversion is in exact fractions, by factors
that `scripts/make_conversions.py` takes from Pint.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple

from deixis.lexicon.language import Language, load_language
from deixis.lexicon.numerals import Exact, morphemes, numerals
from deixis.lexicon.phrases import PhraseTable, read_facts, word_at
from deixis.lexicon.wording import time_words

MONEY = "money"  # the kind of all currencies, although none converts to another
DIGITS = 6  # decimals of a value that has no end to them, such as 70 °F in Celsius
_STEP = "delta_"  # Pint's prefix for a difference of temperatures
_TIME_UNITS = {1: "s", 60: "min", 3600: "h", 86_400: "day", 604_800: "week"}


class Sense(NamedTuple):
    """One thing that a name can stand for: "cents" is a hundredth of USD, or of EUR."""

    unit: str
    factor: Exact = 1


@cache
def _shared(topic: str = "units") -> dict[str, Any]:
    return read_facts(".", topic)


@cache
def kinds() -> Mapping[str, str]:
    """Each unit that can be declared, with its kind, such as "length"."""
    facts = _shared()
    physical = {unit: kind for kind, own in facts["kinds"].items() for unit in own.split()}
    return physical | dict.fromkeys(facts["currencies"].split(), MONEY)


def symbol_of(name: str) -> str | None:
    """The unit that an author means by a symbol, or by an English name such as "metres"."""
    if name in kinds():
        return name
    senses = unit_names("en").senses.values.get(" ".join(_words(name, "en")), ())
    units = {sense.unit for sense in senses if sense.factor == 1}
    return units.pop() if len(units) == len(senses) == 1 else None


def minor_of(unit: str) -> tuple[Sense, int] | None:
    """What a bare number means after this unit, and how many of those make one."""
    if kinds()[unit] == MONEY:
        return Sense(unit, Fraction(1, 100)), 100
    found = _shared()["minor"].get(unit)
    return found and (Sense(found[0]), found[1])


def sense_for(senses: tuple[Sense, ...], unit: str) -> Sense | None:
    """The sense in which a name can be converted to `unit`, if there is one."""
    if unit.startswith(_STEP):
        senses = tuple(s._replace(unit=_STEP + s.unit) for s in senses)
    kind = kinds()[unit]
    fitting = [s for s in senses if s.unit == unit]
    if kind != MONEY:
        fitting += [s for s in senses if kinds().get(s.unit) == kind]
    return fitting[0] if fitting else None


def converted(amount: Exact, sense: Sense, unit: str) -> Exact:
    amount *= sense.factor
    if sense.unit == unit:
        return amount
    factor, offset = map(Fraction, _shared("conversions")[sense.unit])
    own_factor, own_offset = map(Fraction, _shared("conversions")[unit])
    return (amount * factor + offset - own_offset) / own_factor


def tidy(value: Exact) -> int | float:
    """A value as JSON holds it: exact if its decimals end, and otherwise rounded."""
    if 10**15 % value.denominator:
        zeros = math.log10(value.denominator) - math.log10(abs(value.numerator))
        value = round(Fraction(value), DIGITS + max(0, math.floor(zeros)))
    return int(value) if value.denominator == 1 else float(value)


def unit_at(keys: Sequence[str], at: int, language: Language) -> tuple[str, int] | None:
    """The unit or currency whose name starts at a word, and the number of words in that name.

    A name with several senses, such as "pounds" or "degrees", gives its first. `senses_at` gives
    them all, and `kinds` says what a unit measures.
    """
    found = senses_at(tuple(keys), at, language.code)
    return (found[0][0].unit, found[1] - at) if found else None


def senses_at(
    words: tuple[str, ...], at: int, language: str
) -> tuple[tuple[Sense, ...], int] | None:
    """What the name that starts at a word can stand for, and its end. A name of one letter counts
    only straight after a number."""
    names = unit_names(language)
    found = names.senses.match(words, at)
    if found and found[1] == at + 1 and len(words[at]) == 1 and words[at].isalpha():
        before, after = word_at(words, at - 1), word_at(words, at + 1)
        if not morphemes(before, language) or before in numerals(language).articles:
            return None
        if words[at] in names.elided and after[:1] in tuple("aeiouyh"):
            return found if after in names.after_elided else None
    return found


class UnitNames:
    """A language's `units.toml` and the shared one, ready for matching."""

    def __init__(self, language: str) -> None:
        facts, shared = read_facts(language, "units"), _shared()
        self.thousand, self.ranges = frozenset(facts["thousand"]), frozenset(facts["ranges"])
        self.counts, self.elided = frozenset(facts["counts"]), frozenset(facts["elided"])
        self.after_elided = frozenset(facts["after_elided"])
        self._language = language
        self._spoken: dict[str, list[str]] = {}
        codes = sorted(set(shared["currencies"].split()) - set(shared["wordlike"].split()))
        leading = [*_rows(shared["signs"]), *((Sense(code), [code]) for code in codes)]
        named = [*_rows(facts["names"]), *_rows(shared["written"]), *_temporal(language)]
        self.senses = self._table([*named, *leading])
        self.leading = self._table(leading)  # those that may stand before their number
        for sense, names in named:
            if sense.factor == 1:
                self._spoken.setdefault(sense.unit, names)

    def _table(self, rows: list[tuple[Sense, list[str]]]) -> PhraseTable[tuple[Sense, ...]]:
        table: dict[str, tuple[Sense, ...]] = {}
        for sense, names in rows:
            for key in (" ".join(_words(name, self._language)) for name in names):
                table[key] = tuple(dict.fromkeys([*table.get(key, ()), sense]))
        return PhraseTable(table)

    def name(self, unit: str, plural: bool = True) -> str:
        """What is usually said for the unit. It is empty if the language has no name for it."""
        names = self._spoken.get(unit.removeprefix(_STEP), [""])
        return names[0] if plural or len(names) == 1 else names[1]

    def fitting(self, unit: str) -> list[str]:
        """The usual names of all that converts to the unit, its own first."""
        others = (u for u in self._spoken if sense_for((Sense(u),), unit))
        return list(dict.fromkeys(filter(None, map(self.name, (unit, *others)))))


@cache
def unit_names(language: str) -> UnitNames:
    return UnitNames(language)


def _words(name: str, language: str) -> tuple[str, ...]:
    return load_language(language).normaliser.words(name)


def _rows(table: Mapping[str, str]) -> Iterator[tuple[Sense, list[str]]]:
    for key, names in table.items():
        units = key.split()
        factor = Fraction(units.pop(0)) if key[0].isdigit() else 1
        for unit in units:
            yield Sense(unit, factor), names.split(", ")


def _temporal(language: str) -> Iterator[tuple[Sense, list[str]]]:
    """From the tables of durations, which list each singular before its plural."""
    tables = time_words(language)
    groups: dict[Sense, list[str]] = {}
    for word, seconds in tables.seconds.items():
        sense = Sense(_TIME_UNITS[seconds]) if seconds in _TIME_UNITS else Sense("s", seconds)
        groups.setdefault(sense, []).append(word)
    for word, months in tables.months_long.items():
        groups.setdefault(Sense("year" if months == 12 else "month"), []).append(word)
    for sense, words in groups.items():
        yield sense, [*words[1::-1], *words[2:]]
    percent = list(tables.percent.values)
    yield Sense("percent"), [percent[0], *percent]
