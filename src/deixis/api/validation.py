"""Cross-validation and the learning curve: how well a project does on examples held out of it."""

from __future__ import annotations

import random
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from math import ceil
from os import PathLike
from typing import Any, NamedTuple

from deixis.api.evaluation import Evaluation, Outcome, as_taught, is_shorthand, outcome_of
from deixis.api.learning import Source
from deixis.api.model import FileName, Model
from deixis.data.audio import Engine
from deixis.data.errors import InputError
from deixis.data.project import Example, Project
from deixis.formats.sources import read_project
from deixis.learning import learner
from deixis.learning.marks import Marks
from deixis.lexicon.language import load_language

CURVE = (0.25, 0.5, 0.75, 1.0)  # shares of each intent's examples

_Group = list[int]  # examples with the same input, which must not be parted, by their index


class Validation(NamedTuple):
    """Every example that could be held out, judged by a model that never saw it."""

    evaluation: Evaluation
    learned_from: int  # examples, on average over the folds
    untested: int  # examples that are alone in their intent, or that point with no gesture


def cross_validate(
    sources: Source | Iterable[Source],
    *,
    folds: int = 5,
    shares: Sequence[float] = (1.0,),
    values: Mapping[str, Any] | FileName | None = None,
    language: str | None = None,
    strict: bool = False,
    speech: Engine = "auto",
    tick: Callable[[], object] = lambda: None,
) -> list[Validation]:
    """One validation for each share of the training examples, all on the same held-out ones.

    The sources are those of `learn`. `tick` is called after each fold of each share.
    """
    if folds < 2 or not all(0 < share <= 1 for share in shares):
        fix = "Give 2 folds or more, and shares above 0 and up to 1"
        raise InputError("the folds or shares are out of range", fix)
    given = [sources] if isinstance(sources, str | PathLike | Mapping) else list(sources)
    project = read_project(given, values, language)
    marks = Marks(project, load_language(project.language))
    whole = [marks.completed(example) for example in project.examples]
    strata = _strata(whole)
    # Dealt in turn, so that each intent is spread over the folds and always keeps an example.
    tested = [g for own in strata if len(own) > 1 for g in own if _testable(whole[g[0]])]
    if not tested:
        raise InputError("no example can be held out", "Give an intent two different examples")
    parts = [{n for g in tested[at::folds] for n in g} for at in range(min(folds, len(tested)))]
    validations = []
    for share in shares:
        outcomes: dict[int, Outcome] = {}
        sizes = []
        for held in parts:
            kept = _training(project, strata, held, share)
            model = Model(learner.learn(kept, lambda stage, done: None)).hearing(speech)
            outcomes |= {
                n: outcome_of(model, as_taught(whole[n], model.schema), strict) for n in held
            }
            sizes.append(len(kept.examples))
            tick()
        evaluation = Evaluation([outcomes[n] for n in sorted(outcomes)])
        size = round(sum(sizes) / len(sizes))
        validations.append(Validation(evaluation, size, len(whole) - len(outcomes)))
    return validations


def _strata(examples: Sequence[Example]) -> list[list[_Group]]:
    """Each intent's examples, shuffled, since files tend to keep like phrasings together."""
    intents: dict[str | None, dict[Hashable, _Group]] = {}
    for n, example in enumerate(examples):
        own = intents.setdefault(example.meaning.intent if example.meaning else None, {})
        streams = example.utterance.inputs.items()
        key = frozenset(
            (mod, repr(stream).casefold() if isinstance(stream, tuple) else id(stream))
            for mod, stream in streams
        )
        own.setdefault(key, []).append(n)
    rng = random.Random(0)
    return [rng.sample(list(own.values()), len(own)) for own in intents.values()]


def _testable(example: Example) -> bool:
    return example.meaning is None or not is_shorthand(example.meaning)


def _training(
    project: Project, strata: list[list[_Group]], held: set[int], share: float
) -> Project:
    kept: list[int] = []
    for own in strata:
        groups = [group for group in own if group[0] not in held]
        kept += [n for group in groups[: ceil(share * len(groups))] for n in group]
    examples = tuple(project.examples[n] for n in sorted(kept))
    return replace(project, examples=examples)
