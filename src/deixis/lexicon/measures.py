"""Amounts with their units: "two metres", "£20", "twelve dollars and fifty cents"."""

from __future__ import annotations

from collections.abc import Sequence

from deixis.lexicon.numbers import Quantity, find_amounts, plain
from deixis.lexicon.numerals import Exact, Numeral, numerals
from deixis.lexicon.phrases import word_at
from deixis.lexicon.units import (
    MONEY,
    Sense,
    converted,
    kinds,
    minor_of,
    sense_for,
    senses_at,
    tidy,
    unit_names,
)
from deixis.lexicon.wording import time_words

_Senses = tuple[Sense, ...]
_AFTER_K = ("K", "km")  # the units in which "5k" is five, and not five thousand


def measures(words: Sequence[str], language: str, unit: str) -> list[Quantity]:
    """The numbers that a slot of this unit can take, converted to it.

    A reading covers its unit's words. A bare number is taken to be in the slot's unit, and an
    amount in a unit that does not convert gives no reading at all.
    """
    return [found for found in amounts(words, language, unit) if not found.flaw]


def amounts(words: Sequence[str], language: str, unit: str) -> list[Quantity]:
    """The `measures`, and as flawed readings the amounts that do not convert."""
    cardinals = [n for n in find_amounts(words, language) if not n.ordinal]
    if not cardinals:
        return []
    reader, found, done = _Reader(tuple(words), language, unit, cardinals), [], 0
    for number in cardinals:
        if number.start >= done:
            reading, done = reader.read(number, done)
            found.append(reading)
    return found


class _Reader:
    def __init__(
        self, words: tuple[str, ...], language: str, unit: str, cardinals: list[Numeral]
    ) -> None:
        self.words, self.language, self.unit = words, language, unit
        self.names, self.tables = unit_names(language), numerals(language)
        self.cardinals = {n.start: n for n in reversed(cardinals)}

    def read(self, number: Numeral, earliest: int) -> tuple[Quantity, int]:
        """The amount that opens with this number, and the end of its words."""
        start, before = self._sign_before(number, earliest)
        amount, at = self._thousands(number)
        after, end = self._unit_after(amount, at) or ((), at)
        if not before and not after:
            if at > number.end:
                fits = kinds()[self.unit] == MONEY or self.unit in _AFTER_K
                value = number.value if self.unit in _AFTER_K else amount
                return Quantity(start, at, "number", plain(value), flaw="" if fits else "unit"), at
            return self._bare(number), at
        senses = [sense_for(own, self.unit) for own in (before, after) if own]
        if senses[-1] is None or None in senses:
            end = self._unfit_end(after, end)
            return Quantity(start, end, "number", 0, number.weak, flaw="unit"), end
        total, end = self._with_rest(amount, senses[-1], end, bool(after))
        return Quantity(start, end, "number", tidy(total)), end

    def _sign_before(self, number: Numeral, earliest: int) -> tuple[int, _Senses]:
        for start in range(max(earliest, number.start - 2), number.start):
            found = self.names.leading.match(self.words, start)
            if found and found[1] == number.start and not number.weak:
                return start, found[0]
        return number.start, ()

    def _thousands(self, number: Numeral) -> tuple[Exact, int]:
        if word_at(self.words, number.end) in self.names.thousand:
            return number.value * 1000, number.end + 1
        return number.value, number.end

    def _unit_after(self, amount: Exact, at: int) -> tuple[_Senses, int] | None:
        found = senses_at(self.words, at, self.language)
        scaled = word_at(self.words, at - 1) in self.tables.scales  # "un million de dollars"
        if not found and (amount.denominator != 1 or scaled):  # "half a metre"
            found = senses_at(self.words, self.tables.of.skip(self.words, at), self.language)
        if not found and word_at(self.words, at) == self.unit.lower() and len(self.unit) > 1:
            return (Sense(self.unit),), at + 1  # a code that is also a word, such as TRY
        return found

    def _bare(self, number: Numeral) -> Quantity:
        """In the slot's unit, unless it shares the unit of the next, as in "5 to 10 metres"."""
        value, other = number.value, self.cardinals.get(number.end + 1)
        if other and not number.weak and self.words[number.end] in self.names.ranges:
            found = self._unit_after(other.value, other.end)
            if found and (sense := sense_for(found[0], self.unit)) and sense.factor >= 1:
                value = converted(value, sense, self.unit)
        if number.share and self.unit == "percent":
            value = number.value * 100
        tidied = plain(value) if value == number.value else tidy(value)
        share = number.share and value == number.value
        return Quantity(number.start, number.end, "number", tidied, number.weak, share)

    def _with_rest(self, amount: Exact, sense: Sense, end: int, named: bool) -> tuple[Exact, int]:
        """Adds what follows the first unit: smaller units, a fraction, or a bare number."""
        sign = -1 if amount < 0 else 1
        if named and (fraction := self.tables.added.match(self.words, end)):
            return converted(amount + sign * fraction[0], sense, self.unit), fraction[1]
        total = converted(amount, sense, self.unit)
        while term := self._smaller(sense, end, named):
            count, sense, end = term
            total += sign * converted(count, sense, self.unit)
        return total, end

    def _smaller(self, larger: Sense, end: int, named: bool) -> tuple[Exact, Sense, int] | None:
        joined = word_at(self.words, end) == self.tables.conjunction
        number = self.cardinals.get(end + joined)
        if number is None or number.value <= 0 or kinds()[self.unit].startswith("temperature"):
            return None
        if found := self._unit_after(number.value, number.end):
            sense = sense_for(found[0], self.unit)
            one = converted(1, larger, self.unit)
            if sense and sense != larger and converted(number.value, sense, self.unit) < one:
                return number.value, sense, found[1]
            return None
        minor = self._minor(larger, number) if named and not joined else None
        return (number.value, minor, number.end) if minor else None

    def _minor(self, larger: Sense, number: Numeral) -> Sense | None:
        """The unit of the "fifty" in "twelve dollars fifty", if that is what the number is."""
        minor, clock = minor_of(larger.unit), time_words(self.language)
        if minor is None or larger.factor != 1 or number.weak or number.value.denominator != 1:
            return None
        counted = (
            word_at(self.words, number.end) in self.names.counts
            or clock.markers.match(self.words, number.end)
            or clock.meridiems.match(self.words, number.end)
        )
        return minor[0] if number.value < minor[1] and not counted else None

    def _unfit_end(self, senses: _Senses, end: int) -> int:
        """Past the "fifty" of "twelve euros fifty", which is no amount of its own."""
        number = self.cardinals.get(end)
        if number and not self._unit_after(number.value, number.end):
            return number.end if any(self._minor(sense, number) for sense in senses) else end
        return end
