"""The command line's arguments. Each command's module is imported only when it runs."""

from __future__ import annotations

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import Any, NoReturn

from deixis import __version__
from deixis.data.errors import DeixisError

MODALITIES = ("handwriting", "gesture", "sketch")
# New objects between two runs of the cycle collector. Python's 700 has it walk every module and
# every rule many times while a model loads, and find nothing.
COLLECT_AFTER = 50_000


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}. See `{self.prog} --help`.\n")


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 0 or more")
    return int(text)


def _share(text: str) -> float:
    with suppress(ValueError):
        if 0 <= (share := float(text.removesuffix("%")) / (100 if "%" in text else 1)) <= 1:
            return share
    raise argparse.ArgumentTypeError(f"{text!r} is not a share, such as 0.9 or 90%")


def parser() -> argparse.ArgumentParser:
    top = _Parser(
        prog="deixis",
        description="Learn a multimodal command language from examples, and interpret it.",
    )
    top.add_argument("--version", action="version", version=f"deixis {__version__}")
    commands = top.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, summary: str, model: bool = True) -> argparse.ArgumentParser:
        own = commands.add_parser(
            name, help=summary, description=f"{summary[0].upper()}{summary[1:]}."
        )
        if model:
            own.add_argument(
                "model", metavar="MODEL", help="a file made by `deixis learn`, or a bundle"
            )
        return own

    init = command("init", "start a project, from a starter or a bundled example", model=False)
    init.add_argument("folder", metavar="FOLDER", nargs="?", default=".")
    init.add_argument(
        "--example", metavar="NAME", default="starter", help="the bundled example to copy"
    )
    init.add_argument("--list", action="store_true", help="name the bundled examples")

    learn = command("learn", "learn a model from examples", model=False)
    learn.add_argument(
        "sources", metavar="SOURCE", nargs="+", help="a project folder, or a .yaml or .jsonl file"
    )
    learn.add_argument("-o", "--output", metavar="MODEL", required=True)
    learn.add_argument("--values", metavar="FILE.json", help="the value lists of slots")
    learn.add_argument("--language", help="en, fr or de (default: the project's, or en)")

    _interpret_arguments(
        command("interpret", "give the meaning of an utterance, or of a file of them")
    )

    generate = command("generate", "print random utterances of the grammar, with their meanings")
    generate.add_argument("--count", type=_count, default=10, metavar="N")
    generate.add_argument("--seed", type=int, default=0, metavar="S")

    command("grammar", "print the grammar")
    _import_arguments(command("import", "make a project from other tools' files", model=False))
    _export_arguments(command("export", "print the language in another tool's format"))

    _evaluate_arguments(
        command("evaluate", "measure a model on examples, or cross-validate a project", model=False)
    )
    _wyoming_arguments(command("wyoming", "serve Home Assistant, over the Wyoming protocol"))
    command("schema", "print the JSON Schema of project files, for editors", model=False)
    completion = command("completion", "print a script that completes commands", model=False)
    completion.add_argument("shell", choices=("bash", "zsh", "fish"))

    listen = command("listen", "give the meaning of each command spoken into a microphone")
    source = listen.add_mutually_exclusive_group()
    source.add_argument("--file", metavar="AUDIO", help="play this recording as the stream")
    source.add_argument("--device", metavar="NAME", help="a part of the microphone's name")
    listen.add_argument("--context", metavar="FILE.json", help="the context of every utterance")
    listen.add_argument("--json", action="store_true", help="print a result a line, for a program")
    _engine_argument(listen)

    bundle = command("bundle", "pack a model with its downloads, for a machine with no network")
    bundle.add_argument("-o", "--output", metavar="DIR", required=True)
    _engine_argument(bundle)

    check = command("check", "find what is hard to hear, or missing in one language", model=False)
    check.add_argument("sources", metavar="PROJECT", nargs="+", help="as for `deixis learn`")
    check.add_argument("--values", metavar="FILE.json", help="the value lists of slots")
    check.add_argument("--language", help="check only this one (default: all of the project's)")
    check.add_argument("--json", action="store_true", help="print a finding a line, for a program")

    _serve_arguments(command("serve", "answer applications over HTTP and a WebSocket"))

    _math_arguments(command("math", "read a formula from speech or handwriting", model=False))

    studio = command("studio", "edit a project in a browser", model=False)
    studio.add_argument("project", metavar="PROJECT", help="a folder, which may be new, or a file")
    _address_arguments(studio, 8100)
    return top


