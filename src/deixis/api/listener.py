"""The live listener: events go in as they happen, and each turn gives exactly one final result.

It has no thread and no timer. Time passes when an event is pushed or `tick` is called.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from deixis.data.audio import Audio
from deixis.data.errors import InputError
from deixis.data.limits import MAX_TURN_EVENTS, MAX_TURN_SECONDS
from deixis.data.profile import Profile
from deixis.data.result import Reason, Result
from deixis.data.utterance import (
    CHOICE,
    SPEECH,
    Context,
    Element,
    Link,
    Seconds,
    Stream,
    Track,
    Utterance,
    WordGraph,
)
from deixis.formats.contexts import read_context
from deixis.formats.utterances import read_utterance
from deixis.fusion.salience import REMEMBERED
from deixis.understanding.pipeline import Pipeline
from deixis.understanding.turns import awaits_more, has_answered, urgent_part

if TYPE_CHECKING:
    from deixis.recognition.speech.endpoints import Endpointer

TRACK_MEMORY = 10.0  # seconds of gaze that are kept from before a turn


@dataclass(frozen=True, slots=True)
class Update:
    """An interim reading, which is only to be shown, or the turn's final result."""

    result: Result
    final: bool
    turn: int


class Listener:
    """Made by `Model.listen`, for one user. It is not to be shared between threads."""

    def __init__(
        self,
        pipeline: Pipeline,
        context: Mapping[str, Any] | Context | None,
        profile: Profile | None,
        pause: Seconds,
        patience: Seconds,
        push_to_talk: bool,
        clock: Callable[[], Seconds] = time.monotonic,
    ) -> None:
        if not 0 < pause < float("inf") or not 0 <= patience < float("inf"):
            raise InputError(
                "`pause` and `patience` must be times in seconds", "Give numbers above 0"
            )
        self._pipeline, self._profile, self._clock = pipeline, profile, clock
        self._pause, self._patience, self._push_to_talk = pause, max(pause, patience), push_to_talk
        self._context, self._turn = Context(), 0
        self._elements: dict[str, list[Element]] = {}
        self._tracks: dict[str, list[tuple[float, ...]]] = {}
        self._graphs: dict[Element, WordGraph] = {}  # of the elements that stand for audio
        self._endpointer: Endpointer | None = None
        self._reading: Result | None = None
        self._held = self._answered = self._waiting = False
        self._first = self._last = 0.0  # the times of the turn's first and latest events
        self._offset = 0.0  # of the events' clock from `clock`
        self.set_context(context or {})

    def set_context(self, context: Mapping[str, Any] | Context) -> None:
        """The listener keeps the history and any open question itself, unless these are given."""
        new, old = context if isinstance(context, Context) else read_context(context), self._context
        self._context = replace(
            new, history=new.history or old.history, pending=new.pending or old.pending
        )

    @property
    def deadline(self) -> Seconds | None:
        """When the turn ends if nothing more comes, on the events' clock."""
        if self._held or not self._elements:
            return None
        if self._endpointer and self._endpointer.speaking:
            return self._first + MAX_TURN_SECONDS
        wait = self._patience if self._waiting and not self._answered else self._pause
        return min(self._last + wait, self._first + MAX_TURN_SECONDS)

    def push(self, modality: str, event: str | int | Mapping[str, Any] | Element) -> list[Update]:
        """An event is words, one element, `{"track": samples}` or, for `choice`, an index. A bad
        one changes nothing."""
        stream = self._read(modality, event)
        if isinstance(stream, Track):
            samples = [*self._tracks.get(modality, ()), *stream.samples]
            now = samples[-1][2] if samples else 0.0
            oldest = (self._first if self._elements else now) - TRACK_MEMORY
            self._tracks[modality] = [sample for sample in samples if sample[2] >= oldest]
            return []
        if self._push_to_talk and not self._held:
            return []
        stamps = [
            stream.start,
            stream.end,
            *(p[2] for s in stream.strokes for p in (s[0], s[-1]) if len(p) > 2),
        ]
        times = [stamp for stamp in stamps if stamp is not None] or [self._clock() + self._offset]
        updates = self.tick(min(times))
        if sum(map(len, self._elements.values())) >= MAX_TURN_EVENTS:
            updates += self.cancel()
        if not self._elements:
            self._first = self._last = min(times)
            self._turn += not self._held
        self._last = max(self._last, *times)
        self._offset = self._last - self._clock()
        self._elements.setdefault(modality, []).append(stream)
        return updates + ([] if self._answered else self._reread(modality))

    def hear(self, chunk: Audio) -> list[Update]:
        """Takes the next sound from a microphone. The first chunk's `start` sets the audio on the
        events' clock, and each later one follows on. Time passes with it."""
        from deixis.recognition.speech.endpoints import Endpointer

        self._endpointer = self._endpointer or Endpointer(chunk.rate, chunk.start, self._pause)
        updates = self._spoken(self._endpointer.push(chunk))
        self._offset = self._endpointer.now - self._clock()
        return updates + self.tick(self._endpointer.now)

    def tick(self, now: Seconds | None = None) -> list[Update]:
        """Lets time pass, up to `now` on the events' clock, or by the system's clock."""
        deadline = self.deadline
        now = self._clock() + self._offset if now is None else now
        return self._close() if deadline is not None and now >= deadline else []

    def begin(self) -> list[Update]:
        """Opens a turn that no pause ends. Whatever was under way is part of it."""
        updates = self._close() if self._held or self._answered else []
        if self._push_to_talk and self._endpointer:
            self._endpointer.flush()
        self._turn += not self._elements
        self._held = True
        return updates

    def end(self) -> list[Update]:
        updates = self._spoken(self._endpointer.flush()) if self._endpointer else []
        return updates + (self._close() if self._held or self._elements else [])

    def cancel(self) -> list[Update]:
        """Ends the turn with no meaning, and drops any open question."""
        self._context = replace(self._context, pending=None)
        if self._endpointer:
            self._endpointer.flush()
        cancelled = Result(None, reason=Reason("cancelled", "The turn was cancelled."))
        return self._close(cancelled) if self._held or self._elements else []

    def _spoken(self, utterances: Sequence[Audio]) -> list[Update]:
        updates = []
        for audio in utterances if self._held or not self._push_to_talk else ():
            heard, _ = self._pipeline.perceived(Utterance({SPEECH: audio}, self._context), None)
            if isinstance(graph := heard.streams[SPEECH], WordGraph) and graph.links:
                ends = [link.end or 0.0 for link in graph.links]
                element = Element(start=graph.links[0].start, end=max(ends))
                updates += self.tick(element.start)
                self._graphs[element] = graph
                updates += self.push(SPEECH, element)
        return updates

    def _read(
        self, modality: str, event: str | int | Mapping[str, Any] | Element
    ) -> Element | Track:
        if isinstance(event, Element):
            return event
        track = isinstance(event, Mapping) and "track" in event
        stream = read_utterance({"inputs": {modality: event if track else [event]}}).inputs[
            modality
        ]
        assert isinstance(stream, Track | tuple)
        return stream if isinstance(stream, Track) else stream[0]

    def _utterance(self) -> Utterance:
        streams: dict[str, Stream] = {mod: Track(tuple(own)) for mod, own in self._tracks.items()}
        streams |= {mod: tuple(own) for mod, own in self._elements.items()}
        if self._graphs and SPEECH in self._elements:
            from deixis.recognition.speech.hypotheses import in_sequence

            streams[SPEECH] = in_sequence(
                [
                    self._graphs.get(e) or WordGraph((Link(0, 1, e.value, 0.0, e.start, e.end),))
                    for e in self._elements[SPEECH]
                ]
            )
        return Utterance(streams, self._context)

    def _reread(self, modality: str) -> list[Update]:
        utterance = self._utterance()
        try:
            self._reading = self._pipeline.interpret(utterance, profile=self._profile)
        except InputError:
            self._elements[modality].pop()
            self._elements = {mod: own for mod, own in self._elements.items() if own}
            raise
        if urgent := urgent_part(utterance, self._reading, self._pipeline):
            self._answered = True
            return [self._final(urgent)]
        settled = self._reading.meaning or has_answered(utterance, self._reading)
        self._waiting = self._elements.keys().isdisjoint((SPEECH, CHOICE)) and not settled
        self._waiting |= awaits_more(utterance, self._reading, self._pipeline)
        return [Update(self._reading, False, self._turn)]

    def _close(self, result: Result | None = None) -> list[Update]:
        """The utterance is read again, since the scene or the gaze may have changed."""
        updates = []
        if not self._answered:
            updates = [
                self._final(
                    result or self._pipeline.interpret(self._utterance(), profile=self._profile)
                )
            ]
        self._elements, self._graphs, self._reading = {}, {}, None
        self._held = self._answered = self._waiting = False
        return updates

    def _final(self, result: Result) -> Update:
        context = self._context
        history = (
            (*context.history, result.meaning)[-REMEMBERED:] if result.meaning else context.history
        )
        self._context = replace(
            context, history=history, pending=result.question.pending if result.question else None
        )
        return Update(result, True, self._turn)
