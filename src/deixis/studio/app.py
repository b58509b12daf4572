"""The editor's server: its page, its languages and its two demos."""

from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from deixis.api.model import Model
from deixis.data.errors import DeixisError
from deixis.formats.sources import read_project
from deixis.learning import learner
from deixis.server.routes import quiet_app, router
from deixis.studio import language_routes, trial_routes
from deixis.studio.consequences import ConsequenceError
from deixis.studio.formula_routes import formula_routes
from deixis.studio.library import Library
from deixis.studio.saving import ConflictError
from deixis.studio.views import error_view
from deixis.studio.workspace import EXAMPLES, Workspace

STATIC = Path(__file__).parent / "static"
DEMOS = ("tabletop", "diagram")
# Trusted types make the browser refuse any string as markup, whatever the page's code does.
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'; trusted-types 'none'"
)
_HEADERS = ((b"content-security-policy", POLICY.encode()), (b"cache-control", b"no-store"))


def studio_app(project: Path) -> ASGIApp:
    """To be run behind `deixis.server.guard.Guard`, in one process."""
    library = Library(Workspace(project))

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        yield
        library.close()

    app = quiet_app(lifespan)
    app.state.library = library
    app.include_router(language_routes.routes)
    app.include_router(trial_routes.routes)
    app.include_router(formula_routes())
    _add_demos(app)
    app.mount("/static", StaticFiles(directory=STATIC))
    app.mount("/client", StaticFiles(packages=[("deixis.server", "static")]))
    app.add_api_route("/", lambda: FileResponse(STATIC / "index.html"))
    for kind in (DeixisError, OSError, RequestValidationError):
        app.add_exception_handler(kind, _refusal)
    return _with_headers(app)


def _add_demos(app: FastAPI) -> None:
    @cache
    def learned(name: str) -> Model:
        """The grammar alone, which takes a moment to learn and needs no download."""
        if name not in DEMOS:
            raise HTTPException(404, "There is no such demo.")
        project = read_project([EXAMPLES / name])
        return Model(learner.learn(project, lambda stage, share: None, scorers=False))

    def current(connection: HTTPConnection) -> Model:
        return learned(connection.path_params["demo"])

    @app.post("/api/demos/{name}")
    def prepare(name: str) -> None:
        learned(name)

    app.include_router(router(current), prefix="/demos/{demo}")


def _refusal(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        error = DeixisError(f"{str(first['loc'][-1])!r} is not right", first["msg"])
    elif not isinstance(error, DeixisError):
        why = getattr(error, "strerror", None)
        error = DeixisError(f"a file cannot be read or written ({why})", "Check the folder")
    view = error_view(error)
    status = 409 if isinstance(error, ConflictError) else 400
    text = view["text"].encode(errors="backslashreplace").decode()
    if isinstance(error, ConsequenceError):
        return JSONResponse({"error": text, "consequences": error.consequences}, 428)
    return JSONResponse({"error": text, "line": view["line"]}, status)


def _with_headers(app: ASGIApp) -> ASGIApp:
    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        async def sending(message: Message) -> None:
            if message["type"] == "http.response.start":
                message = {**message, "headers": [*message.get("headers", ()), *_HEADERS]}
            await send(message)

        await app(scope, receive, sending)

    return wrapped
