"""Meanings, from their JSON form."""

from __future__ import annotations

from collections.abc import Mapping

from deixis.data.limits import MAX_DEPTH
from deixis.data.meaning import (
    COMMANDS,
    SEQUENCE,
    EntityRef,
    Frame,
    Point,
    Single,
    Value,
    sequence,
)
from deixis.formats.shapes import (
    Trail,
    as_mapping,
    as_name,
    as_pair,
    as_record,
    as_scalar,
    fault,
    mistyped,
    quoted,
)

_FRAME_KEYS = frozenset({"intent", "slots"})
_VALUE_KEYS = _FRAME_KEYS | {"entity", "point"}


def read_meaning(data: object, trail: Trail = ("meaning",)) -> Frame:
    """A frame. A null slot is left out, and a sequence of one command is that command."""
    return _frame(data, trail, 1)


def read_value(data: object, trail: Trail = ("value",)) -> Value:
    """What a slot holds. A list becomes a tuple."""
    return _value(data, trail, 0)


def read_entity_id(data: object, trail: Trail) -> str:
    # Results name entities by string: 7 would come back as "7", and miss the caller's own table.
    if isinstance(data, int) and not isinstance(data, bool):
        raise mistyped(data, trail, "a string", "Put the id in quotes, as results give it back")
    return as_name(data, trail)


def _frame(data: object, trail: Trail, depth: int) -> Frame:
    if depth > MAX_DEPTH:
        raise fault(trail[:3], "is nested too deeply", f"Nest at most {MAX_DEPTH} frames")
    record = as_record(data, trail, _FRAME_KEYS)
    intent = as_name(record.get("intent"), (*trail, "intent"))
    given = {} if record.get("slots") is None else as_mapping(record["slots"], (*trail, "slots"))
    slots = {
        name: _value(value, (*trail, "slots", name), depth)
        for name, value in given.items()
        if value is not None
    }
    if intent == SEQUENCE:
        return _sequence(slots, (*trail, "slots"))
    if intent != intent.strip():
        raise fault((*trail, "intent"), f"is {quoted(intent)}", "Remove the spaces around it")
    if intent.startswith("@"):
        fix = f'Drop the "@", which only "{SEQUENCE}" has'
        raise fault((*trail, "intent"), f"cannot be {quoted(intent)}", fix)
    return Frame(intent, slots)


def _sequence(slots: Mapping[str, Value], trail: Trail) -> Frame:
    commands = slots.get(COMMANDS)
    if len(slots) == 1 and isinstance(commands, tuple) and commands:
        frames = [command for command in commands if isinstance(command, Frame)]
        if len(frames) == len(commands):
            return sequence(frames)
    fix = f'Give "{SEQUENCE}" the one slot "{COMMANDS}", with a list of frames'
    raise fault(trail, "does not hold the commands of a sequence", fix)


def _value(data: object, trail: Trail, depth: int) -> Value:
    if isinstance(data, list | tuple):
        return tuple(_single(item, (*trail, index), depth) for index, item in enumerate(data))
    return _single(data, trail, depth)


def _single(data: object, trail: Trail, depth: int) -> Single:
    if isinstance(data, list | tuple):
        raise fault(trail, "is a list within a list", "Flatten it, or make it a frame")
    if not isinstance(data, Mapping):
        return as_scalar(data, trail)
    record = as_record(data, trail, _VALUE_KEYS)
    if record.keys() == {"entity"}:
        return EntityRef(read_entity_id(record["entity"], (*trail, "entity")))
    if record.keys() == {"point"}:
        return Point(*as_pair(record["point"], (*trail, "point")))
    return _frame(record, trail, depth + 1)
