"""Words the questions that Deixis asks in place of guessing, in the model's language."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice
from typing import Literal

from deixis.data.meaning import EntityRef, Frame, Point, Single
from deixis.data.result import Ambiguity, Choice, Question
from deixis.data.schema import Slot
from deixis.data.utterance import Pending
from deixis.lexicon.describing import length, listed
from deixis.lexicon.text import fold
from deixis.lexicon.units import unit_at, unit_names
from deixis.understanding.analysis.vocabulary import Situation
from deixis.understanding.phrasing.contrasts import contrasted
from deixis.understanding.phrasing.patterns import spoken
from deixis.understanding.phrasing.phrasebook import Phrasebook
from deixis.understanding.phrasing.speaker import Speaker
from deixis.understanding.resolution.completion import Lack
from deixis.understanding.resolution.defaults import stated

LIFETIME = 60.0  # seconds for which a question can be answered
MOST_CHOICES = 8
MOST_SPOKEN = 4  # values of a slot that a question may read out


class Asker:
    def __init__(self, phrasebook: Phrasebook, situation: Situation) -> None:
        self._book, self._context = phrasebook, situation.context
        self._schema, self._language = phrasebook.vocabulary.schema, phrasebook.vocabulary.language
        self._speaker, self._messages = Speaker(phrasebook, situation), self._language.messages
        self._expires = round(situation.now.timestamp() + LIFETIME, 3)

    def for_value(self, partial: Frame, lack: Lack, ranged: bool = False) -> Question:
        slot = self._schema.intents[lack.frame.intent].slots[lack.slot]
        options = self._options(lack.slot)
        alone = [Frame(lack.frame.intent, {lack.slot: option}) for option in options]
        texts = [self._speaker.value(lack.slot, option) for option in options]
        texts = texts if len(set(texts)) == len(texts) else contrasted(alone, self._speaker)
        text = self._range(lack.slot, slot) if ranged else slot.question
        text = text or self._wanted(lack, texts)
        pending = Pending("value", (partial,), lack.slot, self._expires, options=options)
        return Question(text, tuple(map(Choice, texts, options)), pending)

    def for_unit(self, partial: Frame, slot: str, amount: float, units: Sequence[int]) -> Question:
        """For a bare number that was given as a duration. `units` are in seconds."""
        texts = [length(amount, unit, self._language.code) for unit in units]
        options = tuple(amount * unit for unit in units)
        pending = Pending("value", (partial,), slot, self._expires, None, options, amount)
        return Question(self._either(texts), tuple(map(Choice, texts, options)), pending)

    def for_choice(self, meanings: Sequence[Frame]) -> Question:
        texts = contrasted(meanings, self._speaker)
        pending = Pending("choice", tuple(meanings), None, self._expires)
        return Question(
            self._either(texts), tuple(map(Choice, texts, map(stated, meanings))), pending
        )

    def for_confirmation(self, meaning: Frame, why: Literal["confirmation", "unsure"]) -> Question:
        sentence = self._speaker.sentence(meaning)
        form = "imperative" if why == "unsure" and sentence.imperative else why
        text = _capitalised(self._messages[f"ask_{form}"].format(command=sentence.text))
        choices = (Choice(self._messages["yes"], True), Choice(self._messages["no"], False))
        return Question(text, choices, Pending("confirmation", (meaning,), None, self._expires))

    def _either(self, texts: Sequence[str]) -> str:
        return self._messages["ask_choice"].format(choices=listed(texts, self._messages["or"]))

    def _wanted(self, lack: Lack, options: Sequence[str]) -> str:
        slots, name = self._schema.intents[lack.frame.intent].slots, spoken(lack.slot)
        name = _capitalised(name) if self._language.capital_nouns else name
        if 1 < len(options) <= MOST_SPOKEN:
            choices = listed(options, self._messages["or"])
            return self._messages["ask_listed"].format(slot=name, choices=choices)
        kind, source = slots[lack.slot].types[0], self._schema.sources[lack.slot]
        if kind == "number" and (things := self._counted(lack)):
            vowel = fold(things[0]) in "aeiou"
            form = self._messages["ask_count_vowel" if vowel else "ask_count"]
        else:
            own = f"ask_{kind}" in self._messages and (kind != "text" or source.dictated)
            form, things = self._messages[f"ask_{kind}" if own else "ask_value"], ""
        text = form.format(slot=name, things=things)
        twins = sum(other.types[0] == kind for other in slots.values()) > 1
        if twins and "{slot}" not in form and fold(things) != fold(name):
            text = text if self._language.capital_nouns else text[:1].lower() + text[1:]
            return self._messages["ask_named"].format(slot=_capitalised(name), question=text)
        return text

    def _counted(self, lack: Lack) -> str:
        """Its unit, the word that follows it in the examples, or its name if that is a unit."""
        unit, language = self._schema.sources[lack.slot].unit, self._language
        if unit:
            return unit_names(language.code).name(unit) or unit
        if counted := self._book.counted(lack.frame.intent, lack.slot):
            return counted
        named = unit_at(language.normaliser.words(spoken(lack.slot)), 0, language)
        return spoken(lack.slot) if named else ""

    def _range(self, name: str, slot: Slot) -> str:
        low, high = (self._speaker.value(name, n or 0) for n in (slot.minimum, slot.maximum))
        form = "between" if slot.maximum is not None else "at_least"
        limits = self._messages["at_most" if slot.minimum is None else form]
        return self._messages["ask_range"].format(
            slot=spoken(name).capitalize(), range=limits.format(low=low, high=high)
        )

    def _options(self, slot: str) -> tuple[Single, ...]:
        """A closed slot's values, if they are few enough to offer."""
        if not self._schema.sources[slot].closed:
            return ()
        rosters = self._book.rosters(slot, self._context)
        values = dict.fromkeys(v for own in rosters for v in islice(own.names, MOST_CHOICES + 1))
        return tuple(values) if len(values) <= MOST_CHOICES else ()


def classify(meanings: Sequence[Frame]) -> Ambiguity:
    """The thesis's classes (section 6.2): of a word, of a sentence's shape, or of a referent."""
    shapes = {tuple((f.intent, *sorted(f.slots)) for f in meaning.frames()) for meaning in meanings}
    values = [
        [v for f in m.frames() for _, v in f.fills() if not isinstance(v, Frame)] for m in meanings
    ]
    differing = {v for own in values for v in own if any(v not in other for other in values)}
    changed = [pair for pair in zip(*values, strict=False) if len(set(pair)) > 1]
    if len(shapes) == 1 and all(isinstance(v, EntityRef | Point) for pair in changed for v in pair):
        return "reference"
    return (
        "lexical"
        if len({len(own) for own in values}) == 1 and len(differing) <= len(meanings)
        else "structural"
    )


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
