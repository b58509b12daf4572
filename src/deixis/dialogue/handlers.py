"""Handlers by intent, which act on the application: the thesis's planning level (section 6.2)."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar, get_args

from deixis.api.model import Model
from deixis.data.errors import InputError
from deixis.data.meaning import Frame
from deixis.data.result import Reason, ReasonCode, Result
from deixis.data.schema import Schema
from deixis.data.utterance import Context
from deixis.dialogue.replies import (
    TEXT,
    Channel,
    Content,
    Reply,
    Template,
    Wording,
    asked,
    entities_of,
    presented,
)
from deixis.formats.contexts import read_context
from deixis.formats.shapes import as_choice, as_texts, quoted, suggestion

FAILED = "@failed"  # the reply when there is no meaning, no question and none for the reason
_OCCASIONS = frozenset({FAILED, *(f"@{code}" for code in get_args(ReasonCode))})
_NO_WORDS = Template("")


class Declined(Exception):
    """Raised by a handler that will not act. Its message is the reply."""


@dataclass(frozen=True, slots=True)
class Command:
    """What a handler is given. `command["to"]` is the value of a slot."""

    meaning: Frame
    context: Context
    result: Result

    def __getitem__(self, slot: str) -> Any:
        return self.meaning.slots[slot]

    def get(self, slot: str, default: Any = None) -> Any:
        return self.meaning.slots.get(slot, default)


@dataclass(frozen=True, slots=True)
class Outcome:
    """If a handler declined, `result` has no meaning, and `done` has the commands before it."""

    result: Result
    reply: Reply | None = None
    done: tuple[Frame, ...] = ()


Handler: TypeAlias = Callable[[Command], str | Mapping[str, object] | None]
H = TypeVar("H", bound=Handler)


class Dialogue:
    """An application's handlers and replies. It keeps nothing of any user, so all can share it.

    `replies` has a template for an intent, for a reason such as "@out_of_scope", or for "@failed".
    """

    def __init__(self, replies: Mapping[str, str | Template] | None = None) -> None:
        self._handlers: dict[str, Handler] = {}
        self._templates = {
            name: Template(own) if isinstance(own, str) else own
            for name, own in (replies or {}).items()
        }

    def on(self, intent: str, reply: str | Template | None = None) -> Callable[[H], H]:
        """Registers a handler. It returns None, more fields for the template, or the reply's own
        words, which are never read as a template."""

        def register(handler: H) -> H:
            if inspect.iscoroutinefunction(handler):
                raise InputError(f"the handler of {intent!r} is async", "Make it a plain function")
            if intent in self._handlers:
                raise InputError(f"{intent!r} has a handler already", "Keep one of them")
            self._handlers[intent] = handler
            if reply is not None:
                self._templates[intent] = Template(reply) if isinstance(reply, str) else reply
            return handler

        return register

    def replying(self, replies: Mapping[str, str | Template]) -> Dialogue:
        """A copy in which these replies take the place of its own."""
        copy = Dialogue({**self._templates, **replies})
        copy._handlers.update(self._handlers)
        return copy

    def check(self, model: Model) -> None:
        """Raises `InputError` for a handler or a reply that this model could never call for."""
        intents = model.schema.intents.keys()
        for names, known in ((self._handlers, intents), (self._templates, intents | _OCCASIONS)):
            for name in names:
                if name not in known:
                    problem = f"the dialogue names {quoted(name)}, which is no intent of this model"
                    raise InputError(problem, suggestion(name, known))

    def respond(
        self,
        result: Result,
        context: Mapping[str, Any] | Context | None = None,
        presents: Collection[Channel] = TEXT,
        language: str = "en",
        schema: Schema | None = None,
    ) -> Outcome:
        """Acts on a final result, and words the reply. An interim one must never be given. With
        the model's `schema`, a template says durations, times and amounts as a person would."""
        context = context if isinstance(context, Context) else read_context(context or {})
        channels, wording = read_channels(presents), Wording(language, context, schema)
        if result.meaning is None:
            return Outcome(result, presented([self._excuse(result, wording)], channels))
        contents, done = list[Content](), list[Frame]()
        for meaning in result.meaning.commands:
            try:
                contents.append(self._run(Command(meaning, context, result), wording))
            except Declined as declined:
                contents.append(Content(str(declined), entities=entities_of(meaning)))
                result = withheld(result, Reason("not_allowed", str(declined)))
                break
            done.append(meaning)
        return Outcome(result, presented(contents, channels), tuple(done))

    def _run(self, command: Command, wording: Wording) -> Content:
        meaning = command.meaning
        handler = self._handlers.get(meaning.intent)
        returned = handler(command) if handler else None
        if isinstance(returned, str):
            return Content(returned, entities=entities_of(meaning))
        fields = returned if isinstance(returned, Mapping) else {}
        return wording.content(
            self._templates.get(meaning.intent, _NO_WORDS), meaning.slots, fields
        )

    def _excuse(self, result: Result, wording: Wording) -> Content:
        if result.question:
            return asked(result.question)
        code = result.reason.code if result.reason else "out_of_scope"
        # Someone who cancels has not failed.
        fallback = _NO_WORDS if code == "cancelled" else self._templates.get(FAILED, _NO_WORDS)
        template = self._templates.get(f"@{code}", fallback)
        return wording.content(template, {}, {"transcript": result.transcript})


def withheld(result: Result, reason: Reason) -> Result:
    """The result with nothing left in it to act on or to answer."""
    return Result(None, transcript=result.transcript, reason=reason, id=result.id)


def read_channels(presents: Collection[str]) -> tuple[Channel, ...]:
    given = tuple(presents) if isinstance(presents, set | frozenset) else presents
    channels: tuple[Channel, ...] = get_args(Channel)
    return tuple(as_choice(one, ("presents",), channels) for one in as_texts(given, ("presents",)))
