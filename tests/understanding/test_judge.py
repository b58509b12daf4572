"""The judge's arrays against the library that trained them, and the projects that it learns on."""

import random
from pathlib import Path

import numpy as np
import pytest

from deixis.understanding.decision.judge import Judge
from pretraining import judge_training
from pretraining.cases import read_subjects
from pretraining.trials import Option, Trial

ROOT = Path(__file__).parent.parent.parent


def trial(rng):
    def option(n):
        features = dict.fromkeys(("cost", "expected", "incomplete", "unknown", "implied"), 0.0)
        features |= {"examples": 1.0, "intent": -3 * rng.random(), "spans": -3 * rng.random()}
        right = features["intent"] + features["spans"] + rng.gauss(0, 0.5) > -2
        return Option(str(n), features, right, right or rng.random() < 0.3, False)

    return Trial("", "", "", True, [option(n) for n in range(3)])


def test_the_stored_trees_give_what_scikit_learn_predicts(tmp_path, monkeypatch):
    rng, forests, train = random.Random(0), [], judge_training._forest
    monkeypatch.setattr(
        judge_training, "_forest", lambda *given: forests.append(train(*given)) or forests[-1]
    )
    judge_training.train_judge([trial(rng) for _ in range(400)], tmp_path / "judge.npz")
    judge, stored = Judge(tmp_path / "judge.npz"), np.load(tmp_path / "judge.npz")
    weights = dict(zip(stored["ranked"], stored["weights"], strict=True))
    assert weights["spans"] > 1
    for _ in range(50):
        features = judge_training.first_of(trial(rng), weights).features
        row = [[features[name] for name in stored["judged"]]]
        whole, intent = (forest.predict_proba(row)[0, 1] for forest in forests)
        assert judge.chances(features) == pytest.approx((whole, max(whole, intent)), abs=1e-4)


def test_the_held_out_projects_are_not_trained_on_and_all_cases_name_their_own_intents():
    trained, held = (
        read_subjects(ROOT / name / "projects") for name in ("pretraining", "benchmarks")
    )
    assert not {subject.name for subject in trained} & {subject.name for subject in held}
    for subject in (*trained, *held):
        intents = {e.meaning.intent for e in subject.project.examples if e.meaning}
        assert {case.intent for case in subject.cases} - {None} <= intents, subject.name
