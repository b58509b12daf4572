"""What a language can mean: its intents and slots, as declared and inferred."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, get_args

from deixis.data.meaning import Value
from deixis.data.project import SlotType

NUMERIC: frozenset[SlotType] = frozenset(["number", "ordinal", "percentage", "duration"])
QUANTITIES: frozenset[SlotType] = NUMERIC | {"date", "time", "code", "recurrence"}


def in_order(types: Iterable[SlotType]) -> tuple[SlotType, ...]:
    present = set(types)
    return tuple(kind for kind in get_args(SlotType) if kind in present)


@dataclass(frozen=True, slots=True)
class Slot:
    """One slot of one intent."""

    types: tuple[SlotType, ...]
    many: bool = False
    required: bool = False
    default: Value | None = None
    minimum: float | None = None
    maximum: float | None = None
    frames: tuple[str, ...] = ()  # the intents that nest in it
    mods: tuple[str, ...] = ()  # the modalities that it was filled through
    implied: bool = False  # whether the phrasing as a whole sometimes gave its value
    pointed: bool = False  # whether a pointer sometimes gave it, with no word
    question: str | None = None
    borrowed: tuple[str, ...] = ()  # keys of the wordings that only other intents taught for it


@dataclass(frozen=True, slots=True)
class Signature:
    """One intent."""

    slots: Mapping[str, Slot]
    command: bool = True  # false for a frame that only stands inside others
    bare: bool = True  # whether it means something with no slot at all
    confirm: bool = False
    exact: bool = False
    urgent: bool = False
    confirm_inexact: bool = False  # needs a yes unless said exactly, or with only slips repaired
    min_confidence: float | None = None  # below it a meaning is `unsure`; None for the default


@dataclass(frozen=True, slots=True)
class Source:
    """What the slots of one name share, across intents."""

    types: tuple[SlotType, ...]
    closed: bool = False
    dictated: bool = False  # free text that keeps every word
    inflected: bool = False  # its values were said in other forms, as "pepsis" for PEPSI
    longest: int = 12  # the most words of a new value that is not dictated
    shapes: Literal["", "built-in", "taught"] = ""  # which drawings it takes
    unit: str = ""  # the symbol of the unit or currency that its numbers are converted to

    @property
    def open(self) -> bool:
        return "text" in self.types and not self.closed


@dataclass(frozen=True, slots=True)
class Schema:
    intents: Mapping[str, Signature]
    sources: Mapping[str, Source]
