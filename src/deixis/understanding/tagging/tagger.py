"""The tagger: frames for one command, said in words that no rule derives.

Its proposals come best first, and each is worked out only when the one before has been taken. To
that end a stream of them yields a bound on their scores, with no proposal, before any costly step.
"""

from __future__ import annotations

import heapq
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple, TypeVar

import numpy as np

from deixis.data.meaning import Frame, Scalar, Value
from deixis.data.schema import Schema
from deixis.understanding.analysis.passage import Passage
from deixis.understanding.candidate import Filling
from deixis.understanding.intent_senses import IntentSenses
from deixis.understanding.tagging.classifier import log_chances
from deixis.understanding.tagging.decoder import Decoding
from deixis.understanding.tagging.features import Features
from deixis.understanding.tagging.frames import Built, build_frame
from deixis.understanding.tagging.labels import Labels
from deixis.understanding.tagging.nesting import Nesting
from deixis.understanding.tagging.scorers import Scorers, check_width, facts_of
from deixis.understanding.tagging.slot_filling import SlotFiller

INTENTS, COMPLETIONS = 4, 3  # the most that are tried
SENSED = -1.0  # nats, for a value that the lexicon reads from the words, as up from "too quiet"

T = TypeVar("T")


class Proposal(NamedTuple):
    built: Built
    features: dict[str, float]


def merged(streams: Iterable[Iterable[tuple[float, T]]]) -> Iterator[tuple[float, T]]:
    return heapq.merge(*streams, key=lambda scored: -scored[0])


class Tagger:
    def __init__(
        self, scorers: Scorers, schema: Schema, intents: Mapping[str, IntentSenses]
    ) -> None:
        self.scorers, self.schema, self.intents = scorers, schema, intents
        self._nesting = cache(lambda name: Nesting(Labels(name, schema), schema, scorers.habits))
        # The examples of one intent are in a row, so that each intent's nearest is quickly found.
        self.firsts = np.searchsorted(scorers.owners, np.arange(len(scorers.intents)))

    def filler(self, passage: Passage) -> SlotFiller:
        return SlotFiller(passage, self.scorers.spans, self._nesting)


