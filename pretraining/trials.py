"""Whole runs of `learn` and `interpret` on a project, for the judge to learn from."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from deixis.data.meaning import Frame
from deixis.data.utterance import SPEECH, Element, Utterance
from deixis.learning import learner
from deixis.understanding.pipeline import Pipeline
from deixis.understanding.weighing import Weighed
from pretraining.cases import CONTEXT, Case, Subject, canonical


class Option(NamedTuple):
    """One candidate."""

    meaning: str
    features: dict[str, float]
    right: bool
    intended: bool  # at least its intent is right
    refused: bool  # its account objects, whatever the judge may say


class Trial(NamedTuple):
    subject: str
    kind: str
    text: str
    command: bool
    options: list[Option]


def pipeline_of(subject: Subject, weights: Path, encoder: bool) -> Pipeline:
    project = replace(subject.project, encoder=encoder)
    return learner.learn(project, lambda stage, share: None, weights=weights).pipeline()


def trials_of(subject: Subject, pipeline: Pipeline) -> list[Trial]:
    trials = []
    for case in subject.cases:
        try:
            wanted = case.meaning(pipeline.vocabulary)
        except KeyError:  # a sampled project's examples never showed one of its slots
            wanted = Frame(str(case.intent), {"": ""})
        options = [_option(weighed, wanted) for weighed in pipeline.doubtful(utterance_of(case))]
        if options:
            trials.append(Trial(subject.name, case.kind, case.text, wanted is not None, options))
    return trials


def utterance_of(case: Case) -> Utterance:
    return Utterance({SPEECH: (Element(" ".join(case.text.split())),)}, CONTEXT)


def _option(weighed: Weighed, wanted: Frame | None) -> Option:
    meaning, candidate, account = weighed
    intended = wanted is not None and wanted.intent == meaning.intent
    same = wanted is not None and canonical(meaning) == canonical(wanted)
    right = same and not account.unknown
    return Option(str(meaning), candidate.features, right, intended, bool(account.objections))
