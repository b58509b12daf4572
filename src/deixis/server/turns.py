"""The turns of one connection. They outlast any one listener, which has one model and one clock."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from deixis.api.listener import Listener, Update
from deixis.api.model import Model
from deixis.data.audio import Audio
from deixis.data.errors import DeixisError
from deixis.data.limits import MAX_AUDIO_SECONDS, MAX_BODY_BYTES
from deixis.data.utterance import Context
from deixis.dialogue.conversation import after, carried
from deixis.dialogue.handlers import Outcome

# In seconds.
DRIFT = 0.25  # of the sound from its stamps; less than a word, so a tap still finds its own
LONGEST_GAP = 5.0  # in the sound, that is filled with silence; a longer one ends the turn
ENDING = 0.3  # of silence beyond the pause, which leaves no doubt that an utterance is over


class TurnLost(DeixisError):
    """Part of the turn could not be read, so the rest must be cancelled."""


class Turns:
    """Between turns the listener is replaced, if the model or the microphone's clock has changed,
    or if it remembers a command that was never carried out."""

    def __init__(self, current: Callable[[], Model], context: Context, **options: Any) -> None:
        self._current, self._options = current, options
        self.model, self.context = current(), context
        self._listener = self.model.listen(context, **options)
        self._held = self._outdated = False
        self._earlier = self._latest = 0  # turns of earlier listeners, and the latest of all
        self._unspent: deque[Audio] = deque()  # the sound since the last turn; it may hold speech
        self._due: float | None = None  # when the listener takes the next chunk to start
        self._rate = self._size = 0

    @property
    def open(self) -> bool:
        return self._held or self._listener.deadline is not None

    def set_context(self, context: Context) -> list[Update]:
        self.context = carried(self.context, context)
        self._listener.set_context(context)
        return []

    def settle(self, update: Update, outcome: Outcome) -> None:
        """Takes note of what became of a final result."""
        self.context, self._size = after(self.context, outcome), 0
        self._outdated |= outcome.result is not update.result

    def push(self, modality: str, event: Any, size: int) -> list[Update]:
        """`size` is the event's, in bytes. A turn can hold as much as one request."""
        self._size += size
        if self._size <= MAX_BODY_BYTES:
            return self._counted(self._fresh().push(modality, event))
        self._size, self._outdated = 0, True  # between turns, only a track can have piled up
        return self.cancel() if self.open else []

    def tick(self) -> list[Update]:
        return self._vital(self._listener.tick)

    def begin(self) -> list[Update]:
        updates = self._vital(self._fresh().begin)
        self._held = True
        return updates

    def end(self) -> list[Update]:
        updates = self._vital(self._listener.end)
        self._held = False
        return updates

    def cancel(self) -> list[Update]:
        self.context, self._held = replace(self.context, pending=None), False
        self._unspent.clear()
        return self._counted(self._listener.cancel())

    def hear(self, chunk: Audio) -> list[Update]:
        """Unlike a listener, this heeds the `start` of every chunk."""
        updates = []
        gap = 0.0 if self._due is None else chunk.start - self._due
        if self._due is not None and (abs(gap) > LONGEST_GAP or chunk.rate != self._rate):
            updates, self._outdated = self.end(), True
            self._unspent.clear()
        elif gap > DRIFT and self.open:
            updates = self._silence(gap)
        elif abs(gap) > DRIFT:
            self._outdated = True
        self._fresh(chunk.start)
        return updates + self._heard(chunk)

    def mute(self) -> list[Update]:
        """The microphone has stopped, so whatever was being said is complete."""
        if self._due is None:
            return []
        updates = self._silence(min(self._options["pause"] + ENDING, MAX_AUDIO_SECONDS))
        self._outdated = True
        self._unspent.clear()
        return updates

    def _silence(self, seconds: float) -> list[Update]:
        return self._heard(Audio(np.zeros(round(seconds * self._rate), np.int16), self._rate))

    def _heard(self, chunk: Audio) -> list[Update]:
        start = chunk.start if self._due is None else self._due
        self._due, self._rate = start + _seconds(chunk), chunk.rate
        self._unspent.append(replace(chunk, start=start))
        while self._unspent[0].start < start - MAX_AUDIO_SECONDS:
            self._unspent.popleft()
        return self._vital(lambda: self._listener.hear(self._unspent[-1]))

    def _fresh(self, due: float | None = None) -> Listener:
        """`due` is when the next chunk starts by the client's clock, if that is known."""
        model = self._current()
        if self.open or (model is self.model and not self._outdated):
            return self._listener
        self.model, self._listener = model, model.listen(self.context, **self._options)
        self._earlier, self._outdated = self._latest, False
        shift = 0.0 if due is None or self._due is None else due - self._due
        unspent, self._unspent, self._due = self._unspent, deque(), None
        # Half a sentence can mean the opposite of the whole, so the new listener hears it all.
        if any(self._heard(replace(chunk, start=chunk.start + shift)) for chunk in unspent):
            # It found words where the old one found none, and they are too old to act on.
            self._listener, self._due = model.listen(self.context, **self._options), None
            self._latest = self._earlier
        return self._listener

    def _vital(self, step: Callable[[], list[Update]]) -> list[Update]:
        try:
            return self._counted(step())
        except DeixisError as error:
            raise TurnLost(error.problem, error.fix) from None

    def _counted(self, updates: list[Update]) -> list[Update]:
        if not updates:
            return updates
        self._unspent.clear()
        self._latest = self._earlier + updates[-1].turn
        return [replace(update, turn=self._earlier + update.turn) for update in updates]


def _seconds(chunk: Audio) -> float:
    return np.size(chunk.samples) / chunk.rate
