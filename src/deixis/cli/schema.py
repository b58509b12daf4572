"""`deixis schema`."""

from __future__ import annotations

from argparse import Namespace
from importlib.resources import files


def run(arguments: Namespace) -> int:
    print(files("deixis.formats").joinpath("project.schema.json").read_text("utf-8"), end="")
    return 0
