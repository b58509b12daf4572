"""The span model's sums and gradients, against slow and obvious ones."""

import math
import random

import numpy as np
import pytest

from deixis.data.schema import Schema, Signature, Slot, Source
from deixis.learning.training.span_batches import Batch, SpanExample
from deixis.learning.training.span_training import Objective, train_spans
from deixis.understanding.tagging.labels import Labels
from deixis.understanding.tagging.semi_crf import MATCHES, Priors, Table
from deixis.understanding.tagging.spans import blank_of

WIDTH = 5
TEXT = Slot(("text",))
SCHEMA = Schema(
    {
        "mix": Signature({"base": TEXT, "tint": Slot(("text",), many=True)}),
        "pour": Signature({"base": TEXT}),
    },
    {"base": Source(("text",)), "tint": Source(("text",))},
)


def segmentations(count, labels, start=0):
    """Each list of start, end and label that fits in so many words."""
    yield []
    for first in range(start, count):
        for end in range(first + 1, count + 1):
            for label in range(labels):
                yield from (
                    [(first, end, label), *rest] for rest in segmentations(count, labels, end)
                )


def example(labels, rng):
    count = int(rng.integers(1, 5))
    grid, shapes = blank_of(count)
    sizes = (len(grid.starts), len(labels.all), len(MATCHES))
    matches = np.array([rng.integers(size, size=3) for size in sizes])
    table = Table(grid, shapes, matches, rng.uniform(-2, 2, sizes[:2]).astype(np.float32))
    spans = random.Random(int(rng.integers(99))).choice(list(segmentations(count, sizes[1])))
    gold = [(grid.row(start, end), label) for start, end, label in spans]
    features = rng.normal(size=(count, WIDTH)).astype(np.float32)
    return SpanExample(features, table, gold, float(rng.choice([0.5, 1])))


def problem(seed):
    rng, groups, batches = np.random.default_rng(seed), [], []
    for intent in SCHEMA.intents:
        labels = Labels(intent, SCHEMA)
        priors = Priors(np.zeros((len(labels.all), 0)), np.zeros(len(labels.all)))
        groups.append([example(labels, rng) for _ in range(3)])
        batches.append(Batch(labels, priors, groups[-1]))
    return groups, batches, rng


def surprise(model, one):
    """The negative log probability of its gold spans, by trying every segmentation."""
    grid, scores = one.table.grid, model.scores(one.features, one.table)

    def score(spans):
        total, last, edge = 0.0, -1, -1
        for start, end, label in spans:
            total += scores[grid.row(start, end), label]
            total += model.transitions[int(start == edge), last, label]
            last, edge = label, end
        return float(total)

    every = segmentations(len(one.features), scores.shape[1])
    gold = [(grid.starts[row], grid.ends[row], label) for row, label in one.gold]
    return math.log(sum(math.exp(score(spans)) for spans in every)) - score(gold)


@pytest.mark.parametrize("seed", range(6))
def test_the_loss_is_that_of_trying_every_segmentation(seed):
    groups, batches, rng = problem(seed)
    objective = Objective(batches)
    point = rng.normal(0, 0.2, objective.size).astype(np.float32)
    pairs = zip(objective.models(point), groups, strict=True)
    expected = sum(one.weight * surprise(model, one) for model, own in pairs for one in own)
    assert objective.loss(point)[0] == pytest.approx(expected, rel=1e-4)


@pytest.mark.parametrize("seed", range(6))
def test_the_gradient_is_the_slope_of_the_loss(seed):
    _, batches, rng = problem(seed)
    objective = Objective(batches)
    point, way = rng.normal(0, 0.2, (2, objective.size)).astype(np.float32)
    ahead, behind = (objective.loss(point + step * way)[0] for step in (0.01, -0.01))
    assert objective.loss(point)[1] @ way == pytest.approx((ahead - behind) / 0.02, abs=0.02)


def test_a_slot_that_takes_one_value_is_not_trained_to_repeat():
    model = train_spans(problem(0)[1])["mix"]
    base, tint = model.transitions[:, [0, 1], [0, 1]].T
    assert base.max() < tint.min() - 4
