"""Puts the values of an answer or a correction into the meaning that was asked about."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cached_property
from itertools import permutations, product

from deixis.data.meaning import Frame, singles
from deixis.fusion.binding import Bound, bind
from deixis.fusion.mentions import Mention
from deixis.understanding.analysis.analysis import Analysis
from deixis.understanding.phrasing.phrasebook import Phrasebook
from deixis.understanding.resolution.answer_values import Given, SlotAnswer
from deixis.understanding.resolution.completion import (
    Lack,
    lack_of,
    well_formed,
    with_frame,
    with_slot,
    with_value,
)
from deixis.understanding.usage import Usage, plain_words

LONGEST_PAIR = 12  # words of an answer that gives two values


class Filler:
    """`keys` are the answer's fluent words. `offered` says that the question listed its values, so
    that part of a name is no guess."""

    def __init__(
        self, keys: Sequence[str], analysis: Analysis, book: Phrasebook, offered: bool
    ) -> None:
        self._keys, self._analysis, self._book, self._offered = keys, analysis, book, offered
        self._schema, self._language = analysis.vocabulary.schema, analysis.vocabulary.language
        self._plain = plain_words(keys, self._language)

    def amended(self, meaning: Frame, free: bool) -> list[Bound]:
        """A correction, such as "no, the hall", changes one value. New words can only take the
        place of new words, and only after a "no" or a "sorry". They may be any remark, so they
        need a yes in their turn."""
        schema, corrects = self._schema, self._corrects
        frames = [frame for frame in meaning.frames() if frame.intent in schema.intents]
        found = []
        for frame in frames:
            for name, slot in schema.intents[frame.intent].slots.items():
                replaces = name in frame.slots
                alone = sum(name in other.slots for other in frames) == replaces
                dictated = schema.sources[name].dictated
                if (
                    alone
                    and not slot.many
                    and not dictated
                    and (replaces or (corrects and not free))
                ):
                    bounds = self.filled(meaning, Lack(frame, name), free and corrects)
                    # Where a value would fit two slots, it corrects the one that is filled.
                    found += [b._replace(cost=b.cost + (not replaces)) for b in bounds]
        if free:
            found = [bound._replace(guesses=(self._analysis.transcript,)) for bound in found]
        return sorted((b for b in found if b.meaning != meaning), key=lambda bound: bound.cost)

    def paired(self, meaning: Frame, asked: Lack | None) -> list[Bound]:
        """Two values at once, as in "tomorrow at seven": the one that was asked for and one that
        the command lacks or, in a correction, any two."""
        analysis, sources = self._analysis, self._schema.sources
        frame = asked.frame if asked else meaning
        last = analysis.lenient[analysis.lead].last
        if frame.intent not in self._schema.intents or last > LONGEST_PAIR:
            return []
        if not asked and not self._corrects:
            return []
        usage = self.usage(meaning, Lack(frame, ""))
        readers = {
            name: SlotAnswer(name, usage, self._plain, analysis, self._book)
            for name, slot in self._schema.intents[frame.intent].slots.items()
            if not (slot.many or sources[name].open or {"entity", "point"} & {*slot.types})
            and not (asked and name != asked.slot and name in frame.slots)
        }
        found: dict[Frame, float] = {}
        for (one, first), (other, second) in permutations(readers.items(), 2):
            if asked and asked.slot not in (one, other):
                continue
            for cut in range(1, last):
                for a, b in product(first.between(0, cut), second.between(cut, last)):
                    new = Frame(frame.intent, {**frame.slots, one: a.value, other: b.value})
                    whole = with_frame(meaning, frame, new)
                    found[whole] = min(a.cost + b.cost, found.get(whole, math.inf))
        bounds = (Bound(cost, m) for m, cost in found.items() if well_formed(m, self._schema))
        return sorted(bounds, key=lambda bound: bound.cost) if not analysis.gestures else []

    @cached_property
    def _corrects(self) -> bool:
        heard = [word.key for word in self._analysis.words]
        return any(self._language.editing.ends(keys, 0) for keys in (self._keys, heard))

    def usage(self, meaning: Frame, lack: Lack) -> Usage:
        """The examples of a nested frame are those of its command."""
        command = next(c for c in meaning.commands if any(f is lack.frame for f in c.frames()))
        return self._book.usage[command.intent]

    def filled(self, partial: Frame, lack: Lack, free: bool) -> list[Bound]:
        usage = self.usage(partial, lack)
        values = SlotAnswer(lack.slot, usage, self._plain, self._analysis, self._book).values(free)
        found = (bound for given in values for bound in self._bound(partial, lack, given))
        return sorted(found, key=lambda bound: bound.cost)

    def _bound(self, partial: Frame, lack: Lack, given: Given) -> list[Bound]:
        analysis, schema = self._analysis, self._schema
        meaning = with_value(partial, lack, given.value, schema)
        if analysis.silent and len(analysis.gestures) > 1:  # several taps, for a list
            own = lack_of(meaning, lack.slot, schema)
            if own and schema.intents[own.frame.intent].slots[lack.slot].many:
                more = (Mention("", at=at) for at in range(1, len(analysis.gestures)))
                meaning = with_slot(
                    meaning, own, (*singles(own.frame.slots.get(lack.slot, ())), *more)
                )
        guessed = (given.guessed and not self._offered) or any(
            word.kind == "guess" for word in analysis.words
        )
        guesses = (analysis.transcript,) * guessed
        return [
            bound._replace(cost=given.cost + bound.cost, guesses=guesses + bound.guesses)
            for bound in bind(meaning, schema, analysis.situation.scene, analysis.gestures)
            if not bound.unresolved and not bound.unused and well_formed(bound.meaning, schema)
        ]
