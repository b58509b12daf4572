"""`deixis generate`."""

from __future__ import annotations

from argparse import Namespace

from deixis.api.model import load
from deixis.cli.display import print_json


def run(arguments: Namespace) -> int:
    for example in load(arguments.model).generate(arguments.count, arguments.seed):
        print_json(example)
    return 0
