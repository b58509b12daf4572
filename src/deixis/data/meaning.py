"""Meanings: frames, and the values that their slots hold."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

SEQUENCE = "@sequence"
COMMANDS = "commands"

Json: TypeAlias = dict[str, Any]


@dataclass(frozen=True, slots=True)
class EntityRef:
    """An entity of the context, by its id."""

    entity: str


@dataclass(frozen=True, slots=True)
class Point:
    """A place, in the application's own coordinates."""

    x: float
    y: float


Scalar: TypeAlias = str | int | float | bool
Single: TypeAlias = "Scalar | EntityRef | Point | Frame"
Value: TypeAlias = "Single | tuple[Single, ...]"


@dataclass(frozen=True, slots=True, eq=False)
class Frame:
    """An intent and its slots. A slot that takes several values holds a tuple."""

    intent: str
    slots: Mapping[str, Value] = field(default_factory=dict)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Frame) or self.intent != other.intent:
            return False
        return self is other or identity(self) == identity(other)

    def __hash__(self) -> int:
        return hash(identity(self))

    def __str__(self) -> str:
        if self.intent == SEQUENCE:
            return ", then ".join(map(str, self.commands))
        slots = ", ".join(f"{name}={shown(value)}" for name, value in self.slots.items())
        return f"{self.intent}({slots})"

    @property
    def commands(self) -> tuple[Frame, ...]:
        """The commands of a sequence in order, or this frame alone."""
        if self.intent != SEQUENCE:
            return (self,)
        return tuple(v for v in singles(self.slots[COMMANDS]) if isinstance(v, Frame))

    def fills(self) -> list[tuple[str, Single]]:
        """Each slot with each of its values."""
        found: list[tuple[str, Single]] = []
        for name, value in self.slots.items():
            if isinstance(value, tuple):
                found += [(name, single) for single in value]
            else:
                found.append((name, value))
        return found

    def frames(self) -> list[Frame]:
        """This frame and every frame within it."""
        found = [self]
        for value in self.slots.values():
            if not isinstance(value, str):
                for single in singles(value):
                    if isinstance(single, Frame):
                        found += single.frames()
        return found

    def to_dict(self) -> Json:
        return {"intent": self.intent, "slots": {k: to_json(v) for k, v in self.slots.items()}}


def sequence(commands: Iterable[Frame]) -> Frame:
    """Several commands as one meaning; a lone command stays as it is."""
    flat = tuple(command for frame in commands for command in frame.commands)
    return flat[0] if len(flat) == 1 else Frame(SEQUENCE, {COMMANDS: flat})


def singles(value: Value) -> tuple[Single, ...]:
    return value if isinstance(value, tuple) else (value,)


def identity(value: Value) -> Hashable:
    """What two values share when they are the same. Python alone would take True for 1."""
    if isinstance(value, str):
        return value
    if isinstance(value, Frame):
        return value.intent, frozenset([(k, identity(v)) for k, v in value.slots.items()])
    if isinstance(value, tuple):
        return tuple(map(identity, value))
    return (bool, value) if isinstance(value, bool) else value


def shown(value: Value) -> str:
    """A value as a person reads it."""
    if isinstance(value, tuple):
        return f"[{', '.join(map(shown, value))}]"
    if isinstance(value, EntityRef):
        return f"<{value.entity}>"
    if isinstance(value, Point):
        return f"({value.x:g}, {value.y:g})"
    if isinstance(value, bool):
        return str(value).lower()
    return repr(value) if isinstance(value, str) else str(value)


def to_json(value: Value) -> Any:
    if isinstance(value, tuple):
        return [to_json(single) for single in value]
    if isinstance(value, Frame):
        return value.to_dict()
    if isinstance(value, EntityRef):
        return {"entity": value.entity}
    return {"point": [value.x, value.y]} if isinstance(value, Point) else value
