"""Chooses the readings of the leading stream that are worth the encoder's time."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from deixis.data.lattice import Word
from deixis.data.result import Repair
from deixis.lexicon.lattices import Path
from deixis.lexicon.nearness import is_word
from deixis.understanding.analysis.disfluency import disfluencies_of
from deixis.understanding.analysis.values import AnnotatedLattice

# In nats, for each word.
DISSENT_COST = 1.5  # that the other hypotheses do not have, by their share of the confidence
NON_WORD_COST, UNTAUGHT_COST = 1.0, 0.3
REACH = 0.3  # a second reading is tried only when it is this near the first


class Fluent(NamedTuple):
    """A path without its slips."""

    cost: float
    words: tuple[Word, ...]
    repairs: tuple[Repair, ...]
    heard: tuple[Word, ...]


def fluent_readings(stream: AnnotatedLattice) -> list[Fluent]:
    costs = [
        _cost(path, stream.paths, stream) if len(stream.paths) > 1 else 0.0 for path in stream.paths
    ]
    least, readings = min(costs), []
    for cost, path in sorted(zip(costs, stream.paths, strict=True), key=lambda pair: pair[0])[:2]:
        words, repairs = disfluencies_of(stream, path).fluent()
        if cost <= least + REACH and words:
            readings.append(Fluent(cost - least, words, repairs, path.words))
    return readings


def _cost(path: Path, paths: Sequence[Path], stream: AnnotatedLattice) -> float:
    """A word that most hypotheses agree on is likelier than any one hypothesis makes it."""
    chances = [math.exp(-sum(other.costs)) for other in paths]
    others = [{word.key for word in other.words} for other in paths]
    own = {word.key for word in path.words}
    dissent = sum(c * len(own ^ keys) / 2 for c, keys in zip(chances, others, strict=True))
    vocabulary, context = stream.vocabulary, stream.situation
    untaught = [
        key for key in own if key not in vocabulary.neighbours and key not in context.neighbours
    ]
    odd = sum(not is_word(key, vocabulary.language) for key in untaught)
    return (
        sum(path.costs) + DISSENT_COST * dissent / sum(chances)
        + UNTAUGHT_COST * len(untaught) + NON_WORD_COST * odd
    )  # fmt: skip
