"""`deixis bundle`."""

from __future__ import annotations

import sys
from argparse import Namespace

from deixis.api.model import load
from deixis.cli.display import printable


def run(arguments: Namespace) -> int:
    load(arguments.model, speech=arguments.engine).bundle(arguments.output)
    print(printable(f"Wrote {arguments.output}. Name it wherever a MODEL goes."), file=sys.stderr)
    return 0
