"""Trains the scorers of the tagger, on the examples and on variations of them."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from deixis.data.arrays import Floats, stored
from deixis.data.meaning import EntityRef, Frame, Point, Single, Value, identity
from deixis.data.schema import Schema
from deixis.learning.aligned import leaves
from deixis.learning.training.classifier_training import Case, count_grams, train_classifier
from deixis.learning.training.clauses import Clause
from deixis.learning.training.span_training import SpanExample, train_spans
from deixis.understanding.analysis.values import ValueMatch
from deixis.understanding.tagging.classifier import Grams
from deixis.understanding.tagging.features import Features
from deixis.understanding.tagging.labels import Label, Labels
from deixis.understanding.tagging.scorers import Implied, Scorers, facts_of
from deixis.understanding.tagging.semi_crf import LONGEST_SPAN, row_of, tabulate

LIST_DROPOUT = 0.3
VARIED_WEIGHT = 0.5  # of a variation, beside 1 for an example
VARIED_SAY = 0.3
LEAST_SAY = 10  # of one intent, so that a tiny language is not drowned by the non-commands
UNRELATED_WEIGHT = 0.3
MANNER_QUANTILE = 0.9


@dataclass(frozen=True)
class Lesson:
    """A clause, ready to train on. `uses` counts the examples that say each slot's each value."""

    clause: Clause
    line: Features
    labels: Labels
    uses: Mapping[tuple[str, Single], int]

    @property
    def weight(self) -> float:
        return 1.0 if self.clause.real else VARIED_WEIGHT

    @property
    def say(self) -> float:
        """Its weight for the classifiers, to which a value's usual intent is evidence too."""
        return 1.0 if self.clause.real else VARIED_SAY

    @cached_property
    def grams(self) -> list[str]:
        return self.line.grams()

    @cached_property
    def spans(self) -> SpanExample:
        clause, count = self.clause, len(self.line.keys)
        labels = self.labels.by_intent[clause.meaning.intent].labels
        gold = []
        for start, end, leaf, _ in clause.spans:
            label = Label(tuple(hop[:2] for hop in leaf.path), leaf.intent, leaf.slot)
            if label in labels:
                gold.append(
                    (row_of(count, start, min(end, start + LONGEST_SPAN)), labels.index(label))
                )
        table = tabulate(self.line, labels, self.line.stream.vocabulary.schema, self._trust())
        return SpanExample(clause.meaning.intent, self.line.features(), table, gold, self.weight)

    def _trust(self) -> Callable[[ValueMatch], bool]:
        """A value that only this example taught will be unknown in a new sentence like it."""
        own = {(span.leaf.slot, span.leaf.value) for span in self.clause.spans}
        rng = random.Random(" ".join(self.line.keys))

        def trusted(match: ValueMatch) -> bool:
            if match.origin not in ("example", "list"):
                return True
            if match.origin == "list":
                return rng.random() > LIST_DROPOUT
            key = (match.source, match.value)
            return self.uses.get(key, 0) > (key in own)

        return trusted


