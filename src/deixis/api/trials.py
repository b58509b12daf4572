"""Evaluations that need no file: of examples in memory, and of a project by its own examples."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from deixis.api.evaluation import Evaluation, Outcome, alike, is_shorthand, worded
from deixis.api.model import Model, settled
from deixis.data.errors import InputError
from deixis.data.meaning import Frame
from deixis.data.project import Example, Project
from deixis.data.result import Result
from deixis.learning import learner
from deixis.learning.marks import Marks
from deixis.lexicon.language import load_language

FOLDS = 4


def try_examples(model: Model, examples: Iterable[Example]) -> Evaluation:
    return Evaluation([_outcome(model, example) for example in examples])


def cross_validate(project: Project) -> tuple[list[Example], Evaluation]:
    """Each example is given to a model that was learned without it and a quarter of the rest.
    An intent's only example is always learned from, and never tried."""
    marks = Marks(project, load_language(project.language))
    groups: dict[str | None, list[Example]] = {}
    for example in project.examples:
        groups.setdefault(example.meaning.intent if example.meaning else None, []).append(example)
    candidates = [e for intent, own in groups.items() if len(own) > 1 or not intent for e in own]
    tried: list[Example] = []
    outcomes: list[Outcome] = []
    for fold in range(min(FOLDS, len(candidates))):
        held = candidates[fold::FOLDS]
        left_out = set(map(id, held))
        rest = tuple(e for e in project.examples if id(e) not in left_out)
        model = Model(learner.learn(replace(project, examples=rest), lambda stage, share: None))
        tried += held
        outcomes += [_outcome(model, marks.completed(example)) for example in held]
    return tried, Evaluation(outcomes)


def _outcome(model: Model, example: Example) -> Outcome:
    try:
        result = model.interpret(example.utterance)
    except InputError as error:
        raise error.at(example.place) from None
    return Outcome(example.place, example.meaning, result, _right(example.meaning, result))


def _right(expected: Frame | None, result: Result) -> bool:
    got = settled(result)
    if expected and is_shorthand(expected):
        got = got or result.partial
        return alike(worded(expected), got and worded(got))
    return alike(expected, got)
