"""The socket `/listen`: events come in, and interim and final results go out."""

from __future__ import annotations

import asyncio
import json
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar

from starlette.exceptions import HTTPException
from starlette.websockets import WebSocket, WebSocketDisconnect

from deixis.api.listener import Update
from deixis.api.model import Model
from deixis.data.errors import DeixisError, InputError
from deixis.data.limits import MAX_MESSAGE_BYTES, MAX_START_SECONDS, MAX_WAITING_MESSAGES
from deixis.data.meaning import Json
from deixis.data.result import Reason
from deixis.dialogue.handlers import Dialogue, Outcome, read_channels, withheld
from deixis.formats.contexts import read_context
from deixis.formats.shapes import as_name
from deixis.server.faults import BUSY, UNEXPECTED, explained, log_failure
from deixis.server.lanes import Deadlines, Overloaded
from deixis.server.messages import read_message, read_replies, read_sound, read_timing
from deixis.server.turns import TurnLost, Turns

T = TypeVar("T")

TICK = 0.05  # seconds between looks at the clock while a turn is open
REFUSED, BROKEN, TRY_LATER = 1008, 1011, 1013  # the close codes of RFC 6455 and its registry
_STALE = Reason("expired", "The server was too slow, so the command was dropped.")
_HANDLER_FAILED = Reason("cancelled", "The handler failed. The server's log says where.")


class _Arrival(NamedTuple):
    data: str | bytes | None  # None is a tick
    time: float


class Session:
    """One connection. Its work is done in order on a thread of its own, while the socket is still
    being read, so that each message's age is known and a drop is seen at once."""

    def __init__(
        self,
        socket: WebSocket,
        current: Callable[[], Model],
        dialogue: Dialogue,
        deadlines: Deadlines,
    ) -> None:
        self._socket, self._current, self._dialogue = socket, current, dialogue
        self._deadlines, self._deadline = deadlines, deadlines.text
        self._thread = ThreadPoolExecutor(1, "deixis-socket")
        self._inbox: asyncio.Queue[_Arrival] = asyncio.Queue(MAX_WAITING_MESSAGES)
        self._waiting_bytes = 0
        self._ticked = self._lag = 0.0  # the latter is the longest that this turn's input waited

    async def run(self) -> None:
        await self._socket.accept()
        tasks = [asyncio.create_task(job) for job in (self._read(), self._work())]
        try:
            try:
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            finally:
                for task in tasks:
                    task.cancel()
                self._thread.shutdown(wait=False, cancel_futures=True)
            for error in [task.exception() for task in done]:
                if error:
                    raise error
        except WebSocketDisconnect:
            pass
        except Overloaded:
            await self._close(TRY_LATER, BUSY)
        except (DeixisError, HTTPException) as error:
            await self._close(REFUSED, explained(error)[1])
        except Exception as error:
            log_failure(error)
            await self._close(BROKEN, UNEXPECTED)

    async def _read(self) -> None:
        while (message := await self._socket.receive())["type"] == "websocket.receive":
            data = message["text"] if message.get("text") is not None else message["bytes"]
            self._waiting_bytes += len(data)
            if self._inbox.full() or self._waiting_bytes > MAX_MESSAGE_BYTES:
                raise Overloaded
            self._inbox.put_nowait(_Arrival(data, time.monotonic()))

    async def _work(self) -> None:
        first = await self._next(time.monotonic() + MAX_START_SECONDS)
        turns = await self._aside(partial(self._start, first.data))
        await self._send({"type": "ready", "language": turns.model.language})
        while True:
            arrival = await self._next(self._ticked + TICK if turns.open else None)
            was_open, updates = turns.open, list[Update]()
            try:
                updates = await self._aside(partial(self._take, turns, arrival.data))
            except DeixisError as error:
                await self._send({"type": "error", "error": explained(error)[1]})
                if isinstance(error, TurnLost):
                    updates = turns.cancel()
            if arrival.data is None or not was_open:
                self._ticked = time.monotonic()
            for update in updates:
                await self._deliver(turns, update, arrival.time)
            going_on = turns.open and not any(update.final for update in updates)
            lag = time.monotonic() - arrival.time
            self._lag = max(self._lag if going_on else 0.0, lag) if turns.open else 0.0

    async def _next(self, until: float | None) -> _Arrival:
        """Time is let pass only when no message waits, as that message may belong to the turn."""
        now = time.monotonic()
        if self._inbox.empty():
            try:
                async with asyncio.timeout(None if until is None else until - now):
                    arrival = await self._inbox.get()
            except TimeoutError:
                if self._inbox.empty():
                    return _Arrival(None, max(now, until or now))
                arrival = self._inbox.get_nowait()
        else:
            arrival = self._inbox.get_nowait()
        self._waiting_bytes -= len(arrival.data or "")
        return arrival

    def _start(self, data: str | bytes | None) -> Turns:
        start: Json = read_message(data) if isinstance(data, str) else {"type": None}
        if start["type"] != "start":
            raise InputError("the session was not started", 'First send {"type": "start"}')
        turns = Turns(self._current, read_context(start.get("context", {})), **read_timing(start))
        replies = read_replies(start.get("replies", {}))
        Dialogue(replies).check(turns.model)
        self._dialogue = self._dialogue.replying(replies)
        self._presents = read_channels(start.get("presents", ["text"]))
        return turns

    def _take(self, turns: Turns, data: str | bytes | None) -> list[Update]:
        if data is None:
            return turns.tick()
        if isinstance(data, bytes):
            self._deadline = self._deadlines.audio
            return turns.hear(read_sound(data))
        message = read_message(data)
        if message["type"] == "start":
            raise InputError("the session has started already", "Open another socket")
        if message["type"] == "context":
            return turns.set_context(read_context(message.get("context", {})))
        if message["type"] == "event":
            modality = as_name(message.get("modality"), ("modality",))
            return turns.push(modality, message.get("event"), len(data))
        signals = {"begin": turns.begin, "end": turns.end, "mute": turns.mute}
        return signals.get(message["type"], turns.cancel)()

    async def _deliver(self, turns: Turns, update: Update, arrived: float) -> None:
        if not update.final:
            result = update.result.to_dict()
            await self._send({"type": "interim", "turn": update.turn, "result": result})
            return
        outcome = await self._aside(partial(self._respond, turns, update, arrived))
        turns.settle(update, outcome)
        await self._send(
            {
                "type": "final",
                "turn": update.turn,
                "result": outcome.result.to_dict(),
                "reply": outcome.reply and outcome.reply.to_dict(),
            }
        )

    def _respond(self, turns: Turns, update: Update, arrived: float) -> Outcome:
        result = update.result
        stale = max(self._lag, time.monotonic() - arrived) > self._deadline
        if stale and (result.meaning or result.question):
            result = withheld(result, _STALE)
        try:
            language, schema = turns.model.language, turns.model.schema
            return self._dialogue.respond(result, turns.context, self._presents, language, schema)
        except Exception as error:
            log_failure(error)
            return Outcome(withheld(result, _HANDLER_FAILED))

    async def _aside(self, job: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, job)

    async def _send(self, message: Json) -> None:
        try:
            await self._socket.send_text(json.dumps(message, separators=(",", ":")))
        except RuntimeError:  # how Starlette and uvicorn say that it has closed already
            raise WebSocketDisconnect from None

    async def _close(self, code: int, message: str) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._send({"type": "error", "error": message})
            await self._socket.close(code)
