"""Holds a meaning to its intent's signature: defaults, lists, required slots, types and ranges."""

from __future__ import annotations

from typing import NamedTuple

from deixis.data.meaning import SEQUENCE, EntityRef, Frame, Point, Single, Value, singles
from deixis.data.project import SlotType
from deixis.data.schema import NUMERIC, Schema, Slot
from deixis.fusion.mentions import Mention


class Lack(NamedTuple):
    frame: Frame
    slot: str


def completed(frame: Frame, schema: Schema) -> Frame:
    """With its defaults, each list as a list, and its slots in the signature's order."""
    if frame.intent == SEQUENCE:
        return Frame(
            SEQUENCE,
            {name: tuple(completed(c, schema) for c in frame.commands) for name in frame.slots},
        )
    slots: dict[str, Value] = {}
    for name, slot in schema.intents[frame.intent].slots.items():
        value = frame.slots.get(name, slot.default)
        if isinstance(value, str) and not slot.many:
            slots[name] = value
        elif value is not None and (slot.many or value != ()):
            values = tuple(
                completed(v, schema) if isinstance(v, Frame) and v.intent in schema.intents else v
                for v in singles(value)
            )
            slots[name] = values if slot.many else values[0]
    return Frame(frame.intent, slots)


def missing_slot(meaning: Frame, schema: Schema) -> Lack | None:
    for frame in meaning.frames():
        if signature := schema.intents.get(frame.intent):
            for name, slot in signature.slots.items():
                if slot.required and slot.default is None and name not in frame.slots:
                    return Lack(frame, name)
            if not frame.slots and not signature.bare:
                return Lack(frame, next(iter(signature.slots)))
    return None


def out_of_range(meaning: Frame, schema: Schema) -> Lack | None:
    for frame in meaning.frames():
        for name, value in frame.fills() if frame.intent in schema.intents else ():
            if isinstance(value, int | float):
                slot = schema.intents[frame.intent].slots[name]
                low = value if slot.minimum is None else slot.minimum
                if not low <= value <= (value if slot.maximum is None else slot.maximum):
                    return Lack(frame, name)
    return None


def well_formed(frame: Frame, schema: Schema) -> bool:
    """Whether every intent, slot and kind of value in it is one that the language has."""
    if frame.intent == SEQUENCE:
        return all(well_formed(command, schema) for command in frame.commands)
    signature = schema.intents.get(frame.intent)
    return signature is not None and all(
        name in signature.slots and _fits(value, signature.slots[name], schema)
        for name, value in frame.fills()
    )


def could_be_pending(meaning: Frame, schema: Schema) -> bool:
    """It comes back from the client, so its lists are checked too."""
    return well_formed(meaning, schema) and all(
        name in signature.slots and signature.slots[name].many
        for frame in meaning.frames()
        if (signature := schema.intents.get(frame.intent))
        for name, value in frame.slots.items()
        if isinstance(value, tuple)
    )


def _fits(value: Single, slot: Slot, schema: Schema) -> bool:
    if isinstance(value, Frame):
        return value.intent in slot.frames and well_formed(value, schema)
    return not types_of(value).isdisjoint(slot.types)


def types_of(value: Single) -> frozenset[SlotType]:
    """The slot types that can hold a value."""
    if isinstance(value, str):
        return _TEXTUAL
    if isinstance(value, bool):
        return frozenset(["boolean"])
    if isinstance(value, Mention):
        return frozenset(["entity", "point", "text"])
    if isinstance(value, EntityRef | Point):
        return frozenset(["entity" if isinstance(value, EntityRef) else "point"])
    return frozenset(["frame"]) if isinstance(value, Frame) else NUMERIC


_TEXTUAL: frozenset[SlotType] = frozenset(["text", "date", "time", "code", "recurrence"])


def with_slot(meaning: Frame, lack: Lack, value: Value | None) -> Frame:
    """The meaning with that slot of that frame set or, for None, removed."""
    if meaning is lack.frame:
        rest = {name: old for name, old in meaning.slots.items() if name != lack.slot}
        return Frame(meaning.intent, rest if value is None else {**rest, lack.slot: value})
    slots: dict[str, Value] = {}
    for name, old in meaning.slots.items():
        new = tuple(with_slot(v, lack, value) if isinstance(v, Frame) else v for v in singles(old))
        slots[name] = new if isinstance(old, tuple) else new[0]
    return Frame(meaning.intent, slots)
