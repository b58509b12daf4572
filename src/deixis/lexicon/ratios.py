"""Fractions in words, put together from the numerals of a sentence: "three and five eighths".

Formulas and codes read the numerals alone, since "six over three" is not 2 to them.
"""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction

from deixis.lexicon.language import load_language
from deixis.lexicon.numerals import Numeral, numerals
from deixis.lexicon.phrases import word_at


def with_ratios(words: Sequence[str], language: str, found: list[Numeral]) -> list[Numeral]:
    """The numerals with each fraction in place of its parts. A part that could well stand by
    itself, as the 4 of "4 quarters" could, follows the fraction."""
    if len(found) == 1 and not found[0].ordinal and numerals(language).dividing.isdisjoint(words):
        return found
    return _Reader(tuple(words), language, found).scan()


class _Reader:
    def __init__(self, words: tuple[str, ...], language: str, found: list[Numeral]) -> None:
        self.words, self.language, self.found = words, language, found
        self.tables = numerals(language)
        self.at = {number.start: number for number in reversed(found)}

    def scan(self) -> list[Numeral]:
        kept: list[Numeral] = []
        done = 0
        for number in self.found:
            if number.start < done:
                continue
            if not _is_count(number):
                kept += [number, *self.scale_as_part(number)]
            elif fraction := self.mixed(number) or self.fraction(number):
                kept += [fraction, *self.rivals(number, fraction)]
                done = fraction.end
            else:
                kept += [number, *self.quotient(number)]
        return kept

    def mixed(self, whole: Numeral) -> Numeral | None:
        """Read "three and one fourth"."""
        joined = word_at(self.words, whole.end) == self.tables.conjunction
        part = self.at.get(whole.end + 1) if joined else None
        if part is None or word_at(self.words, whole.start - 1) == self.tables.between:
            return None
        if _is_count(part):
            part = self.fraction(part, added=True)
        if part is None or not 0 < part.value < 1:
            return None
        if not (part.share or "/" in self.words[part.start]):
            return None
        sign = -1 if whole.value < 0 else 1
        return Numeral(whole.start, part.end, whole.value + sign * part.value)

    def fraction(self, above: Numeral, added: bool = False) -> Numeral | None:
        below = self.plural(above.end) or self.singular(above, added)
        if below is None:
            return None
        size, end = below
        whole = self.hundreds(above) if above.value % 100 < size < above.value else 0
        value = whole + Fraction(above.value - whole, size)
        if scale := self.scale_after(end):
            return Numeral(above.start, scale.end, value * scale.value)
        return Numeral(above.start, end, value, weak=above.weak, share=0 < value < 1)

    def scale_after(self, end: int) -> Numeral | None:
        """The "a million" of "a fifth of a million"."""
        at = self.tables.of.skip(self.words, end)
        if at == end or word_at(self.words, at) not in self.tables.scales:
            return None
        found = self.at.get(at) or self.at.get(at - 1)
        return found if found and not found.ordinal else None

    def hundreds(self, above: Numeral) -> int:
        """The 100 of "a hundred and three fifths", which is not divided."""
        said = self.words[above.start : above.end]
        if not self.tables.conjunction_after_scale or self.tables.conjunction not in said[1:]:
            return 0
        return int(Fraction(above.value, 100)) * 100

    def plural(self, at: int) -> tuple[int, int] | None:
        """The denominator "fifths" or "sixty fourths", and its end."""
        if size := self.tables.parts.get(word_at(self.words, at)):
            return size, at + 1
        first = self.at.get(at)
        size = self.tables.parts.get(word_at(self.words, first.end)) if first else None
        if first is None or size is None or first.weak:
            return None
        if size < 10 and first.value in range(10, 100, 10):
            return int(first.value) + size, first.end + 1
        return (size, first.end + 1) if first.value == 1 and size >= 100 else None

    def singular(self, above: Numeral, added: bool) -> tuple[int, int] | None:
        """An ordinal divides in "one eighth" and "by a third", but not in "a third chair".
        It always does in a fraction that is `added` to a whole: "one and a third cups"."""
        below = self.at.get(above.end)
        if below is None or self.words[below.start][-1].isdecimal():
            return None
        if below.share and below.end == below.start + 1 and below.value.numerator == 1:
            is_last = below.end == len(self.words)  # "drei halbe", but "drei halbe Hähnchen"
            return (below.value.denominator, below.end) if is_last or added else None
        if not (below.ordinal and self.tables.ordinals_divide and below.value > 2):
            return None
        if self.words[below.end - 1] in self.tables.ordinal_homonyms:
            return None
        if above.value == 1:
            divides = not (above.weak and self.qualifies(below))
        else:
            divides = below.end == len(self.words) and 0 < above.value < below.value
        return (int(below.value), below.end) if divides or added else None

    def qualifies(self, number: Numeral) -> bool:
        """Whether a noun may follow."""
        word, language = word_at(self.words, number.end), load_language(self.language)
        return bool(word) and word not in language.roles and word not in language.politeness

    def rivals(self, above: Numeral, fraction: Numeral) -> list[Numeral]:
        if self.words[fraction.end - 1] in self.tables.part_nouns and fraction.end == above.end + 1:
            return [above._replace(weak=True)]
        below = self.at.get(above.end)
        return [below] if below and below.ordinal else []

    def scale_as_part(self, number: Numeral) -> list[Numeral]:
        """The other sense of "a hundredth"."""
        if not (number.ordinal and self.tables.ordinals_divide and number.end == number.start + 2):
            return []
        first = self.words[number.start]
        is_one = first in self.tables.articles or self.tables.small.values.get(first) == 1
        if not is_one or self.qualifies(number):
            return []
        return [Numeral(number.start, number.end, Fraction(1, number.value), weak=True, share=True)]

    def quotient(self, above: Numeral) -> list[Numeral]:
        """ "One over twenty" may be two numbers, and "120 over 80" is."""
        links = self.tables.one_in if above.weak else self.tables.over
        below = self.at.get(above.end + 1) if word_at(self.words, above.end) in links else None
        if below is None or not _is_count(below) or not 0 < above.value < below.value:
            return []
        return [Numeral(above.start, below.end, Fraction(above.value, below.value), weak=True)]


def _is_count(number: Numeral) -> bool:
    return not number.ordinal and number.value.denominator == 1
