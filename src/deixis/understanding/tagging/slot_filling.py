"""The values of one passage as each intent would have them, worked out when first needed."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property

import numpy as np

from deixis.data.arrays import Floats
from deixis.understanding.analysis.passage import Passage
from deixis.understanding.candidate import Filling
from deixis.understanding.tagging.classifier import log_chances
from deixis.understanding.tagging.decoder import Decoding, decode
from deixis.understanding.tagging.features import word_features
from deixis.understanding.tagging.nesting import Nesting
from deixis.understanding.tagging.scorers import check_width
from deixis.understanding.tagging.semi_crf import SpanModel, tabulate
from deixis.understanding.tagging.spans import LONGEST_SPAN, Spans, spans_of

UNSCORED = -8.0  # for a parse's value that the span model has no label for


class SlotFiller:
    def __init__(
        self, passage: Passage, models: Mapping[str, SpanModel], nesting: Callable[[str], Nesting]
    ) -> None:
        self._passage, self._models, self._nesting = passage, models, nesting
        self._scores: dict[str, Floats] = {}
        self._decodings: dict[tuple[str, range], list[Decoding]] = {}

    def decodings(self, intent: str, places: range) -> list[Decoding]:
        """Within these words, the best first. Their scores are log probabilities among them."""
        if (intent, places) not in self._decodings:
            found, nesting = [], self._nesting(intent)
            if intent in self._models:
                scores, grid = self._scored(intent), self._spans.grid
                if len(places) < len(self._passage.keys):
                    outside = (grid.starts < places.start) | (grid.ends > places.stop)
                    scores = np.where(outside[:, None], -np.inf, scores)
                transitions = self._models[intent].moves
                found = decode(scores, grid, transitions, nesting, self._passage)
            self._decodings[intent, places] = _normalised(found or [Decoding(0, nesting)])
        return self._decodings[intent, places]

    def score_of(self, fillings: Sequence[Filling], intent: str) -> float:
        """For values that the chart found, by how their spans compare with the best decoding's."""
        if intent not in self._models:
            return 0.0
        best = self.decodings(intent, range(len(self._passage.keys)))[0]
        own = self._total(((f.at, f.end, f.slot) for f in fillings), intent)
        return min(0.0, best.score + own - self._total(best.frame().spans(), intent))

    def _total(self, spans: Iterable[tuple[int, int, str]], intent: str) -> float:
        scores, columns, total = self._scored(intent), self._nesting(intent).labels.by_slot, 0.0
        for start, end, slot in spans:
            end = min(end, start + LONGEST_SPAN, len(self._passage.keys))
            row = self._spans.grid.row(start, end)
            total += max([scores.item(row, own) for own in columns.get(slot, ())], default=UNSCORED)
        return total

    @cached_property
    def _words(self) -> Floats:
        return word_features(self._passage)

    @cached_property
    def _spans(self) -> Spans:
        return spans_of(self._passage, self._passage.stream.matches)

    def _scored(self, intent: str) -> Floats:
        if intent not in self._scores:
            model, labels = self._models[intent], self._nesting(intent).labels
            check_width(self._words.shape[1], model.words.shape[2])
            table = tabulate(self._passage, self._spans, labels, model.priors)
            self._scores[intent] = model.scores(self._words, table)
        return self._scores[intent]


def _normalised(decodings: Sequence[Decoding]) -> list[Decoding]:
    logs = log_chances([own.score for own in decodings])
    return [Decoding(log, own.nesting, own.trail) for log, own in zip(logs, decodings, strict=True)]
