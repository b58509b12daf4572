"""The things that never run a command, however like one they look, unless examples teach them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import pairwise

from deixis.data.lattice import Word, spelled
from deixis.data.result import Reason
from deixis.data.schema import Schema
from deixis.lexicon.language import Language
from deixis.understanding.candidate import Candidate, Carrier, Filling
from deixis.understanding.leftovers import other_unit, unheeded_quantity
from deixis.understanding.usage import (
    BLANK,
    Usage,
    is_question,
    is_statement,
    nested_slots,
    opener,
    plain_words,
)

HABITUAL = 0.15  # the share of an intent's examples that must negate, for negation to be its way


class Guards:
    def __init__(self, usage: Mapping[str, Usage], schema: Schema, language: Language) -> None:
        self.usage, self._schema, self.language = usage, schema, language

    def objection(self, candidate: Candidate, heard: Sequence[Word]) -> Reason | None:
        """`heard` is the recogniser's first choice, which the candidate may have passed over."""
        if candidate.words != heard:
            language = self.language
            skipped = " ".join(repair.heard for repair in candidate.repairs)
            kept = {*(word.key for word in candidate.words), *language.normaliser.words(skipped)}
            lost = [word.key for word in heard if word.key not in kept]
            for start, end in (*language.negations.spans(lost), *language.exceptions.spans(lost)):
                if not any(repair.kind == "correction" for repair in candidate.repairs):
                    return _negated(lost[start:end])
        for filling in candidate.fillings:
            if filling.kind == "free" and (reason := self._in_free_text(filling, candidate)):
                return reason
        for carrier in candidate.carriers:
            if reason := self._in_carrier(carrier):
                return reason
        return None

    def _in_free_text(self, filling: Filling, candidate: Candidate) -> Reason | None:
        """A title may hold a "no", but an open slot must not swallow the sentence's own."""
        language, keys = self.language, [word.key for word in filling.words]
        if filling.at < 0 or (self._schema.sources[filling.slot].dictated and filling.at > 0):
            return None
        for start, end in language.negations.spans(keys):
            opens = start == 0 and (filling.at == 0 or candidate.match == "similar")
            if opens or end == len(keys) or keys[start] in language.clause_negations:
                return _negated(keys[start:end])
        for start, end in language.exceptions.spans(keys):
            return _negated(keys[start:end])
        if filling.at == 0 and (language.reports.spans(keys) or is_question(keys, language)):
            return _no_command(spelled(filling.words))
        return None

    def _in_carrier(self, carrier: Carrier) -> Reason | None:
        language, usage = self.language, self.usage[carrier.meaning.intent]
        keys = plain_words(carrier.keys, language)
        for phrases in (language.negations, language.exceptions):
            for start, end in phrases.spans(keys):
                if not self._negation_taught(keys, start, end, carrier):
                    return _negated(keys[start:end])
        if reason := self._no_order(keys, usage):
            return reason
        for start, end in language.choices.spans(keys):
            if BLANK in keys[max(0, start - 1) : end + 1] and not usage.having(language.choices):
                return Reason("ambiguous", "It leaves a choice open.", None, "structural")
        for phrases in (language.cancel, language.editing):
            for start, end in phrases.spans(keys):
                if start > 0 and end == len(keys) and not usage.knows(keys[start]):
                    return Reason("cancelled", f"It was taken back: {' '.join(keys[start:])!r}.")
        for leftover in carrier.leftovers:
            text = f"There is no room for {spelled(leftover.words)!r} beside the other values."
            return Reason("ambiguous", text, leftover.slot or None, "structural")
        return unheeded_quantity(keys, usage, language)

    def _no_order(self, keys: Sequence[str], usage: Usage) -> Reason | None:
        language = self.language
        ordering = any(
            b in usage.verbs and a not in language.stating for a, b in pairwise(keys[1:])
        )
        if usage.orders and is_statement(keys, language) and not ordering:
            return Reason("not_a_command", "It says how things are, and gives no command.")
        if not usage.asking and not usage.having(language.reports) and is_question(keys, language):
            return _no_command(keys[0])
        for phrases in () if usage.asking else (language.reports, language.conditions):
            for start, end in () if usage.having(phrases) else phrases.spans(keys):
                return _no_command(" ".join(keys[start:end]))
        return None

    def _negation_taught(self, keys: Sequence[str], start: int, end: int, carrier: Carrier) -> bool:
        """It is taught if it comes with the frame that negations came with in the examples, as in
        "without ham"; if an example negates these very words; or if several examples negate, and
        this is not the command's own verb that is negated."""
        usage, language = self.usage[carrier.meaning.intent], self.language
        negating = usage.having(language.negations) or usage.having(language.exceptions)
        if not negating:
            return False
        others = [set(t.parts) for t in usage.templates if t not in negating]
        marks = set.intersection(*(set(t.parts) for t in negating))
        if marks := marks - (set.intersection(*others) if others else set()):
            contrast = tuple(keys[start:end]) == language.contrast
            return contrast or marks <= set(nested_slots(carrier.meaning))
        said = tuple(keys[start : end + 1])
        if any(
            t.words[at : at + len(said)] == said for t in negating for at in range(len(t.words))
        ):
            return True
        own_verbs = {opener(t.words, language) for t in usage.templates if t not in negating}
        return len(negating) > max(1, HABITUAL * len(usage.templates)) and own_verbs.isdisjoint(
            keys
        )

    def unknown(self, candidate: Candidate) -> tuple[str, str] | None:
        """A slot, and words that stand where its value belongs and are none of its values."""
        for filling in candidate.fillings:
            if filling.kind == "unknown":
                return filling.slot, spelled(filling.words)
        for carrier in candidate.carriers:
            usage, language = self.usage[carrier.meaning.intent], self.language
            if len(candidate.carriers) == 1 and (
                unit := other_unit(candidate, usage, self._schema, language)
            ):
                return unit
            keys = [k for k in plain_words(carrier.keys, language) if k not in language.articles]
            strange = [
                k[0] != BLANK and k not in language.roles and not usage.knows(k) for k in keys
            ]
            for at in (at for at, odd in enumerate(strange) if odd):
                sides = [(keys[at - 1], 1)] if at else []
                sides += [(keys[at + 1], -1)] if at + 1 < len(keys) else []
                for word, side in sides:
                    telling = side == 1 or (word not in language.roles and at > 0)
                    for slot in sorted(usage.neighbours.get((word, side), ())) if telling else ():
                        source = self._schema.sources[slot]
                        if (source.closed or source.types == ("entity",)) and not self._filled(
                            carrier, slot
                        ):
                            return slot, keys[at]
        return None

    def _filled(self, carrier: Carrier, slot: str) -> bool:
        """Whether the slot has its value, or another has one that can stand in the same place."""
        frames = [frame for frame in carrier.meaning.frames() if slot in frame.slots]
        return any(not isinstance(frame.slots[slot], tuple) for frame in frames)


def _negated(words: Sequence[str]) -> Reason:
    return Reason("negated", f"No example teaches what {' '.join(words)!r} does to this command.")


def _no_command(words: str) -> Reason:
    return Reason(
        "not_a_command", f"{words!r} asks or talks about a command, and does not give it."
    )
