"""`deixis init`."""

from __future__ import annotations

import shlex
import sys
from argparse import Namespace
from pathlib import Path

from deixis.cli.display import printable
from deixis.data.errors import InputError, Place
from deixis.formats.atomic import write_atomically

EXAMPLES = Path(__file__).parents[1] / "examples"


def run(arguments: Namespace) -> int:
    names = sorted(path.name for path in EXAMPLES.iterdir() if path.is_dir())
    if arguments.list:
        print("\n".join(names))
        return 0
    if arguments.example not in names:
        raise InputError(
            f"there is no example {arguments.example!r}", f"Choose one of {', '.join(names)}"
        )
    folder, files = Path(arguments.folder), sorted((EXAMPLES / arguments.example).iterdir())
    for file in files:
        if (folder / file.name).exists():
            raise InputError(
                "this file exists already", "Name a new folder", Place(str(folder / file.name))
            )
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for file in files:
            write_atomically(folder / file.name, file.read_bytes())
    except OSError as error:
        raise InputError(
            f"the project cannot be written ({error.strerror})",
            "Name another folder",
            Place(str(folder)),
        ) from None
    wrote = ", ".join(str(folder / file.name) for file in files)
    print(
        printable(f"Wrote {wrote}. Next: deixis learn {shlex.quote(str(folder))} -o app.deixis"),
        file=sys.stderr,
    )
    return 0
