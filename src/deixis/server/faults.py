"""How a failure is told: to the client in full, and to the log without anything a user said."""

from __future__ import annotations

import logging
import traceback

from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse

from deixis.data.errors import DeixisError, InputError

LOG = logging.getLogger("deixis.server")
UNEXPECTED = "The server failed. Its log says where."
BUSY = "The server is busy, and nothing was done. Try again."


def refusal(status: int, message: str) -> JSONResponse:
    headers = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}.get(status)
    # A message may quote half of a surrogate pair, which JSON can send and UTF-8 cannot.
    text = message.encode(errors="backslashreplace").decode()
    return JSONResponse({"error": text, "meaning": None}, status, headers)


def explained(error: DeixisError | HTTPException) -> tuple[int, str]:
    """A status and a message. An error's place is left out, as it may be a path on the server."""
    if isinstance(error, HTTPException):
        return error.status_code, str(error.detail)
    return 400 if isinstance(error, InputError) else 503, str(DeixisError(error.problem, error.fix))


def log_failure(error: BaseException) -> None:
    """An exception's message may quote the input, so only its type and its place are kept."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    LOG.error("%s, whose message is withheld, at:\n%s", type(error).__name__, frames.rstrip())
