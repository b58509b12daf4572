"""`deixis import`."""

from __future__ import annotations

import sys
from argparse import Namespace
from pathlib import Path

from deixis.cli.display import printable
from deixis.data.errors import InputError, Place
from deixis.formats.atomic import write_atomically
from deixis.formats.imports.sources import import_project


def run(arguments: Namespace) -> int:
    path, place = Path(arguments.output), Place(arguments.output)
    if path.suffix.lower() not in (".yaml", ".yml"):
        raise InputError("a project is a YAML file", "End the name with .yaml", place)
    try:
        if path.exists() and not arguments.force:
            raise InputError("the file exists", "Name another, or replace it with --force", place)
        imported = import_project(arguments.sources, arguments.language)
        write_atomically(path, imported.text.encode())
    except OSError as error:
        problem = f"it cannot be written ({error.strerror})"
        raise InputError(problem, "Check the folder and its rights", place) from None
    for note in imported.notes:
        print(printable(note), file=sys.stderr)
    print(printable(f"Wrote {place}: {imported.summary}."), file=sys.stderr)
    return 0
