"""The app that `deixis serve` runs."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse, RedirectResponse
from starlette.exceptions import HTTPException

from deixis import __version__
from deixis.api.model import Model
from deixis.data.audio import Engine
from deixis.data.errors import DeixisError
from deixis.dialogue.handlers import Dialogue
from deixis.formats.model_file import load_model
from deixis.server.faults import explained, refusal
from deixis.server.lanes import Deadlines
from deixis.server.openapi import document
from deixis.server.reloading import Served
from deixis.server.routes import quiet_app, router, static
from deixis.server.speech_process import SpeechProcess


def create_app(
    path: Path,
    dialogue: Dialogue | None = None,
    deadlines: Deadlines | None = None,
    speech: Engine = "auto",
) -> FastAPI:
    """Serves the model or the bundle at `path`. It is to be run behind a `Guard`."""
    deadlines, dialogue = deadlines or Deadlines(), dialogue or Dialogue()
    process = SpeechProcess(deadlines.audio)
    served = Served(path, _loader(process, speech, dialogue))

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        following = asyncio.create_task(served.follow())
        yield
        following.cancel()
        process.close()

    async def health() -> Response:
        state = {"model": served.digest, "reload_failed": served.reload_failed}
        answer = {"status": "ok", "version": __version__, **state}
        try:
            await asyncio.to_thread(served.model.check_downloads)
        except DeixisError as error:
            return JSONResponse(answer | {"status": "damaged", "error": explained(error)[1]}, 503)
        return JSONResponse(answer)

    app = quiet_app(lifespan, "/openapi.json")
    app.openapi = document  # type: ignore[method-assign]
    app.include_router(router(lambda _: served.model, dialogue, deadlines))
    app.add_api_route("/health", health, methods=["GET", "HEAD"])
    app.add_api_route("/docs", static("docs.html", "text/html"))
    app.add_api_route("/", lambda: RedirectResponse("docs"))
    app.add_exception_handler(HTTPException, _no_route)
    return app


def _loader(process: SpeechProcess, speech: Engine, dialogue: Dialogue) -> Callable[[Path], Model]:
    def load(path: Path) -> Model:
        model = Model(process.hearing(replace(load_model(path), engine=speech)))
        dialogue.check(model)
        return model.hearing(speech)  # which refuses an engine that the language does not have

    return load


def _no_route(_: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    response = refusal(error.status_code, f"{error.detail}. The routes are listed at /docs.")
    response.headers.update(error.headers or {})
    return response
