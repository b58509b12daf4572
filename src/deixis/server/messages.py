"""What a client sends on the socket: JSON objects with a `type`, and binary frames of sound."""

from __future__ import annotations

import struct
from collections.abc import Mapping
from typing import Any

import numpy as np

from deixis.data.audio import Audio
from deixis.data.errors import InputError
from deixis.data.limits import MAX_COORDINATE, MAX_TURN_SECONDS
from deixis.data.meaning import Json
from deixis.dialogue.replies import Template
from deixis.formats.json_text import parse_json
from deixis.formats.shapes import as_choice, as_mapping, as_number, as_record, as_text, fault
from deixis.recognition.speech.sampling import check_size

SOUND_HEAD = struct.Struct("<dI")  # the time of the first sample, and the samples a second
SHORTEST_CHUNK = 0.002  # seconds; what is kept of the sound is bounded by its length in time
_KEYS = {
    "start": {"context", "presents", "replies", "pause", "patience", "push_to_talk"},
    "context": {"context"},
    "event": {"modality", "event"},
    **{signal: set[str]() for signal in ("begin", "end", "cancel", "mute")},
}


def read_message(text: str) -> Json:
    """A null is the same as a key left out."""
    data = as_mapping(parse_json(text, "the message"), ())
    kind = as_choice(data.get("type"), ("type",), _KEYS)
    record = as_record(data, (), frozenset({"type", *_KEYS[kind]}))
    return {**{key: value for key, value in record.items() if value is not None}, "type": kind}


def read_sound(frame: bytes) -> Audio:
    fix = "Send a float64 start, a uint32 rate and then 16-bit samples, all little-endian"
    if len(frame) <= SOUND_HEAD.size or len(frame) % 2:
        raise InputError("the binary message is not a chunk of sound", fix)
    start, rate = SOUND_HEAD.unpack_from(frame)
    if not abs(start) <= MAX_COORDINATE:
        raise InputError("the chunk's start is not a time", fix)
    samples = np.frombuffer(frame, "<i2", offset=SOUND_HEAD.size)
    check_size(len(samples), rate, 1)
    if len(samples) < SHORTEST_CHUNK * rate:
        raise InputError("the chunk of sound is too short", "Send a tenth of a second at a time")
    return Audio(samples, rate, start)


def read_timing(start: Mapping[str, Any]) -> Json:
    """The options of `Model.listen`."""
    timing: Json = {"push_to_talk": start.get("push_to_talk", False)}
    if not isinstance(timing["push_to_talk"], bool):
        raise fault(("push_to_talk",), "is not a boolean", "Give true or false")
    for name, default in (("pause", 0.8), ("patience", 4.0)):
        timing[name] = as_number(start.get(name, default), (name,))
        if timing[name] > MAX_TURN_SECONDS:
            raise fault((name,), "is longer than a turn", f"Give at most {MAX_TURN_SECONDS} s")
    return timing


def read_replies(data: object) -> dict[str, Template]:
    templates = {}
    for name, given in as_mapping(data, ("replies",)).items():
        trail = ("replies", name)
        own = {"text": given} if isinstance(given, str) else given
        get = as_record(own, trail, frozenset({"text", "brief"})).get
        brief = None if (v := get("brief")) is None else as_text(v, (*trail, "brief"))
        templates[name] = Template(as_text(get("text"), (*trail, "text")), brief)
    return templates
