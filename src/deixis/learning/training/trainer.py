"""Trains the scorers on everything, and the ranker on what they make of held-out sentences."""

from __future__ import annotations

import os
import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import NamedTuple, TypeVar

import numpy as np
from threadpoolctl import threadpool_limits

from deixis.data.lattice import Word, spelled
from deixis.data.meaning import Frame
from deixis.data.utterance import SPEECH, Context, Element, Utterance, WordStream
from deixis.learning.aligned import Aligned
from deixis.learning.memory import example_entries
from deixis.learning.sentences import Sentence
from deixis.learning.training.clauses import Clause, template_of
from deixis.learning.training.corruptions import disfluent, with_verb
from deixis.learning.training.flat import flat_grammar
from deixis.learning.training.ranker_training import Trial, train_ranker
from deixis.learning.training.scorer_training import Lesson, train_scorers
from deixis.learning.training.variations import ENOUGH, FOLDS, variations
from deixis.lexicon.catalogue import Catalogue, Entry
from deixis.lexicon.encoder import Encoded, load_encoder
from deixis.lexicon.lattices import chain, words_of
from deixis.understanding.analysis.values import AnnotatedLattice
from deixis.understanding.analysis.vocabulary import Situation
from deixis.understanding.knowledge import Knowledge
from deixis.understanding.pipeline import Pipeline
from deixis.understanding.resolution.completion import completed
from deixis.understanding.tagging.features import Features, encoded
from deixis.understanding.tagging.labels import Labels
from deixis.understanding.usage import opener

# Past these, more examples still join the grammar and the values, but not the scorers' training.
MOST_LESSONS, MOST_LESSONS_AN_INTENT, MOST_FOLD_LESSONS = 12_000, 800, 2500
ENOUGH_TRIALS = 200  # held-out commands; with so many, no further fold is trained
MADE_TRIALS, MADE_WEIGHT = 10, 0.3  # generated and corrupted ones, for each fold
UNRELATED_TRIALS = 30  # for each fold
RELATED = 0.5  # a cosine above which a stock sentence may be a command of this language


T = TypeVar("T")


class Material(NamedTuple):
    aligned: Sequence[Aligned]
    sentences: Sequence[Sentence | None]
    clauses: Sequence[Clause]
    listed: Sequence[Entry]
    refused: Sequence[Sequence[Word]]


def train(
    knowledge: Knowledge, material: Material, progress: Callable[[str, float], None]
) -> Knowledge:
    # One thread: sums come out the same however many cores there are.
    with threadpool_limits(1):
        return _Trainer(knowledge, material, progress).run()


