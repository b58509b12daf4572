"""One user's turns in order: a question stays open for its answer, and "it" has a history."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from deixis.api.model import Model
from deixis.data.meaning import sequence
from deixis.data.profile import Profile
from deixis.data.utterance import Context, Utterance
from deixis.dialogue.handlers import Dialogue, Outcome, read_channels
from deixis.dialogue.replies import TEXT, Channel
from deixis.formats.contexts import read_context
from deixis.formats.utterances import read_utterance
from deixis.fusion.salience import REMEMBERED


class Conversation:
    """For one user. It is not to be shared between threads."""

    def __init__(
        self,
        model: Model,
        dialogue: Dialogue | None = None,
        context: Mapping[str, Any] | Context | None = None,
        *,
        presents: Collection[Channel] = TEXT,
        profile: Profile | None = None,
    ) -> None:
        self._model, self._dialogue, self._profile = model, dialogue or Dialogue(), profile
        self._presents, self._context = read_channels(presents), Context()
        self._dialogue.check(model)
        self.set_context(context or {})

    def set_context(self, context: Mapping[str, Any] | Context) -> None:
        """The history and any open question are kept, unless these are given."""
        new = context if isinstance(context, Context) else read_context(context)
        self._context = carried(self._context, new)

    def say(self, utterance: str | Mapping[str, Any] | Utterance) -> Outcome:
        """Interprets, acts and replies. An utterance's own context is set first."""
        own = utterance if isinstance(utterance, Utterance) else read_utterance(utterance)
        context = self._context if own.context == Context() else carried(self._context, own.context)
        result = self._model.interpret(replace(own, context=context), profile=self._profile)
        # If a handler raises, a second "yes" must not run it again.
        self._context = replace(context, pending=None)
        language, schema = self._model.language, self._model.schema
        outcome = self._dialogue.respond(result, context, self._presents, language, schema)
        self._context = after(self._context, outcome)
        return outcome

    def cancel(self) -> None:
        """Drops any open question."""
        self._context = replace(self._context, pending=None)


def carried(old: Context, new: Context) -> Context:
    return replace(new, history=new.history or old.history, pending=new.pending or old.pending)


def after(context: Context, outcome: Outcome) -> Context:
    """Only what was done is remembered."""
    history = (*context.history, sequence(outcome.done)) if outcome.done else context.history
    question = outcome.result.question
    pending = question.pending if question else None
    return replace(context, history=history[-REMEMBERED:], pending=pending)
