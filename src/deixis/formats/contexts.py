"""The context of an utterance, from its JSON form."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import datetime
from typing import Literal

from deixis.data.limits import MAX_CHARACTERS, MAX_ENTITIES, MAX_YEAR, MIN_YEAR
from deixis.data.meaning import Frame, Scalar, Value, singles
from deixis.data.utterance import Context, Entity, Pending, Position
from deixis.formats.meanings import read_entity_id, read_meaning, read_value
from deixis.formats.shapes import (
    LARGEST,
    ShapeError,
    Trail,
    as_choice,
    as_fraction,
    as_list,
    as_mapping,
    as_name,
    as_number,
    as_pair,
    as_record,
    as_scalar,
    as_text,
    as_texts,
    fault,
    quoted,
)
from deixis.formats.values import read_values

_KEYS = frozenset(
    {"entities", "values", "history", "now", "allowed", "expected", "pending", "defaults"}
)
_ENTITY_KEYS = frozenset(
    {"id", "type", "names", "attributes", "position", "size", "polygon", "salience"}
)
_PLAIN_KEYS, _NUMBERS = _ENTITY_KEYS - {"polygon", "salience"}, {int, float}
_PENDING_KEYS = frozenset(
    {"kind", "meanings", "slot", "expires", "unsure", "options", "amount", "hours"}
)
_KINDS: tuple[Literal["value", "choice", "confirmation"], ...] = ("value", "choice", "confirmation")


def read_context(data: object, trail: Trail = ("context",)) -> Context:
    """A context. A null is the same as a key left out."""
    given = {k: v for k, v in as_record(data, trail, _KEYS).items() if v is not None}
    return Context(
        entities=_entities(given.get("entities", ()), (*trail, "entities")),
        values=read_values(given.get("values", {}), (*trail, "values")),
        history=_frames(given.get("history", ()), (*trail, "history")),
        now=_moment(given["now"], (*trail, "now")) if "now" in given else None,
        allowed=as_texts(given["allowed"], (*trail, "allowed")) if "allowed" in given else None,
        expected=as_texts(given.get("expected", ()), (*trail, "expected")),
        pending=_pending(given.get("pending", {}), (*trail, "pending")),
        defaults=_defaults(given.get("defaults", {}), (*trail, "defaults")),
    )


def _defaults(data: object, trail: Trail) -> Mapping[str, Value]:
    given = as_mapping(data, trail).items()
    return {slot: read_value(value, (*trail, slot)) for slot, value in given if value is not None}


def _entities(data: object, trail: Trail) -> tuple[Entity, ...]:
    entities: dict[str, Entity] = {}
    for index, item in enumerate(as_list(data, trail, MAX_ENTITIES)):
        try:
            entity = _entity(item)
        except ShapeError as error:
            raise error.within((*trail, index)) from None
        if entities.setdefault(entity.id, entity) is not entity:
            problem = f"repeats {quoted(entity.id)}"
            raise fault((*trail, index, "id"), problem, "Give each entity an id of its own")
    return tuple(entities.values())


def _entity(data: object) -> Entity:
    """Trails start at the entity, so that a large scene builds none until there is a fault."""
    if plain := _plain_entity(data):
        return plain
    get = as_record(data, (), _ENTITY_KEYS).get
    return Entity(
        read_entity_id(get("id"), ("id",)),
        "" if (v := get("type")) is None else as_text(v, ("type",)),
        () if (v := get("names")) is None else as_texts(v, ("names",)),
        {} if (v := get("attributes")) is None else _attributes(v, ("attributes",)),
        None if (v := get("position")) is None else as_pair(v, ("position",)),
        None if (v := get("size")) is None else _size(v, ("size",)),
        () if (v := get("polygon")) is None else _polygon(v, ("polygon",)),
        None if (v := get("salience")) is None else as_fraction(v, ("salience",)),
    )


def _plain_entity(data: object) -> Entity | None:
    """The usual kind of entity, checked four times as fast. None says nothing of any other."""
    if type(data) is not dict or not _PLAIN_KEYS.issuperset(data):
        return None
    get = data.get
    names, attributes, position, size = (
        get("names", []),
        get("attributes", {}),
        get("position"),
        get("size"),
    )
    try:
        texts = "".join([data["id"], get("type", ""), *names, *attributes, *attributes.values()])
        (x, y), (width, height) = position or (0, 0), size or (0, 0)
        numbers = {type(x), type(y), type(width), type(height)} <= _NUMBERS
        bounded = numbers and abs(x) + abs(y) + width + height < LARGEST and width >= 0 <= height
    except (KeyError, TypeError, ValueError, AttributeError, OverflowError):
        return None
    if (
        bounded
        and texts.isprintable()
        and len(texts) < MAX_CHARACTERS
        and data["id"].strip()
        and type(names) is list
    ):
        return Entity(
            data["id"],
            get("type", ""),
            tuple(names),
            dict(attributes),
            (x, y) if position else None,
            (width, height) if size else None,
        )
    return None


def _attributes(data: object, trail: Trail) -> Mapping[str, Scalar]:
    attributes = as_mapping(data, trail).items()
    return {k: as_scalar(v, (*trail, k)) for k, v in attributes if v is not None}


def _size(data: object, trail: Trail) -> Position:
    width, height = as_pair(data, trail)
    if width < 0 or height < 0:
        raise fault(trail, "is negative", "Give a width and a height of 0 or more")
    return width, height


def _polygon(data: object, trail: Trail) -> tuple[Position, ...]:
    corners = as_list(data, trail)
    if 0 < len(corners) < 3:
        raise fault(trail, "has too few corners", "Give three or more")
    return tuple(as_pair(corner, (*trail, index)) for index, corner in enumerate(corners))


def _frames(data: object, trail: Trail) -> tuple[Frame, ...]:
    """Nulls are dropped, so that an application can append every result's meaning."""
    meanings = enumerate(as_list(data, trail))
    return tuple(read_meaning(m, (*trail, index)) for index, m in meanings if m is not None)


