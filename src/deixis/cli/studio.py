"""`deixis studio`."""

from __future__ import annotations

import sys
from argparse import Namespace
from pathlib import Path

from deixis.cli.serve import access_of


def run(arguments: Namespace) -> int:
    access = access_of(arguments)
    from deixis.server import running
    from deixis.studio.app import studio_app

    def announce(url: str) -> None:
        print(f"The editor is at {running.with_token(url, access)}", file=sys.stderr, flush=True)

    app = studio_app(Path(arguments.project))
    running.run(lambda: app, access, bound_to=announce)
    return 0