def train_scorers(
    lessons: Sequence[Lesson], unrelated: Sequence[Features], schema: Schema
) -> Scorers:
    intents = sorted({lesson.clause.meaning.intent for lesson in lessons})
    other_grams = [line.grams() for line in unrelated]
    grams = count_grams([*(lesson.grams for lesson in lessons), *other_grams])
    owners = [intents.index(lesson.clause.meaning.intent) for lesson in lessons]
    # Each intent counts alike, however many examples and variations it has.
    totals = np.bincount(owners, [lesson.say for lesson in lessons])
    usual = sum(lesson.clause.real for lesson in lessons) / len(intents)
    share = max(usual, LEAST_SAY) / totals
    cases = [
        Case(
            lesson.line.vector,
            grams.weigh(lesson.grams),
            ("bias", *lesson.line.facts),
            owner,
            lesson.say * share[owner],
        )
        for lesson, owner in zip(lessons, owners, strict=True)
    ]
    others = [
        Case(line.vector, grams.weigh(own), ("bias", *line.facts), len(intents), UNRELATED_WEIGHT)
        for line, own in zip(unrelated, other_grams, strict=True)
    ]
    labels = lessons[0].labels
    spanned = [x.spans for x in lessons if labels.by_intent[x.clause.meaning.intent].labels]
    return Scorers(
        intents=intents,
        grams=grams,
        classifier=train_classifier([*cases, *others], len(intents) + 1, grams),
        spans=train_spans(spanned, labels, lessons[0].line.features().shape[1]),
        implied=dict(_implied(lessons, cases, grams, schema)),
        usual=_usual([lesson.clause for lesson in lessons if lesson.clause.real], schema),
        vectors=stored(np.stack([lesson.line.vector for lesson in lessons])),
        owners=np.array(owners, np.int64),
        manners=stored(np.stack([_manner(intent, lessons) for intent in intents])),
    )


def _manner(intent: str, lessons: Sequence[Lesson]) -> Floats:
    own = (x.line.passage for x in lessons if x.clause.real and x.clause.meaning.intent == intent)
    peaks = np.stack([passage.chances.max(axis=0) for passage in own])
    # Among many examples, one that the role tagger misreads must not count.
    manner: Floats = np.quantile(peaks, MANNER_QUANTILE, axis=0, method="higher")
    return manner


def _unsaid(clause: Clause, schema: Schema) -> Iterator[tuple[Frame, str, bool]]:
    """Each frame's slots that no words fill, and whether the frame is the command itself."""
    said = {(span.leaf.path, span.leaf.slot) for span in clause.spans}
    for leaf in leaves(clause.meaning):
        constant = not isinstance(leaf.value, EntityRef | Point) and not leaf.rank
        if (
            constant
            and (leaf.path, leaf.slot) not in said
            and schema.intents[leaf.intent].slots[leaf.slot].implied
        ):
            many = schema.intents[leaf.intent].slots[leaf.slot].many
            whole = (
                clause.meaning.slots[leaf.slot]
                if not leaf.path
                else (leaf.value,)
                if many
                else leaf.value
            )
            yield Frame(leaf.intent, {leaf.slot: whole}), leaf.slot, not leaf.path


def _implied(
    lessons: Sequence[Lesson], cases: Sequence[Case], grams: Grams, schema: Schema
) -> Iterator[tuple[str, Implied]]:
    values: dict[str, dict[object, Value]] = {}
    for lesson in lessons:
        for frame, name, top in _unsaid(lesson.clause, schema):
            if top:
                values.setdefault(name, {})[identity(frame.slots[name])] = frame.slots[name]
    for name, known in values.items():
        classes, own = {key: n for n, key in enumerate(known, 1)}, []
        for lesson, case in zip(lessons, cases, strict=True):
            meaning = lesson.clause.meaning
            answer = classes.get(identity(meaning.slots[name])) if name in meaning.slots else 0
            if answer is not None and name in schema.intents[meaning.intent].slots:
                said = {
                    s.leaf.slot: meaning.slots[s.leaf.slot]
                    for s in lesson.clause.spans
                    if not s.leaf.path
                }
                facts = [*facts_of(Frame(meaning.intent, said), name), *lesson.line.facts]
                own.append(case._replace(facts=facts, answer=answer))
        yield name, Implied(list(known.values()), train_classifier(own, len(known) + 1, grams))


def _usual(clauses: Sequence[Clause], schema: Schema) -> dict[str, dict[str, Value]]:
    counts = Counter(
        frame for clause in clauses for frame, _, top in _unsaid(clause, schema) if not top
    )
    usual: dict[str, dict[str, Value]] = {}
    for frame, _ in counts.most_common():
        for name, value in frame.slots.items():
            if schema.intents[frame.intent].slots[name].required:
                usual.setdefault(frame.intent, {}).setdefault(name, value)
    return usual