def _moment(data: object, trail: Trail) -> datetime:
    fix = "Give an ISO date and time, such as 2025-03-09T14:30:00"
    try:
        now = data if isinstance(data, datetime) else datetime.fromisoformat(as_text(data, trail))
    except ValueError:
        raise fault(trail, f"cannot be {quoted(str(data))}", fix) from None
    if not MIN_YEAR <= now.year <= MAX_YEAR:
        raise fault(trail, f"is not within the years {MIN_YEAR} to {MAX_YEAR}", fix)
    return now


def _pending(data: object, trail: Trail) -> Pending | None:
    given = {k: v for k, v in as_record(data, trail, _PENDING_KEYS).items() if v is not None}
    if not given:
        return None
    kind = as_choice(given.get("kind"), (*trail, "kind"), _KINDS)
    meanings = _frames(given.get("meanings"), (*trail, "meanings"))
    if not meanings:
        raise fault((*trail, "meanings"), "is empty", "Send the question's pending back unchanged")
    has_slot = kind == "value" or "slot" in given
    slot = as_name(given.get("slot"), (*trail, "slot")) if has_slot else None
    expires = as_number(given.get("expires", 0.0), (*trail, "expires"))
    unsure = as_number(given["unsure"], (*trail, "unsure")) if "unsure" in given else None
    options = singles(read_value(given.get("options", ()), (*trail, "options")))
    amount = as_number(given["amount"], (*trail, "amount")) if "amount" in given else None
    groups = enumerate(as_list(given.get("hours", ()), (*trail, "hours")))
    hours = tuple(as_texts(group, (*trail, "hours", index)) for index, group in groups)
    return Pending(kind, meanings, slot, expires, unsure, options, amount, hours)
