"""Speech to text and intent recognition over Wyoming, the protocol of Home Assistant's voice."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager, suppress
from importlib.util import find_spec
from typing import Any

import numpy as np
from wyoming.asr import Transcript
from wyoming.error import Error
from wyoming.event import Event, async_read_event, async_write_event
from wyoming.info import AsrModel, AsrProgram, Attribution, Info, IntentModel, IntentProgram
from wyoming.ping import Pong

from deixis import __version__
from deixis.api.model import Model
from deixis.data.audio import Audio
from deixis.data.errors import DeixisError, InputError
from deixis.data.limits import (
    MAX_CHARACTERS,
    MAX_EVENT_BYTES,
    MAX_EVENT_SECONDS,
    MAX_RECORDING_BYTES,
    MAX_WYOMING_CLIENTS,
)
from deixis.data.meaning import Json
from deixis.recognition.speech.sampling import check_size
from deixis.server.wyoming_turns import Turns

_SAMPLE_TYPES = {1: "u1", 2: "<i2", 4: "<i4"}  # by width in bytes, as in a WAV file
_log = logging.getLogger(__name__)


class _Refusal(Exception):
    """A code and a text for the client. Unlike a DeixisError's, the text never quotes input."""


class _Reader(asyncio.StreamReader):
    """The `wyoming` package would read as many bytes as a header announces."""

    async def readexactly(self, n: int) -> bytes:
        if n > MAX_EVENT_BYTES:
            raise _Refusal("too-large", f"An event may hold {MAX_EVENT_BYTES} bytes.")
        return await super().readexactly(n)


