"""Holds a meaning to its intent's signature: defaults, lists, required slots, types and ranges."""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

from deixis.data.meaning import SEQUENCE, EntityRef, Frame, Point, Single, Value, singles
from deixis.data.project import SlotType
from deixis.data.schema import NUMERIC, Schema, Slot
from deixis.fusion.mentions import Mention

# Stands for a value that is still needed. An example or a rule gives it to a wording that takes
# the context's default, and a question to the slots that are to be asked about next. It has no word
# in it, so nothing that a user says can give it.
WANTED = "(?)"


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


def is_wanting(name: str, slot: Slot, frame: Frame) -> bool:
    """Whether the slot has no value, although its intent or this wording needs one."""
    if name in frame.slots:
        return WANTED in singles(frame.slots[name])
    return slot.required and slot.default is None


def missing_slot(meaning: Frame, schema: Schema) -> Lack | None:
    for frame in meaning.frames():
        if signature := schema.intents.get(frame.intent):
            for name, slot in signature.slots.items():
                if is_wanting(name, slot, frame):
                    return Lack(frame, name)
            if not frame.slots and not signature.bare:
                return Lack(frame, next(iter(signature.slots)))
    return None


def lack_of(meaning: Frame, slot: str, schema: Schema) -> Lack | None:
    """The frame that a question for this slot is about: one that lacks it, if any does."""
    intents, first = schema.intents, missing_slot(meaning, schema)
    if first and first.slot == slot:
        return first
    owners = [
        f for f in meaning.frames() if f.intent in intents and slot in intents[f.intent].slots
    ]
    return (
        Lack(
            min(owners, key=lambda frame: WANTED not in singles(frame.slots.get(slot, WANTED))),
            slot,
        )
        if owners
        else None
    )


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


def splits_items(meaning: Frame, schema: Schema) -> bool:
    """Whether it is two commands in a row that one could hold, as one order holds two dishes."""
    for first, second in pairwise(meaning.commands):
        if first.intent == second.intent:
            slots = schema.intents[first.intent].slots
            nested = all(slots[name].frames for name in (*first.slots, *second.slots))
            room = all(slots[name].many for name in first.slots.keys() & second.slots.keys())
            if first.slots and second.slots and nested and room:
                return True
    return False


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
    return value == WANTED or not types_of(value).isdisjoint(slot.types)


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
    rest = {name: old for name, old in lack.frame.slots.items() if name != lack.slot}
    slots = rest if value is None else {**rest, lack.slot: value}
    return with_frame(meaning, lack.frame, Frame(lack.frame.intent, slots))


def with_frame(meaning: Frame, frame: Frame, other: Frame) -> Frame:
    """The meaning with `other` in place of that very frame."""
    if meaning is frame:
        return other
    slots: dict[str, Value] = {}
    for name, old in meaning.slots.items():
        new = tuple(
            with_frame(v, frame, other) if isinstance(v, Frame) else v for v in singles(old)
        )
        slots[name] = new if isinstance(old, tuple) else new[0]
    return Frame(meaning.intent, slots)


def with_value(meaning: Frame, lack: Lack, value: Single, schema: Schema) -> Frame:
    """The meaning with that slot set or, if it is a list, with one more value in it."""
    if not schema.intents[lack.frame.intent].slots[lack.slot].many:
        return with_slot(meaning, lack, value)
    old = (own for own in singles(lack.frame.slots.get(lack.slot, ())) if own != WANTED)
    return with_slot(meaning, lack, (*old, value))
