"""The errors that Deixis raises. Not understanding is a result, never an error."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias

WarningKind: TypeAlias = Literal["unresolved", "confusable", "mixed_types"]


@dataclass(frozen=True, slots=True)
class Place:
    """Where something was written: a file, or a label such as "example 3", and a line in it."""

    source: str
    line: int | None = None

    def __str__(self) -> str:
        return self.source if self.line is None else f"{self.source}, line {self.line}"


class DeixisError(Exception):
    """The root of every error: what is wrong, how to fix it and, if known, where."""

    def __init__(self, problem: str, fix: str = "", place: Place | None = None) -> None:
        super().__init__(problem, fix, place)
        self.problem, self.fix, self.place = problem, fix, place

    def __str__(self) -> str:
        return _message(self.problem, self.fix, self.place)

    def at(self, place: Place | None) -> DeixisError:
        """The same error, placed, unless it already knows its place."""
        return type(self)(self.problem, self.fix, self.place or place)


class InputError(DeixisError):
    """A project, an example, a rule or an utterance is malformed."""


class ModelError(DeixisError):
    """A model file cannot be read or written."""


class EncoderError(DeixisError):
    """The text encoder cannot be fetched, or is not the one that the model was learned with."""


class LearningWarning(UserWarning):
    """A project could be learned, but its model is unlikely to do what the author wants."""

    def __init__(self, problem: str, fix: str, place: Place | None, kind: WarningKind) -> None:
        super().__init__(problem, fix, place, kind)
        self.problem, self.fix, self.place, self.kind = problem, fix, place, kind

    def __str__(self) -> str:
        return _message(self.problem, self.fix, self.place)


def _message(problem: str, fix: str, place: Place | None) -> str:
    where = f"{place}: " if place else ""
    return f"{where}{problem}. {fix}." if fix else f"{where}{problem}."
