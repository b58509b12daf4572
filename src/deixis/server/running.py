"""Runs an app on uvicorn, behind the guard."""

from __future__ import annotations

import logging
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlencode

import uvicorn
from starlette.types import ASGIApp

from deixis.data.errors import DeixisError
from deixis.data.limits import MAX_CONNECTIONS, MAX_MESSAGE_BYTES
from deixis.server.access import Access
from deixis.server.faults import LOG
from deixis.server.guard import Guard

GRACE = 10  # seconds that requests under way get to finish at shutdown
BACKLOG = 2048  # connections that wait to be accepted
WORKER_SILENCE = 60  # seconds before a worker counts as hung; loading a model can take many


@dataclass(frozen=True, slots=True)
class _Factory:
    """What a worker is sent, to build its own app."""

    make_app: Callable[[], ASGIApp]
    access: Access

    def __call__(self) -> ASGIApp:
        if not LOG.handlers:
            handler = logging.StreamHandler()
            handler.setFormatter(logging.Formatter("deixis: %(message)s"))
            LOG.addHandler(handler)
            LOG.setLevel(logging.INFO)
        try:
            return Guard(self.make_app(), self.access)
        except DeixisError as error:
            # uvicorn tries another worker in its place, and meanwhile the others carry on.
            LOG.error("%s", error)
            raise SystemExit(1) from None


def bind(access: Access) -> socket.socket:
    family = socket.AF_INET6 if ":" in access.host else socket.AF_INET
    try:
        bound = socket.create_server((access.host, access.port), family=family, backlog=BACKLOG)
    except OSError as error:
        problem = f"cannot listen on {access.host}, port {access.port} ({error.strerror})"
        raise DeixisError(problem, "Choose another --port or --host") from None
    # Or a reply's body waits 40 ms for the acknowledgement of its headers.
    bound.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return bound


def address(bound: socket.socket) -> str:
    host, port = bound.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def with_token(url: str, access: Access) -> str:
    """The address at which a browser gets in."""
    return f"{url}/?{urlencode({'token': access.token})}" if access.token else url


def configured(make_app: Callable[[], ASGIApp], access: Access, workers: int = 1) -> uvicorn.Config:
    """There is no access log, and no lower level than errors: both would show paths and tokens."""
    return uvicorn.Config(
        _Factory(make_app, access),
        factory=True,
        workers=workers,
        access_log=False,
        log_level="error",
        proxy_headers=False,
        server_header=False,
        backlog=BACKLOG,
        limit_concurrency=MAX_CONNECTIONS,
        ws_max_size=MAX_MESSAGE_BYTES,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=GRACE,
        timeout_worker_healthcheck=WORKER_SILENCE,
    )


def run(
    make_app: Callable[[], ASGIApp],
    access: Access,
    workers: int = 1,
    bound_to: Callable[[str], object] | None = None,
) -> None:
    """Serves until it is interrupted. With several workers, `make_app` must be picklable.

    `bound_to` is given the address in place of the usual line on stderr.
    """
    config = configured(make_app, access, workers)
    with bind(access) as bound, suppress(KeyboardInterrupt):
        if bound_to:
            bound_to(address(bound))
        else:
            print(f"Listening on {address(bound)}", file=sys.stderr, flush=True)
        if workers == 1:
            uvicorn.Server(config).run([bound])
        else:
            from uvicorn.supervisors import Multiprocess

            Multiprocess(config, sockets=[bound]).run()
