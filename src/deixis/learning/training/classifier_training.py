"""Trains the classifiers of intents and of implied values, by multinomial logistic regression."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from deixis.data.arrays import Floats, Ints, stored
from deixis.learning.training.optimise import minimise
from deixis.understanding.tagging.classifier import Classifier, Grams, log_softmax

DECAY = 0.03
STEPS = 40
FACT_SIZE = 0.8  # of a named feature, beside the unit length of the other two kinds
MOST_GRAMS = 30_000  # the commonest


class Case(NamedTuple):
    vector: Floats
    grams: tuple[Ints, Floats]
    facts: Sequence[str]
    answer: int
    weight: float


def count_grams(sentences: Iterable[Sequence[str]]) -> Grams:
    sets = [set(grams) for grams in sentences]
    counts = Counter(gram for grams in sets for gram in grams)
    names = sorted(counts, key=lambda gram: (-counts[gram], gram))[:MOST_GRAMS]
    rarity = 1 + np.log((1 + len(sets)) / (1 + np.array([counts[name] for name in names])))
    return Grams(names, stored(rarity))


class Prior(NamedTuple):
    """The weights that one class starts from, and is drawn back to."""

    vector: Floats  # for the first so many of the dense features
    facts: Mapping[str, float]


def train_classifier(
    cases: Sequence[Case], classes: int, grams: Grams, priors: Sequence[Prior] = ()
) -> Classifier:
    """`priors` are for the first classes."""
    names = {f for case in cases for f in case.facts}.union(*(prior.facts for prior in priors))
    facts = {name: n for n, name in enumerate(sorted(names))}
    dense, known = np.stack([case.vector for case in cases]), len(grams.names)
    columns = [np.append(c.grams[0], [known + facts[f] for f in c.facts]) for c in cases]
    values = [np.append(c.grams[1], [FACT_SIZE] * len(c.facts)) for c in cases]
    starts = np.cumsum([0, *map(len, columns)])
    cells = (np.concatenate(values).astype(np.float32), np.concatenate(columns).astype(int), starts)
    rest = sparse.csr_array(cells, shape=(len(cases), known + len(facts)))
    answers = (np.arange(len(cases)), np.array([case.answer for case in cases]))
    weights = np.array([case.weight for case in cases], np.float32)
    width = dense.shape[1]

    def loss(flat: Floats) -> tuple[float, Floats]:
        matrix = flat.reshape(-1, classes)
        logs = log_softmax(dense @ matrix[:width] + rest @ matrix[width:])
        errors = np.exp(logs)
        errors[answers] -= 1
        errors *= weights[:, None]
        return -float(logs[answers] @ weights), np.vstack(
            [dense.T @ errors, rest.T @ errors]
        ).ravel()

    start = np.zeros((width + rest.shape[1], classes), np.float32)
    for column, prior in enumerate(priors):
        start[: len(prior.vector), column] = prior.vector
        for fact, weight in prior.facts.items():
            start[width + known + facts[fact], column] = weight / FACT_SIZE
    matrix = minimise(loss, start.ravel(), DECAY, STEPS).reshape(-1, classes)
    by_vector, by_gram, by_fact = np.split(matrix, [width, width + known])
    return Classifier(by_vector, by_gram, list(facts), stored(by_fact * np.float32(FACT_SIZE)))
