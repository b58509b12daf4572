"""What names say before any example is read: those of intents, of slots and of values."""

from __future__ import annotations

import math
from collections.abc import Mapping
from functools import cache

import numpy as np

from deixis.data.arrays import Floats, stored
from deixis.data.meaning import Single, Value
from deixis.data.schema import Schema
from deixis.learning.training.classifier_training import Prior
from deixis.lexicon.encoder import Encoder
from deixis.lexicon.language import load_language
from deixis.lexicon.senses import opposites, usual_actions
from deixis.lexicon.text import fold, name_words
from deixis.understanding.tagging.features import SENTENCE_SIZE, does
from deixis.understanding.tagging.labels import Labels
from deixis.understanding.tagging.semi_crf import Priors

# In nats: for a sentence whose vector is that of an intent's name or of a value's, and for one that
# names its action or the opposite.
INTENT_NAMED, VALUE_NAMED, ASKED, OPPOSED = 3.0, 6.0, 1.5, -3.0
MOST_WORDS = 12  # of a name
_NOTHING = np.zeros(0, np.float32)


class PriorMaker:
    """`uses` counts the examples that say each slot's each value."""

    def __init__(
        self, schema: Schema, uses: Mapping[tuple[str, Single], int], encoder: Encoder | None
    ) -> None:
        self._schema, self._encoder, self._counts = schema, encoder, dict[str, list[int]]()
        for (slot, _), count in uses.items():
            self._counts.setdefault(slot, []).append(count)
        self._suiting = cache(lambda slot: encoder.suiting(_words(slot)) if encoder else _NOTHING)

    def of_intent(self, name: str, actions: frozenset[str]) -> Prior:
        return Prior(INTENT_NAMED * self._vector(name), _facts(actions))

    def of_value(self, value: Value | None) -> Prior:
        if not isinstance(value, str):
            return Prior(_NOTHING, {})
        actions = usual_actions(fold(value), load_language("en"))  # programs name things in English
        return Prior(VALUE_NAMED * self._vector(value), _facts(actions))

    def of_labels(self, labels: Labels) -> Priors:
        names = np.stack([self._suiting(label.slot) for label in labels.all])
        return Priors(stored(names), stored(np.array([self._novelty(x.slot) for x in labels.all])))

    def _vector(self, name: str) -> Floats:
        encoder = self._encoder
        return encoder.encode(_words(name)).sentence / SENTENCE_SIZE if encoder else _NOTHING

    def _novelty(self, slot: str) -> float:
        """By Good-Turing's estimate, for a slot of new names."""
        source, counts = self._schema.sources[slot], self._counts.get(slot, [])
        named = source.open and source.types == ("text",)
        return math.log((counts.count(1) + 1) / (sum(counts) + 1)) if named else 0.0


def _facts(actions: frozenset[str]) -> dict[str, float]:
    opposed = {does(action): OPPOSED for action in opposites(actions)}
    return opposed | {does(action): ASKED for action in actions}


def _words(name: str) -> list[str]:
    return [fold(word) for word in name_words(name)][:MOST_WORDS] or [name]
