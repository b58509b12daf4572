"""The one door of the service and the editor: host, origin, token and limits."""

from __future__ import annotations

import asyncio
import hmac
from collections.abc import Collection

from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from deixis.data.limits import (
    MAX_BODY_BYTES,
    MAX_BODY_SECONDS,
    MAX_HELD_BYTES,
    MAX_REQUESTS,
    MAX_SOCKETS,
)
from deixis.server.access import Access
from deixis.server.faults import BUSY, UNEXPECTED, log_failure, refusal

# A probe has no token, and neither has an `import`. These tell nothing of the language.
PUBLIC = frozenset({"/health", "/deixis.js", "/deixis-worklet.js"})
_ALWAYS = (
    (b"x-content-type-options", b"nosniff"),
    (b"x-frame-options", b"SAMEORIGIN"),
    (b"referrer-policy", b"same-origin"),
    (b"vary", b"Origin"),
)
_PREFLIGHT = (
    ("access-control-allow-methods", "GET, POST, PUT, PATCH, DELETE"),
    ("access-control-allow-headers", "authorization, content-type"),
    ("access-control-max-age", "600"),
)
_TOO_LARGE = f"The request is over {MAX_BODY_BYTES // 2**20} MB. Send less."


class _Refused(Exception):
    """A status and a message."""


class Guard:
    """ASGI middleware. It goes outermost, so that no exception reaches the server's own log.

    The token comes as `Authorization: Bearer`, or as `?token=`, which also leaves a cookie so that
    a page opened that way can load the rest. Every refusal is `{"error": message}`.
    """

    def __init__(self, app: ASGIApp, access: Access, public: Collection[str] = PUBLIC) -> None:
        self._app, self._access, self._public = app, access, public
        self._open = {"http": 0, "websocket": 0}
        self._held = 0  # bytes of the requests under way

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        kind = scope["type"]
        if kind not in self._open:
            return await self._app(scope, receive, send)
        connection, reply = HTTPConnection(scope), _Reply(send)
        self._open[kind] += 1
        try:
            self._check_source(connection, reply)
            if scope.get("method") == "OPTIONS" and "origin" in connection.headers:
                return await Response(None, 204, dict(_PREFLIGHT))(scope, receive, reply)
            self._check_token(connection, reply)
            if self._open[kind] > (MAX_REQUESTS if kind == "http" else MAX_SOCKETS):
                raise _Refused(503, BUSY)
            if kind == "http":
                await self._request(connection, receive, reply)
            else:
                await self._app(scope, receive, reply)
        except _Refused as refused:
            await refusal(*refused.args)(scope, receive, reply)
        except Exception as error:
            log_failure(error)
            if not reply.started:
                await refusal(500, UNEXPECTED)(scope, receive, reply)
        finally:
            self._open[kind] -= 1

    def _check_source(self, connection: HTTPConnection, reply: _Reply) -> None:
        headers = connection.headers
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self._access.answers_to(host):
            raise _Refused(403, "That host name is not this server's. See --allow-origin.")
        if origin is None:
            # A browser names no origin when another site embeds a script or an image.
            embedded = headers.get("sec-fetch-dest", "document") != "document"
            foreign = embedded and headers.get("sec-fetch-site") in ("cross-site", "same-site")
        else:
            foreign = not self._access.admits(origin, host)
        if foreign:
            raise _Refused(403, "That origin may not call this server. See --allow-origin.")
        if origin is not None:
            reply.headers.append((b"access-control-allow-origin", origin.encode("latin-1")))

    def _check_token(self, connection: HTTPConnection, reply: _Reply) -> None:
        token = self._access.token
        if token is None or connection.scope["path"] in self._public:
            return

        def right(given: str) -> bool:
            return hmac.compare_digest(given.encode(errors="replace"), token.encode())

        scheme, _, bearer = connection.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer" and right(bearer.strip()):
            return
        # Cookies are shared by all the ports of a host.
        cookie = f"deixis-{(connection.scope.get('server') or ('', 0))[1]}"
        if right(connection.query_params.get("token", "")):
            kept = f"{cookie}={token}; Path=/; HttpOnly; SameSite=Strict"
            reply.headers.append((b"set-cookie", kept.encode()))
        elif not right(connection.cookies.get(cookie, "")):
            raise _Refused(401, "The token is missing or wrong. Send `Authorization: Bearer ...`.")

    async def _request(self, connection: HTTPConnection, receive: Receive, send: Send) -> None:
        """The body is read here in full, so that no route ever starts on one that is too large."""
        length = connection.headers.get("content-length", "")
        if length.isdecimal() and float(length) > MAX_BODY_BYTES:
            raise _Refused(413, _TOO_LARGE)
        body = bytearray()
        try:
            if not await self._read(receive, body):
                return
            unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

            async def replay() -> Message:
                return unread.pop() if unread else await receive()

            await self._app(connection.scope, replay, send)
        finally:
            self._held -= len(body)

    async def _read(self, receive: Receive, body: bytearray) -> bool:
        """False if the client left."""
        try:
            async with asyncio.timeout(MAX_BODY_SECONDS):
                while (message := await receive())["type"] == "http.request":
                    chunk = message.get("body", b"")
                    body += chunk
                    self._held += len(chunk)
                    if len(body) > MAX_BODY_BYTES:
                        raise _Refused(413, _TOO_LARGE)
                    if chunk and self._held > MAX_HELD_BYTES:
                        raise _Refused(503, BUSY)
                    if not message.get("more_body"):
                        return True
        except TimeoutError:
            raise _Refused(408, f"The request took over {MAX_BODY_SECONDS} s to arrive.") from None
        return False


class _Reply:
    """A `send` that adds headers, and knows whether an answer has begun."""

    def __init__(self, send: Send) -> None:
        self._send, self.started = send, False
        self.headers: list[tuple[bytes, bytes]] = [*_ALWAYS]

    async def __call__(self, message: Message) -> None:
        self.started = True
        if message["type"] == "http.response.start":
            message = {**message, "headers": [*message.get("headers", ()), *self.headers]}
        await self._send(message)
