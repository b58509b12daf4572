"""`deixis.learn`."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterable, Mapping
from os import PathLike
from typing import Any

from deixis.api.model import FileName, Model
from deixis.api.review import review
from deixis.formats.sources import read_project
from deixis.learning import learner

Source = FileName | Mapping[str, Any]


def learn(
    sources: Source | Iterable[Source],
    *more: Source,
    values: Mapping[str, Any] | FileName | None = None,
    language: str | None = None,
    progress: Callable[[str, float], None] | None = None,
) -> Model:
    """Learns from projects (folders or YAML files), JSON Lines files, or examples as dicts.

    `values` maps slots to their lists, or names a JSON file that does. `language` is "en", "fr"
    or "de"; it defaults to the project's, and then to English. `progress` is called with the name
    of a stage and the share of it that is done. Raises `InputError` for a fault in the sources.
    What can be learned but looks wrong is a `LearningWarning`, and is in `Model.warnings` too.
    """
    first = [sources] if isinstance(sources, str | PathLike | Mapping) else list(sources)
    project = read_project([*first, *more], values, language)
    knowledge = learner.learn(project, progress or (lambda stage, share: None))
    model = Model(knowledge, review(project, knowledge))
    for warning in model.warnings:
        warnings.warn(warning, stacklevel=2)
    return model
