"""The context's `defaults`: values for slots that a command needs and its words leave out."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from deixis.data.errors import InputError
from deixis.data.meaning import Frame, Value, singles
from deixis.data.schema import Schema, Slot
from deixis.understanding.resolution.completion import WANTED, could_be_pending, is_wanting


def check_defaults(defaults: Mapping[str, Value], schema: Schema) -> None:
    """A slot that the model lacks is passed over, so that one context can serve several models."""
    for name, value in defaults.items():
        owners = [intent for intent, own in schema.intents.items() if name in own.slots]
        if owners and not any(_suits(intent, name, value, schema) for intent in owners):
            raise InputError(
                f"`context.defaults` has a value that the slot {name!r} cannot hold",
                f"Give a value of the type {' or '.join(schema.sources[name].types)}",
            )


def with_defaults(
    frame: Frame, defaults: Mapping[str, Value], schema: Schema, said: Collection[str]
) -> Frame:
    """`said` are the slots that words stood for and gave no value. Those are asked about."""
    if not defaults:
        return frame
    slots: dict[str, Value] = {}
    for name, old in frame.slots.items():
        new = tuple(
            with_defaults(v, defaults, schema, said) if isinstance(v, Frame) else v
            for v in singles(old)
        )
        slots[name] = new if isinstance(old, tuple) else new[0]
    if signature := schema.intents.get(frame.intent):
        for name, slot in signature.slots.items():
            needed = _is_needed(name, slot, frame) or not (slots or signature.bare or said)
            usable = name in defaults and name not in said
            if needed and usable and _suits(frame.intent, name, defaults[name], schema):
                slots[name] = defaults[name]
    return Frame(frame.intent, slots)


def stated(meaning: Frame) -> Frame:
    """Without the values that are still wanted, as it is shown and said."""
    slots: dict[str, Value] = {}
    for name, old in meaning.slots.items():
        own = (v for v in singles(old) if v != WANTED)
        if (new := tuple(stated(v) if isinstance(v, Frame) else v for v in own)) or old == ():
            slots[name] = new if isinstance(old, tuple) else new[0]
    return Frame(meaning.intent, slots)


def _is_needed(name: str, slot: Slot, frame: Frame) -> bool:
    return is_wanting(name, slot, frame) or (slot.default is not None and name not in frame.slots)


def _suits(intent: str, name: str, value: Value, schema: Schema) -> bool:
    return value != () and could_be_pending(Frame(intent, {name: value}), schema)
