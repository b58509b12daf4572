"""A language's number words and its ways of writing digits, from its `numbers.toml`."""

from __future__ import annotations

import re
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any, NamedTuple, TypeAlias

from deixis.lexicon.phrases import PhraseTable, read_facts

Exact: TypeAlias = int | Fraction

ORDINAL = "<ordinal>"  # the morpheme that makes "one" into "first"
LONGEST_NUMERAL = 200  # characters or decimals: beyond any real number, yet within a float's range

_RATIO = re.compile(r"(\d+)[/\u2044](\d+)")


class Numeral(NamedTuple):
    """A cardinal or ordinal number with its exact value, from which quantities are built."""

    start: int
    end: int
    value: Exact
    ordinal: bool = False
    weak: bool = False
    share: bool = False  # a part of something, in words: "half", "three fifths"


class Numerals:
    """The tables that numbers are read by."""

    def __init__(self, facts: dict[str, Any]) -> None:
        self.small = PhraseTable(_below_hundred(facts))
        self.scales: dict[str, int] = facts["scales"]
        self.plural_scales = frozenset(facts["plural_scales"])
        self.articles = frozenset(facts["articles"])
        self.fractions = PhraseTable({k: Fraction(v) for k, v in facts["fractions"].items()})
        self.added = PhraseTable({k: Fraction(v) for k, v in facts["added_fractions"].items()})
        self.counts = PhraseTable[int](facts["counts"])
        self.thousand: str = facts["thousand"]
        self.of = PhraseTable.of(facts["of"])
        self.idioms = PhraseTable.of(facts["idioms"])
        self.conjunction: str = facts["conjunction"]
        self.conjunction_after_scale: bool = facts["conjunction_after_scale"]
        self.between: str = facts["between"]
        self.points = frozenset(facts["points"])
        self.zeros = frozenset(facts["zeros"])
        self.signs = frozenset(facts["signs"])
        self.prefixes = self.signs | self.points
        self.spaced_groups: bool = facts["digits"]["spaced_groups"]
        self.ordinal_suffixes = frozenset(facts["ordinals"]["suffixes"])
        self.lone_ordinals: dict[str, int] = facts["ordinals"]["lone"]
        self.inflections: list[str] = facts["ordinals"]["inflections"]
        self.ordinal_homonyms = frozenset(facts["ordinals"]["homonyms"])
        self._group: str = facts["digits"]["group"]
        self._grouped = re.compile(
            rf"[1-9]\d{{0,2}}(?:[{self._group}]\d{{3}})+(?![\d{self._group}])"
        )
        self._decimal = re.compile(rf"\d+|\d*[{facts['digits']['decimal']}]\d+")
        self._morphemes = self._morpheme_table(facts)
        division = facts["division"]
        self.parts: dict[str, int] = self._parts(division["ending"]) | division["irregular"]
        self.part_nouns = frozenset(division["nouns"])
        self.ordinals_divide: bool = division["by_ordinals"]
        self.over, self.one_in = frozenset(division["over"]), frozenset(division["one_in"])
        self.dividing = self.over.union(self.one_in, self.parts)
        pieces = "|".join(sorted(self._morphemes, key=len, reverse=True))
        self._piece = re.compile(f"(?:{pieces})(?=(?:{pieces})*$)") if facts["compounds"] else None

    def _morpheme_table(self, facts: dict[str, Any]) -> dict[str, tuple[str, ...]]:
        cardinals = self.small.vocabulary() - {self.conjunction} | self.scales.keys()
        ordinals = dict(facts["ordinals"]["irregular"])
        for cardinal in sorted(cardinals - self.articles - self.plural_scales):
            for old, new in facts["ordinals"]["endings"]:
                if cardinal.endswith(old):
                    ordinals.setdefault(cardinal.removesuffix(old) + new, cardinal)
        table: dict[str, tuple[str, ...]] = {
            stem + inflection: (cardinal, ORDINAL)
            for stem, cardinal in ordinals.items()
            for inflection in facts["ordinals"]["inflections"]
        }
        plain = cardinals | self.articles | self.lone_ordinals.keys()
        plain |= (self.fractions.vocabulary() | self.added.vocabulary()) - {self.conjunction}
        plain |= self.counts.first_words()
        if facts["compounds"]:
            plain |= {self.conjunction, *self.points}
        return table | {word: (word,) for word in plain if word not in table}

    def _parts(self, ending: str) -> dict[str, int]:
        """The denominators that ordinals make, as "fifths" and "Fünftel"."""
        values = {**self.small.values, **self.scales}
        ordinals = ((word, own[0]) for word, own in self._morphemes.items() if own[-1] == ORDINAL)
        return {word + ending: values[stem] for word, stem in ordinals if values.get(stem, 0) > 2}

    def split(self, word: str) -> tuple[str, ...]:
        """The morphemes of a word that may be part of a number; none for any other word."""
        if len(word) > LONGEST_NUMERAL or word == self.conjunction:
            return ()
        if word[-1:].isdecimal():
            return (word,)
        if word in self._morphemes or self._piece is None:
            return self._morphemes.get(word, ())
        if not self._piece.match(word):
            return ()
        return tuple(m for piece in self._piece.findall(word) for m in self._morphemes[piece])

    def digits(self, word: str) -> Exact | None:
        """The value of an unsigned number in digits, if it is well formed."""
        if not word[-1:].isdecimal() or len(word) > LONGEST_NUMERAL:
            return None
        if word.isdecimal():
            return int(word)
        if ratio := _RATIO.fullmatch(word):
            above, below = int(ratio[1]), int(ratio[2])
            # "24/7" and "50/50" are not fractions.
            return Fraction(above, below) if below and above < max(below, 10) else None
        if grouped := self._grouped.match(word):
            word = grouped[0].replace(self._group, "") + word[grouped.end() :]
        return Fraction(word.replace(",", ".")) if self._decimal.fullmatch(word) else None


def _below_hundred(facts: dict[str, Any]) -> dict[str, int]:
    simple: dict[str, int] = facts["small"]
    table = dict(simple)
    for rule in facts["sums"]:
        tens = [word for word, value in simple.items() if value in rule["tens"]]
        units = [word for word, value in simple.items() if value in rule["units"]]
        for ten in tens:
            for unit in units:
                phrase = rule["form"].format(tens=ten, unit=unit)
                table.setdefault(phrase, simple[ten] + simple[unit])
    return table


@cache
def numerals(language: str) -> Numerals:
    return Numerals(read_facts(language, "numbers"))


@lru_cache(maxsize=65_536)
def morphemes(word: str, language: str) -> tuple[str, ...]:
    """`Numerals.split`, remembered: it is asked of every word of every utterance."""
    return numerals(language).split(word)
