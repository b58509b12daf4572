"""Trains the ranker and the trees of `understanding/decision/judge.py`."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from sklearn.ensemble import HistGradientBoostingClassifier as Forest

from deixis.understanding.decision.judge import SITUATED, standing
from deixis.understanding.intent_senses import ENOUGH
from pretraining.trials import Option, Trial

# The way that the chance of being right must go as a feature grows, whatever the data may say.
RISING = """intent spans implied likeness likeness_lead sensed derived mood taught share
margin score least_aside strangest least_value mean_value capitalised"""
FALLING = """misplaced weak_value cut_title like_value new_phrase elliptic unused_value
unrelated parse_cost new_action new_thing new_link new_qualifier new_talk new_value
new_share rival_words dropped_value dropped_qualifier dropped_command no_action no_thing
other_value new_slots swallowed_words swallowed_grammar swallowed_person swallowed_value ragged
value_beside new_before new_before_known uncapitalised name_length most_talk mean_talk passed_over
loose tagged_request tagged_aside mended little"""
# These are the same for all the candidates of an utterance, or for all those of one intent.
UNRANKED = """variety
unrelated most_talk most_aside mean_talk examples_talk examples novelty intents
encoded english length corrected complaint grammar"""
# A meaning that lacks a value is asked about, and so its confidence is that of the rest of it.
UNJUDGED = "unknown opposed leftover grammar"
# What the ranker's weights are drawn back to, for features that few trials turn on.
PRIOR = {
    "misplaced": -1.5,
    "weak_value": -0.5,
    "cut_title": -2.0,
    "intent": 1.0,
    "spans": 1.0,
    "implied": 1.5,
    "sensed": 1.0,
    "opposed": -3.0,
    "unknown": -2.0,
}
RANKER_DECAY = 25.0
TREES, DEPTH, LEAF = 200, 4, 30
WHOLE_RATE, INTENT_RATE = 0.02, 0.07  # faults in values carry over less between projects
MANY_TIMES = 3  # that a trial counts if its intent has many examples, since few projects here do


def train_judge(trials: Sequence[Trial], path: Path) -> None:
    names = sorted({*trials[0].options[0].features} - {*SITUATED})
    weights = _ranker(trials, [name for name in names if name not in UNRANKED.split()])
    firsts = [first_of(trial, weights) for trial in trials]
    firsts = [option for option in firsts if not option.refused]
    whole = [o for o in firsts if not (o.features["incomplete"] or o.features["unknown"])]
    judged = sorted({*firsts[0].features} - {*SITUATED, *UNJUDGED.split()})
    forests = [
        _forest(whole, [option.right for option in whole], judged, WHOLE_RATE),
        _forest(firsts, [option.intended for option in firsts], judged, INTENT_RATE),
    ]
    np.savez_compressed(
        path, ranked=list(weights), weights=list(weights.values()), judged=judged, depth=DEPTH,
        **_flattened(forests),
    )  # fmt: skip


def _direction(name: str) -> int:
    return (name in RISING.split()) - (name in FALLING.split())


def _forest(
    options: Sequence[Option], truths: Sequence[bool], names: Sequence[str], rate: float
) -> Forest:
    forest = Forest(
        learning_rate=rate, max_iter=TREES, max_depth=DEPTH, min_samples_leaf=LEAF,
        l2_regularization=5.0, max_features=0.3, early_stopping=False, random_state=0,
        monotonic_cst=list(map(_direction, names)),
    )  # fmt: skip
    rows = [[option.features[name] for name in names] for option in options]
    return forest.fit(rows, truths, [MANY_TIMES if _has_many(own) else 1 for own in options])


def _has_many(option: Option) -> bool:
    return option.features["examples"] >= math.log1p(ENOUGH)


def _score(option: Option, weights: Mapping[str, float]) -> float:
    return sum(weight * option.features[name] for name, weight in weights.items())


def first_of(trial: Trial, weights: Mapping[str, float]) -> Option:
    """The option that the ranker chooses, with its standing among the features."""
    weights, best = {**weights, **SITUATED}, dict[str, tuple[float, Option]]()
    scored = [(_score(option, weights), option) for option in trial.options]
    for score, option in sorted(scored, key=lambda pair: -pair[0]):
        best.setdefault(option.meaning, (score, option))
    scores, options = zip(*best.values(), strict=True)
    stands = standing(scores, [option.features for option in options])
    return options[0]._replace(features=options[0].features | stands)


def _ranker(trials: Sequence[Trial], names: Sequence[str]) -> dict[str, float]:
    """Maximises the probability of each utterance's right candidates."""
    groups = [t.options for t in trials if len({option.right for option in t.options}) == 2]
    groups += [own for own in groups if _has_many(own[0])] * (MANY_TIMES - 1)
    rows = np.array([[o.features[name] for name in names] for group in groups for o in group])
    fixed = np.array([_score(option, SITUATED) for group in groups for option in group])
    right = np.array([option.right for group in groups for option in group])
    counts = np.array([len(group) for group in groups])
    starts, prior = np.cumsum(counts) - counts, np.array([PRIOR.get(name, 0.0) for name in names])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        scores = rows @ weights + fixed
        odds = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), counts)) + 1e-30
        every, good = np.add.reduceat(odds, starts), np.add.reduceat(odds * right, starts)
        errors = odds / np.repeat(every, counts) - odds * right / np.repeat(good, counts)
        drift = weights - prior
        penalty = RANKER_DECAY * drift @ drift / 2
        return np.log(every / good).sum() + penalty, errors @ rows + RANKER_DECAY * drift

    bounds = [{1: (0, None), 0: (None, None), -1: (None, 0)}[_direction(name)] for name in names]
    fitted = minimize(loss, prior, jac=True, method="L-BFGS-B", bounds=bounds).x
    return dict(zip(names, fitted.round(4).tolist(), strict=True))


def _flattened(forests: Sequence[Forest]) -> dict[str, np.ndarray]:
    """scikit-learn has no public way to its nodes."""
    trees = [predictors[0].nodes for forest in forests for predictors in forest._predictors]
    sizes = np.array([len(nodes) for nodes in trees])
    roots, nodes = np.cumsum(sizes) - sizes, np.concatenate(trees)
    children = np.stack([nodes["left"], nodes["right"]], axis=1) + np.repeat(roots, sizes)[:, None]
    leaves = np.flatnonzero(nodes["is_leaf"])
    children[leaves] = leaves[:, None]
    biases = np.repeat([forest._baseline_prediction.item() / TREES for forest in forests], TREES)
    return {
        "roots": roots.reshape(len(forests), TREES),
        "children": children,
        "asks": nodes["feature_idx"],
        "thresholds": nodes["num_threshold"],
        "values": (nodes["value"] + np.repeat(biases, sizes)).astype(np.float32),
    }
