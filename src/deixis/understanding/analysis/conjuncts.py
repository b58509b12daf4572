"""Writes out the commands of a sentence whose joined parts share words.

A sentence is `before A and B after`, where the conjuncts A and B open with values of one kind. It
stands for `before A after` and `before B after`. B ends where it has come as far as A does, so
"the kitchen and hall lights off" shares "lights off", and "the kitchen on and the hall off" shares
nothing after B.
"""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

from deixis.data.lattice import Word
from deixis.fusion.mentions import Mention
from deixis.understanding.analysis.analysis import Analysis
from deixis.understanding.analysis.values import ValueMatch
from deixis.understanding.usage import link_before


class Spread(NamedTuple):
    sentences: list[tuple[Word, ...]]
    joins: list[Word]  # the words that are in none of them
    heads: list[Word]  # the last word of the value that each conjunct opens with


def conjuncts(analysis: Analysis) -> Spread | None:
    return _Coordination(analysis).spread()


def _kind(match: ValueMatch) -> str:
    return "point" if isinstance(match.value, Mention) and match.value.place else match.source


class _Coordination:
    def __init__(self, analysis: Analysis) -> None:
        self._words, self._language = analysis.words, analysis.vocabulary.language
        self._keys = [word.key for word in self._words]
        along = analysis.streams[analysis.lead].matches_along()
        self._values = [
            (at, at + len(match.words), match)
            for at, own in enumerate(along)
            for match in own
            if not (len(match.words) == 1 and match.cost and self._keys[at] in self._language.roles)
        ]

    def spread(self) -> Spread | None:
        joins = [
            (start, end)
            for start, end in self._language.joins.spans(self._keys)
            if start and not any(a < start < b for a, b, _ in self._values)
        ]
        opened = [self._opening(end) for _, end in joins]
        if not joins or not all(opened):
            return None
        if (first := self._parallel(opened[0], joins[0][0])) is None:
            return None
        stops = [start for start, _ in joins]
        heads = self._listed(first, {_kind(match) for match in opened[0]})
        starts = [self._phrase_start(head, joins[0][1]) for head in heads]
        last = self._end(joins[-1][1], stops[-1])
        spans = [*pairwise([*starts, stops[0]])]
        spans += zip((end for _, end in joins), [*stops[1:], last], strict=True)
        before, after = self._words[: starts[0]], self._words[last:]
        return Spread(
            [self._sentence(before, start, end, after) for start, end in spans],
            [word for start, end in joins for word in self._words[start:end]],
            [own[0].words[-1] for start, _ in spans if (own := self._opening(start))],
        )

    def _sentence(
        self, before: tuple[Word, ...], start: int, end: int, after: tuple[Word, ...]
    ) -> tuple[Word, ...]:
        *own, final = self._words[start:end]
        return (*before, *own, final._replace(trail="") if final.trail == "," else final, *after)

    def _is_little(self, at: int) -> bool:
        return self._language.roles.get(self._keys[at]) in ("determiner", "preposition")

    def _opening(self, start: int) -> list[ValueMatch]:
        """The values that a conjunct opens with, after its article or its link."""
        for at in range(start, len(self._keys)):
            found = [match for a, _, match in self._values if a == at]
            if found or not self._is_little(at):
                return found
        return []

    def _parallel(self, opening: list[ValueMatch], stop: int) -> int | None:
        """Where the first conjunct's value begins: the last of that kind, or else the last name."""
        kinds = {_kind(match) for match in opening}
        earlier = [(a, b, match) for a, b, match in self._values if b <= stop]
        alike = [(b, -a) for a, b, match in earlier if _kind(match) in kinds]
        if all(match.origin == "quantity" for match in opening):
            # One setting has one value: "to 20 and 22" is no two commands.
            at = -max(alike)[1] if alike else None
            set_to = at is not None and "targets" in link_before(self._keys, at, self._language)
            return None if set_to and any(m.source == "number" for m in opening) else at
        alike = alike or [(b, -a) for a, b, match in earlier if match.origin != "quantity"]
        return -max(alike)[1] if alike else None

    def _listed(self, last: int, kinds: set[str]) -> list[int]:
        """The starts of a list's values, as in "the hall, the attic and the cellar"."""
        heads = [last]
        while True:
            at = heads[0]
            while at and self._language.roles.get(self._keys[at - 1]) == "determiner":
                at -= 1
            if at > 1 and self._is_little(at - 1) and self._words[at - 2].trail == ",":
                at -= 1  # each has its own link
            earlier = [a for a, b, m in self._values if at <= b <= heads[0] and _kind(m) in kinds]
            if not earlier:
                return heads
            heads.insert(0, min(earlier))

    def _phrase_start(self, head: int, other: int) -> int:
        """A conjunct takes in its article and its link if the one at `other` has its own."""
        roles, own = self._language.roles, set[str | None]()
        while other < len(self._keys) and self._is_little(other):
            own.update(["determiner", roles.get(self._keys[other])])
            other += 1
        for role in ("determiner", "preposition"):
            head -= bool(head and role in own and roles.get(self._keys[head - 1]) == role)
        return head

    def _end(self, start: int, stop: int) -> int:
        """Of the last conjunct: after the like of what the one before it has at `stop`."""
        kinds = {_kind(match) for _, b, match in self._values if b == stop}
        alike = [(a, -b) for a, b, match in self._values if a >= start and _kind(match) in kinds]
        if alike:
            return -min(alike)[1]
        forms = self._language.forms
        places = range(start, len(self._keys))
        same = (at + 1 for at in places if forms(self._keys[at]) & forms(self._keys[stop - 1]))
        return next(same, len(self._keys))
