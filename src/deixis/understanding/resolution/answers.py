"""Reads an utterance as the answer to a pending question."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from deixis.data.errors import InputError
from deixis.data.meaning import Frame, Single, singles
from deixis.data.result import Result
from deixis.data.schema import QUANTITIES
from deixis.data.utterance import CHOICE, Pending
from deixis.fusion.binding import Bound
from deixis.lexicon.describing import SECONDS
from deixis.lexicon.language import Phrases
from deixis.lexicon.numbers import numbers
from deixis.lexicon.quantities import quantities
from deixis.lexicon.units import unit_at
from deixis.lexicon.wording import time_words
from deixis.understanding.analysis.analysis import Analysis
from deixis.understanding.analysis.readings import fluent_readings
from deixis.understanding.phrasing.contrasts import differing
from deixis.understanding.phrasing.phrasebook import Phrasebook
from deixis.understanding.phrasing.speaker import Speaker
from deixis.understanding.resolution.choosing import picked, rank
from deixis.understanding.resolution.completion import (
    WANTED,
    Lack,
    could_be_pending,
    lack_of,
    out_of_range,
    with_slot,
    with_value,
)
from deixis.understanding.resolution.filling import Filler
from deixis.understanding.usage import is_question, plain_words

NEW_COMMAND = 0.7  # the confidence from which an utterance is a command, and not a free answer
LONGEST_MISS = 3  # content words; more that mean nothing are talk, and no attempt at an answer
_NUMBERS = sorted(QUANTITIES - {"code"})  # nearly any letters are a code


class Answer:
    def __init__(self, pending: Pending, analysis: Analysis, book: Phrasebook) -> None:
        self._pending, self._analysis, self._book = pending, analysis, book
        self._schema, self._language = analysis.vocabulary.schema, analysis.vocabulary.language
        meanings, slot = pending.meanings, pending.slot or ""
        sound = bool(meanings) and all(could_be_pending(m, self._schema) for m in meanings)
        # The slot that a question for a value is about.
        self.lack = lack_of(meanings[0], slot, self._schema) if sound and slot else None
        if not sound or (pending.kind == "value" and not self.lack):
            raise _foreign()
        fluent = fluent_readings(analysis.streams[analysis.lead])
        self._keys = [word.key for word in fluent[0].words] if fluent else []
        self._plain = plain_words(self._keys, self._language)
        self._filler = Filler(self._keys, analysis, book, offered=bool(pending.options))
        self.expired = analysis.situation.now.timestamp() > pending.expires

    def at_index(self, index: int) -> Frame | None:
        """The meaning that one of the question's choices gives. None for a no."""
        pending = self._pending
        choices: Sequence[Frame | None] = pending.meanings
        if pending.kind == "confirmation":
            choices = (pending.meanings[0], None)
        elif self.lack:
            choices = [self._with(self.lack, option) for option in pending.options]
        if index >= len(choices):
            raise InputError(
                f"`{CHOICE}` is {index}, but the question has {len(choices)} choices",
                "Give an index into its `choices`, from 0",
            )
        return choices[index]

    def cancels(self) -> bool:
        refused = self._pending.kind != "value" and self._only(self._language.no)
        return refused or self._only(self._language.cancel)

    def confirms(self) -> bool:
        return self._pending.kind == "confirmation" and self._only(self._language.yes)

    @cached_property
    def is_bare(self) -> bool:
        """Whether it is a quantity and no more. That is meant as an answer, fitting or not."""
        language, now = self._language, self._analysis.situation.now
        keys = [word.key for word in self._analysis.words]
        spans = [q[:2] for q in quantities(keys, language.code, _NUMBERS, now) if not q.weak]
        spans += [q[:2] for q, _ in self._analysis.streams[self._analysis.lead].flawed]
        if not spans:
            return rank(self._plain, 1, language, cardinal=False) is not None  # "the last one"
        spans += [(at, at + u[1]) for _, at in spans if (u := unit_at(keys, at, language))]
        for phrases in (language.courtesy, language.editing, language.fillers, language.ranks):
            spans += phrases.spans(keys)
        rest = (k for at, k in enumerate(keys) if not any(a <= at < b for a, b in spans))
        return all(key in language.roles or key in language.idle for key in rest)

    def yields_to(self, result: Result) -> bool:
        """Whether words that could be the value of an open slot are better taken as they stand."""
        if self.lack and self._schema.sources[self.lack.slot].dictated:
            return False
        return result.confidence > NEW_COMMAND or is_question(self._plain, self._language)

    def misses(self, result: Result) -> bool:
        """Whether it was meant as an answer, given what it comes to as a new command."""
        if result.meaning or self._analysis.silent:
            return not result.meaning
        content = [key for key in self._plain if key not in self._language.roles]
        meaningless = result.reason is not None and result.reason.code == "out_of_scope"
        return self._pending.kind != "confirmation" and meaningless and len(content) <= LONGEST_MISS

    def meanings(self, free: bool) -> list[Bound]:
        """The pending meaning as this answer settles it. `free` also reads it as free text."""
        pending = self._pending
        if pending.kind == "choice":
            return [] if free else self._chosen(pending.meanings)
        if pending.kind == "confirmation" or not self.lack:
            found = self._filler.amended(pending.meanings[0], free)
            return found if found or free else self._filler.paired(pending.meanings[0], self.lack)
        if (option := self._option()) is not None:
            return [Bound(0.0, self._with(self.lack, option))]
        found = self._filler.filled(pending.meanings[0], self.lack, free)
        return found if found or free else self._filler.paired(pending.meanings[0], self.lack)

    def unitless(self) -> tuple[float, list[int]] | None:
        """A bare number that is given for a duration, and the units that it may well be in."""
        lack, language = self.lack, self._language
        if not lack or "duration" not in self._schema.sources[lack.slot].types:
            return None
        keys = [key for key in self._plain if key not in language.roles]
        keys = keys[len(keys) > 1 and keys[0] in language.idle :]
        whole = [n for n in numbers(keys, language.code) if n[:2] == (0, len(keys)) and not n.weak]
        if not whole or isinstance(amount := whole[0].value, str) or amount <= 0:
            return None
        names = time_words(language.code).seconds
        templates = self._filler.usage(self._pending.meanings[0], lack).templates
        said = (words for t in templates for slot, words in t.blanks if slot == lack.slot)
        used = {names.get(word) for words in said for word in words.split()}
        usual = [unit for unit in SECONDS if unit in used]
        units = usual if len(usual) > 1 else list(SECONDS[1:])
        fitting = [u for u in units if not out_of_range(self._with(lack, amount * u), self._schema)]
        return amount, (fitting if len(fitting) > 1 else units)[::-1]

    def _only(self, phrases: Phrases) -> bool:
        """Whether these phrases, with courtesy, are all that was said."""
        spans = phrases.spans(self._keys)
        rest = [k for at, k in enumerate(self._keys) if not any(a <= at < b for a, b in spans)]
        return bool(spans) and not self._analysis.silent and not plain_words(rest, self._language)

    def _with(self, lack: Lack, value: Single) -> Frame:
        meaning = with_value(self._pending.meanings[0], lack, value, self._schema)
        if value == WANTED or not could_be_pending(meaning, self._schema):
            raise _foreign()
        return meaning

    def _option(self) -> Single | None:
        """The unit of an earlier amount, or one of the offered values by its rank."""
        pending, language = self._pending, self._language
        content = [key for key in self._plain if language.roles.get(key) != "preposition"]
        unit = time_words(language.code).seconds.get(" ".join(content))
        if pending.amount is not None and unit:
            seconds = pending.amount * unit
            return int(seconds) if seconds % 1 == 0 else seconds
        stream = self._analysis.streams[self._analysis.lead]
        valued = any(m.source == pending.slot for matches in stream.matches for m in matches)
        if valued or not pending.options:
            return None
        at = rank(self._plain, len(pending.options), language, cardinal=False)
        return None if at is None else pending.options[at]

    def _chosen(self, meanings: Sequence[Frame]) -> list[Bound]:
        """One of the choices or, if they differ in one slot, another value for it."""
        analysis = self._analysis
        speaker = Speaker(self._book, analysis.situation)
        if found := picked(meanings, self._plain, analysis, speaker):
            return [Bound(0.0, meaning) for meaning in found]
        fills, first = differing(meanings), meanings[0]
        slots = {slot for own in fills for slot, _ in own}
        alike = all(len(own) == 1 for own in fills) and len({m.intent for m in meanings}) == 1
        if not alike or len(slots) > 1 or analysis.silent:
            return []
        slot, value = fills[0][0]
        lacks = [
            Lack(f, slot) for f in first.frames() if singles(f.slots.get(slot, ())) == (value,)
        ]
        rest = with_slot(first, lacks[0], WANTED) if len(lacks) == 1 else None
        lack = rest and lack_of(rest, slot, self._schema)
        return self._filler.filled(rest, lack, free=False) if rest and lack else []


def _foreign() -> InputError:
    return InputError(
        "`context.pending` is not a question that this model asked",
        "Send back the `pending` of its last result, unchanged",
    )
