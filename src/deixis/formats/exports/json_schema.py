"""A JSON Schema (draft 2020-12) of a model's meanings."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from urllib.parse import quote

from deixis.data.meaning import COMMANDS, SEQUENCE, Frame, Json, Single, singles
from deixis.data.schema import NUMERIC, Signature, Slot
from deixis.formats.exports.rewriting import name_of, used
from deixis.formats.exports.spoken import Export
from deixis.formats.shapes import quoted
from deixis.grammar.rules import Blank
from deixis.lexicon.codes import CODE
from deixis.lexicon.recurrences import RULE
from deixis.understanding.knowledge import Knowledge


def write_json_schema(knowledge: Knowledge) -> Export:
    schema = knowledge.schema
    closed: dict[str, list[str]] = {name: [] for name, s in schema.sources.items() if s.closed}
    for name, value in _known(knowledge):
        if name in closed and isinstance(value, str):
            closed[name].append(value)
    lists = {name: sorted(set(values)) for name, values in closed.items() if values}
    frames = {name: _frame(name, _slots(own, lists)) for name, own in schema.intents.items()}
    commands = _references(name for name, own in schema.intents.items() if own.command)
    several = {"type": "array", "items": {"anyOf": commands}, "minItems": 2}
    frames[SEQUENCE] = _frame(SEQUENCE, _object({COMMANDS: several}))
    document = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Meaning",
        "anyOf": [*commands, *_references([SEQUENCE])],
        "$defs": frames,
    }
    filled = {name for own in schema.intents.values() for name in own.slots}
    notes = (
        f"the slot {quoted(name)} takes only its known values, and not those that a context adds"
        for name in lists
        if name in filled
    )
    return Export(json.dumps(document, ensure_ascii=False, indent=2) + "\n", tuple(notes))


def _known(knowledge: Knowledge) -> Iterator[tuple[str, Single]]:
    """Each slot with each value that a list, an example, a default or a rule gives it."""
    rules, listed = knowledge.grammar.rules, dict[str, list[Single]]()
    for entry in knowledge.catalogue:
        listed.setdefault(entry.slot, []).append(entry.value)
        yield entry.slot, entry.value
    yield from ((said.slot, said.value) for said in knowledge.said)
    constants = [Frame("", dict(rule.sets)) for rule in rules]
    for meaning in (*constants, *filter(None, knowledge.taught.values())):
        yield from (fill for frame in meaning.frames() for fill in frame.fills())
    for signature in knowledge.schema.intents.values():
        for name, slot in signature.slots.items():
            if slot.default is not None:
                yield from ((name, value) for value in singles(slot.default))
    for name, item in {(i.slot, i) for rule in rules for i in rule.body if i.slot}:
        below = used(rules, [head]) if (head := name_of(item)) else []
        yield from ((name, rule.value) for rule in below if rule.value is not None)
        for own in (item, *(i for rule in below for i in rule.body)):
            if isinstance(own.symbol, Blank) and own.symbol.source != name:
                yield from ((name, value) for value in listed.get(own.symbol.source, ()))


def _references(intents: Iterable[str]) -> list[Json]:
    pointers = (name.replace("~", "~0").replace("/", "~1") for name in intents)
    return [{"$ref": f"#/$defs/{quote(pointer, safe='@')}"} for pointer in pointers]


def _object(properties: Json, required: Iterable[str] | None = None) -> Json:
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties if required is None else required),
        "additionalProperties": False,
    }


def _frame(intent: str, slots: Json) -> Json:
    return _object({"intent": {"const": intent}, "slots": slots})


def _slots(signature: Signature, lists: Mapping[str, Sequence[str]]) -> Json:
    properties = {}
    for name, slot in signature.slots.items():
        ways = list(_ways(slot, lists.get(name)))
        one = {"anyOf": ways} if len(ways) > 1 else ways[0] if ways else {}
        properties[name] = {"type": "array", "items": one} if slot.many else one
    return _object(properties, (name for name, slot in signature.slots.items() if slot.required))


def _ways(slot: Slot, values: Sequence[str] | None) -> Iterator[Json]:
    if "text" in slot.types:
        yield {"enum": values} if values else {"type": "string"}
    if NUMERIC.intersection(slot.types):
        bounds = {"minimum": slot.minimum, "maximum": slot.maximum}
        yield {"type": "number", **{k: v for k, v in bounds.items() if v is not None}}
    if "date" in slot.types:
        yield {"type": "string", "format": "date"}
    if "time" in slot.types:  # the format "time" demands an offset from UTC
        yield {"type": "string", "pattern": "^[0-9]{2}:[0-9]{2}(:[0-9]{2})?$"}
    for kind, form in (("code", CODE), ("recurrence", RULE)):
        if kind in slot.types:
            yield {"type": "string", "pattern": f"^{form.pattern}$"}
    if "boolean" in slot.types:
        yield {"type": "boolean"}
    if "entity" in slot.types:
        yield _object({"entity": {"type": "string"}})
    if "point" in slot.types:
        pair = {"type": "array", "items": {"type": "number"}, "minItems": 2, "maxItems": 2}
        yield _object({"point": pair})
    yield from _references(slot.frames)
