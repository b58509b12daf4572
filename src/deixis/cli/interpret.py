"""`deixis interpret`."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from deixis.api.model import Model, load
from deixis.cli.display import print_json, printable, result_lines
from deixis.cli.main import MODALITIES
from deixis.data.audio import Audio
from deixis.data.errors import InputError, Place
from deixis.data.meaning import Json
from deixis.data.result import Result
from deixis.data.utterance import SPEECH
from deixis.formats.files import open_file, read_text
from deixis.formats.json_text import parse_json
from deixis.formats.utterances import read_utterance


def run(arguments: Namespace) -> int:
    inputs = _inputs(arguments)
    if bool(inputs) == (arguments.input is not None) or (arguments.input and arguments.context):
        raise InputError(
            "`interpret` takes either one utterance or a file of them",
            'Write `deixis interpret MODEL "the words"`, or give `--input FILE.jsonl`',
        )
    model = load(arguments.model, speech=arguments.engine)
    if arguments.input is not None:
        return _each_line(model, arguments)
    context = (
        parse_json(read_text(arguments.context), arguments.context) if arguments.context else {}
    )
    result = model.interpret({"inputs": inputs, "context": context}, strict=arguments.strict)
    if arguments.json or arguments.format:
        _print(result, arguments.format, inputs)
    else:
        if arguments.audio is not None and result.transcript:
            print(printable(f"Heard: {result.transcript}"))
        print(printable("\n".join(result_lines(result))))
    return 0


def _print(result: Result, format: str | None, mods: Iterable[str] = (), error: str = "") -> None:
    if format is None:
        print_json(result.to_dict() | ({"error": error} if error else {}))
        return
    from deixis.formats.exports.results import write_emma, write_mmil

    text = write_emma(result, mods, error) if format == "emma" else write_mmil(result, error)
    print(text, flush=True)


def _inputs(arguments: Namespace) -> Json:
    inputs: Json = {} if arguments.speech is None else {SPEECH: [arguments.speech]}
    inputs |= {mod: getattr(arguments, mod) for mod in MODALITIES if getattr(arguments, mod)}
    for stream in arguments.stream or ():
        mod, equals, words = stream.partition("=")
        if not equals:
            raise InputError(
                f"the stream {stream!r} has no name", 'Write it as --stream "keypad=5"'
            )
        inputs.setdefault(mod, []).append(words)
    if arguments.audio is not None:
        if SPEECH in inputs:
            raise InputError("there are both words and audio", "Give one of them")
        inputs[SPEECH] = _recording(arguments.audio)
    return inputs


def _recording(name: str) -> Audio:
    from deixis.formats.audio import read_audio

    try:
        with open_file(name, name) as file:
            return read_audio(file)
    except InputError as error:
        raise error.at(Place(name)) from None


def _each_line(model: Model, arguments: Namespace) -> int:
    from deixis.cli.batch import each_line
    from deixis.formats.profile_file import Profiles

    profiles = lru_cache(Profiles(arguments.profiles).load) if arguments.profiles else None

    def answer(data: object, folder: Path) -> None:
        utterance = read_utterance(data, folder, confined=False)
        profile = profiles(utterance.user) if profiles and utterance.user else None
        result = model.interpret(utterance, strict=arguments.strict, profile=profile)
        _print(result, arguments.format, utterance.inputs)

    def refuse(known: str | int | None, message: str) -> None:
        _print(Result(None, id=known), arguments.format, error=message)

    return each_line(arguments.input, answer, refuse)
