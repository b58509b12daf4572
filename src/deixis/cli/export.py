"""`deixis export`."""

from __future__ import annotations

import sys
from argparse import Namespace

from deixis.api.model import load
from deixis.cli.display import printable


def run(arguments: Namespace) -> int:
    export = load(arguments.model).export(arguments.format, digits=not arguments.no_digits)
    sys.stdout.write(export.text)
    for note in export.notes:
        print(printable(f"note: {note}"), file=sys.stderr)
    return 0