def _import_arguments(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "sources",
        metavar="SOURCE",
        nargs="+",
        help="a Rasa, Snips, hassil, JSGF, CSV or xlsx file, or a folder of them",
    )
    command.add_argument("-o", "--output", metavar="PROJECT.yaml", required=True)
    command.add_argument("--language", help="en, fr or de (default: the sources', or en)")
    command.add_argument("--force", action="store_true", help="replace the output if it exists")
    command.set_defaults(command="import_")  # a module cannot be named by a keyword


def _export_arguments(command: argparse.ArgumentParser) -> None:
    formats = ("jsgf", "srgs", "arpa", "gbnf", "json-schema")
    command.add_argument("--format", choices=formats, required=True)
    command.add_argument("--no-digits", action="store_true", help="write numbers only as words")


def _math_arguments(math: argparse.ArgumentParser) -> None:
    add = math.add_argument
    add("speech", metavar="WORDS", nargs="?", help="the formula as it is said, or an edit")
    add("--audio", metavar="FILE", help="a recording, in place of the words")
    add("--ink", metavar="FILE.inkml", help="the formula as it was written")
    add("--latex", metavar="TEXT", help="a formula to convert, or to edit")
    each: dict[str, Any] = {"action": "append", "default": []}
    add(
        "--point", type=float, nargs=2, metavar=("X", "Y"), help="a part of the ink to edit", **each
    )
    add("--unit", type=_count, metavar="N", help="a part to edit, by its number", **each)
    add("--format", choices=("latex", "mathml", "omml", "sympy"), default="latex")
    add("--json", action="store_true", help="print the result for a program")
    add("--input", metavar="FILE.jsonl", help="one formula a line; - is standard input")
    add("--language", help="en or de (default: the model's, or en)")
    add("--model", metavar="MODEL", help="a file made by `deixis math --learn`")
    add("--learn", metavar="FILE.jsonl", nargs="+", action="extend", default=[], help="examples")
    add("--rules", metavar="FILE", help="phrasings to add, in the notation of the grammar")
    add("-o", "--output", metavar="MODEL", help="where to write what was learned")
    add("--grammar", action="store_true", help="print the grammar of spoken formulas")


def _address_arguments(server: argparse.ArgumentParser, port: int) -> None:
    server.add_argument("--host", default="127.0.0.1", help="any but loopback needs a token")
    server.add_argument("--port", type=_count, default=port, help=f"default: {port}; 0 is any")
    server.add_argument("--token", help="a secret that clients must send (or set DEIXIS_TOKEN)")
    server.add_argument(
        "--allow-origin",
        metavar="ORIGIN",
        action="append",
        default=[],
        help="another site whose pages may call, such as http://localhost:5173",
    )


def _serve_arguments(serve: argparse.ArgumentParser) -> None:
    _address_arguments(serve, 8000)
    serve.add_argument("--workers", type=_count, default=1, metavar="N", help="processes")
    _engine_argument(serve)
    serve.add_argument(
        "--dialogue", metavar="FILE.py", help="defines `dialogue`, the socket's handlers"
    )
    for flag, what, seconds in (("--deadline", "text", 5), ("--audio-deadline", "audio", 30)):
        stale = f"after which a command from {what} is dropped as stale (default: {seconds})"
        serve.add_argument(flag, type=float, default=seconds, metavar="SECONDS", help=stale)


