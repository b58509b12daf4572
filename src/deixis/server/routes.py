"""The routes that the service and the editor share."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from contextlib import suppress
from importlib.resources import files

from fastapi import APIRouter, Request, Response, WebSocket, WebSocketDisconnect
from fastapi.responses import JSONResponse
from starlette.requests import HTTPConnection

from deixis.api.model import Model
from deixis.data.errors import DeixisError
from deixis.formats.json_text import parse_json
from deixis.server.faults import refusal


def router(current: Callable[[HTTPConnection], Model]) -> APIRouter:
    """`POST /interpret`, the socket `/listen`, and the browser client `/deixis.js`.

    `current` gives the model for a request, whose `path_params` and `query_params` it may read.
    It must be quick. It may raise a `DeixisError` or an `HTTPException`, which the client is told.
    """
    routes = APIRouter()

    @routes.post("/interpret")
    async def interpret(request: Request) -> Response:
        try:
            data = parse_json((await request.body()).decode(), "the request")
            strict = request.query_params.get("strict") == "true"
            result = await asyncio.to_thread(current(request).interpret, data, strict=strict)
        except DeixisError as error:
            return refusal(400, str(error))
        return JSONResponse(result.to_dict())

    @routes.websocket("/listen")
    async def listen(socket: WebSocket) -> None:
        await socket.accept()
        start = await socket.receive_json()
        listener = current(socket).listen(start.get("context"))
        await socket.send_json({"type": "ready"})
        with suppress(WebSocketDisconnect):
            while True:
                try:
                    message = await asyncio.wait_for(socket.receive_json(), 0.1)
                except TimeoutError:
                    updates = listener.tick()
                else:
                    if message["type"] == "context":
                        updates = listener.set_context(message["context"]) or []
                    elif message["type"] == "event":
                        updates = listener.push(message["modality"], message["event"])
                    else:
                        calls = {"begin": listener.begin, "end": listener.end}
                        updates = calls.get(message["type"], listener.cancel)()
                for update in updates:
                    kind = "final" if update.final else "interim"
                    result = update.result.to_dict()
                    await socket.send_json({"type": kind, "turn": update.turn, "result": result})

    @routes.get("/deixis.js")
    @routes.get("/deixis-worklet.js")
    async def script(request: Request) -> Response:
        text = (files("deixis.server") / "static" / request.url.path.split("/")[-1]).read_bytes()
        return Response(text, media_type="text/javascript")

    return routes
