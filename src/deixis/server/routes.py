"""The routes that the service and the editor share."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from functools import partial
from importlib.resources import files

from fastapi import APIRouter, FastAPI, Request, Response, WebSocket
from starlette.requests import HTTPConnection
from starlette.types import Lifespan

from deixis.api.model import Model
from deixis.dialogue.handlers import Dialogue
from deixis.server.lanes import Deadlines
from deixis.server.requests import Requests
from deixis.server.session import Session

Endpoint = Callable[[Request], Awaitable[Response]]


def quiet_app(lifespan: Lifespan[FastAPI] | None = None, openapi_url: str | None = None) -> FastAPI:
    """FastAPI's own docs load scripts from another site. Its telemetry, where the environment
    turns that on, exports paths and the messages of exceptions."""
    return FastAPI(
        lifespan=lifespan,
        openapi_url=openapi_url,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        telemetry={"auto_configure": False, "tracing": False, "metrics": False, "logs": False},
    )


def router(
    current: Callable[[HTTPConnection], Model],
    dialogue: Dialogue | None = None,
    deadlines: Deadlines | None = None,
) -> APIRouter:
    """`POST /interpret`, the socket `/listen`, and the browser client `/deixis.js`.

    `current` gives the model for a request, whose `path_params` and `query_params` it may read.
    It is called on a thread, for each request and for each event on a socket, and must give the
    same object until the model changes. It may raise a `DeixisError` or an `HTTPException`, which
    the client is told.
    """
    routes, shared, due = APIRouter(), dialogue or Dialogue(), deadlines or Deadlines()

    async def listen(socket: WebSocket) -> None:
        await Session(socket, partial(current, socket), shared, due).run()

    # A plain route, since FastAPI's own checks of a request would only cost time.
    routes.add_route("/interpret", Requests(current, due).interpret, methods=["POST"])
    routes.add_api_websocket_route("/listen", listen)
    for name in ("deixis.js", "deixis-worklet.js"):
        routes.add_api_route(f"/{name}", static(name, "text/javascript"), include_in_schema=False)
    return routes


def static(name: str, media_type: str) -> Endpoint:
    """One of the package's own files. A request has no say in which."""
    content = (files("deixis.server") / "static" / name).read_bytes()

    async def serve(request: Request) -> Response:
        return Response(content, headers={"Cache-Control": "no-cache"}, media_type=media_type)

    return serve