def _engine_argument(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "--engine",
        choices=("auto", "sphinx", "whisper"),
        default="auto",
        help="what hears audio (default: both engines together)",
    )


def _interpret_arguments(interpret: argparse.ArgumentParser) -> None:
    interpret.add_argument("speech", metavar="WORDS", nargs="?", help="what was said or typed")
    interpret.add_argument("--audio", metavar="FILE", help="a recording, in place of the words")
    _engine_argument(interpret)
    for mod in MODALITIES:
        interpret.add_argument(
            f"--{mod}", metavar="WORDS", action="append", help=f"the recognised {mod}"
        )
    interpret.add_argument(
        "--stream", metavar="NAME=WORDS", action="append", help="a modality of another name"
    )
    interpret.add_argument("--context", metavar="FILE.json", help="the utterance's context")
    interpret.add_argument(
        "--input", metavar="FILE.jsonl", help="one utterance a line; - is standard input"
    )
    interpret.add_argument("--profiles", metavar="FOLDER", help="users' profiles, for --input")
    interpret.add_argument(
        "--strict", action="store_true", help="allow only what the grammar derives"
    )
    shape = interpret.add_mutually_exclusive_group()
    shape.add_argument("--json", action="store_true", help="print the result for a program")
    shape.add_argument("--format", choices=("emma", "mmil"), help="print a line of XML a result")


def _evaluate_arguments(evaluate: argparse.ArgumentParser) -> None:
    add = evaluate.add_argument
    add("paths", metavar="PATH", nargs="+", help="MODEL FILE.jsonl; with --folds, a project")
    add("--against", metavar="MODEL", help="list the meanings that differ from this older model's")
    add("--folds", type=_count, metavar="K", help="cross-validate the project in K parts")
    add("--curve", action="store_true", help="cross-validate from fewer examples too")
    add("--values", metavar="FILE.json", help="the project's value lists")
    add("--language", help="the project's language to cross-validate")
    add("--strict", action="store_true", help="allow only what the grammar derives")
    add("--json", action="store_true", help="print the report for a program")
    add("--html", metavar="FILE.html", help="also write the report as a page")
    add("--min-accuracy", type=_share, metavar="SHARE", help="exit with 1 below this, such as 0.9")
    _engine_argument(evaluate)


def _wyoming_arguments(wyoming: argparse.ArgumentParser) -> None:
    exposed = "default: 127.0.0.1. Wyoming has no authentication: open it only to a trusted network"
    wyoming.add_argument("--host", default="127.0.0.1", help=exposed)
    wyoming.add_argument("--port", type=_count, default=10500, help="default: 10500; 0 is any")
    _engine_argument(wyoming)


def main(argv: Sequence[str] | None = None) -> int:
    top = parser()
    arguments, rest = top.parse_known_args(argv)
    # argparse gives up on an optional positional once an option has come before it.
    if getattr(arguments, "speech", "") is None and len(rest) == 1 and not rest[0].startswith("--"):
        arguments.speech = rest.pop()
    while arguments.command == "evaluate" and rest and not rest[0].startswith("-"):
        arguments.paths.append(rest.pop(0))
    if rest:
        name = arguments.command.rstrip("_")
        top.error(f"{' '.join(rest)!r} is no argument of `{name}` (a sentence needs quotes)")
    try:
        return int(import_module(f"deixis.cli.{arguments.command}").run(arguments))
    except DeixisError as error:
        from deixis.cli.display import printable

        print(printable(f"deixis: {error}"), file=sys.stderr)
        return 2


def run() -> NoReturn:
    gc.set_threshold(COLLECT_AFTER)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        status = main()
        sys.stdout.flush()
    except BrokenPipeError:  # the reader, such as `head`, has all that it wants
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 0
    except KeyboardInterrupt:
        status = 130
    gc.freeze()  # or the interpreter walks them all again as it exits
    sys.exit(status)
