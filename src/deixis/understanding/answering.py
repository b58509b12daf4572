"""A turn that follows a question: an answer, an attempt at one, or a new command."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from deixis.data.errors import InputError
from deixis.data.result import Match, Reason, Result
from deixis.data.utterance import CHOICE, Pending, Track, Utterance
from deixis.fusion.binding import Bound
from deixis.understanding.analysis.analysis import Analysis
from deixis.understanding.analysis.vocabulary import Vocabulary
from deixis.understanding.candidate import Candidate
from deixis.understanding.decision.choice import by_cost
from deixis.understanding.decision.flawed_values import flaw_in
from deixis.understanding.decision.open_hours import with_hours_settled
from deixis.understanding.decision.questions import Asker, classify
from deixis.understanding.decision.shares import with_shares_settled
from deixis.understanding.decision.verdict import Verdict
from deixis.understanding.phrasing.phrasebook import Phrasebook
from deixis.understanding.resolution.answers import Answer
from deixis.understanding.resolution.completion import Lack, with_slot
from deixis.understanding.resolution.defaults import stated

EXPIRED = Reason("expired", "The question is no longer open.")
_CANCELLED = Reason("cancelled", "The question was cancelled.")


def choice_index(utterance: Utterance, vocabulary: Vocabulary) -> int | None:
    """What its `choice` stream holds, unless the project taught a modality of that name."""
    stream = utterance.inputs.get(CHOICE)
    if stream is None or CHOICE in vocabulary.mods:
        return None
    values = {element.value for element in stream} if isinstance(stream, tuple) else set()
    others = [s for mod, s in utterance.inputs.items() if mod != CHOICE and s]
    text = values.pop() if len(values) == 1 else ""
    if not (text.isdecimal() and len(text) < 4 and all(isinstance(s, Track) for s in others)):
        raise InputError(
            f"`{CHOICE}` is not one index by itself",
            f'Write {{"inputs": {{"{CHOICE}": 0}}}} for the first choice, with no other stream',
        )
    return int(text)


class Answering:
    def __init__(self, pending: Pending, analysis: Analysis, book: Phrasebook) -> None:
        self._pending, self._analysis, self._book = pending, analysis, book
        self._answer, self._verdict = Answer(pending, analysis, book), Verdict(analysis, book)
        self._asker, self._schema = Asker(book, analysis.situation), book.vocabulary.schema

    def by_index(self, index: int) -> Result:
        if (meaning := self._answer.at_index(index)) is None:
            return self._verdict.refusal(_CANCELLED)
        return self._settled([Bound(0.0, meaning)], self._pending.kind == "confirmation")

    def by_words(self, as_command: Callable[[], Result]) -> Result:
        """An answer, if it is one. A new command lets the question lapse."""
        answer = self._answer
        if answer.confirms():
            return self._settled([Bound(0.0, self._pending.meanings[0])], confirmed=True)
        if bounds := answer.meanings(free=False):
            return self._settled(bounds)
        if answer.cancels():
            return self._verdict.refusal(_CANCELLED)
        # A question for a yes asks for no quantity, so there one may well be a command.
        meant = answer.is_bare and (self._pending.kind != "confirmation" or self._flawed())
        result = as_command() if answer.expired or not meant else None
        if result and (answer.expired or answer.yields_to(result)):
            return result
        if bounds := answer.meanings(free=True):
            return self._settled(bounds)
        return result if result and not answer.misses(result) else self._asked_again()

    def _settled(self, bounds: Sequence[Bound], confirmed: bool = False) -> Result:
        analysis, pending, usage = self._analysis, self._pending, self._book.usage
        if self._answer.expired:
            return self._verdict.refusal(EXPIRED)
        match: Match = "similar" if pending.kind == "confirmation" and not confirmed else "exact"
        found = [Candidate(b.meaning, b, match, analysis.words, (), cost=b.cost) for b in bounds]
        chosen = by_cost(found, analysis.vocabulary)
        assert chosen is not None
        if not confirmed:
            chosen = with_shares_settled(chosen, analysis, usage)
            chosen = with_hours_settled(chosen, analysis, usage, pending)
        return self._verdict.on_answer(chosen, pending, confirmed)

    def _asked_again(self) -> Result:
        """The question stays open, with the reason why this did not answer it."""
        pending, asker, said = self._pending, self._asker, self._analysis.transcript
        meaning, lack = pending.meanings[0], self._answer.lack
        text = f"{said!r} does not answer the question." if said else "The gesture hit no answer."
        if lack and (unitless := self._answer.unitless()):
            reason = Reason("ambiguous", f"{said!r} has no unit.", lack.slot, "lexical")
            question = asker.for_unit(meaning, lack.slot, *unitless)
        elif flawed := self._flawed():
            lack, text = flawed
            if pending.kind != "value":
                meaning = with_slot(meaning, lack, None)
            reason, question = (
                Reason("unknown_value", text, lack.slot),
                asker.for_value(meaning, lack),
            )
        elif lack:
            reason = Reason("unknown_value" if said else "missing_value", text, lack.slot)
            question = asker.for_value(meaning, lack)
        elif pending.kind == "choice":
            reason = Reason("ambiguous", text, None, classify(pending.meanings))
            question = asker.for_choice(pending.meanings)
        else:  # no stray tap may keep a command waiting for a yes any longer
            reason = Reason("needs_confirmation", text)
            question = replace(asker.for_confirmation(meaning, "confirmation"), pending=pending)
        kept = replace(question.pending, unsure=pending.unsure, hours=pending.hours)
        partial = None if pending.kind == "choice" else stated(meaning)
        question = replace(question, pending=kept)
        return Result(None, transcript=said, reason=reason, partial=partial, question=question)

    def _flawed(self) -> tuple[Lack, str] | None:
        """The slot that its words would be a value of, and what is wrong with them."""
        lacks = [self._answer.lack] if self._answer.lack else []
        if self._pending.kind == "confirmation":
            intents = self._schema.intents
            frames = [f for f in self._pending.meanings[0].frames() if f.intent in intents]
            lacks = [Lack(frame, name) for frame in frames for name in intents[frame.intent].slots]
        flaws = [(lack, flaw_in(self._analysis, lack.slot)) for lack in lacks]
        flaws = [(lack, text) for lack, text in flaws if text]
        return flaws[0] if len(flaws) == 1 else None
