"""Measures a model against examples."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from deixis.api.model import Model, settled
from deixis.data.errors import InputError, Place
from deixis.data.meaning import SEQUENCE, Frame, Json, Point, Value, identity
from deixis.data.project import Example
from deixis.data.result import Result
from deixis.formats.jsonl import read_example, read_lines
from deixis.lexicon.keys import joined
from deixis.lexicon.text import Normaliser


class Outcome(NamedTuple):
    place: Place
    expected: Frame | None
    result: Result
    right: bool


class Change(NamedTuple):
    """One example that two models give different meanings."""

    old: Outcome
    new: Outcome

    @property
    def kind(self) -> str:
        return "fixed" if self.new.right else "broken" if self.old.right else "still wrong"

    def to_dict(self) -> Json:
        old, new = (meaning and meaning.to_dict() for meaning in (settled(o.result) for o in self))
        return {"line": self.new.place.line, "kind": self.kind, "old": old, "new": new}


@dataclass(frozen=True, slots=True)
class Evaluation:
    outcomes: Sequence[Outcome]

    @property
    def commands(self) -> list[Outcome]:
        return [outcome for outcome in self.outcomes if outcome.expected]

    @property
    def failures(self) -> list[Outcome]:
        return [outcome for outcome in self.outcomes if not outcome.right]

    @property
    def accuracy(self) -> float | None:
        """The share of commands whose whole meaning is right. A rejection counts as wrong."""
        return _share([outcome.right for outcome in self.commands])

    @property
    def rejected(self) -> float | None:
        return _share([settled(outcome.result) is None for outcome in self.commands])

    @property
    def false_accepts(self) -> float | None:
        """The share of the lines with a null meaning that were given one."""
        return _share([not outcome.right for outcome in self.outcomes if not outcome.expected])

    @property
    def confusions(self) -> list[tuple[str | None, str | None, int]]:
        """The intent that was expected, the one that came, and how often. None is no meaning."""
        meanings = ((o.expected, settled(o.result)) for o in self.failures)
        pairs = Counter((a.intent if a else None, b.intent if b else None) for a, b in meanings)
        return [(a, b, count) for (a, b), count in pairs.most_common() if a != b]

    def changes(self, older: Evaluation) -> list[Change]:
        """Where an older model's evaluation on the same examples has another meaning."""
        if [o.expected for o in older.outcomes] != [o.expected for o in self.outcomes]:
            raise InputError("the evaluations are of different examples", "Use one file for both")
        pairs = map(Change, older.outcomes, self.outcomes)
        return [c for c in pairs if not _alike(settled(c.old.result), settled(c.new.result))]

    def to_dict(self) -> Json:
        failures = [
            {
                "source": o.place.source,
                "line": o.place.line,
                "expected": o.expected and o.expected.to_dict(),
                "result": o.result.to_dict(),
            }
            for o in self.failures
        ]
        return {
            "lines": len(self.outcomes),
            "accuracy": self.accuracy,
            "rejected": self.rejected,
            "false_accepts": self.false_accepts,
            "confusions": [{"expected": a, "got": b, "count": n} for a, b, n in self.confusions],
            "failures": failures,
        }


def evaluate(
    model: Model, path: Path, strict: bool, tick: Callable[[], object] = lambda: None
) -> Evaluation:
    outcomes = []
    for place, data in read_lines(path, str(path)):
        if isinstance(data, InputError):
            raise data
        outcomes.append(outcome_of(model, read_example(data, place, path.parent), strict))
        tick()
    if not outcomes:
        raise InputError(
            "the file has no examples",
            "Write one utterance with its meaning on each line",
            Place(str(path)),
        )
    return Evaluation(outcomes)


def outcome_of(model: Model, example: Example, strict: bool) -> Outcome:
    try:
        result = model.interpret(example.utterance, strict=strict)
    except InputError as error:
        raise error.at(example.place) from None
    return Outcome(example.place, example.meaning, result, _alike(example.meaning, settled(result)))


def _alike(a: Frame | None, b: Frame | None) -> bool:
    return (a and _loosely(a)) == (b and _loosely(b))


def _loosely(value: Value) -> Hashable:
    """Without what an application would not care about: spelling, and the order of a list."""
    if isinstance(value, str):
        return joined(Normaliser().words(value)) or value
    if isinstance(value, Point):
        return Point(round(value.x), round(value.y))
    if isinstance(value, tuple):
        return (
            _loosely(value[0])
            if len(value) == 1
            else frozenset(Counter(map(_loosely, value)).items())
        )
    if isinstance(value, Frame):
        if value.intent == SEQUENCE:
            return tuple(map(_loosely, value.commands))
        return value.intent, frozenset((name, _loosely(own)) for name, own in value.slots.items())
    return identity(value)


def _share(truths: Sequence[bool]) -> float | None:
    return sum(truths) / len(truths) if truths else None