class Tagging:
    """What the scorers make of one line."""

    def __init__(self, line: Features, filler: SlotFiller, lead: str, tagger: Tagger) -> None:
        self._line, self._filler, self._lead, self._tagger = line, filler, lead, tagger
        self._scorers = scorers = tagger.scorers
        check_width(len(line.dense), len(scorers.classifier.dense))
        check_width(len(line.vector), scorers.vectors.shape[1])
        self._grams = scorers.grams.weigh(line.grams())
        scores = scorers.classifier.scores(line.dense, self._grams, ("bias", *line.facts))
        *own, unrelated = scores.tolist()
        self._unrelated = unrelated - max(own)
        self._logs = dict(zip(scorers.intents, log_chances(own), strict=True))
        likeness = np.maximum.reduceat(scorers.vectors.dot(line.vector), tagger.firsts).tolist()
        self._nearest = sorted([0.0, 0.0, *likeness])[-2:]
        self._likeness = dict(zip(scorers.intents, likeness, strict=True))

    def proposals(self, bonuses: Mapping[str, float]) -> Iterator[tuple[float, Proposal | None]]:
        """For the likeliest intents. `bonuses` add to the scores of some."""
        logs = self._logs | {i: self._logs[i] + b for i, b in bonuses.items() if i in self._logs}
        likeliest = sorted(logs, key=logs.__getitem__, reverse=True)[:INTENTS]
        return merged(self._of_intent(intent, logs[intent]) for intent in likeliest)

    def _of_intent(self, intent: str, log: float) -> Iterator[tuple[float, Proposal | None]]:
        yield log, None
        decodings = self._filler.decodings(intent, self._line.places)
        yield from merged(self._of_decoding(intent, log + own.score, own) for own in decodings)

    def _of_decoding(
        self, intent: str, log: float, decoding: Decoding
    ) -> Iterator[tuple[float, Proposal | None]]:
        yield log, None
        built = build_frame(decoding.frame(), self._line.passage, self._lead, self._scorers.habits)
        for proposal in self._completed(built, {**self._features(intent), "spans": decoding.score}):
            yield log + proposal.features["implied"], proposal

    def of_parse(self, meaning: Frame, fillings: Sequence[Filling]) -> dict[str, float]:
        """The scores of a meaning that the chart found; none if it is not one command."""
        if (intent := meaning.intent) not in self._logs:
            return {}
        places = {id(word): at for at, word in enumerate(self._line.passage.words)}
        placed = [
            f._replace(at=places[id(f.words[0])]) for f in fillings if id(f.words[0]) in places
        ]
        said = {f.slot: meaning.slots[f.slot] for f in fillings if f.slot in meaning.slots}
        implied = 0.0
        for name, values, logs in self._implications(Frame(intent, said)):
            value = meaning.slots.get(name)
            implied += logs[values.index(value)] if value in values else 0.0
        # The span model has no view of known values in another of the recogniser's readings.
        read = all(id(word) in places for f in fillings if f.kind == "known" for word in f.words)
        spans = self._filler.score_of(placed, intent) if read else 0.0
        return {**self._features(intent), "spans": spans, "implied": implied}

    def _features(self, intent: str) -> dict[str, float]:
        likeness, (second, first) = self._likeness[intent], self._nearest
        return {
            "intent": self._logs[intent],
            "unrelated": self._unrelated,
            "likeness": likeness,
            "likeness_lead": likeness - (second if likeness == first else first),
            "sensed": 0.0,
            "stripped": float(len(self._line.places) < len(self._line.passage.keys)),
        }

    def _completed(self, built: Built, features: dict[str, float]) -> Iterator[Proposal]:
        """The frame with the values that its sentence implies, and with the next likeliest ones."""
        sensed = self._sensed(built)
        fillings = tuple(f for f in built.fillings if f.kind != "unknown" or f.slot not in sensed)
        said, taken = built.frame, {filling.slot for filling in fillings}
        options: dict[str, dict[Value | None, float]] = {name: {None: 0.0} for name in sensed}
        options |= {
            name: dict(sorted(zip(values, logs, strict=True), key=lambda o: -o[1])[:2])
            for name, values, logs in self._implications(said)
            if name not in taken
        }
        ways = [(0.0, dict[str, Value]())]
        for name, own in options.items():
            own |= {value: max(SENSED, own.get(value, SENSED)) for value in sensed.get(name, ())}
            ways = [
                (log + more, slots if value is None else {**slots, name: value})
                for log, slots in ways
                for value, more in own.items()
            ]
            ways = sorted(ways, key=lambda way: -way[0])[:COMPLETIONS]
        for log, slots in ways:
            agreeing = sum(slots.get(name) in values for name, values in sensed.items())
            frame = Frame(said.intent, {**said.slots, **slots})
            scores = {"implied": log, "sensed": 2.0 * agreeing - len(sensed)}
            yield Proposal(built._replace(frame=frame, fillings=fillings), features | scores)

    def _sensed(self, built: Built) -> dict[str, list[Scalar]]:
        """For each open slot that says what to do, the values that the other words ask for."""
        intent = self._tagger.intents[built.frame.intent]
        if not intent.choices:
            return {}
        taken = {at for f in built.fillings if f.kind != "unknown" for at in range(f.at, f.end)}
        senses = self._line.passage.senses
        senses = [s for s in senses if s.at[0] in self._line.places and taken.isdisjoint(s.at)]
        return {
            slot: values
            for slot in intent.choices
            if slot not in built.frame.slots and (values := intent.meant(slot, senses))
        }

    def _implications(self, said: Frame) -> Iterator[tuple[str, list[Value | None], list[float]]]:
        """Each slot that the sentence may imply, its values, and their log probabilities."""
        for name in self._tagger.schema.intents[said.intent].slots:
            if name in self._scorers.implied and name not in said.slots:
                implied = self._scorers.implied[name]
                facts = (*facts_of(said, name), *self._line.facts)
                scores = implied.classifier.scores(self._line.dense, self._grams, facts)
                yield name, [None, *implied.values], log_chances(scores.tolist())
