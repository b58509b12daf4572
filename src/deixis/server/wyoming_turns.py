"""What Wyoming's clients are told about a sentence or a recording, and the questions left open.

Home Assistant may render a reply's text as a template, so no text here holds words that a user
chose. Those travel only as the values of entities, and as the transcript that was asked for.
"""

from __future__ import annotations

from collections.abc import Hashable
from threading import Lock

from wyoming.event import Event
from wyoming.intent import Entity, Intent, IntentsStart, IntentsStop, NotRecognized

from deixis.api.model import Model
from deixis.data.audio import Audio
from deixis.data.limits import MAX_CONVERSATIONS
from deixis.data.meaning import Frame, Json, Single, Value, to_json
from deixis.data.result import Question, Reason
from deixis.data.utterance import SPEECH, Context, Element, Pending, Utterance
from deixis.lexicon.describing import listed
from deixis.lexicon.language import load_language


class Turns:
    """Threads can share it."""

    def __init__(self, model: Model) -> None:
        self._model, self._messages = model, load_language(model.language).messages
        self._open: dict[Hashable, Pending] = {}  # by conversation, the newest last
        self._lock = Lock()

    def transcript(self, audio: Audio, conversation: Hashable | None) -> str:
        """Home Assistant names no conversation for audio. The newest question then steers the
        hearing, so that a bare "yes" is heard, but only its own conversation can answer it."""
        with self._lock:
            key = next(reversed(self._open), None) if conversation is None else conversation
            context = Context(pending=self._open.get(key))
        heard = self._model.interpret(Utterance({SPEECH: audio}, context))
        if heard.meaning is None and heard.transcript:
            # Words that were too doubtful to act on must not come back as a sure sentence.
            typed = self._model.interpret(
                Utterance({SPEECH: (Element(heard.transcript),)}, context)
            )
            return "" if typed.meaning else heard.transcript
        return heard.transcript

    def replies(self, text: str, conversation: Hashable, context: Json | None) -> list[Event]:
        with self._lock:
            pending = self._open.pop(conversation, None)
        utterance = Utterance({SPEECH: (Element(text),)}, Context(pending=pending))
        result = self._model.interpret(utterance)
        if result.meaning:
            intents = [_intent(command, context) for command in result.meaning.commands]
            if len(intents) == 1:
                return intents
            return [IntentsStart(context).event(), *intents, IntentsStop(context).event()]
        if result.question and (wording := self._wording(result.question, result.reason)):
            self._keep(conversation, result.question.pending)
            return [NotRecognized(wording, context).event()]
        cancelled = result.reason is not None and result.reason.code == "cancelled"
        wording = self._messages["reply_cancelled" if cancelled else "reply_unknown"]
        return [NotRecognized(wording, context).event()]

    def _keep(self, conversation: Hashable, pending: Pending) -> None:
        with self._lock:
            self._open[conversation] = pending
            if len(self._open) > MAX_CONVERSATIONS:
                del self._open[next(iter(self._open))]

    def _wording(self, question: Question, reason: Reason | None) -> str | None:
        """The question without free text; None if its choices differ by nothing else."""
        kind, meanings = question.pending.kind, question.pending.meanings
        fills = (fill for meaning in meanings for f in meaning.frames() for fill in f.fills())
        if kind == "value" or not any(self._is_free(*fill) for fill in fills):
            return question.text
        texts = [self._model.describe(self._without_free_text(meaning)) for meaning in meanings]
        if kind == "confirmation":
            why = "unsure" if reason and reason.code == "unsure" else "confirmation"
            text = self._messages[f"ask_{why}"].format(command=texts[0])
            return text[:1].upper() + text[1:]
        choices = listed(texts, self._messages["or"])
        distinct = len(set(texts)) == len(texts)
        return self._messages["ask_choice"].format(choices=choices) if distinct else None

    def _without_free_text(self, frame: Frame) -> Frame:
        def hidden(slot: str, value: Single) -> Single:
            if isinstance(value, Frame):
                return self._without_free_text(value)
            return self._messages["something"] if self._is_free(slot, value) else value

        slots: dict[str, Value] = {
            name: tuple(hidden(name, v) for v in own)
            if isinstance(own, tuple)
            else hidden(name, own)
            for name, own in frame.slots.items()
        }
        return Frame(frame.intent, slots)

    def _is_free(self, slot: str, value: object) -> bool:
        source = self._model.schema.sources.get(slot)
        return isinstance(value, str) and (source is None or source.open)


def _intent(command: Frame, context: Json | None) -> Event:
    entities = [Entity(name, to_json(value)) for name, value in command.slots.items()]
    return Intent(command.intent, entities, context=context).event()