class _Recording:
    def __init__(self) -> None:
        self._content, self._form = bytearray(), (0, 0, 0)

    def add(self, chunk: Event) -> None:
        form = rate, width, channels = tuple[Any, ...](
            chunk.data.get(key) for key in ("rate", "width", "channels")
        )
        if any(type(number) is not int for number in form) or width not in _SAMPLE_TYPES:
            raise _Refusal("bad-audio", "Send PCM with a rate, channels and a width of 1, 2 or 4.")
        if self._content and form != self._form:
            raise _Refusal("bad-audio", "The audio changed its format.")
        self._content += chunk.payload or b""
        self._form = rate, width, channels
        try:
            check_size(len(self._content) // (width * channels or 1), rate, channels)
        except InputError as error:
            raise _Refusal("bad-audio", f"Refused: {error.problem}.") from None
        if len(self._content) > MAX_RECORDING_BYTES:
            raise _Refusal("too-large", f"A recording may hold {MAX_RECORDING_BYTES} bytes.")

    def audio(self) -> Audio | None:
        rate, width, channels = self._form
        if not self._content or not (frames := len(self._content) // (width * channels)):
            return None
        samples = np.frombuffer(self._content, _SAMPLE_TYPES[width], frames * channels)
        return Audio(samples.reshape(frames, channels), rate)


class _Client:
    """One connection. Home Assistant opens a new one for each request."""

    def __init__(self, turns: Turns, info: Info, hearing: asyncio.Lock) -> None:
        self._turns, self._info, self._hearing = turns, info, hearing
        self._recording = _Recording()
        self._context: Json | None = None  # of the request to transcribe
        self._unnamed = object()  # the conversation of sentences that name none

    async def answer(self, event: Event) -> list[Event]:
        """Unknown events are ignored, as the protocol asks."""
        match event.type:
            case "describe":
                return [self._info.event()]
            case "ping":
                return [Pong().event()]
            case "transcribe":
                self._context = _context(event)
            case "audio-start":
                self._recording = _Recording()
            case "audio-chunk":
                self._recording.add(event)
            case "audio-stop":
                return [await self._transcript()]
            case "transcript" | "recognize":
                text, context = event.data.get("text"), _context(event)
                if not isinstance(text, str) or len(text) > MAX_CHARACTERS:
                    raise _Refusal("bad-text", f"Send text of at most {MAX_CHARACTERS} characters.")
                conversation = _conversation(context) or self._unnamed
                return await asyncio.to_thread(self._turns.replies, text, conversation, context)
        return []

    async def _transcript(self) -> Event:
        audio, context, text = self._recording.audio(), self._context, ""
        self._recording, self._context = _Recording(), None
        if audio:
            async with self._hearing:  # one at a time bounds memory, and leaves threads for text
                text = await asyncio.to_thread(
                    self._turns.transcript, audio, _conversation(context)
                )
        return Transcript(text, context).event()


def _context(event: Event) -> Json | None:
    context = event.data.get("context")
    return context if isinstance(context, dict) else None


def _conversation(context: Json | None) -> Hashable | None:
    name = (context or {}).get("conversation_id")
    if name is not None and (not isinstance(name, str) or len(name) > MAX_CHARACTERS):
        raise _Refusal("bad-event", "A conversation_id is a short string.")
    return name or None


def _info(model: Model) -> Info:
    about: dict[str, Any] = {
        "name": "deixis",
        "attribution": Attribution("Deixis", ""),
        "installed": True,
        "description": "Commands learned from examples",
        "version": __version__,
    }
    languages = [model.language]
    asr = AsrProgram(**about, models=[AsrModel(**about, languages=languages)])
    intent = IntentProgram(**about, models=[IntentModel(**about, languages=languages)])
    hears = model.language != "en" or find_spec("pocketsphinx") is not None
    return Info(asr=[asr] if hears else [], intent=[intent])


async def _next_event(reader: asyncio.StreamReader) -> Event | None:
    try:
        event = await asyncio.wait_for(async_read_event(reader), MAX_EVENT_SECONDS)
        if event is None or isinstance(event.data, dict):
            return event
    except (EOFError, TimeoutError):
        return None
    except (AttributeError, KeyError, TypeError, RecursionError):  # the package checks no header
        pass
    raise _Refusal("bad-event", "This is no Wyoming event.")


async def _converse(
    client: _Client, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
) -> Error | None:
    """Answers until the client leaves, or gives the error to part with."""
    try:
        while event := await _next_event(reader):
            for reply in await client.answer(event):
                await asyncio.wait_for(async_write_event(reply, writer), MAX_EVENT_SECONDS)
    except (ConnectionError, TimeoutError):
        pass
    except _Refusal as refusal:
        return Error(refusal.args[1], refusal.args[0])
    except (InputError, UnicodeError):
        return Error("The input is malformed, or past a limit.", "bad-input")
    except Exception as error:
        # A DeixisError here is about the model or the installation. Others may quote input.
        _log.error("%s", error if isinstance(error, DeixisError) else type(error).__name__)
        return Error("The server failed. See its log.", "failed")
    return None


@asynccontextmanager
async def serving(model: Model, host: str, port: int) -> AsyncIterator[int]:
    """Serves for as long as the block lasts, and gives the port."""
    turns, info, hearing = Turns(model), _info(model), asyncio.Lock()
    writers: set[asyncio.StreamWriter] = set()

    async def connected(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        error: Error | None = Error("There are too many connections.", "busy")
        try:
            if len(writers) < MAX_WYOMING_CLIENTS:
                writers.add(writer)
                error = await _converse(_Client(turns, info, hearing), reader, writer)
            if error:
                with suppress(ConnectionError, TimeoutError):
                    await asyncio.wait_for(async_write_event(error.event(), writer), 1)
        except asyncio.CancelledError:
            pass  # at shutdown, where asyncio would print a traceback for it
        finally:
            writers.discard(writer)
            writer.transport.abort()  # closing would wait for a client that reads nothing

    try:
        server = await asyncio.get_running_loop().create_server(
            lambda: asyncio.StreamReaderProtocol(_Reader(), connected), host, port
        )
    except (OSError, OverflowError, UnicodeError) as error:
        problem = f"cannot listen on {host}, port {port} ({error})"
        raise DeixisError(problem, "Choose another --host or --port") from None
    try:
        yield server.sockets[0].getsockname()[1]
    finally:
        server.close()
        for writer in writers:
            writer.close()
