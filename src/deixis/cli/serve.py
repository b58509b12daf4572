"""`deixis serve`, and what it shares with `deixis studio`."""

from __future__ import annotations

import os
from argparse import Namespace
from importlib.util import find_spec

from deixis.data.errors import DeixisError
from deixis.server.access import Access


def access_of(arguments: Namespace) -> Access:
    """Call this before importing a server, since it is what names a missing extra."""
    for package in ("fastapi", "uvicorn", "websockets"):
        if find_spec(package) is None:
            problem = f"`deixis {arguments.command}` needs {package}, which is not installed"
            raise DeixisError(problem, 'Run pip install "deixis[server]"')
    token = arguments.token or os.environ.get("DEIXIS_TOKEN") or None
    return Access(arguments.host, arguments.port, token, tuple(arguments.allow_origin))
