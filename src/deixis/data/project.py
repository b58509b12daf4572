"""What an author gives Deixis to learn from."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from deixis.data.errors import Place
from deixis.data.meaning import Frame, Value
from deixis.data.utterance import ListValue, Utterance

SlotType: TypeAlias = Literal[
    "text", "number", "ordinal", "percentage", "duration", "date", "time", "boolean", "entity",
    "point", "frame", "code", "recurrence",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Mark:
    """An inline mark: `[words](slot)`, `[words](slot:value)` or `[words](slot:@type)`."""

    modality: str
    element: int  # index in the stream
    start: int  # offsets in the element's value, from which the markup is gone
    end: int
    slot: str
    value: str | None = None
    type: SlotType | None = None


@dataclass(frozen=True, slots=True)
class Example:
    """An utterance with its meaning, or with None if it is to be rejected.

    The meaning holds the slots that were written out. Learning adds those that are only marked.
    """

    utterance: Utterance
    meaning: Frame | None
    place: Place
    marks: tuple[Mark, ...] = ()


@dataclass(frozen=True, slots=True)
class SlotDeclaration:
    """What the author says of a slot. Whatever is left out is inferred from the examples."""

    place: Place
    types: tuple[SlotType, ...] = ()
    required: bool | None = None
    default: Value | None = None
    minimum: float | None = None
    maximum: float | None = None
    many: bool | None = None  # `list` in a project file
    unit: str = ""  # the symbol of a number's unit or currency


@dataclass(frozen=True, slots=True)
class IntentDeclaration:
    place: Place
    slots: Mapping[str, SlotDeclaration] = field(default_factory=dict)
    confirm: bool = False
    exact: bool = False
    urgent: bool = False
    question: Mapping[str, str] = field(default_factory=dict)  # how to ask for each slot
    confirm_inexact: bool = False  # `confirm: inexact`
    min_confidence: float | None = None


@dataclass(frozen=True, slots=True)
class RuleText:
    """Hand-written rules in the grammar's notation, and the place of their first line."""

    text: str
    place: Place


@dataclass(frozen=True, slots=True)
class Project:
    """One language: its examples, and whatever the author declared beside them."""

    examples: tuple[Example, ...]
    language: str = "en"
    values: Mapping[str, tuple[ListValue, ...]] = field(default_factory=dict)
    intents: Mapping[str, IntentDeclaration] = field(default_factory=dict)
    rules: tuple[RuleText, ...] = ()
    encoder: bool = True  # false for `encoder: none`
    pronunciations: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    min_confidence: float | None = None  # for the intents that declare none
