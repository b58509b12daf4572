"""Utterances and their streams, from their JSON form."""

from __future__ import annotations

import base64
import io
from collections.abc import Callable, Mapping
from os import PathLike, fspath
from pathlib import Path
from typing import Any, BinaryIO, TypeVar, get_args

from deixis.data.audio import Audio
from deixis.data.errors import InputError
from deixis.data.limits import MAX_ALTERNATIVES, MAX_ELEMENTS, MAX_LINE_BYTES, MAX_STREAMS
from deixis.data.utterance import (
    CHOICE,
    SPEECH,
    Alternative,
    Context,
    Cooperation,
    Element,
    NBest,
    Raw,
    Role,
    Stream,
    Utterance,
    WordGraph,
)
from deixis.formats.contexts import read_context
from deixis.formats.files import decode, open_file
from deixis.formats.ink import read_point, read_strokes, read_track
from deixis.formats.meanings import read_entity_id
from deixis.formats.shapes import (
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
    as_text,
    fault,
    mistyped,
    quoted,
)

T = TypeVar("T")

_STREAM_KEYS = frozenset({"nbest", "lattice", "track", "ink", "data", "audio"})
_AUDIO_KEYS = frozenset({"audio", "start", "rate"})
_ELEMENT_KEYS = frozenset(
    {
        "value",
        "start",
        "end",
        "confidence",
        "role",
        "coop",
        "alternatives",
        "point",
        "strokes",
        "entity",
    }
)
_ALTERNATIVE_KEYS = frozenset({"value", "confidence"})
_BYTES_KEYS = frozenset({"base64"})
_ROLES: tuple[Role, ...] = get_args(Role)
_COOPERATIONS: tuple[Cooperation, ...] = get_args(Cooperation)
_NO_CONTEXT = Context()
_EXAMPLE = '{"inputs": {"speech": "call Ann"}}'


def read_utterance(
    data: object, base_dir: Path | None = None, *, confined: bool = True
) -> Utterance:
    """An utterance from a string, which is speech, or from a mapping. `meaning` is never read.

    A file that a stream names is opened only if `base_dir` is given, and relative to it. Unless
    `confined` is false, which suits an author's own files, it must lie within that folder.
    """
    if isinstance(data, str):
        return Utterance({SPEECH: (Element(as_text(data, ("inputs", SPEECH))),)})
    if type(data) is not dict and not isinstance(data, Mapping):
        raise mistyped(data, (), "an utterance", f"Give a string, or a mapping like {_EXAMPLE}")
    context, label, user = data.get("context"), data.get("id"), data.get("user")
    return Utterance(
        _inputs(data.get("inputs"), base_dir, confined),
        _NO_CONTEXT if context is None else read_context(context),
        None if label is None else _id(label),
        None if user is None else _words(user, ("user",)),
    )


def _id(data: object) -> str | int:
    if isinstance(data, str):
        return as_text(data, ("id",))
    if isinstance(data, int) and not isinstance(data, bool):
        return int(as_number(data, ("id",)))
    raise mistyped(data, ("id",), "a string or a whole number")


def _inputs(data: object, base_dir: Path | None, confined: bool) -> dict[str, Stream]:
    if type(data) is not dict and not isinstance(data, Mapping):
        raise mistyped(data, ("inputs",), "a mapping", f"Write the utterance like {_EXAMPLE}")
    streams = {}
    for modality, stream in as_mapping(data, ("inputs",)).items():
        if modality == CHOICE and type(stream) is int:
            stream = [stream]
        if stream is not None:
            streams[modality] = _stream(stream, ("inputs", modality), base_dir, confined)
    if not streams:
        raise fault(("inputs",), "has no stream", f"Write the utterance like {_EXAMPLE}")
    if len(streams) > MAX_STREAMS:
        raise fault(("inputs",), f"has {len(streams)} streams", f"Give at most {MAX_STREAMS}")
    return streams


def _stream(data: object, trail: Trail, base_dir: Path | None, confined: bool) -> Stream:
    if isinstance(data, str):
        return (Element(as_text(data, trail)),)
    if isinstance(data, list | tuple):
        elements = enumerate(as_list(data, trail, MAX_ELEMENTS))
        return tuple(_element(element, (*trail, index)) for index, element in elements)
    if isinstance(data, Audio):
        return data
    if not isinstance(data, Mapping):
        raise mistyped(data, trail, "a stream", "Give a string, or a list of elements")
    if "audio" in data:
        return _audio(as_record(data, trail, _AUDIO_KEYS), trail, base_dir, confined)
    if any(key in data for key in ("value", "point", "strokes", "entity")):
        raise fault(trail, "is a lone element", "Put it in a list")
    record = as_record(data, trail, _STREAM_KEYS)
    if len(record) != 1:
        raise fault(
            trail, "is not one kind of stream", f"Give one of: {', '.join(sorted(_STREAM_KEYS))}"
        )
    if "track" in record:
        return read_track(record["track"], (*trail, "track"))
    if "data" in record:
        return Raw(record["data"])
    if "ink" in record:
        from deixis.formats.inkml import read_inkml

        ink = _file(record["ink"], (*trail, "ink"), base_dir, confined, read_inkml)
        return (Element(strokes=ink, loose=True),)
    if "lattice" in record:
        return _file(record["lattice"], (*trail, "lattice"), base_dir, confined, _lattice)
    hypotheses = _alternatives(record["nbest"], (*trail, "nbest"))
    return NBest(hypotheses) if hypotheses else ()


