"""How a failure is told: to the client in full, and to the log without anything a user said."""

from __future__ import annotations

import logging
import traceback

from starlette.responses import JSONResponse

LOG = logging.getLogger("deixis.server")
UNEXPECTED = "The server failed. Its log says where."


def refusal(status: int, message: str) -> JSONResponse:
    headers = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}.get(status)
    # A message may quote half of a surrogate pair, which JSON can send and UTF-8 cannot.
    text = message.encode(errors="backslashreplace").decode()
    return JSONResponse({"error": text, "meaning": None}, status, headers)


def log_failure(error: BaseException) -> None:
    """An exception's message may quote the input, so only its type and its place are kept."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    LOG.error("%s, whose message is withheld, at:\n%s", type(error).__name__, frames.rstrip())
