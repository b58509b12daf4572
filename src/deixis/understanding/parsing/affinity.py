"""Holds a parse's values against where the examples say them, which the rules do not heed.

Any thing of the scene fits any slot that takes entities, so the rules alone cannot tell "bring it
to me" from "bring it to the hall". The words can: one slot was only ever "me". The estimate is
that of Witten and Bell (1991).

Likewise "start the kettle" fits the rule that "start the mower" taught, though only the value tells
those intents apart. Such a parse is not final.
"""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping
from functools import cached_property

from deixis.data.schema import Schema
from deixis.fusion.mentions import Mention
from deixis.understanding.candidate import Candidate, Filling
from deixis.understanding.usage import Usage

# An intent keeps to its own values if fewer than this share of them, each left out in turn, would
# be known from other intents alone. By Laplace's rule, it takes nine examples to show that.
SELDOM_CROSSING = 0.1


class Affinities:
    def __init__(self, usage: Mapping[str, Usage], schema: Schema) -> None:
        self._usage, self._schema = usage, schema

    @cached_property
    def _by_slot(self) -> Mapping[str, Counter[str]]:
        counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for usage in self._usage.values():
            for slot, said in (blank for template in usage.templates for blank in template.blanks):
                if "entity" in self._schema.sources[slot].types:
                    counts[slot][said] += 1
        return dict(counts)

    @cached_property
    def _all(self) -> Counter[str]:
        return sum(self._by_slot.values(), Counter())

    @cached_property
    def _foreign(self) -> Mapping[tuple[str, str], set[str]]:
        """For an intent that keeps to its own values of a slot, the others' wordings."""
        counts: defaultdict[str, dict[str, Counter[str]]] = defaultdict(dict)
        for intent, usage in self._usage.items():
            for slot, said in (blank for template in usage.templates for blank in template.blanks):
                if set(self._schema.sources[slot].types) == {"text"}:
                    counts[slot].setdefault(intent, Counter())[said] += 1
        found = {}
        for slot, by_intent in counts.items():
            users = Counter(said for own in by_intent.values() for said in own)
            for intent, own in by_intent.items():
                crossing = sum(times == 1 and users[said] > 1 for said, times in own.items())
                if (crossing + 1) / (own.total() + 2) < SELDOM_CROSSING:
                    found[intent, slot] = users.keys() - own.keys()
        return found

    def is_foreign(self, parse: Candidate) -> bool:
        """Whether it gives a command a value that the examples keep for other intents."""
        if not self._foreign:
            return False
        for filling in parse.spoken:
            said = " ".join(word.key for word in filling.words)
            owners = [c.intent for c in parse.frame.commands if filling.slot in c.slots]
            if owners and all(said in self._foreign.get((own, filling.slot), ()) for own in owners):
                return True
        return False

    def compared(self, parses: list[Candidate]) -> list[Candidate]:
        """The parses with their `affinity`, less those that keep as text the very words by which
        another finds a thing in the scene."""
        if len(parses) < 2 or not self._by_slot:
            return parses
        most: dict[Hashable, int] = {}
        for parse in parses:
            parse.affinity = sum(map(self._affinity, parse.spoken))
            most[_shape(parse)] = max(most.get(_shape(parse), 0), _named(parse))
        return [parse for parse in parses if _named(parse) == most[_shape(parse)]]

    def _affinity(self, filling: Filling) -> float:
        """How much likelier these words are in this slot than in any, in nats."""
        if not (own := self._by_slot.get(filling.slot)):
            return 0.0
        said = " ".join(word.key for word in filling.words)
        anywhere = (self._all[said] + 1) / (self._all.total() + len(self._all) + 1)
        return math.log((own[said] / anywhere + len(own)) / (own.total() + len(own)))


def _shape(parse: Candidate) -> Hashable:
    return (
        tuple(frame.intent for frame in parse.frame.frames()),
        tuple((filling.slot, filling.words) for filling in parse.fillings),
        len(parse.bound.unresolved),
    )


def _named(parse: Candidate) -> int:
    """How many of its values are things that their words describe."""
    values = [v for frame in parse.frame.frames() for _, v in frame.fills()]
    return sum(isinstance(value, Mention) and bool(value.fits) for value in values)
