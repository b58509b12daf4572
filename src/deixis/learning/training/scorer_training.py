"""Trains the scorers of the tagger, on the examples and on variations of them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

import numpy as np

from deixis.data.arrays import Floats, stored
from deixis.data.meaning import EntityRef, Frame, Point, Value, identity
from deixis.data.schema import Schema
from deixis.learning.aligned import leaves
from deixis.learning.training.classifier_training import Case, count_grams, train_classifier
from deixis.learning.training.clauses import Clause
from deixis.learning.training.habit_training import habits_of
from deixis.learning.training.lessons import Lesson
from deixis.learning.training.priors import PriorMaker
from deixis.learning.training.span_batches import Batch
from deixis.learning.training.span_training import train_spans
from deixis.lexicon.encoder import Encoder
from deixis.understanding.intent_senses import IntentSenses
from deixis.understanding.tagging.classifier import Grams, Sparse
from deixis.understanding.tagging.features import Features
from deixis.understanding.tagging.labels import Labels
from deixis.understanding.tagging.scorers import Implied, Scorers, facts_of

LEAST_WEIGHT = 10  # of one intent, so that a tiny language is not drowned by the non-commands
UNRELATED_WEIGHT = 0.3
MANNER_QUANTILE = 0.9


def train_scorers(
    lessons: Sequence[Lesson],
    unrelated: Sequence[Features],
    senses: Mapping[str, IntentSenses],
    encoder: Encoder | None,
) -> Scorers:
    """`senses` are those of each intent."""
    lessons = sorted(lessons, key=lambda lesson: lesson.intent)
    groups = {intent: list(own) for intent, own in groupby(lessons, lambda lesson: lesson.intent)}
    vocabulary = lessons[0].line.passage.stream.vocabulary
    schema, real = vocabulary.schema, [lesson.clause for lesson in lessons if lesson.clause.real]
    maker, other_grams = (
        PriorMaker(schema, lessons[0].uses, encoder),
        [x.grams() for x in unrelated],
    )
    grams = count_grams([own.names() for own in (*(x.grams for x in lessons), *other_grams)])
    owners = np.arange(len(groups)).repeat([len(own) for own in groups.values()])
    # Each intent counts alike, however many examples and variations it has.
    totals = np.bincount(owners, [lesson.weight for lesson in lessons])
    share = max(len(real) / len(groups), LEAST_WEIGHT) / totals
    cases = [
        _case(lesson.line, grams, lesson.grams, owner, lesson.weight * share[owner])
        for lesson, owner in zip(lessons, owners.tolist(), strict=True)
    ]
    others = [
        _case(line, grams, own, len(groups), UNRELATED_WEIGHT)
        for line, own in zip(unrelated, other_grams, strict=True)
    ]
    priors = [maker.of_intent(name, senses[name].habitual(Frame(name))) for name in groups]
    return Scorers(
        intents=list(groups),
        grams=grams,
        classifier=train_classifier([*cases, *others], len(groups) + 1, grams, priors),
        spans=train_spans(list(batches_of(groups, schema, maker))),
        implied=dict(_implied(lessons, cases, grams, schema, maker)),
        habits=habits_of(real, schema, vocabulary.language),
        vectors=stored(np.stack([lesson.line.vector for lesson in lessons])),
        owners=owners,
        manners=stored(np.stack([_manner(own) for own in groups.values()])),
    )


def _case(line: Features, grams: Grams, own: Sparse, answer: int, weight: float) -> Case:
    return Case(line.dense, grams.weigh(own), ("bias", *line.facts), answer, weight)


def batches_of(
    groups: Mapping[str, Sequence[Lesson]], schema: Schema, maker: PriorMaker
) -> Iterator[Batch]:
    for intent, lessons in groups.items():
        if (labels := Labels(intent, schema)).all:
            priors = maker.of_labels(labels)
            yield Batch(labels, priors, [lesson.spans(labels, priors) for lesson in lessons])


def _manner(lessons: Sequence[Lesson]) -> Floats:
    peaks = np.stack([x.line.passage.chances.max(axis=0) for x in lessons if x.clause.real])
    # Among many examples, one that the role tagger misreads must not count.
    manner: Floats = np.quantile(peaks, MANNER_QUANTILE, axis=0, method="higher")
    return manner


def _unsaid(clause: Clause, schema: Schema) -> Iterator[str]:
    """The command's own slots that have a value which no words give. A new name that does stand
    among the words was only overlooked."""
    said, texts = {s.leaf[:3] for s in clause.spans}, [word.text for word in clause.words]
    for leaf in leaves(clause.meaning):
        if leaf.path or leaf[:3] in said or isinstance(leaf.value, EntityRef | Point):
            continue
        overlooked = schema.sources[leaf.slot].open and leaf.value in texts
        if schema.intents[leaf.intent].slots[leaf.slot].implied and not overlooked:
            yield leaf.slot


def _implied(
    lessons: Sequence[Lesson],
    cases: Sequence[Case],
    grams: Grams,
    schema: Schema,
    maker: PriorMaker,
) -> Iterator[tuple[str, Implied]]:
    values: dict[str, dict[object, Value]] = {}
    for clause in (lesson.clause for lesson in lessons):
        for name in _unsaid(clause, schema):
            value = clause.meaning.slots[name]
            values.setdefault(name, {})[identity(value)] = value
    for name, known in values.items():
        classes, own = {key: n for n, key in enumerate(known, 1)}, []
        for lesson, case in zip(lessons, cases, strict=True):
            meaning = lesson.clause.meaning
            answer = classes.get(identity(meaning.slots[name])) if name in meaning.slots else 0
            if answer is not None and name in schema.intents[meaning.intent].slots:
                spoken = (span.leaf.slot for span in lesson.clause.spans if not span.leaf.path)
                said = Frame(meaning.intent, {slot: meaning.slots[slot] for slot in spoken})
                facts = [*facts_of(said, name), *lesson.line.facts]
                own.append(case._replace(facts=facts, answer=answer))
        priors = [maker.of_value(value) for value in (None, *known.values())]
        yield name, Implied(list(known.values()), train_classifier(own, len(priors), grams, priors))
