"""The errors that Deixis raises. Not understanding is a result, never an error."""

from __future__ import annotations

from dataclasses import dataclass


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
        where = f"{self.place}: " if self.place else ""
        return f"{where}{self.problem}. {self.fix}." if self.fix else f"{where}{self.problem}."

    def at(self, place: Place | None) -> DeixisError:
        """The same error, placed, unless it already knows its place."""
        return type(self)(self.problem, self.fix, self.place or place)


class InputError(DeixisError):
    """A project, an example, a rule or an utterance is malformed."""


class ModelError(DeixisError):
    """A model file cannot be read or written."""


class EncoderError(DeixisError):
    """The text encoder cannot be fetched, or is not the one that the model was learned with."""
