"""Measures a model against examples."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from deixis.api.model import Model, proposed, settled
from deixis.data.errors import InputError, Place
from deixis.data.meaning import (
    SEQUENCE,
    EntityRef,
    Frame,
    Json,
    Point,
    Single,
    Value,
    identity,
    singles,
)
from deixis.data.project import Example
from deixis.data.result import Result
from deixis.data.schema import Schema
from deixis.formats.jsonl import read_example, read_lines
from deixis.learning.marks import ANY_ENTITY, ANY_POINT
from deixis.lexicon.keys import joined
from deixis.lexicon.quantities import SOME_MOMENT
from deixis.lexicon.text import Normaliser
from deixis.understanding.resolution.completion import completed, well_formed

# What became of a command, and then what became of a sentence that is none.
Fate: TypeAlias = Literal[
    "right", "asked", "wrong", "missed", "refused", "false_ask", "false_accept",
]  # fmt: skip
FIGURES = (
    "exact", "asked", "understood", "wrong", "missed", "rejected", "accuracy", "false_accept",
    "false_ask",
)  # fmt: skip
_TIME = re.compile(r"\d\d:\d\d(:\d\d)?")


class Outcome(NamedTuple):
    """`right` also holds for a meaning that is sure and only waits for its confirmation."""

    place: Place
    expected: Frame | None
    result: Result
    right: bool

    @property
    def fate(self) -> Fate:
        given, asked = self.result.meaning, proposed(self.result)
        if self.expected is None:
            return "false_accept" if given else "false_ask" if asked else "refused"
        if asked:
            return "asked" if self.right or alike(self.expected, asked) else "missed"
        return "right" if self.right else "wrong" if given else "missed"

    @property
    def failed(self) -> bool:
        return not self.right or self.fate == "false_ask"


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
        return [outcome for outcome in self.outcomes if outcome.failed]

    @property
    def exact(self) -> float | None:
        """The share of commands that were given their whole meaning, to be acted on."""
        return self._of_commands("right")

    @property
    def asked(self) -> float | None:
        """The share of commands whose whole meaning was found, and waits for a yes."""
        return self._of_commands("asked")

    @property
    def understood(self) -> float | None:
        return self._of_commands("right", "asked")

    @property
    def wrong(self) -> float | None:
        """The share of commands that were given another meaning, to be acted on."""
        return self._of_commands("wrong")

    @property
    def missed(self) -> float | None:
        """The share of commands that were refused, or that drew any other question."""
        return self._of_commands("missed")

    @property
    def rejected(self) -> float | None:
        """The share of commands that were given no meaning."""
        return self._of_commands("asked", "missed")

    @property
    def accuracy(self) -> float | None:
        """`exact`, with the right meanings that wait for a yes only by `needs_confirmation`."""
        return _share([outcome.right for outcome in self.commands])

    @property
    def false_accept(self) -> float | None:
        """The share of the lines with a null meaning that were given one."""
        return _share([o.fate == "false_accept" for o in self.outcomes if not o.expected])

    false_accepts = false_accept

    @property
    def false_ask(self) -> float | None:
        """The share of the lines with a null meaning for which a yes was asked."""
        return _share([o.fate == "false_ask" for o in self.outcomes if not o.expected])

    def _of_commands(self, *fates: Fate) -> float | None:
        return _share([outcome.fate in fates for outcome in self.commands])

    @property
    def confusions(self) -> list[tuple[str | None, str | None, int]]:
        """The intent that was expected, the one that came, and how often. None is no meaning."""
        meanings = ((o.expected, o.result.meaning or proposed(o.result)) for o in self.failures)
        pairs = Counter((a.intent if a else None, b.intent if b else None) for a, b in meanings)
        return [(a, b, count) for (a, b), count in pairs.most_common() if a != b]

    def changes(self, older: Evaluation) -> list[Change]:
        """Where an older model's evaluation on the same examples has another meaning."""
        if [o.expected for o in older.outcomes] != [o.expected for o in self.outcomes]:
            raise InputError("the evaluations are of different examples", "Use one file for both")
        pairs = map(Change, older.outcomes, self.outcomes)
        return [c for c in pairs if not alike(settled(c.old.result), settled(c.new.result))]

    def to_dict(self) -> Json:
        failures = [
            {
                "source": o.place.source,
                "line": o.place.line,
                "fate": o.fate,
                "expected": o.expected and o.expected.to_dict(),
                "result": o.result.to_dict(),
            }
            for o in self.failures
        ]
        return {
            "lines": len(self.outcomes),
            **{name: getattr(self, name) for name in FIGURES},
            "false_accepts": self.false_accept,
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
    expected, found = example.meaning, settled(result)
    if expected and found and example.utterance.context.now == SOME_MOMENT:
        expected, found = _on_dial(expected), _on_dial(found)
    return Outcome(example.place, example.meaning, result, alike(expected, found))


def _on_dial(frame: Frame) -> Frame:
    """Without `now`, an example's "at six" may stand for either half of the day."""

    def turned(value: Single) -> Single:
        if isinstance(value, str) and _TIME.fullmatch(value):
            return f"{int(value[:2]) % 12:02}{value[2:]}"
        return _on_dial(value) if isinstance(value, Frame) else value

    slots = {name: tuple(map(turned, singles(own))) for name, own in frame.slots.items()}
    return Frame(frame.intent, slots)


def as_taught(example: Example, schema: Schema) -> Example:
    """A project's example, ready to be tried: with the defaults that it leaves out, and with the
    moment that its dates count from."""
    meaning, utterance = example.meaning, example.utterance
    if meaning and well_formed(meaning, schema):
        filled = completed(meaning, schema)
        meaning = filled if _size(filled) >= _size(meaning) else meaning
    context = replace(utterance.context, now=utterance.context.now or SOME_MOMENT)
    return replace(example, utterance=replace(utterance, context=context), meaning=meaning)


def _size(meaning: Frame) -> int:
    """Completion drops the second value of a slot that the model never saw as a list."""
    return sum(len(frame.fills()) for frame in meaning.frames())


def is_shorthand(meaning: Frame) -> bool:
    """Whether it teaches pointing with `@entity` or `@point`. Such an example has no gesture, so
    only its words can be judged."""
    values = (value for frame in meaning.frames() for _, value in frame.fills())
    return any(value is ANY_ENTITY or value is ANY_POINT for value in values)


def worded(frame: Frame) -> Frame:
    """Without the slots that hold things or places."""
    kept = {
        name: value
        for name, value in frame.slots.items()
        if not any(isinstance(single, EntityRef | Point) for single in singles(value))
    }
    return Frame(frame.intent, kept)


def alike(a: Frame | None, b: Frame | None) -> bool:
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
