"""The OpenAPI document. The readers in `formats` do the checking, so it is written out here, and
a test holds the two together."""

from __future__ import annotations

from typing import get_args

from deixis import __version__
from deixis.data import limits
from deixis.data.meaning import Json
from deixis.data.result import Ambiguity, CooperationKind, Match, ReasonCode, RepairKind, WordRole
from deixis.data.utterance import CHOICE, Cooperation, Role

_REFUSALS = {
    "400": "The utterance is malformed, names a file, or is past a limit.",
    "401": "The server has a token, and it was not sent.",
    "403": "The origin or the host name is foreign.",
    "408": f"The body took over {limits.MAX_BODY_SECONDS} s to arrive.",
    "413": f"The body is over {limits.MAX_BODY_BYTES // 2**20} MB.",
    "422": "The utterance passed the checks, and could still not be interpreted.",
    "503": "The server is overloaded, or lacks a part that the request needs.",
}
_ABOUT = (
    "Turns spoken, pointed, written and drawn commands into meanings. The service keeps nothing "
    "between requests. Live input goes to the WebSocket at /listen, whose client is /deixis.js."
)


def document() -> Json:
    health = {
        "200": _body("The model is loaded.", "Health"),
        "503": _body("A pretrained file is damaged, and `error` says how to fetch it.", "Health"),
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": "Deixis", "version": __version__, "description": _ABOUT},
        "paths": {
            "/interpret": {"post": _interpret()},
            "/health": {
                "get": {"operationId": "health", "summary": "Check the server", "responses": health}
            },
        },
        "components": {
            "schemas": {**_inputs(), **_contexts(), **_meanings(), **_results(), **_others()},
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def _interpret() -> Json:
    utterance = _body("An utterance, or one sound or InkML file by itself.", "Utterance")
    utterance["content"]["application/json"]["example"] = {"inputs": {"speech": "call Ann"}}
    utterance["content"] |= {"audio/*": {}, "application/inkml+xml": {}}
    strict = "Allow only what the grammar derives, with no repair and no similarity."
    return {
        "operationId": "interpret",
        "summary": "Interpret one utterance",
        "security": [{}, {"token": []}],
        "parameters": [
            {"name": "strict", "in": "query", "description": strict, "schema": _of("boolean")}
        ],
        "requestBody": {**utterance, "required": True},
        "responses": {
            "200": _body("A result. Not understanding is a result too.", "Result"),
            **{status: _body(text, "Error") for status, text in _REFUSALS.items()},
        },
    }


def _inputs() -> Json:
    time, words, chance = _of("number"), _of("string", "number"), _fraction()
    alternatives = _list(_any(words, _record("value", value=words, confidence=chance)))
    sample = _list(_of("number", "null"), minItems=3, maxItems=3)
    streams = {"additionalProperties": _ref("Stream"), "maxProperties": limits.MAX_STREAMS}
    index = _told(_of("integer", minimum=0), "Answers `context.pending` with one of its choices.")
    streams["properties"] = {CHOICE: _any(index, _ref("Stream"))}
    utterance = _record(
        "inputs", inputs=_of("object", minProperties=1, **streams), context=_ref("Context"),
        id=_of("string", "integer"), user=words,
    )  # fmt: skip
    element = _record(
        value=words, point=_list(time, minItems=2, maxItems=2), entity=_of("string", "integer"),
        strokes=_list(_list(_list(time, minItems=2, maxItems=3))), start=time, end=time,
        confidence=chance, alternatives=alternatives, role=_one_of(Role), coop=_one_of(Cooperation),
    )  # fmt: skip
    stream = _any(
        _of("string", maxLength=limits.MAX_CHARACTERS),
        _list(_any(words, _ref("Element")), maxItems=limits.MAX_ELEMENTS),
        _record("nbest", nbest=alternatives),
        _record("track", track=_list(sample)),
        _record("audio", audio=_ref("Bytes"), start=time),
        _record("ink", ink=_ref("Bytes")),
        _record("lattice", lattice=_ref("Bytes")),
    )
    return {
        "Utterance": _told(
            utterance | {"additionalProperties": True},
            "A stream for each modality. `speech` leads, and typed text goes there too.",
        ),
        "Stream": _told(stream, f"Audio lasts at most {limits.MAX_AUDIO_SECONDS} s."),
        "Element": _told(element, "Times are seconds on one clock. A stroke's point is x, y, t."),
        "Bytes": _told(
            _record("base64", base64=_of("string", contentEncoding="base64")),
            "A file's content. A path is refused.",
        ),
    }


def _contexts() -> Json:
    text, texts = _of("string"), _list(_of("string"))
    pair, scalar = _list(_of("number"), minItems=2, maxItems=2), _of("string", "number", "boolean")
    entries = _list(_any(scalar, _record("value", value=scalar, names=texts)))
    context = _record(
        entities=_list(_ref("Entity"), maxItems=limits.MAX_ENTITIES),
        values=_of("object", additionalProperties=entries), history=_list(_or_null(_ref("Frame"))),
        now=text, allowed=texts, expected=texts, pending=_or_null(_ref("Pending")),
        defaults=_of("object", additionalProperties=_or_null(_ref("Value"))),
    )  # fmt: skip
    entity = _record(
        "id", id=_of("string", "integer"), type=text, names=texts, position=pair, size=pair,
        attributes=_of("object", additionalProperties=scalar), polygon=_list(pair),
        salience=_fraction(),
    )  # fmt: skip
    pending = _record(
        "kind", "meanings", kind={"enum": ["value", "choice", "confirmation"]},
        meanings=_list(_ref("Frame")), slot=_of("string", "null"), expires=_of("number"),
        unsure=_of("number", "null"), options=_list(_ref("Value")), amount=_of("number", "null"),
        hours=_list(texts),
    )  # fmt: skip
    return {
        "Context": _told(context, "The situation. `history` has the newest meaning last."),
        "Entity": _told(entity, "Something to refer to. `position` is its centre."),
        "Pending": _told(pending, "Send it back unchanged as `context.pending`, with the answer."),
    }


def _meanings() -> Json:
    slots = _of("object", additionalProperties=_ref("Value"))
    value = _any(
        _of("string", "number", "boolean"),
        _record("entity", entity=_of("string")),
        _record("point", point=_list(_of("number"), minItems=2, maxItems=2)),
        _ref("Frame"),
        _list(_ref("Value")),
    )
    return {
        "Frame": _told(
            _record("intent", intent=_of("string"), slots=slots),
            "Several commands come as the intent `@sequence`, in its slot `commands`.",
        ),
        "Value": _told(value, "What a slot holds."),
    }


def _results() -> Json:
    text, maybe, frame = _of("string"), _of("string", "null"), _ref("Frame")
    fusion = _whole(
        cooperation=_one_of(CooperationKind), time=maybe, modality=text, element=text, words=text,
        slot=maybe,
    )  # fmt: skip
    result = _whole(
        id=_of("string", "integer", "null"), meaning=_or_null(frame), confidence=_fraction(),
        match=_or_null(_one_of(Match)), transcript=text, reason=_or_null(_ref("Reason")),
        partial=_or_null(frame), question=_or_null(_ref("Question")),
        alternatives=_list(_whole(meaning=frame, confidence=_fraction())),
        repairs=_list(_whole(kind=_one_of(RepairKind), heard=text, read=text)),
        fusions=_list(fusion), account=_list(_ref("Phrase")),
    )  # fmt: skip
    reason = _record(
        "code", "text", code=_one_of(ReasonCode), text=text, slot=text, ambiguity=_one_of(Ambiguity)
    )
    choices = _list(_whole(text=text, value=_ref("Value")))
    return {
        "Result": _told(result, "A meaning that is not null is complete, and may be acted on."),
        "Reason": _told(
            reason,
            "Why there is no meaning. With `unsure` and `needs_confirmation`, `partial` is "
            "complete, and a yes to the question gives it as the meaning.",
        ),
        "Phrase": _told(
            _whole(words=text, role=_one_of(WordRole), explained=_of("boolean"), by=maybe),
            "Neighbouring words of one role. `by` is their slot, or the word that they stand for.",
        ),
        "Question": _told(
            _whole(text=text, choices=choices, pending=_ref("Pending")), "What to ask the user."
        ),
    }


def _others() -> Json:
    text = _of("string")
    status = {"enum": ["ok", "damaged"]}
    health = _whole(status=status, version=text, model=text, reload_failed=_of("boolean"))
    health["properties"]["error"] = text
    return {
        "Health": _told(health, "`model` is the start of the served file's SHA-256."),
        "Error": _told(_whole(error=text, meaning=_of("null")), "What is wrong, and the fix."),
    }


def _body(description: str, schema: str) -> Json:
    return {"description": description, "content": {"application/json": {"schema": _ref(schema)}}}


def _told(schema: Json, description: str) -> Json:
    return {"description": description, **schema}


def _ref(name: str) -> Json:
    return {"$ref": f"#/components/schemas/{name}"}


def _of(*types: str, **more: object) -> Json:
    return {"type": types[0] if len(types) == 1 else list(types), **more}


def _fraction() -> Json:
    return _of("number", minimum=0, maximum=1)


def _one_of(literal: object) -> Json:
    return {"enum": list(get_args(literal))}


def _any(*schemas: Json) -> Json:
    return {"anyOf": list(schemas)}


def _or_null(schema: Json) -> Json:
    return _any(schema, _of("null"))


def _list(items: Json, **more: object) -> Json:
    return _of("array", items=items, **more)


def _record(*required: str, **properties: Json) -> Json:
    return _of("object", properties=properties, required=list(required), additionalProperties=False)


def _whole(**properties: Json) -> Json:
    """A record of an answer: every key is there, and a later version may add others."""
    return _of("object", properties=properties, required=list(properties))
