"""One stream made ready for parsing: its lattice, and the values that can be read along it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from copy import copy
from typing import Any, Literal, NamedTuple, TypeAlias

from deixis.data.lattice import Lattice, Word, spelled
from deixis.data.meaning import Single
from deixis.data.project import SlotType
from deixis.data.result import Repair
from deixis.data.schema import NUMERIC, Source
from deixis.fusion.mentions import Mention
from deixis.lexicon.catalogue import Catalogue, Entry
from deixis.lexicon.codes import capitals_of
from deixis.lexicon.homophones import misheard_numbers
from deixis.lexicon.keys import extended
from deixis.lexicon.language import Language
from deixis.lexicon.lattices import Path, best_paths
from deixis.lexicon.numbers import OpenHour
from deixis.lexicon.quantities import Quantity, readings
from deixis.understanding.analysis.vocabulary import Situation, Vocabulary

PATHS = 10  # the best paths of a lattice along which numbers, references and slips are looked for
# Costs in nats, like a recogniser's: how much less likely a reading is than the plain one.
WEAK_COST = 0.5  # "a" read as 1, or a bare number as a time
NEAR_COSTS = {"form": 1.0, "sound": 2.0, "faint": 2.9}
MOST_NEAR_COST = 4.0  # of all the replaced words in one value
LONGEST_POINTING = 3  # words
_AMOUNTS: frozenset[SlotType] = frozenset(["number"])
_DASHES = frozenset(["-", " - ", "\u2013", " \u2013 "])

Origin: TypeAlias = Literal["example", "list", "context", "quantity", "mention"]


class Stretch(NamedTuple):
    """Words from one node to another, read as `key`."""

    target: int
    key: str
    words: tuple[Word, ...]
    cost: float = 0.0
    repairs: tuple[Repair, ...] = ()
    faint: bool = False  # too unlike to stand alone


class ValueMatch(NamedTuple):
    """A value that can be read from one node to another."""

    target: int
    source: str  # the slot whose list has it; for a quantity its type
    origin: Origin
    value: Single
    words: tuple[Word, ...]
    cost: float = 0.0
    repairs: tuple[Repair, ...] = ()
    unit: str = ""  # that a number was converted to; its words then include the unit as it was said
    share: bool = False  # a part of something, in words: "half"
    hour: OpenHour | None = None  # for a time that does not say its half of the day

    def suits(self, slot: str, source: Source) -> bool:
        if self.origin == "quantity":
            if self.source == "number" and self.unit != source.unit:
                return False
            return self.source in source.types
        if self.origin == "mention":
            mention = self.value
            assert isinstance(mention, Mention)
            if mention.place:
                return "point" in source.types or (
                    "entity" in source.types and "text" in source.types
                )
            return "entity" in source.types or ("point" in source.types and not mention.anaphoric)
        if self.words[0].kind == "shape" and not source.shapes:
            return False
        # A new value of an open slot is its user's to spell, however like a known one it is.
        respelled = self.repairs and source.open and self.origin != "context"
        if respelled and not (source.inflected and self.cost <= NEAR_COSTS["form"]):
            return False
        return self.source == slot


def only_points(words: Sequence[Word], language: Language) -> bool:
    """Whether the words stand for something that is shown, as "this person" and "him" do."""
    first = words[0].key
    pointing = language.roles.get(first) == "deictic" or first in language.anaphors
    short = len(words) <= LONGEST_POINTING
    return pointing and short and not language.negations.spans([word.key for word in words])


class _Dashes:
    """The places of the words that follow a dash. Few sentences ask, so none is sought early."""

    def __init__(self, words: Sequence[Word]) -> None:
        self._words = words

    def __contains__(self, at: object) -> bool:
        return isinstance(at, int) and at < len(self._words) and self._words[at].lead in _DASHES


class AnnotatedLattice:
    """With `lenient`, a word can also be read as a known word that is near it, or as a number that
    sounds the same."""

    def __init__(
        self, lattice: Lattice, vocabulary: Vocabulary, situation: Situation, lenient: bool = False
    ) -> None:
        self.lattice, self.vocabulary, self.situation = lattice, vocabulary, situation
        self.notes: dict[int, Any] = {}  # what others have worked out for each of its paths
        self.last = len(lattice) - 1
        self.paths = best_paths(lattice, PATHS)
        self.stretches = [
            [Stretch(e.target, e.word.key, (e.word,), e.cost) for e in edges] for edges in lattice
        ]
        self._read: list[list[ValueMatch]] = [[] for _ in lattice]  # quantities and mentions
        self.unsettled: list[ValueMatch] = []  # shares and open hours, which depend on their slot
        self.flawed: list[tuple[Quantity, str]] = []  # along the best path, each with its unit
        for path in self.paths:
            self._read_along(path)
        if lenient:
            self._add_likenesses(self._near_words(), self._misheard_numbers())
        self._match()

    def lenient(self) -> AnnotatedLattice:
        """The same with `lenient`, sharing what has been read; itself if that adds nothing."""
        near, numbers = self._near_words(), self._misheard_numbers()
        if not (near or numbers):
            return self
        other = copy(self)
        other._add_likenesses(near, numbers)
        other._match()
        return other

    def _add_likenesses(
        self, near: Sequence[tuple[int, Stretch]], numbers: Sequence[tuple[int, ValueMatch]]
    ) -> None:
        self.stretches, self._read = list(self.stretches), list(self._read)
        for node, stretch in near:
            self.stretches[node] = [*self.stretches[node], stretch]
        for node, match in numbers:
            self._read[node] = [*self._read[node], match]

    def _match(self) -> None:
        self._terminals: dict[int, list[Stretch]] = {}
        self.matches = [list(own) for own in self._read]
        self._match_values(self.vocabulary.catalogue, False)
        if self.situation.catalogue:
            self._match_values(self.situation.catalogue, True)

    def matches_along(self) -> list[list[ValueMatch]]:
        """For each word of the best path, the values that begin at it and keep to that path."""
        nodes, words, _ = self.paths[0]
        return [
            [m for m in self.matches[node] if m.words == words[at : at + len(m.words)]]
            for at, node in enumerate(nodes[:-1])
        ]

    def terminals(self, node: int) -> list[Stretch]:
        """The ways to read a word of the grammar. "head lights" is one way to read "headlights"."""
        if node in self._terminals:
            return self._terminals[node]
        known, beginnings = self.vocabulary.terminals, self.vocabulary.beginnings
        stack, found = list(self.stretches[node]), []
        while stack:
            here = stack.pop()
            if here.key in known and not here.faint:
                found.append(here)
            if here.key in beginnings and not here.repairs:
                for after in self.stretches[here.target]:
                    key = extended(here.key, after.key)
                    if (key in known or key in beginnings) and not after.repairs:
                        words = here.words + after.words
                        stack.append(Stretch(after.target, key, words, here.cost + after.cost))
        self._terminals[node] = found
        return found

    def _read_along(self, path: Path) -> None:
        keys = [word.key for word in path.words]
        for q, match in self._quantities(path, keys):
            node = path.nodes[q.start]
            if q.flaw:
                if path is self.paths[0] and not (q.weak and q.flaw != "unit"):
                    self.flawed.append((q, match.unit))
            elif match not in self._read[node]:
                self._read[node].append(match)
                if q.share or q.hour:
                    self.unsettled.append(match)
                plain = q.type == "number" and not q.weak and not match.unit
                if plain and [str(q.value)] != keys[q.start : q.end]:
                    stretch = Stretch(match.target, str(q.value), match.words, match.cost)
                    self.stretches[node].append(stretch)
        if not self.vocabulary.refers:
            return
        for start, end, mention in self.situation.scene.mentions(path.words):
            cost = sum(path.costs[start:end])
            match = ValueMatch(path.nodes[end], "entity", "mention", mention, mention.words, cost)
            if match not in self._read[path.nodes[start]]:
                self._read[path.nodes[start]].append(match)

    def _quantities(self, path: Path, keys: Sequence[str]) -> Iterator[tuple[Quantity, ValueMatch]]:
        """Those of every type that the model has, and the amounts in each of its units."""
        vocabulary, now = self.vocabulary, self.situation.now
        capitals: frozenset[int] = frozenset()
        if "code" in vocabulary.quantities:
            capitals = capitals_of([word.text for word in path.words])
        dashes = _Dashes(path.words)
        for unit in vocabulary.units:
            types = _AMOUNTS if unit else vocabulary.quantities
            for q in readings(keys, vocabulary.language.code, types, now, unit, capitals, dashes):
                target, words = path.nodes[q.end], path.words[q.start : q.end]
                cost = sum(path.costs[q.start : q.end]) + WEAK_COST * q.weak
                yield (
                    q,
                    ValueMatch(
                        target, q.type, "quantity", q.value, words, cost, (), unit, q.share, q.hour
                    ),
                )

    def _misheard_numbers(self) -> list[tuple[int, ValueMatch]]:
        path, vocabulary, found = self.paths[0], self.vocabulary, list[tuple[int, ValueMatch]]()
        if not vocabulary.counts:
            return found
        keys = [word.key for word in path.words]
        for at, number in misheard_numbers(keys, vocabulary.language, vocabulary.terminals):
            repairs = (Repair("sound", path.words[at].text, number),)
            for q, match in self._quantities(path, [*keys[:at], number, *keys[at + 1 :]]):
                if q.start <= at < q.end and q.type in NUMERIC and not q.flaw:
                    cost = match.cost + NEAR_COSTS["sound"]
                    found.append((path.nodes[q.start], match._replace(cost=cost, repairs=repairs)))
        return found

    def _near_words(self) -> list[tuple[int, Stretch]]:
        neighbours, found = self.vocabulary.neighbours, []
        for node, edges in enumerate(self.lattice):
            for target, word, cost in edges:
                if word.kind in ("shape", "pointer"):
                    continue
                near = neighbours.near(word.key)
                if self.situation.catalogue and word.key not in neighbours:
                    near += self.situation.neighbours.near(word.key)
                for key, how in near:
                    total, repairs = cost + NEAR_COSTS[how], (Repair("sound", word.text, key),)
                    stretch = Stretch(target, key, (word,), total, repairs, how == "faint")
                    found.append((node, stretch))
        return found

    def _match_values(self, catalogue: Catalogue, of_context: bool) -> None:
        # A node, and the fields of a stretch from it. Most lead nowhere, so they stay plain tuples.
        stack = [(node, *here) for node, own in enumerate(self.stretches) for here in own]
        while stack:
            node, target, key, words, cost, repairs, faint = stack.pop()
            entries, goes_on = catalogue.look_up(key)
            if entries and not faint:
                for slot, value, _, listed in self._meant(entries, key, words):
                    origin: Origin = "context" if of_context else "list" if listed else "example"
                    match = ValueMatch(target, slot, origin, value, words, cost, repairs)
                    self.matches[node].append(match)
            if goes_on:
                for after in self.stretches[target]:
                    total, mended = cost + after.cost, repairs + after.repairs
                    if not mended or total <= MOST_NEAR_COST:
                        longer, said = extended(key, after.key), words + after.words
                        stack.append((node, after.target, longer, said, total, mended, False))

    def _meant(self, entries: list[Entry], key: str, words: Sequence[Word]) -> list[Entry]:
        """Of a slot's values that normalise alike, the ones spelled most as the user did."""
        if len(entries) == 1 and not key.isdigit():
            return entries
        said = spelled(words)
        best: dict[str, list[Entry]] = {}
        for slot in dict.fromkeys(entry.slot for entry in entries):
            own = [entry for entry in entries if entry.slot == slot]
            source = self.vocabulary.schema.sources.get(slot)
            alike = [e for e in own if e.name == said]
            alike = alike or [e for e in own if e.name.casefold() == said.casefold()]
            if not alike and key.isdigit() and source and source.open:
                continue  # an open slot that knows "three" gives "3" back as it was written
            values: dict[str, Entry] = {}
            for entry in alike or own:
                values.setdefault(repr(entry.value).casefold(), entry)
            best[slot] = list(values.values())
        return [entry for kept in best.values() for entry in kept]
