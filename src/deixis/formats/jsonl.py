"""JSON Lines: one utterance or example on each line."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import BinaryIO

from deixis.data.errors import InputError, Place
from deixis.data.limits import MAX_LINE_BYTES
from deixis.data.project import Example
from deixis.data.utterance import Stream
from deixis.formats.files import decode, open_file, unreadable
from deixis.formats.json_text import parse_json
from deixis.formats.meanings import read_meaning
from deixis.formats.shapes import mistyped
from deixis.formats.utterances import read_utterance


def read_lines(source: Path | BinaryIO, name: str) -> Iterator[tuple[Place, object | InputError]]:
    """The data of each line that is not blank, as soon as it arrives.

    A malformed line yields its error, and reading goes on. An unreadable file raises one.
    """
    try:
        if isinstance(source, Path):
            with open_file(source, name) as file:
                yield from _lines(file, name)
        else:
            yield from _lines(source, name)
    except OSError as error:
        raise unreadable(error, name) from None


def _lines(file: BinaryIO, name: str) -> Iterator[tuple[Place, object | InputError]]:
    number = 0
    while raw := file.readline(MAX_LINE_BYTES + 1):
        number += 1
        place = Place(name, number)
        data: object
        try:
            if len(raw) > MAX_LINE_BYTES and not raw.endswith(b"\n"):
                while raw and not raw.endswith(b"\n"):
                    raw = file.readline(MAX_LINE_BYTES)
                problem = f"the line is over {MAX_LINE_BYTES // 2**20} MB"
                raise InputError(problem, "Put one utterance on each line", place)
            if not (text := decode(raw, name, number).rstrip()):
                continue
            data = parse_json(text, name, number)
        except InputError as error:
            data = error
        yield place, data


def read_example(data: object, place: Place, base_dir: Path | None = None) -> Example:
    """An utterance with its `meaning`. Its text is taken as it is, with no search for marks."""
    try:
        if not isinstance(data, Mapping):
            raise mistyped(data, (), "an example", 'Give a mapping with "inputs" and "meaning"')
        utterance = read_utterance(data, base_dir, confined=False)
        if "meaning" not in data:
            fix = 'Add {"intent": ..., "slots": ...}, or null for something to reject'
            raise InputError('the example has no "meaning"', fix)
        meaning = None if data["meaning"] is None else read_meaning(data["meaning"])
        if meaning is not None and all(map(_is_silent, utterance.inputs.values())):
            raise InputError("the example has a meaning but no words", "Fill in its inputs")
    except InputError as error:
        raise error.at(place) from None
    return Example(utterance, meaning, place)


def _is_silent(stream: Stream) -> bool:
    return isinstance(stream, tuple) and not any(
        e.value.strip() or e.point or e.strokes or e.entity for e in stream
    )
