"""`POST /interpret`: one utterance in, one result out, and nothing kept."""

from __future__ import annotations

import asyncio
import base64
import json
import re
from collections.abc import Callable
from functools import partial

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from deixis.api.model import Model
from deixis.data.errors import DeixisError, InputError
from deixis.data.meaning import Json
from deixis.data.utterance import SPEECH
from deixis.formats.files import decode
from deixis.formats.json_text import parse_json
from deixis.server.faults import BUSY, explained, log_failure, refusal
from deixis.server.lanes import Deadlines, Lane, Overloaded, give_up

BULKY = 256 * 2**10  # bytes; a larger scene or drawing takes tens of milliseconds only to read
TEXT_THREADS = 4  # they share one core, but a slow parse then holds up no quick one
TEXT_ROOM, SLOW_ROOM = 128, 32  # requests that may wait; together under the guard's limit
_AUDIO_KEY = re.compile(rb'"audio"\s*:')
_UNFORESEEN = "The utterance is of a kind that Deixis did not foresee. Check its context."
_BOOLEANS = {"true": True, "1": True, "false": False, "0": False}


class Requests:
    """Text, bulky requests and audio wait apart, so that none is stuck behind a slower kind."""

    def __init__(self, current: Callable[[HTTPConnection], Model], deadlines: Deadlines) -> None:
        self._current, self._deadlines = current, deadlines
        self._text = Lane(TEXT_THREADS, TEXT_ROOM)
        self._bulky, self._audio = Lane(1, SLOW_ROOM), Lane(1, SLOW_ROOM)

    async def interpret(self, request: Request) -> Response:
        body = await request.body()
        media = request.headers.get("content-type", "").lower()
        if media.startswith("audio/") or _AUDIO_KEY.search(body):
            lane, seconds = self._audio, self._deadlines.audio
        else:
            lane, seconds = self._bulky if len(body) > BULKY else self._text, self._deadlines.text
        due = asyncio.get_running_loop().time() + seconds
        try:
            answer = lane.submit(partial(self._answer, request, media, body), due)
            text = await (_while_wanted(answer, request) if lane.queueing else answer)
        except Overloaded:
            return refusal(503, BUSY)
        except (DeixisError, HTTPException) as error:
            return refusal(*explained(error))
        except Exception as error:
            # The model never changes, so the same request would fail again: a 5xx invites that.
            log_failure(error)
            return refusal(422, _UNFORESEEN)
        return Response(text, media_type="application/json")

    def _answer(self, request: Request, media: str, body: bytes) -> str:
        strict = _BOOLEANS.get(request.query_params.get("strict", "false").lower())
        if strict is None:
            raise InputError("`strict` is not a boolean", "Give true or false")
        # With no `base_dir`, a stream that names a file is refused.
        result = self._current(request).interpret(_utterance(media, body), strict=strict)
        return json.dumps(result.to_dict(), separators=(",", ":"))


async def _while_wanted(answer: asyncio.Future[str], request: Request) -> str:
    """After the body, the only message that can come is that the client has left."""
    left = asyncio.ensure_future(request.receive())
    left.add_done_callback(lambda _: give_up(answer))
    try:
        return await answer
    finally:
        left.cancel()


def _utterance(media: str, body: bytes) -> Json:
    if media.startswith("audio/"):
        return {"inputs": {SPEECH: {"audio": body}}}
    if media.startswith("application/inkml+xml"):
        return {"inputs": {"pen": {"ink": {"base64": base64.b64encode(body).decode()}}}}
    data = parse_json(decode(body, "the body"), "the body") if body.strip() else None
    if not isinstance(data, dict):
        raise InputError("the body is not an utterance", 'Send {"inputs": {"speech": "call Ann"}}')
    return data
