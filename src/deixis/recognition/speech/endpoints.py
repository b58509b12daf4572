"""Cuts an endless stream of sound into utterances, at the pauses between them."""

from __future__ import annotations

import numpy as np

from deixis.data.arrays import Floats
from deixis.data.audio import Audio
from deixis.data.errors import InputError
from deixis.data.limits import MAX_AUDIO_SECONDS
from deixis.recognition.speech.activity import FRAMES_A_SECOND, SILENCE, SMOOTHING, levels
from deixis.recognition.speech.sampling import check_size, mono

ONSET = 10.0  # decibels over the background; more than for a clip, as nobody says where to look
BACKGROUND_PERCENTILE = 20
# In frames.
MEMORY = 10 * FRAMES_A_SECOND  # of the background
LEAD = FRAMES_A_SECOND // 2  # kept from before an utterance
LONGEST = (MAX_AUDIO_SECONDS - 1) * FRAMES_A_SECOND


class Endpointer:
    """It holds no more sound than one utterance. `pause` is the silence that ends one."""

    def __init__(self, rate: int, start: float, pause: float) -> None:
        check_size(0, rate, 1)
        self.rate, self._origin = rate, start
        self._size, self._pause = int(rate) // FRAMES_A_SECOND, round(pause * FRAMES_A_SECOND)
        self._rest: Floats = np.zeros(0, np.float32)  # less than a frame
        self._frames: list[Floats] = []
        self._levels: list[float] = []
        self._count = 0  # of all the frames so far
        self._quiet: int | None = None  # frames since the last speech; None between utterances

    @property
    def now(self) -> float:
        return self._origin + self._count * self._size / self.rate

    @property
    def speaking(self) -> bool:
        return self._quiet is not None

    def push(self, chunk: Audio) -> list[Audio]:
        """The utterances that this chunk completes."""
        if chunk.rate != self.rate:
            problem = f"the audio's rate changes from {self.rate} to {chunk.rate}"
            raise InputError(problem, "Start a new listener")
        samples = np.concatenate([self._rest, mono(chunk)])
        whole = len(samples) // self._size * self._size
        self._rest, ended = samples[whole:], []
        frames = samples[:whole].reshape(-1, self._size)
        for frame, level in zip(frames, levels(samples, int(self.rate)).tolist(), strict=True):
            self._take(frame, level)
            if (self._quiet or 0) > self._pause or len(self._frames) >= LONGEST:
                ended += self.flush()
        return ended

    def flush(self) -> list[Audio]:
        """The utterance that is under way, if there is one."""
        frames, speaking = self._frames, self.speaking
        self._frames, self._quiet = [], None
        start = self.now - len(frames) * self._size / self.rate
        return [Audio(np.concatenate(frames), self.rate, start)] if speaking else []

    def _take(self, frame: Floats, level: float) -> None:
        self._count += 1
        self._frames.append(frame)
        self._levels = [*self._levels[-MEMORY:], level]
        background = sorted(self._levels)[len(self._levels) * BACKGROUND_PERCENTILE // 100]
        recent = sorted(self._levels[-SMOOTHING:])
        if recent[len(recent) // 2] > max(background + ONSET, SILENCE):
            self._quiet = 0
        elif self._quiet is None:
            del self._frames[:-LEAD]
        else:
            self._quiet += 1
