"""The microphone, through PortAudio."""

from __future__ import annotations

import queue
from collections.abc import Iterator
from contextlib import suppress

from deixis.data.arrays import Floats
from deixis.data.audio import Audio
from deixis.data.errors import DeixisError
from deixis.formats.audio import BLOCK_SECONDS
from deixis.recognition.speech.extras import require

BACKLOG = 600  # blocks that may wait while an utterance is being recognised


def microphone_blocks(device: str | None = None) -> Iterator[Audio]:
    """Without end. `device` is part of a device's name; the default is the system's."""
    try:
        sounddevice = require("sounddevice", "a microphone", "speech")
    except OSError:
        fix = "Install it, as with `apt install libportaudio2`"
        raise DeixisError("a microphone needs the PortAudio library", fix) from None
    waiting: queue.Queue[Floats] = queue.Queue(BACKLOG)

    def arrived(block: Floats, *_: object) -> None:
        with suppress(queue.Full):
            waiting.put_nowait(block.copy())

    try:
        rate, done = round(sounddevice.query_devices(device, "input")["default_samplerate"]), 0
        size = round(BLOCK_SECONDS * rate)
        with sounddevice.InputStream(rate, size, device, 1, "float32", callback=arrived) as stream:
            while stream.active or not waiting.empty():
                with suppress(queue.Empty):
                    block = waiting.get(timeout=1)
                    yield Audio(block, rate, done / rate)
                    done += len(block)
    except (sounddevice.PortAudioError, ValueError) as error:
        fix = "Connect one, name one with --device, or play a recording with --file"
        raise DeixisError(f"no microphone can be opened ({error})", fix) from None
    raise DeixisError("the microphone has stopped", "Connect it again")
