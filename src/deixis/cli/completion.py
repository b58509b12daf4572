"""`deixis completion`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

import shtab

from deixis.cli.main import parser

_FILES = ("FILE", "MODEL", "SOURCE", "PROJECT", "AUDIO", "PATH")  # how a path's metavar begins
_FOLDERS = ("FOLDER", "DIR")


def run(arguments: Namespace) -> int:
    top = parser()
    _mark_paths(top)
    print(shtab.complete(top, arguments.shell))
    return 0


def _mark_paths(command: ArgumentParser) -> None:
    for action in command._actions:
        if isinstance(action.choices, dict):
            for own in action.choices.values():
                _mark_paths(own)
        elif str(action.metavar).startswith(_FILES):
            vars(action)["complete"] = shtab.FILE
        elif action.metavar in _FOLDERS:
            vars(action)["complete"] = shtab.DIRECTORY