def _element(data: object, trail: Trail) -> Element:
    if type(data) is not dict and not isinstance(data, Mapping):
        return Element(_words(data, trail))
    get = as_record(data, trail, _ELEMENT_KEYS).get
    start = None if (v := get("start")) is None else float(as_number(v, (*trail, "start")))
    end = None if (v := get("end")) is None else float(as_number(v, (*trail, "end")))
    if start is not None and end is not None and end < start:
        problem = f"is {end}, before the start at {start}"
        raise fault((*trail, "end"), problem, "Give the time at which it ends, not its length")
    value, point, strokes, entity = get("value"), get("point"), get("strokes"), get("entity")
    raw = point is not None or strokes is not None or entity is not None
    return Element(
        "" if raw and value is None else _words(value, (*trail, "value")),
        start,
        end,
        None if (v := get("confidence")) is None else as_fraction(v, (*trail, "confidence")),
        () if (v := get("alternatives")) is None else _alternatives(v, (*trail, "alternatives")),
        None if (v := get("role")) is None else as_choice(v, (*trail, "role"), _ROLES),
        None if (v := get("coop")) is None else as_choice(v, (*trail, "coop"), _COOPERATIONS),
        None if point is None else as_pair(read_point(point, (*trail, "point"), (2,)), trail),
        () if strokes is None else read_strokes(strokes, (*trail, "strokes")),
        None if entity is None else read_entity_id(entity, (*trail, "entity")),
    )


def _words(data: object, trail: Trail) -> str:
    """A string, or a number as its text, which is how a keypad or a dial may report."""
    if isinstance(data, (int, float)) and not isinstance(data, bool):
        return str(as_number(data, trail))
    return as_text(data, trail)


def _alternatives(data: object, trail: Trail) -> tuple[Alternative, ...]:
    readings = enumerate(as_list(data, trail, MAX_ALTERNATIVES))
    return tuple(_alternative(reading, (*trail, index)) for index, reading in readings)


def _alternative(data: object, trail: Trail) -> Alternative:
    if not isinstance(data, Mapping):
        return Alternative(_words(data, trail))
    get = as_record(data, trail, _ALTERNATIVE_KEYS).get
    return Alternative(
        _words(get("value"), (*trail, "value")),
        None if (v := get("confidence")) is None else as_fraction(v, (*trail, "confidence")),
    )


def _lattice(content: bytes, name: str) -> WordGraph:
    from deixis.formats.htk import read_lattice

    return read_lattice(decode(content, name), name)


def _audio(record: Mapping[str, Any], trail: Trail, base_dir: Path | None, confined: bool) -> Audio:
    from deixis.formats.audio import read_audio

    data, own = record["audio"], (*trail, "audio")
    start = 0.0 if (v := record.get("start")) is None else float(as_number(v, (*trail, "start")))
    if not isinstance(data, str | PathLike | Mapping | bytes):
        if record.get("rate") is None:
            raise fault(own, "is neither a file nor samples with a rate", 'Give a path, or "rate"')
        return Audio(data, round(as_number(record["rate"], (*trail, "rate"))), start)
    if isinstance(data, Mapping | bytes):
        file: BinaryIO = io.BytesIO(data if isinstance(data, bytes) else _bytes(data, own))
    else:
        name = as_name(fspath(data), own)
        file = open_file(_path(name, own, base_dir, confined), name)
    try:
        with file:
            return read_audio(file, start)
    except InputError as error:
        raise fault(own, f"is unusable: {error.problem}", error.fix) from None


def _file(
    data: object,
    trail: Trail,
    base_dir: Path | None,
    confined: bool,
    read: Callable[[bytes, str], T],
) -> T:
    """What `read` makes of a file that is named, or given as base64."""
    try:
        if isinstance(data, Mapping):
            return read(_bytes(data, trail), str(trail[-1]))
        name = as_name(data, trail)
        with open_file(_path(name, trail, base_dir, confined), name) as file:
            content = file.read(MAX_LINE_BYTES + 1)
        if len(content) > MAX_LINE_BYTES:
            raise fault(trail, f"names a file of over {MAX_LINE_BYTES // 2**20} MB", "Send less")
        return read(content, name)
    except ShapeError:
        raise
    except InputError as error:
        # The error's own place is left free for the line that names the lattice.
        raise fault(trail, f"is unusable: {error.place}: {error.problem}", error.fix) from None


def _bytes(data: object, trail: Trail) -> bytes:
    text, trail = as_record(data, trail, _BYTES_KEYS).get("base64"), (*trail, "base64")
    if not isinstance(text, str):
        raise mistyped(text, trail, "a string")
    if len(text) * 3 // 4 > MAX_LINE_BYTES:
        raise fault(trail, f"holds over {MAX_LINE_BYTES // 2**20} MB", "Send less")
    try:
        return base64.b64decode("".join(text.split()), validate=True)
    except ValueError:
        raise fault(trail, "is not base64", "Encode the file's bytes as standard base64") from None


def _path(name: str, trail: Trail, base_dir: Path | None, confined: bool) -> Path:
    names = f"names the file {quoted(name)}"
    if base_dir is None:
        fix = 'Send its bytes as {"base64": "..."} or, in Python, pass base_dir'
        raise fault(trail, f"{names}, but no file may be opened here", fix)
    try:
        path = Path(base_dir, name).resolve()
        if confined and not path.is_relative_to(Path(base_dir).resolve()):
            raise fault(trail, f"{names}, which is outside base_dir", "Name a file within it")
        if path.is_file():
            return path
    except (OSError, ValueError, RuntimeError):  # no access, a NUL, a loop of links
        pass
    raise fault(trail, f"{names}, which is not found", "Check the path, which is relative")
