"""A clause, ready to train on."""

from __future__ import annotations

import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property

from deixis.data.meaning import Single
from deixis.learning.training.clauses import Clause
from deixis.learning.training.span_batches import SpanExample
from deixis.understanding.analysis.values import ValueMatch
from deixis.understanding.tagging.classifier import Sparse
from deixis.understanding.tagging.features import Features, word_features
from deixis.understanding.tagging.labels import Hop, Labels
from deixis.understanding.tagging.semi_crf import Priors, tabulate
from deixis.understanding.tagging.spans import LONGEST_SPAN, spans_of

# The weight of a variation, beside 1 for an example: for the span model, and for the classifiers,
# which must not forget the intent that a value usually comes with.
VARIED_SPANS, VARIED_CLASSES = 0.5, 0.3
LIST_DROPOUT = 0.3  # of an open slot's listed values, so that it learns to do without them too


@dataclass(frozen=True)
class Lesson:
    """`uses` counts the examples that say each slot's each value."""

    clause: Clause
    line: Features
    uses: Mapping[tuple[str, Single], int]

    @property
    def intent(self) -> str:
        return self.clause.meaning.intent

    @property
    def weight(self) -> float:
        """For the classifiers."""
        return 1.0 if self.clause.real else VARIED_CLASSES

    @cached_property
    def grams(self) -> Sparse:
        return self.line.grams()

    def spans(self, labels: Labels, priors: Priors) -> SpanExample:
        passage, trusted, gold = self.line.passage, self._trust(), []
        spans = spans_of(passage, [list(filter(trusted, own)) for own in passage.stream.matches])
        for start, end, leaf, _ in self.clause.spans:
            path = tuple(Hop(hop.slot, hop.intent) for hop in leaf.path)
            if (column := labels.columns.get((path, leaf.slot))) is not None:
                gold.append((spans.grid.row(start, min(end, start + LONGEST_SPAN)), column))
        table, weight = tabulate(passage, spans, labels, priors), self.clause.real or VARIED_SPANS
        return SpanExample(word_features(passage), table, gold, float(weight))

    def _trust(self) -> Callable[[ValueMatch], bool]:
        """A value that only this example taught will be unknown in a new sentence like it."""
        own = {(span.leaf.slot, span.leaf.value) for span in self.clause.spans}
        passage = self.line.passage
        rng, sources = (
            random.Random(" ".join(passage.keys)),
            passage.stream.vocabulary.schema.sources,
        )

        def trusted(match: ValueMatch) -> bool:
            if match.origin == "list" and match.source in sources and sources[match.source].open:
                return rng.random() > LIST_DROPOUT
            key = (match.source, match.value)
            return match.origin != "example" or self.uses.get(key, 0) > (key in own)

        return trusted
