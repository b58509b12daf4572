"""Trains what is a project's own: the tagger's scorers. The judge is the same for every project."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
from threadpoolctl import threadpool_limits

from deixis.data.lattice import Word
from deixis.data.utterance import Context
from deixis.learning.training.clauses import Clause
from deixis.learning.training.lessons import Lesson
from deixis.learning.training.scorer_training import train_scorers
from deixis.learning.training.variations import ENOUGH, variations
from deixis.lexicon.lattices import chain, words_of
from deixis.understanding.analysis.passage import Passage
from deixis.understanding.analysis.values import AnnotatedLattice
from deixis.understanding.analysis.vocabulary import Situation
from deixis.understanding.intent_senses import IntentSenses
from deixis.understanding.knowledge import Knowledge, usage_of
from deixis.understanding.tagging.features import Features

# Past these, more examples still join the grammar and the values, but not the scorers' training.
MOST_LESSONS, MOST_LESSONS_AN_INTENT = 12_000, 800
RELATED = 0.5  # a cosine above which a stock sentence may be a command of this language
REFUSED_TIMES = 3  # a rejected example counts as so many stock sentences


def train(
    knowledge: Knowledge,
    clauses: Sequence[Clause],
    refused: Sequence[Sequence[Word]],
    progress: Callable[[str, float], None],
) -> Knowledge:
    # One thread: sums come out the same however many cores there are.
    with threadpool_limits(1):
        trainer = _Trainer(knowledge)
        lessons = trainer.lessons(clauses, progress)
        progress("Training", 0.0)
        others = [trainer.line(words, Context()) for words in refused] * REFUSED_TIMES
        scorers = train_scorers(
            lessons, [*trainer.unrelated(lessons), *others], trainer.senses, trainer.reader.encoder
        )
    return replace(knowledge, scorers=lambda: scorers)


class _Trainer:
    def __init__(self, knowledge: Knowledge) -> None:
        self.reader, self._vocabulary = knowledge.reader(), knowledge.pipeline().vocabulary
        usage = usage_of(knowledge.templates, knowledge.schema, self._vocabulary.language)
        self.senses = {i: IntentSenses(i, own, self._vocabulary) for i, own in usage.items()}

    def line(self, words: Sequence[Word], context: Context, others: Sequence[str] = ()) -> Features:
        situation = Situation(context, self._vocabulary)
        stream = AnnotatedLattice(chain(words), self._vocabulary, situation)
        return Features(Passage(stream, self.reader), others)

    def lessons(
        self, real: Sequence[Clause], progress: Callable[[str, float], None]
    ) -> list[Lesson]:
        vocabulary, groups = self._vocabulary, dict[str, list[Clause]]()
        for clause in real:
            groups.setdefault(clause.meaning.intent, []).append(clause)
        most = min(MOST_LESSONS_AN_INTENT, max(MOST_LESSONS // len(groups), 2 * ENOUGH))
        listed = list(dict.fromkeys(entry for entry in vocabulary.catalogue if entry.listed))
        clauses = [clause for own in groups.values() for clause in _spread(own, most)]
        clauses += variations(real, listed, vocabulary.schema, vocabulary.language)
        uses = Counter((span.leaf.slot, span.leaf.value) for c in real for span in c.spans)
        lessons = list[Lesson]()
        # The encoder runs outside the interpreter's lock, so a large set can use every core.
        with ThreadPoolExecutor(min(os.cpu_count() or 1, 1 + len(clauses) // 1000)) as pool:
            lines = pool.map(lambda c: self.line(c.words, c.context, c.others), clauses)
            for clause, line in zip(clauses, lines, strict=True):
                progress("Encoding", len(lessons) / len(clauses))
                lessons.append(Lesson(clause, line, uses))
        return lessons

    def unrelated(self, lessons: Sequence[Lesson]) -> list[Features]:
        """Stock sentences that are far from every example."""
        language = self._vocabulary.language
        texts = language.unrelated()
        lines = [self.line(words_of(text, language.normaliser), Context()) for text in texts]
        own = np.stack([lesson.line.vector for lesson in lessons if lesson.clause.real])
        return [line for line in lines if (own @ line.vector).max() < RELATED]


def _spread(clauses: Sequence[Clause], most: int) -> Sequence[Clause]:
    count = len(clauses)
    return clauses if count <= most else [clauses[n * count // most] for n in range(most)]
