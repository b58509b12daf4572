"""Numbers of any size, as words, digits or both, in a sentence of normalised words.

Words are first cut into morphemes, so that "einundzwanzig" and "ein und zwanzig" are one case, and
"twenty first" is "twenty one" with an ordinal mark. One recursive descent then reads all languages.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import repeat
from typing import Literal, NamedTuple, TypeAlias

from deixis.data.project import SlotType
from deixis.lexicon.numerals import LONGEST_NUMERAL, ORDINAL, Exact, Numeral, morphemes, numerals
from deixis.lexicon.phrases import word_at
from deixis.lexicon.ratios import with_ratios

_Reading: TypeAlias = tuple[Exact, int]  # a value, and the index of the morpheme after it
_UNBOUNDED = float("inf")
_GROUP = re.compile(r"\d{3}([.,]\d+)?")

# Why words of a type give no value. `docs/results.md` has an example of each.
Flaw: TypeAlias = Literal["", "unit", "no day", "which day", "no time", "no length", "too long"]


class OpenHour(NamedTuple):
    """What is left to settle of a time that does not say its half of the day."""

    rival: str  # the time twelve hours away
    period: int = -1  # the same for two times that move together
    doubtful: bool = False  # whether it is unsafe to take as the next such time


class Quantity(NamedTuple):
    """A typed reading of `words[start:end]`. A weak one may well be something else."""

    start: int
    end: int
    type: SlotType
    value: int | float | str
    weak: bool = False
    share: bool = False  # a part of something, in words: "half"
    hour: OpenHour | None = None
    flaw: Flaw = ""  # with one, `value` means nothing


def numbers(words: Sequence[str], language: str) -> list[Quantity]:
    """Every maximal cardinal number, from left to right."""
    found = []
    for n in find_amounts(words, language):
        if n.ordinal:
            continue
        marked = word_at(words, n.end) == numerals(language).thousand
        if thousands := marked and not n.weak and -1000 < n.value < 1000:  # and not "3000 K"
            found.append(Quantity(n.start, n.end + 1, "number", plain(n.value * 1000)))
        weak = n.weak or thousands
        found.append(Quantity(n.start, n.end, "number", plain(n.value), weak, share=n.share))
    return found


def find_amounts(words: Sequence[str], language: str, *, signs: bool = True) -> list[Numeral]:
    """As `find_numerals`, but with any fraction as one number. Of two that start together, the
    likelier comes first."""
    found = find_numerals(words, language, signs=signs)
    return found and with_ratios(words, language, found)


def find_numerals(words: Sequence[str], language: str, *, signs: bool = True) -> list[Numeral]:
    """Every maximal cardinal and ordinal. Without `signs`, "minus" is an ordinary word."""
    if not any(map(morphemes, words, repeat(language))):
        return []
    signs = signs and not numerals(language).signs.isdisjoint(words)
    return list(_scanned(tuple(words), language, signs))


@lru_cache(maxsize=4)
def _scanned(words: tuple[str, ...], language: str, signs: bool) -> tuple[Numeral, ...]:
    """Remembered, since the reader of each type asks about the same sentence in turn."""
    return tuple(_Reader(words, language, signs).scan())


def plain(value: Exact) -> int | float:
    """A value as JSON holds it: an int when it is whole."""
    return int(value) if value.denominator == 1 else float(value)


class _Reader:
    def __init__(self, words: tuple[str, ...], language: str, signs: bool) -> None:
        self.words, self.language, self.signs = words, language, signs
        self.tables = numerals(language)
        parts: list[str] = []
        self.starts = [0]  # for each word, and for the end, the index of its first morpheme
        idiom_end = 0
        for index, word in enumerate(words):
            idiom_end = max(idiom_end, self.tables.idioms.skip(words, index))
            parts += ("",) if index < idiom_end else morphemes(word, language) or (word,)
            self.starts.append(len(parts))
        self.parts = tuple(parts)
        self.word_index = {start: index for index, start in enumerate(self.starts)}

    def scan(self) -> Iterator[Numeral]:
        index, previous_end = 0, -1
        while index < len(self.words):
            word, found = self.words[index], None
            if morphemes(word, self.language) or word in self.tables.prefixes:
                # In "five minus three", the word is an operator and not a sign.
                found = self.numeral(index, signed=self.signs and index != previous_end)
            if found is None:
                index += 1
                continue
            found = self.within_range(found)
            yield found
            yield from self.rivals(found)
            index = previous_end = found.end

    def within_range(self, found: Numeral) -> Numeral:
        """Give "between" its "and" back, if the number took the only one."""
        conjunction = self.tables.conjunction
        opens_range = word_at(self.words, found.start - 1) == self.tables.between
        if opens_range and word_at(self.words, found.end) != conjunction:
            for cut in range(found.end - 1, found.start, -1):
                is_fraction = self.tables.added.match(self.parts, self.starts[cut])
                if self.words[cut] == conjunction and not is_fraction:
                    return self.shortened(found.start, cut) or found
        return found

    def rivals(self, found: Numeral) -> Iterator[Numeral]:
        """The other sense of "thirty second (timer)", "(go to) point five" and "3rd"."""
        start, end = found.start, found.end
        is_digits = self.words[end - 1][-1].isdecimal() and isinstance(found.value, int)
        if found.ordinal and self.words[end - 1] in self.tables.ordinal_homonyms:
            if shorter := self.shortened(start, end - 1):
                yield shorter
        elif self.words[start] in self.tables.points:
            if (bare := self.numeral(start + 1, signed=False)) and bare.end == end:
                yield bare._replace(weak=True)
        elif word_at(self.words, end) in self.tables.ordinal_suffixes and is_digits:
            yield found._replace(end=end + 1, ordinal=True)

    def shortened(self, start: int, end: int) -> Numeral | None:
        reader = _Reader(self.words[start:end], self.language, self.signs)
        found = reader.numeral(0, signed=self.signs) if end > start else None
        return found._replace(start=start, end=start + found.end) if found else None

    def numeral(self, start: int, signed: bool) -> Numeral | None:
        word, at = self.words[start], self.starts[start]
        if word in self.tables.lone_ordinals:
            return Numeral(start, start + 1, self.tables.lone_ordinals[word], ordinal=True)
        if word.startswith("-"):
            found = _Reader((word[1:], *self.words[start + 1 :]), self.language, False).numeral(
                0, signed=False
            )
            return Numeral(start, start + found.end, -found.value) if found else None
        negative = signed and self.parts[at] in self.tables.signs
        reading = self.amount(at + negative)
        if reading is None:
            return None
        value, after = reading
        ordinal = word_at(self.parts, after) == ORDINAL
        end = self.word_index.get(after + ordinal)
        if end is None or (ordinal and (negative or value.denominator != 1)):
            return None
        weak = not ordinal and self.is_weak(at + negative, after)
        share = 0 < value < 1 and not negative and bool(self.tables.fractions.match(self.parts, at))
        return Numeral(start, end, -value if negative else value, ordinal, weak, share)

    def is_weak(self, at: int, after: int) -> bool:
        """Articles and bare fractions ("a", "half", "a quarter") are seldom meant as numbers."""
        if self.parts[at] in self.tables.articles and after == at + 1:
            return True
        fraction = self.tables.fractions.match(self.parts, at)
        return fraction is not None and fraction[1] == after and fraction[0].numerator == 1

    def amount(self, at: int) -> _Reading | None:
        """A whole number, with any decimals or fraction and the scale that follows those."""
        if fraction := self.tables.fractions.match(self.parts, at):
            share, after = fraction
            whole = self.tables.of.skip(self.parts, after)
            if word_at(self.parts, whole) in self.tables.scales:  # "half a million"
                return self.scaled(share, whole, _UNBOUNDED)
            return fraction
        reading = self.whole(at, _UNBOUNDED)
        if reading is None:
            if decimals := self.decimals(at):
                return self.scaled(*decimals, _UNBOUNDED)
            return (1, at + 1) if word_at(self.parts, at) in self.tables.articles else None
        value, after = reading
        if decimals := self.decimals(after):
            return self.scaled(value + decimals[0], decimals[1], _UNBOUNDED)
        if added := self.added_fraction(after):
            unit = self.tables.scales.get(self.parts[after - 1], 1)  # "a million and a half"
            if (own := self.tables.scales.get(word_at(self.parts, added[1]), unit)) < unit:
                return value + added[0] * own, added[1] + 1  # "a billion and a half million"
            return self.scaled(value + added[0] * unit, added[1], _UNBOUNDED)
        return reading

    def whole(self, at: int, limit: float) -> _Reading | None:
        """A number built with scales below `limit`."""
        part, scales = word_at(self.parts, at), self.tables.scales
        head: _Reading | None = self.tables.small.match(self.parts, at) or self.digits(at)
        head = self.tables.counts.match(self.parts, at) or head
        if head is None and part in self.tables.articles and word_at(self.parts, at + 1) in scales:
            head = 1, at + 1
        if head is None and scales.get(part, limit) < limit:
            head = None if part in self.tables.plural_scales else (1, at)
        return self.scaled(*head, limit) if head else None

    def scaled(self, value: Exact, at: int, limit: float) -> _Reading:
        """Multiply by each rising scale that follows, and add what comes after it."""
        last = 1
        while last < (scale := self.tables.scales.get(word_at(self.parts, at), 0)) < limit:
            value, at, last = value * scale, at + 1, scale
            if rest := self.remainder(at, scale):
                value, at = value + rest[0], rest[1]
        return value, at

    def remainder(self, at: int, scale: int) -> _Reading | None:
        if scale % 100 or self.added_fraction(at):  # nothing is added to a dozen
            return None
        if self.tables.conjunction_after_scale:
            at += word_at(self.parts, at) == self.tables.conjunction
        rest = self.whole(at, scale)
        if rest is None or not 0 < rest[0] < scale:
            return None
        # "two hundred and three hundred" is two numbers.
        return None if self.tables.scales.get(word_at(self.parts, rest[1])) == scale else rest

    def digits(self, at: int) -> _Reading | None:
        text, after = word_at(self.parts, at), at + 1
        if text.isdecimal() and len(text) <= 3 and int(text):
            while text.isdecimal() and _GROUP.fullmatch(group := word_at(self.parts, after)):
                text, after = text + group, after + 1
            # Where spaces are not the custom, "2 100" is two numbers, but "2 000" cannot be.
            two = after == at + 2 and not self.parts[at + 1].startswith("0")
            if two and not self.tables.spaced_groups:
                text, after = self.parts[at], at + 1
        value = self.tables.digits(text)
        return None if value is None else (value, after)

    def decimals(self, at: int) -> _Reading | None:
        """The digits after a spoken point, said one by one or as numbers."""
        if word_at(self.parts, at) not in self.tables.points:
            return None
        text, at = "", at + 1
        while len(text) < LONGEST_NUMERAL:
            part = word_at(self.parts, at)
            if part in self.tables.zeros:
                text, at = text + "0", at + 1
            elif part.isdecimal() and not text:
                text, at = part, at + 1
                break
            elif (group := self.whole(at, 1000)) and not part[-1].isdecimal():
                text, at = text + str(int(group[0])), group[1]
            else:
                break
        text = text[:LONGEST_NUMERAL]
        return (Fraction(int(text), 10 ** len(text)), at) if text else None

    def added_fraction(self, at: int) -> _Reading | None:
        """The end of "five and a half" or of "5 1/2"."""
        part = word_at(self.parts, at)
        if "/" in part or "\u2044" in part:
            value = self.tables.digits(part)
            return (value, at + 1) if value is not None and value < 1 else None
        return self.tables.added.match(self.parts, at)
