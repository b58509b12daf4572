"""`deixis serve`, and what it shares with `deixis studio`."""

from __future__ import annotations

import os
import runpy
import sys
from argparse import Namespace
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from deixis.data.errors import DeixisError, InputError, Place
from deixis.server.access import Access

if TYPE_CHECKING:
    from fastapi import FastAPI

    from deixis.dialogue.handlers import Dialogue


def run(arguments: Namespace) -> int:
    access = access_of(arguments)
    from deixis.server import running

    if arguments.workers < 1:
        raise InputError("--workers is 0", "Give 1 or more")
    if arguments.workers == 1:
        app = _app(arguments)
        running.run(lambda: app, access)
    else:
        _app(arguments)  # so that a mistake is told once, and before the port is taken
        running.run(partial(_app, arguments), access, arguments.workers)
    return 0


def access_of(arguments: Namespace) -> Access:
    """Call this before importing a server, since it is what names a missing extra."""
    for package in ("fastapi", "uvicorn", "websockets"):
        if find_spec(package) is None:
            problem = f"`deixis {arguments.command}` needs {package}, which is not installed"
            raise DeixisError(problem, 'Run pip install "deixis[server]"')
    token = arguments.token or os.environ.get("DEIXIS_TOKEN") or None
    return Access(arguments.host, arguments.port, token, tuple(arguments.allow_origin))


def _app(arguments: Namespace) -> FastAPI:
    from deixis.server.app import create_app
    from deixis.server.lanes import Deadlines

    deadlines = Deadlines(arguments.deadline, arguments.audio_deadline)
    dialogue = _dialogue(Path(arguments.dialogue)) if arguments.dialogue else None
    return create_app(Path(arguments.model), dialogue, deadlines, arguments.engine)


def _dialogue(path: Path) -> Dialogue:
    from deixis.dialogue.handlers import Dialogue

    if not path.is_file():
        raise InputError("there is no such file", "Check the path", Place(str(path)))
    sys.path.insert(0, str(path.resolve().parent))  # as Python does for a script
    dialogue = runpy.run_path(str(path)).get("dialogue")
    if not isinstance(dialogue, Dialogue):
        fix = "Write `dialogue = deixis.Dialogue()` in it"
        raise InputError("it defines no `dialogue`", fix, Place(str(path)))
    return dialogue
