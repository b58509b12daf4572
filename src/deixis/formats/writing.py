"""Utterances as the JSON that the readers take."""

from __future__ import annotations

from dataclasses import asdict

from deixis.data.meaning import Json
from deixis.data.utterance import Element, Entity, Utterance


def entity_json(entity: Entity) -> Json:
    return _given(entity._asdict())


def generated_json(utterance: Utterance) -> Json:
    """For an utterance of elements, in a context of entities and a moment."""
    inputs = {mod: _stream(s) for mod, s in utterance.inputs.items() if isinstance(s, tuple)}
    now = utterance.context.now
    entities = [entity_json(entity) for entity in utterance.context.entities]
    context = _given({"entities": entities, "now": now and now.isoformat()})
    return _given({"id": utterance.id, "inputs": inputs, "context": context})


def _stream(elements: tuple[Element, ...]) -> object:
    written = [_given(asdict(element)) for element in elements]
    return elements[0].value if [list(fields) for fields in written] == [["value"]] else written


def _given(fields: Json) -> Json:
    return {
        name: list(value) if isinstance(value, tuple) else value
        for name, value in fields.items()
        if value not in (None, "", (), [], {}) and value is not False
    }
