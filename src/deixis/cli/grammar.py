"""`deixis grammar`."""

from __future__ import annotations

from argparse import Namespace

from deixis.api.model import load
from deixis.cli.display import printable


def run(arguments: Namespace) -> int:
    print(printable(load(arguments.model).grammar.rstrip("\n")))
    return 0
