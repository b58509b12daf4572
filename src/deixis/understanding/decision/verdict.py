"""Turns the chosen candidate into a result: a complete meaning, or a reason and a question."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from deixis.data.meaning import Frame
from deixis.data.result import Question, Reading, Reason, Result
from deixis.understanding.analysis.analysis import Analysis
from deixis.understanding.candidate import Candidate
from deixis.understanding.choosing import Chosen
from deixis.understanding.decision.questions import MOST_CHOICES, Asker, classify
from deixis.understanding.guards import Guards
from deixis.understanding.resolution.completion import (
    Lack,
    completed,
    missing_slot,
    out_of_range,
    with_slot,
)


class _Doubt(NamedTuple):
    reason: Reason
    partial: Frame | None = None
    question: Question | None = None


class Verdict:
    def __init__(self, analysis: Analysis, guards: Guards) -> None:
        self._analysis, self._guards, self._schema = analysis, guards, analysis.vocabulary.schema

    def refusal(self, reason: Reason) -> Result:
        return Result(None, transcript=self._analysis.transcript, reason=reason)

    def on(self, chosen: Chosen | None, confirmed: bool = False) -> Result:
        if chosen is None:
            return self.refusal(
                Reason("out_of_scope", "It is not like any command of this language.")
            )
        best, schema = chosen.best, self._schema
        meaning, heard = completed(best.meaning, schema), self._analysis.words
        if reason := self._guards.objection(best, heard) or self._forbidden(meaning, best):
            return self.refusal(reason)
        doubt = self._unknown(meaning, best) or self._tied(meaning, chosen.ties)
        doubt = doubt or self._lacking(meaning, best)
        doubt = doubt or (None if confirmed else self._unconfirmed(meaning, best))
        return Result(
            meaning=None if doubt else meaning,
            confidence=0.0 if doubt else chosen.confidence,
            match=None if doubt else best.match,
            transcript=self._analysis.transcript,
            alternatives=tuple(
                [Reading(completed(c.meaning, schema), p) for c, p in chosen.others]
            ),
            repairs=best.repairs,
            fusions=best.bound.fusions,
            drawn=best.tree,
            **(doubt._asdict() if doubt else {}),
        )

    @property
    def _asker(self) -> Asker:
        return Asker(self._analysis.vocabulary, self._analysis.situation)

    def _forbidden(self, meaning: Frame, best: Candidate) -> Reason | None:
        allowed = self._analysis.situation.context.allowed
        for command in meaning.commands if allowed is not None else ():
            if command.intent not in (allowed or ()):
                return Reason("not_allowed", f"The context does not allow {command.intent!r} now.")
        if best.match == "exact":
            return None
        joined = best.match == "repaired" and all(repair.kind == "join" for repair in best.repairs)
        for frame in meaning.frames() if not joined else ():
            if frame.intent in self._schema.intents and self._schema.intents[frame.intent].exact:
                return Reason(
                    "not_exact", f"{frame.intent!r} must be said exactly as it was taught."
                )
        return None

    def _owner(self, meaning: Frame, slot: str) -> Lack | None:
        intents = self._schema.intents
        owners = [
            f for f in meaning.frames() if f.intent in intents and slot in intents[f.intent].slots
        ]
        ordered = sorted(owners, key=lambda frame: slot in frame.slots)
        return Lack(ordered[0], slot) if ordered else None

    def _unknown(self, meaning: Frame, best: Candidate) -> _Doubt | None:
        """Words that name no value, or that refer to nothing."""
        if unknown := self._guards.unknown(best):
            slot, words = unknown
            reason = Reason("unknown_value", f"{words!r} is no known value of {slot!r}.", slot)
        elif best.bound.unresolved:
            slot, mention = best.bound.unresolved[0]
            if mention.fits is None:
                reason = Reason(
                    "missing_value",
                    f"Nothing shows what {mention.said!r} is.",
                    slot,
                    "missing_value",
                )
            else:
                reason = Reason("unknown_value", f"Nothing here is {mention.said!r}.", slot)
        else:
            return None
        lack = self._owner(meaning, slot)
        if lack and best.bound.unresolved and best.bound.unresolved[0].mention.count:
            meaning = with_slot(meaning, lack, None)
            lack = self._owner(meaning, slot)
        return _Doubt(
            reason=reason,
            partial=meaning,
            question=self._asker.for_value(meaning, lack) if lack else None,
        )

    def _tied(self, meaning: Frame, ties: Sequence[Candidate]) -> _Doubt | None:
        if not ties:
            return None
        rivals = (completed(tie.meaning, self._schema) for tie in ties)
        meanings = list(dict.fromkeys([meaning, *rivals]))[:MOST_CHOICES]
        if len(meanings) == 1:
            return None
        reason = Reason(
            "ambiguous",
            f"It has {len(meanings)} equally likely meanings.",
            None,
            classify(meanings),
        )
        return _Doubt(reason=reason, question=self._asker.for_choice(meanings))

    def _lacking(self, meaning: Frame, best: Candidate) -> _Doubt | None:
        if lack := out_of_range(meaning, self._schema):
            text = f"{lack.frame.slots[lack.slot]} is outside the range of {lack.slot!r}."
            partial = with_slot(meaning, lack, None)
            question = self._asker.for_value(partial, lack, ranged=True)
            return _Doubt(
                reason=Reason("out_of_range", text, lack.slot),
                partial=partial,
                question=question,
            )
        if lack := missing_slot(meaning, self._schema):
            reason = Reason(
                "missing_value",
                f"{lack.frame.intent!r} needs {lack.slot!r}.",
                lack.slot,
                "missing_value",
            )
            return _Doubt(
                reason=reason, partial=meaning, question=self._asker.for_value(meaning, lack)
            )
        for gesture in best.bound.unused:
            text = f"Nothing that was said goes with the {gesture.mod} {gesture.words[0].text!r}."
            return _Doubt(reason=Reason("ambiguous", text, None, "reference"), partial=meaning)
        return None

    def _unconfirmed(self, meaning: Frame, best: Candidate) -> _Doubt | None:
        intents = self._schema.intents
        doubts = [f"The reading {guess!r} is unsure." for guess in best.bound.guesses]
        guarded = (
            f.intent for f in meaning.frames() if f.intent in intents and intents[f.intent].confirm
        )
        for text in (*doubts, *(f"{intent!r} runs only after a yes." for intent in guarded)):
            question = self._asker.for_confirmation(meaning)
            return _Doubt(
                reason=Reason("needs_confirmation", text), partial=meaning, question=question
            )
        return None
