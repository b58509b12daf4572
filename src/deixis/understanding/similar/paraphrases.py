"""The similar step: candidates for one command, said in words that no rule derives."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

import numpy as np

from deixis.data.arrays import Floats, Ints
from deixis.data.meaning import Frame, Value
from deixis.data.schema import Schema
from deixis.understanding.candidate import Carrier, Filling
from deixis.understanding.similar.classifier import log_softmax
from deixis.understanding.similar.decoder import Decoding, Picked, decode
from deixis.understanding.similar.frames import Built, build_frame
from deixis.understanding.similar.labels import Labels
from deixis.understanding.similar.line import Line
from deixis.understanding.similar.scorers import Scorers, facts_of
from deixis.understanding.similar.spans import tabulate
from deixis.understanding.similar.templates import nearest_template
from deixis.understanding.usage import BLANK, Usage, decisive_words

INTENTS, DECODINGS = 4, 3  # the most that are tried
REACH = 4.0  # nats below the best, past which a rival is not worth trying
LEFTOVER_CHANCE = 0.5
_ONE_LINE = np.zeros(1, np.int64)


class Proposal(NamedTuple):
    built: Built
    carrier: Carrier
    features: dict[str, float]


class Reading:
    """What the scorers make of one line."""

    def __init__(self, line: Line, scorers: Scorers) -> None:
        self.line, self._scorers = line, scorers
        self.grams: tuple[Ints, Floats] = scorers.grams.weigh(line.grams())
        scores = scorers.classifier.scores(line.sentence, self.grams, ("bias",))
        self._unrelated = float(scores[-1] - scores[:-1].max())
        self.logs = dict(zip(scorers.intents, log_softmax(scores[:-1]).tolist(), strict=True))
        self._likeness = scorers.vectors @ line.sentence

    def features(self, intent: str) -> dict[str, float]:
        own = self._likeness[self._scorers.owners == self._scorers.intents.index(intent)]
        return {
            "intent": self.logs[intent],
            "unrelated": self._unrelated,
            "likeness": float(own.max(initial=0)),
        }


class Paraphraser:
    def __init__(self, scorers: Scorers, schema: Schema, usage: Mapping[str, Usage]) -> None:
        self.scorers, self._schema, self.usage = scorers, schema, usage
        self._labels = Labels(schema)

    def proposals(self, reading: Reading, lead: str, also: Collection[str]) -> Iterator[Proposal]:
        """For the likeliest intents, and `also` for some others."""
        logs, line = reading.logs, reading.line
        ranked = sorted(logs, key=lambda i: -logs[i])
        tried = [
            i
            for n, i in enumerate(ranked)
            if i in also or (n < INTENTS and logs[i] > logs[ranked[0]] - REACH)
        ]
        words = line.features()
        for intent in tried:
            decodings, likely = self._decode(intent, line, words)
            shared = reading.features(intent)
            for decoding in decodings[:DECODINGS]:
                if decoding.score > decodings[0].score - REACH:
                    built = build_frame(intent, decoding.spans, line, lead, self.scorers.usual)
                    yield from self._completed(built, decoding, likely, reading, shared)

    def _decode(
        self, intent: str, line: Line, words: Floats
    ) -> tuple[list[Decoding], list[Picked]]:
        labels = self._labels.by_intent[intent]
        if not labels.labels:
            return [Decoding(0.0, ())], []
        table = tabulate(line, labels.labels, self._schema)
        scores = self.scorers.spans.scores(words, table, labels, _ONE_LINE)
        return decode(scores, table, labels, self._schema, intent)

    def _completed(
        self,
        built: Built,
        decoding: Decoding,
        likely: list[Picked],
        reading: Reading,
        shared: dict[str, float],
    ) -> Iterator[Proposal]:
        line = reading.line
        keys: list[str | None] = list(line.keys)
        for span in decoding.spans:
            keys[span.start : span.end] = [None] * (span.end - span.start)
        usage = self.usage[built.frame.intent]
        leftovers = tuple(_leftovers(keys, line, built.frame, usage))
        features = {**shared, "spans": decoding.score, "leftovers": float(len(leftovers))}
        features |= wording_features(built.fillings, line.keys, usage, line)
        for log, frame in self._implied(built, reading):
            carrier = Carrier(frame, tuple(keys), leftovers)
            yield Proposal(built._replace(frame=frame), carrier, {**features, "implied": log})

    def _implied(self, built: Built, reading: Reading) -> list[tuple[float, Frame]]:
        """The frame with the values that its sentence implies, and with the next likeliest ones."""
        said, ways = built.frame, [(0.0, dict[str, Value]())]
        taken = {filling.slot for filling in built.fillings}
        for name in self._schema.intents[said.intent].slots:
            if name in self.scorers.implied and name not in said.slots and name not in taken:
                implied = self.scorers.implied[name]
                scores = implied.classifier.scores(
                    reading.line.sentence, reading.grams, facts_of(said, name)
                )
                logs = log_softmax(scores)
                ways = [
                    (log + float(logs[n]), {**slots, name: implied.values[n - 1]} if n else slots)
                    for log, slots in ways
                    for n in np.argsort(-logs, kind="stable")[:2]
                ]
                ways = sorted(ways, key=lambda way: -way[0])[:3]
        return [
            (log, Frame(said.intent, {**said.slots, **slots}))
            for log, slots in ways
            if log > ways[0][0] - REACH
        ]


def wording_features(
    fillings: tuple[Filling, ...], keys: list[str], usage: Usage, line: Line
) -> dict[str, float]:
    """How the words around the values compare with the intent's examples."""
    language, template = line.language, list(keys)
    for filling in reversed(fillings):
        template[filling.at : filling.at + len(filling.words)] = [BLANK + filling.slot]
    own = list(decisive_words(template, language))
    strange = sum(not usage.knows(word) for word in own)
    return {
        "template": nearest_template(template, usage, language),
        "strange": math.log1p(strange),
        "familiar": math.log1p(len(own) - strange),
        "known": math.log1p(sum(filling.kind == "known" for filling in fillings)),
        "free": sum(len(f.words) for f in fillings if f.kind != "known") / len(keys),
    }


def _leftovers(keys: list[str | None], line: Line, frame: Frame, usage: Usage) -> Iterator[Filling]:
    """Numbers and listed values outside every span, which the examples never leave there."""
    schema = line.tape.lexis.schema
    names = {name for each in frame.frames() for name in schema.intents[each.intent].slots}
    held = {value for each in frame.frames() for _, value in each.fills()}
    for start, spots in enumerate(line.tape.spots):
        for spot in spots:
            words = keys[start : spot.target]
            if spot.cost or spot.value in held or None in words or spot.origin == "mention":
                continue
            slots = [name for name in sorted(names) if spot.suits(name, schema.sources[name])]
            plain = all(key in line.language.roles or usage.knows(key or "") for key in words)
            if (
                slots
                and not plain
                and (spot.origin != "example" or schema.sources[slots[0]].closed)
            ):
                yield Filling(slots[0], spot.words, "known", start)
