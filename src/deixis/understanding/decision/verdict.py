"""Turns the chosen candidate into a result: a complete meaning, or a reason and a question."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from deixis.data.meaning import Frame
from deixis.data.result import Phrase, Question, Reading, Reason, Result
from deixis.data.utterance import Pending
from deixis.understanding.analysis.analysis import Analysis
from deixis.understanding.candidate import Candidate
from deixis.understanding.decision.account import Account
from deixis.understanding.decision.choice import Chosen
from deixis.understanding.decision.mood import lost_negation
from deixis.understanding.decision.open_hours import undisputed
from deixis.understanding.decision.questions import MOST_CHOICES, Asker, classify
from deixis.understanding.decision.recognition_doubt import NO_DOUBT, RecognitionDoubt, poor_fit
from deixis.understanding.phrasing.phrasebook import Phrasebook
from deixis.understanding.resolution.completion import (
    WANTED,
    completed,
    lack_of,
    missing_slot,
    out_of_range,
    with_slot,
    with_value,
)
from deixis.understanding.resolution.defaults import stated, with_defaults

# Measured: docs/figures.md has the reason for its value.
MIN_CONFIDENCE = 0.66  # from which a meaning runs, unless its project says otherwise
_UNLIKE = Reason("out_of_scope", "It is not like any command of this language.")


class _Doubt(NamedTuple):
    reason: Reason
    partial: Frame | None = None
    question: Question | None = None


class Verdict:
    def __init__(self, analysis: Analysis, book: Phrasebook) -> None:
        self._analysis, self._schema = analysis, analysis.vocabulary.schema
        self._language, self._book = analysis.vocabulary.language, book

    def refusal(self, reason: Reason, account: tuple[Phrase, ...] = ()) -> Result:
        return Result(None, transcript=self._analysis.transcript, reason=reason, account=account)

    def on(self, chosen: Chosen | None, doubt: RecognitionDoubt = NO_DOUBT) -> Result:
        if chosen is None:
            return self.refusal(_UNLIKE)
        chosen, assumed = self._defaulted(chosen)
        meaning, heard = completed(chosen.best.meaning, self._schema), self._analysis.words
        account = () if self._analysis.silent else chosen.account.phrases(heard, self._language)
        if reason := self._objection(chosen) or self._forbidden(meaning, chosen.best):
            return self.refusal(reason, account)
        chosen = doubt.lowered(chosen)
        unsure = self._unsure(meaning, chosen, doubt)
        if assumed and not unsure and chosen.account.count("variety"):
            unsure = Reason("unsure", "A new word may name another value than the default.")
        return self._result(meaning, chosen, account, unsure, confirmed=False)

    def _defaulted(self, chosen: Chosen) -> tuple[Chosen, bool]:
        """With the context's defaults, and whether its best meaning took any."""
        defaults, best = self._analysis.situation.context.defaults, chosen.best
        if not defaults:
            return chosen, False
        said = {slot for slot, _ in best.bound.unresolved}
        said.update(filling.slot for filling in best.fillings if filling.kind == "unknown")
        said.update(chosen.account.unknown[:1] if chosen.account.unknown else ())
        filled = partial(with_defaults, defaults=defaults, schema=self._schema, said=said)
        meaning = filled(best.meaning)
        return chosen._replace(
            best=replace(best, bound=best.bound._replace(meaning=meaning)),
            ties=[filled(tie) for tie in chosen.ties],
            others=[(filled(other), chance) for other, chance in chosen.others],
        ), meaning != best.meaning

    def on_answer(self, chosen: Chosen, pending: Pending, confirmed: bool) -> Result:
        """A meaning is no surer for having had a value filled in or changed."""
        meaning, unsure = completed(chosen.best.meaning, self._schema), None
        if reason := self._forbidden(meaning, chosen.best):
            return self.refusal(reason)
        if pending.unsure is not None and not confirmed:
            chosen = chosen._replace(confidence=min(max(pending.unsure, 0.0), 1.0))
            unsure = Reason("unsure", "The command that this completes was not certain.")
        if text := poor_fit(self._analysis.words):
            chosen = RecognitionDoubt(misfit=text).lowered(chosen)
            unsure, confirmed = Reason("unsure", text), False
        return self._result(meaning, chosen, (), unsure, confirmed)

    def _result(
        self,
        meaning: Frame,
        chosen: Chosen,
        account: tuple[Phrase, ...],
        unsure: Reason | None,
        confirmed: bool,
    ) -> Result:
        best = chosen.best
        if chosen.account.unknown or best.bound.unresolved:
            doubt = self._tied_too(meaning, chosen) or self._unknown(meaning, chosen)
        else:
            doubt = self._tied(meaning, chosen.ties)
        doubt = doubt or self._lacking(meaning, best)
        whole = doubt is None
        if whole and not confirmed:
            doubt = self._unconfirmed(meaning, best, unsure)
        if doubt and doubt.question:
            pending = doubt.question.pending
            doubted = unsure and not _lacks_only_a_name(chosen)
            later = not whole and (doubted or self._inexact(meaning, best))
            hours = undisputed(chosen.hours, pending.meanings)
            pending = replace(pending, unsure=chosen.confidence if later else None, hours=hours)
            question = replace(doubt.question, pending=pending)
            doubt = _Doubt(doubt.reason, doubt.partial and stated(doubt.partial), question)
        return Result(
            meaning=None if doubt else meaning,
            confidence=chosen.confidence if whole else 0.0,
            match=None if doubt else best.match,
            transcript=self._analysis.transcript,
            alternatives=tuple([Reading(self._shown(m), p) for m, p in chosen.others]),
            repairs=best.repairs,
            fusions=best.bound.fusions,
            account=account,
            drawn=best.tree,
            **(doubt._asdict() if doubt else {}),
        )

    def _shown(self, meaning: Frame) -> Frame:
        return stated(completed(meaning, self._schema))

    def _objection(self, chosen: Chosen) -> Reason | None:
        """Why it is not even asked about. A command that only lacks a value is asked about however
        unlikely, provided that all else in it is explained."""
        account, best = chosen.account, chosen.best
        reason = lost_negation(best, self._analysis.words, self._language)
        reason = reason or next(iter(account.objections), None)
        if chosen.plausible:
            return reason
        if not account.familiar:
            return _UNLIKE
        wanting = (
            account.unknown or best.bound.unresolved or missing_slot(best.meaning, self._schema)
        )
        if reason or (wanting and not account.doubts):
            return reason
        return replace(_UNLIKE, text=_nothing_explains(account) or _UNLIKE.text)

    def _unsure(self, meaning: Frame, chosen: Chosen, doubt: RecognitionDoubt) -> Reason | None:
        if text := _nothing_explains(chosen.account) or doubt.misfit:
            return Reason("unsure", text)
        if chosen.account.elliptic:
            return Reason("unsure", "It does not say what to do.")
        for command in meaning.commands:
            signature = self._schema.intents[command.intent]
            least = signature.min_confidence
            if least is None:
                least = MIN_CONFIDENCE if chosen.judged or doubt.rivals else 0.0
            if chosen.confidence < least and not signature.urgent:
                return Reason("unsure", doubt.contest or f"Its confidence is below {least:g}.")
        return None

    def _inexact(self, meaning: Frame, best: Candidate) -> bool:
        """Whether `confirm: inexact` calls for a yes."""
        intents = self._schema.intents
        return not best.only_slips and any(
            intents[f.intent].confirm_inexact for f in meaning.frames() if f.intent in intents
        )

    @property
    def _asker(self) -> Asker:
        return Asker(self._book, self._analysis.situation)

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

    def _partly_named(self, meaning: Frame, reason: Reason, slot: str, words: str) -> _Doubt | None:
        """Offers the values that have these words in a name, as "Tom Baker" has "Tom"."""
        keys, lack = self._language.normaliser.words(words), lack_of(meaning, slot, self._schema)
        holders = self._book.holders(slot, keys, self._analysis.situation.context)
        if not lack or not 0 < len(holders) <= MOST_CHOICES:
            return None
        filled = (with_value(meaning, lack, value, self._schema) for value in holders)
        meanings = [completed(own, self._schema) for own in filled]
        if len(meanings) == 1:
            return _Doubt(reason, meanings[0], self._asker.for_confirmation(meanings[0], "unsure"))
        reason = Reason("ambiguous", f"{words!r} is part of several names.", slot, "lexical")
        return _Doubt(reason, meaning, self._asker.for_choice(meanings))

    def _marked(self, meaning: Frame, slots: Iterable[str]) -> Frame:
        """So that these slots are asked about later, even if they are optional."""
        for slot in slots:
            if lack := lack_of(meaning, slot, self._schema):
                meaning = with_value(meaning, lack, WANTED, self._schema)
        return meaning

    def _tied_too(self, meaning: Frame, chosen: Chosen) -> _Doubt | None:
        """A tie of values comes first, since a question for a value keeps only one meaning."""
        ties = [completed(tie, self._schema) for tie in chosen.ties]
        ties = [t for t in ties if (t.intent, *t.slots) == (meaning.intent, *meaning.slots)]
        slots = [slot for slot, _ in chosen.best.bound.unresolved]
        slots += chosen.account.unknown[:1] if chosen.account.unknown else ()
        return self._tied(self._marked(meaning, slots), [self._marked(t, slots) for t in ties])

    def _unknown(self, meaning: Frame, chosen: Chosen) -> _Doubt | None:
        """Words that name no value, or that refer to nothing."""
        best, unknown = chosen.best, chosen.account.unknown
        later = [slot for slot, _ in best.bound.unresolved][0 if unknown else 1 :]
        asked = unknown[0] if unknown else best.bound.unresolved[0].slot
        meaning = self._marked(meaning, (slot for slot in later if slot != asked))
        if unknown:
            slot, words = unknown
            reason = Reason("unknown_value", f"{words!r} is no known value of {slot!r}.", slot)
            if named := self._partly_named(meaning, reason, slot, words):
                return named
        else:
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
        lack = lack_of(meaning, slot, self._schema)
        if lack and best.bound.unresolved and best.bound.unresolved[0].mention.count:
            meaning = with_slot(meaning, lack, None)
            lack = lack_of(meaning, slot, self._schema)
        return _Doubt(
            reason=reason,
            partial=meaning,
            question=self._asker.for_value(meaning, lack) if lack else None,
        )

    def _tied(self, meaning: Frame, ties: Sequence[Frame]) -> _Doubt | None:
        if not ties:
            return None
        rivals = (completed(tie, self._schema) for tie in ties)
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
            rest = with_slot(meaning, lack, None)
            question = self._asker.for_value(rest, lack, ranged=True)
            return _Doubt(
                reason=Reason("out_of_range", text, lack.slot),
                partial=rest,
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

    def _unconfirmed(self, meaning: Frame, best: Candidate, unsure: Reason | None) -> _Doubt | None:
        intents = self._schema.intents
        frames = [frame for frame in meaning.frames() if frame.intent in intents]
        texts = [f"The reading {guess!r} is unsure." for guess in best.bound.guesses]
        texts += [
            f"{f.intent!r} runs only after a yes." for f in frames if intents[f.intent].confirm
        ]
        if self._inexact(meaning, best):
            texts.append("It was not said exactly, so it runs only after a yes.")
        if texts:
            reason = Reason("needs_confirmation", texts[0])
            return _Doubt(reason, meaning, self._asker.for_confirmation(meaning, "confirmation"))
        if unsure:
            return _Doubt(unsure, meaning, self._asker.for_confirmation(meaning, "unsure"))
        return None


def _nothing_explains(account: Account) -> str:
    return f"Nothing explains {account.said(account.doubts)!r}." if account.doubts else ""


def _lacks_only_a_name(chosen: Chosen) -> bool:
    """Whether it is in the examples' own words but for one unknown value, as "call Tom" is. The
    judge's doubt is then about that value, which the answer replaces."""
    account, fillings = chosen.account, chosen.best.fillings
    taught = all(entry and entry.ground in ("taught", "slot") for entry in account.entries)
    alone = [filling.kind for filling in fillings] == ["unknown"]
    return taught and alone and account.familiar and (chosen.scope or 0.0) > 0.5
