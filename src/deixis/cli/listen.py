"""`deixis listen`."""

from __future__ import annotations

import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from dataclasses import replace

from deixis.api.listener import Update
from deixis.api.model import load
from deixis.cli.display import print_json, printable, result_lines
from deixis.data.audio import Audio
from deixis.data.errors import InputError, Place
from deixis.formats.audio import audio_blocks
from deixis.formats.contexts import read_context
from deixis.formats.files import open_file, read_text
from deixis.formats.json_text import parse_json
from deixis.formats.microphone import microphone_blocks


def run(arguments: Namespace) -> int:
    model, name = load(arguments.model, speech=arguments.engine), arguments.context
    listener = model.listen(read_context(parse_json(read_text(name), name)) if name else None)
    chunks = _microphone(arguments.device) if arguments.file is None else _played(arguments.file)
    for chunk in chunks:
        _show(listener.hear(chunk), arguments.json)
    _show(listener.end(), arguments.json)
    return 0


def _microphone(device: str | None) -> Iterator[Audio]:
    blocks = microphone_blocks(device)
    first = next(blocks)
    print("Listening. Press Ctrl-C to stop.", file=sys.stderr)
    yield first
    yield from blocks


def _played(name: str) -> Iterator[Audio]:
    try:
        with open_file(name, name) as file:
            yield from audio_blocks(file)
    except InputError as error:
        raise error.at(Place(name)) from None


def _show(updates: Sequence[Update], as_json: bool) -> None:
    for result in (update.result for update in updates if update.final):
        if as_json:
            print_json(result.to_dict())
        else:
            lines = [f"Heard: {result.transcript}", *result_lines(replace(result, drawn=None)), ""]
            print(printable("\n".join(lines)), flush=True)
