"""Everything that training produces for the tagger."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from deixis.data.arrays import Floats, Ints
from deixis.data.errors import ModelError
from deixis.data.meaning import Frame, Value
from deixis.understanding.tagging.classifier import Classifier, Grams
from deixis.understanding.tagging.habits import Habit
from deixis.understanding.tagging.semi_crf import SpanModel


@dataclass(frozen=True)
class Implied:
    """Chooses the value that a sentence implies for a slot. Class 0 is no value."""

    values: Sequence[Value]
    classifier: Classifier


@dataclass(frozen=True)
class Scorers:
    intents: Sequence[str]  # the classes of `classifier`; one more stands for no command
    grams: Grams
    classifier: Classifier
    spans: Mapping[str, SpanModel]  # of each intent that has labels
    implied: Mapping[str, Implied]
    habits: Mapping[str, Habit]  # of each nested frame
    vectors: Floats  # of the examples
    owners: Ints  # the class of each, in rising order
    manners: Floats  # for each intent, the most that a word of its examples has of each role


def check_width(given: int, expected: int) -> None:
    """The one size that loading cannot check, since it takes the encoder to know it."""
    if given != expected:
        fix = "Make it anew with `deixis learn`"
        raise ModelError("the model's weights do not fit its text encoder", fix)


def facts_of(frame: Frame, but: str) -> Iterator[str]:
    """What the rest of a frame tells about the slot `but`."""
    yield f"intent {frame.intent}"
    for name, value in frame.fills():
        if name != but:
            yield f"has {name}"
            if isinstance(value, str):
                yield f"{name} is {value}"
