"""The tagger: frames for one command, said in words that no rule derives."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np

from deixis.data.arrays import Floats
from deixis.data.errors import ModelError
from deixis.data.meaning import Frame, Scalar, Value
from deixis.data.schema import Schema
from deixis.understanding.candidate import Filling
from deixis.understanding.intent_senses import IntentSenses
from deixis.understanding.tagging.classifier import log_softmax
from deixis.understanding.tagging.decoder import Decoder, Decoding
from deixis.understanding.tagging.features import Features
from deixis.understanding.tagging.frames import Built, build_frame
from deixis.understanding.tagging.labels import Labels
from deixis.understanding.tagging.scorers import Scorers, facts_of
from deixis.understanding.tagging.semi_crf import LONGEST_SPAN, row_of, tabulate
from deixis.understanding.tagging.slot_names import SlotNames

INTENTS, DECODINGS = 4, 3  # the most that are tried
# In nats below the best, past which a rival is not worth trying.
INTENT_REACH, REACH = 4.0, 3.0
UNSCORED = -8.0  # for a parse's value that the span model has no label or no room for
SENSED = -1.0  # for a value that the lexicon reads from the words, as up from "too quiet"
_ONE_LINE = np.zeros(1, np.int64)


class Proposal(NamedTuple):
    built: Built
    features: dict[str, float]


class Tagger:
    def __init__(
        self,
        scorers: Scorers,
        schema: Schema,
        intents: Mapping[str, IntentSenses],
        names: SlotNames | None,
    ) -> None:
        self.scorers, self.schema, self.intents = scorers, schema, intents
        self.labels, self.names = Labels(schema), names
        self.spans = cache(lambda intent: scorers.spans.summed(self.labels.by_intent[intent]))


def _check_width(features: Floats, weights: Floats) -> None:
    """The one size that loading cannot check, since it takes the encoder to know it."""
    if features.shape[-1] != weights.shape[-1]:
        fix = "Make it anew with `deixis learn`"
        raise ModelError("the model's weights do not fit its text encoder", fix)


class Tagging:
    """What the scorers make of one line."""

    def __init__(self, line: Features, lead: str, tagger: Tagger) -> None:
        self._line, self._lead, self._tagger = line, lead, tagger
        self._scorers = scorers = tagger.scorers
        _check_width(line.vector, scorers.vectors)
        self._grams = scorers.grams.weigh(line.grams())
        scores = scorers.classifier.scores(line.vector, self._grams, ("bias", *line.facts))
        self._unrelated = float(scores[-1] - scores[:-1].max())
        self.logs = dict(zip(scorers.intents, log_softmax(scores[:-1]).tolist(), strict=True))
        self._likeness = scorers.vectors @ line.vector
        self._decoders: dict[str, Decoder | None] = {}

    def proposals(self, also: Collection[str] = ()) -> Iterator[Proposal]:
        """For the likeliest intents, and `also` for some others."""
        ranked = sorted(self.logs, key=lambda intent: -self.logs[intent])
        for n, intent in enumerate(ranked):
            behind = self.logs[ranked[0]] - self.logs[intent]
            if intent in also or (n < INTENTS and behind < INTENT_REACH):
                decoder, shared = self._decoder(intent), self._features(intent)
                reach = max(0.0, REACH - behind)
                for decoding in (
                    decoder.decodings(DECODINGS, reach) if decoder else [Decoding(0.0, ())]
                ):
                    built = build_frame(
                        intent, decoding.spans, self._line, self._lead, self._scorers.usual
                    )
                    yield from self._completed(built, {**shared, "spans": decoding.score}, reach)

    def of_parse(self, meaning: Frame, fillings: Sequence[Filling]) -> dict[str, float]:
        """The scores of a meaning that the chart found; none if it is not one command."""
        line, intent = self._line, meaning.intent
        if intent not in self.logs:
            return {}
        places = {id(word): at for at, word in enumerate(line.words)}
        placed = [
            f._replace(at=places[id(f.words[0])]) for f in fillings if id(f.words[0]) in places
        ]
        decoder, labels = self._decoder(intent), self._tagger.labels.by_intent[intent].labels
        spans = -decoder.partition if decoder else 0.0
        for filling in placed:
            end = min(filling.at + min(len(filling.words), LONGEST_SPAN), len(line.words))
            row = decoder.scores[row_of(len(line.words), filling.at, end)] if decoder else ()
            spans += max(
                (float(s) for s, x in zip(row, labels, strict=True) if x.slot == filling.slot),
                default=UNSCORED,
            )
        implied = 0.0
        said = Frame(
            intent, {f.slot: meaning.slots[f.slot] for f in fillings if f.slot in meaning.slots}
        )
        for name, values, logs in self._implications(said):
            value = meaning.slots.get(name)
            implied += float(logs[values.index(value)]) if value in values else 0.0
        return {**self._features(intent), "spans": min(spans, 0.0), "implied": implied}

    def _features(self, intent: str) -> dict[str, float]:
        owned = self._scorers.owners == self._scorers.intents.index(intent)
        likeness = float(self._likeness[owned].max(initial=0))
        return {
            "intent": self.logs[intent],
            "unrelated": self._unrelated,
            "likeness": likeness,
            "likeness_lead": likeness - float(self._likeness[~owned].max(initial=0)),
            "sensed": 0.0,
            "stripped": 0.0,
        }

    @cached_property
    def _words(self) -> Floats:
        features = self._line.features()
        _check_width(features, self._scorers.spans.words)
        return features

    def _decoder(self, intent: str) -> Decoder | None:
        if intent not in self._decoders:
            labels, schema = self._tagger.labels.by_intent[intent], self._tagger.schema
            self._decoders[intent] = None
            if labels.labels:
                table = tabulate(self._line, labels.labels, schema)
                scores = self._tagger.spans(intent).scores(self._words, table, _ONE_LINE)
                if self._tagger.names and (encoded := self._line.passage.encoded):
                    slots = [label.slot for label in labels.labels]
                    scores += self._tagger.names.scores(slots, encoded, table)
                self._decoders[intent] = Decoder(scores, table, labels, schema, intent)
        return self._decoders[intent]

    def _completed(
        self, built: Built, features: dict[str, float], reach: float
    ) -> Iterator[Proposal]:
        """The frame with the values that its sentence implies, and with the next likeliest ones."""
        sensed = self._sensed(built)
        fillings = tuple(f for f in built.fillings if f.kind != "unknown" or f.slot not in sensed)
        said, taken = built.frame, {filling.slot for filling in fillings}
        options: dict[str, dict[Value | None, float]] = {name: {None: 0.0} for name in sensed}
        options |= {
            name: dict(sorted(zip(values, logs.tolist(), strict=True), key=lambda o: -o[1])[:2])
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
            ways = sorted(ways, key=lambda way: -way[0])[:DECODINGS]
        for log, slots in ways:
            agreeing = sum(slots.get(name) in values for name, values in sensed.items())
            if agreeing or log >= ways[0][0] - reach:
                frame = Frame(said.intent, {**said.slots, **slots})
                scores = {"implied": log, "sensed": 2.0 * agreeing - len(sensed)}
                yield Proposal(built._replace(frame=frame, fillings=fillings), features | scores)

    def _sensed(self, built: Built) -> dict[str, list[Scalar]]:
        """For each open slot that says what to do, the values that the other words ask for."""
        intent = self._tagger.intents[built.frame.intent]
        taken = {at for f in built.fillings if f.kind != "unknown" for at in range(f.at, f.end)}
        senses = [sense for sense in self._line.passage.senses if taken.isdisjoint(sense.at)]
        return {
            slot: values
            for slot in intent.choices
            if slot not in built.frame.slots and (values := intent.meant(slot, senses))
        }

    def _implications(self, said: Frame) -> Iterator[tuple[str, list[Value | None], Floats]]:
        """Each slot that the sentence may imply, its values, and their log probabilities."""
        for name in self._tagger.schema.intents[said.intent].slots:
            if name in self._scorers.implied and name not in said.slots:
                implied = self._scorers.implied[name]
                facts = (*facts_of(said, name), *self._line.facts)
                scores = implied.classifier.scores(self._line.vector, self._grams, facts)
                yield name, [None, *implied.values], log_softmax(scores)