class _Trainer:
    def __init__(
        self, knowledge: Knowledge, material: Material, progress: Callable[[str, float], None]
    ) -> None:
        self._material, self._progress = material, progress
        self._encoder = load_encoder(knowledge.encoder, None) if knowledge.encoder else None
        checksum = self._encoder.checksum if self._encoder else ""
        self._knowledge = replace(knowledge, checksum=checksum)
        self._encodings: dict[tuple[str, ...], Encoded | None] = {}
        self._vocabulary = knowledge.pipeline().vocabulary
        turns: dict[str, int] = {}  # each intent's examples go round the folds, from its own start
        self._folds = []
        for intent in (aligned.meaning.intent for aligned in material.aligned):
            turns[intent] = turns.get(intent, len(turns)) + 1
            self._folds.append(turns[intent] % FOLDS)

    def run(self) -> Knowledge:
        knowledge, material = self._knowledge, self._material
        lessons = self._lessons()
        unrelated = self._unrelated(lessons)
        refused = [self._line(words, Context()) for words in material.refused] * 3
        trials: list[Trial] = []
        for fold in range(FOLDS):
            self._progress("Training", fold / (FOLDS + 1))
            if sum(trial.weight for trial in trials if trial.command) < ENOUGH_TRIALS:
                trials += self._trials(fold, lessons, unrelated, refused)
        self._progress("Training", FOLDS / (FOLDS + 1))
        scorers = train_scorers(lessons, [*unrelated, *refused], knowledge.schema)
        return replace(knowledge, scorers=lambda: scorers, ranker=train_ranker(trials))

    def _encode(self, words: Sequence[Word]) -> Encoded | None:
        keys = tuple(word.key for word in words)
        if keys not in self._encodings:
            self._encodings[keys] = encoded(self._encoder, words)
        return self._encodings[keys]

    def _line(
        self, words: Sequence[Word], context: Context, others: Sequence[str] = ()
    ) -> Features:
        stream = AnnotatedLattice(
            chain(words), self._vocabulary, Situation(context, self._vocabulary)
        )
        return Features(stream, self._encode(words), others)

    def _lessons(self) -> list[Lesson]:
        schema, real = self._knowledge.schema, self._material.clauses
        groups: dict[str, list[Clause]] = {}
        for clause in real:
            groups.setdefault(clause.meaning.intent, []).append(clause)
        most = min(MOST_LESSONS_AN_INTENT, max(MOST_LESSONS // len(groups), 2 * ENOUGH))
        listed, language = self._material.listed, self._vocabulary.language
        clauses = [clause for own in groups.values() for clause in _spread(own, most)]
        clauses += variations(real, listed, schema, language, self._folds.__getitem__)
        # The encoder runs outside the interpreter's lock, so a large set can use every core.
        with ThreadPoolExecutor(min(os.cpu_count() or 1, 1 + len(clauses) // 1000)) as pool:
            for n, _ in enumerate(pool.map(self._encode, (clause.words for clause in clauses))):
                self._progress("Encoding", n / len(clauses))
        uses = Counter((span.leaf.slot, span.leaf.value) for c in real for span in c.spans)
        labels = Labels(schema)
        return [Lesson(c, self._line(c.words, c.context, c.others), labels, uses) for c in clauses]

    def _unrelated(self, lessons: Sequence[Lesson]) -> list[Features]:
        """Stock sentences that are far from every example."""
        language = self._vocabulary.language
        lines = [
            self._line(words_of(text, language.normaliser), Context())
            for text in language.unrelated()
        ]
        own = np.stack([lesson.line.vector for lesson in lessons if lesson.clause.real])
        return [line for line in lines if (own @ line.vector).max() < RELATED]

    def _trials(
        self,
        fold: int,
        lessons: Sequence[Lesson],
        unrelated: Sequence[Features],
        refused: Sequence[Features],
    ) -> Iterator[Trial]:
        def held(clause: Clause) -> bool:
            return any(self._folds[n] == fold for n in (clause.example, *clause.lenders))

        kept = _spread([lesson for lesson in lessons if not held(lesson.clause)], MOST_FOLD_LESSONS)
        intents = {lesson.clause.meaning.intent for lesson in kept}
        tried = [
            c
            for c in self._material.clauses
            if held(c) and not c.others and not c.pointing and c.meaning.intent in intents
        ]
        if not tried:
            return
        others = [line for n, line in enumerate(unrelated) if n % FOLDS != fold]
        pipeline = self._without(fold, kept, [*others, *refused])
        rng, language = random.Random(fold), self._vocabulary.language
        for clause in _spread(tried, ENOUGH_TRIALS):
            yield from _trial(pipeline, _plain(clause.words), clause.context, clause.meaning)
        examples = {clause.example for clause in tried}
        made = [x.clause for x in lessons if not x.clause.real and x.clause.example in examples]
        for clause in _spread(made, MADE_TRIALS):
            yield from _trial(
                pipeline, _plain(clause.words), clause.context, clause.meaning, MADE_WEIGHT
            )
        verbs = [
            v
            for line in unrelated
            if (v := opener(line.keys, language)) and v not in language.light_verbs
        ]
        for n, clause in enumerate(_spread(tried, MADE_TRIALS)):
            heard = disfluent(clause.words, language, rng)
            yield from _trial(pipeline, heard, clause.context, clause.meaning, MADE_WEIGHT)
            if n % 2 and verbs and (words := with_verb(clause, rng.choice(verbs), language)):
                yield from _trial(pipeline, _plain(words), clause.context, None, MADE_WEIGHT)
        for n, line in enumerate(_spread(unrelated[fold::FOLDS], UNRELATED_TRIALS)):
            yield from _trial(pipeline, _plain(line.words), tried[n % len(tried)].context, None)

    def _without(
        self, fold: int, lessons: Sequence[Lesson], unrelated: Sequence[Features]
    ) -> Pipeline:
        """A model that never saw the fold. Its grammar is the other examples as they stand."""
        material = self._material
        kept = [n for n, own in enumerate(self._folds) if own != fold]
        entries = [*material.listed[:5000], *example_entries(material.aligned[n] for n in kept)]
        scorers = train_scorers(lessons, unrelated, self._knowledge.schema)
        return replace(
            self._knowledge,
            grammar=flat_grammar(filter(None, (material.sentences[n] for n in kept))),
            catalogue=Catalogue.of(entries, self._vocabulary.language),
            templates=[template_of(lesson.clause) for lesson in lessons if lesson.clause.real],
            scorers=lambda: scorers,
        ).pipeline(self._encode)


def _plain(words: Sequence[Word]) -> WordStream:
    return (Element(spelled(words)),)


def _trial(
    pipeline: Pipeline,
    speech: WordStream,
    context: Context,
    meaning: Frame | None,
    weight: float = 1.0,
) -> Iterator[Trial]:
    analysis, schema = (
        pipeline.hear(Utterance({SPEECH: speech}, context), None),
        pipeline.vocabulary.schema,
    )
    if analysis.lattices and (candidates := pipeline.doubtful(analysis)):
        wanted = meaning and completed(meaning, schema)
        right = [completed(c.meaning, schema) == wanted for c in candidates]
        yield Trial(candidates, right, meaning is not None, weight)


def _spread(items: Sequence[T], most: int) -> Sequence[T]:
    return items if len(items) <= most else [items[n * len(items) // most] for n in range(most)]
