"""The usual wordings of each type of quantity, from the forms that generation draws on."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise, product
from string import ascii_lowercase

from deixis.data.project import SlotType
from deixis.formats.exports.rewriting import reference
from deixis.grammar.rules import Item, Rule, Terminal
from deixis.lexicon.phrases import read_facts
from deixis.lexicon.units import unit_names
from deixis.recognition.speech.numerals import cardinals

WIDEST = 1000  # whole numbers on either side of the one nearest to zero
WIDEST_TENTHS = 100  # tenths are ten times as many, and rarely said of large numbers
LONGEST_CODE, LETTER_SHARE = 12, 0.25  # characters of a code; most of them are digits
UNSPOKEN = re.compile(r"%|\d[^\d\s]|[^\d\s]\d|\d{4}")  # what cannot be spelled out word by word
_HOLE = re.compile(r"(\{[^{}]*\})")


def whole_numbers(low: float, high: float) -> range:
    centre = min(max(0, low), high)
    least = low if low > -math.inf else centre if high > 0 else centre - WIDEST
    first, last = max(least, centre - WIDEST), min(high, centre + WIDEST)
    return range(math.ceil(first), math.floor(last) + 1)


class Quantities:
    """`parts` gathers the rules that the forms share. Without `digits`, numbers are only words."""

    def __init__(self, language: str, digits: bool) -> None:
        self._facts, self._cardinals = read_facts(language, "samples"), cardinals(language)
        self._language, self._digits = language, digits
        self.parts: dict[str, list[Rule]] = {}

    def rules(
        self, head: str, kind: SlotType, low: float, high: float, unit: str = ""
    ) -> Iterator[Rule]:
        if kind == "code":
            yield from self._code(head)
            return
        after: tuple[Item, ...] = ()
        if unit and kind == "number":
            after = self._unit(head, unit, (low, high) == (-math.inf, math.inf))
        for form in dict.fromkeys(self._forms(kind, low, high)):
            if self._digits or not UNSPOKEN.search(_HOLE.sub("", form)):
                yield Rule(head, (*map(self._item, form.split()), *after))

    def _code(self, head: str) -> Iterator[Rule]:
        """Spelled out. Its length is bounded, since llguidance misreads numbers in a grammar that
        has recursion."""
        character = f"{head} character"
        yield Rule(character, (self._item("{number:0-9}"),), 1 - LETTER_SHARE)
        yield Rule(character, (self._item("{letter}"),), LETTER_SHARE)
        heads = [head, *(f"{head} {at}" for at in range(2, LONGEST_CODE + 1))]
        for own, rest in pairwise(heads):
            yield Rule(own, (reference(character), replace(reference(rest), optional=True)))
        yield Rule(heads[-1], (reference(character),))

    def _unit(self, head: str, unit: str, convertible: bool) -> tuple[Item, ...]:
        """What may follow a number. Another unit than its own could take it out of its range."""
        names, part = unit_names(self._language), f"{head} unit"
        said = names.fitting(unit) if convertible else [names.name(unit)]
        self.parts[part] = [Rule(part, (Item(Terminal(name)),)) for name in said if name]
        return (replace(reference(part), optional=True),) if self.parts[part] else ()

    def _forms(self, kind: SlotType, low: float, high: float) -> Iterable[str]:
        if kind in ("date", "time", "recurrence"):
            return list(self._facts[kind])
        if kind == "duration":
            return [form.replace("{}", "{number:1-100}") for form, _, _ in self._facts[kind]]
        if kind == "percentage" and high == math.inf and low <= 100:
            high = 100
        span = whole_numbers(low, high)
        first, last = span.start, span.stop - 1
        if kind == "ordinal":
            return [f"{{ordinal:{max(first, 1)}-{min(last, max(first, 1) + 100)}}}"]
        least = first - (-math.inf < low < first)
        tenths = f"{{tenths:{least}-{min(last - (last == high), first + WIDEST_TENTHS)}}}"
        units = self._facts["percent"] if kind == "percentage" else [""]
        return [hole + unit for hole in (f"{{number:{first}-{last}}}", tenths) for unit in units]

    def _item(self, token: str) -> Item:
        pieces = _HOLE.split(token)
        if len(pieces) == 1:
            return Item(Terminal(token))
        head = "\0" + token
        if head not in self.parts:
            choices = (self._fillings(p[1:-1]) if p.startswith("{") else [p] for p in pieces)
            texts = dict.fromkeys(map("".join, product(*choices)))
            self.parts[head] = [Rule(head, (Item(Terminal(text)),)) for text in texts]
        return reference(head)

    def _fillings(self, hole: str) -> list[str]:
        if hole == "letter":
            return list(ascii_lowercase)
        found = re.fullmatch(r"(\w+):(-?\d+)-(-?\d+)", hole)
        if found is None:
            return list(self._facts[hole])
        kind, span = found[1], range(int(found[2]), int(found[3]) + 1)
        words, digits = [self._cardinals[n] for n in span if 0 <= n < len(self._cardinals)], []
        if kind == "ordinal":
            ordinals, endings = self._facts["ordinals"].split(), self._facts["ordinal_digits"]
            words = [ordinals[n - 1] for n in span if n <= len(ordinals)]
            for n in map(str, span):
                digits.append(n + next(end for pattern, end in endings if re.search(pattern, n)))
        elif kind == "tenths":
            tenths = (f"{n + tenth / 10:.1f}" for n in span for tenth in range(1, 10))
            words, digits = [], [text.replace(".", self._facts["decimal"]) for text in tenths]
        elif kind == "digits":
            words, digits = [], [str(n).zfill(len(found[2])) for n in span]
        else:
            digits = list(map(str, span))
        return words + digits if self._digits else [word.replace("-", " ") for word in words]
