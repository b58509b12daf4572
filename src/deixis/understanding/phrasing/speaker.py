"""Says a meaning as a sentence of its project, and a value as a person would."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deixis.data.meaning import EntityRef, Frame, Point, Scalar, Single, Value, singles
from deixis.data.schema import QUANTITIES, Slot
from deixis.data.utterance import SPEECH, Entity
from deixis.lexicon.describing import (
    day_links,
    entity_name,
    in_words,
    listed,
    said_back,
    stands_alone,
)
from deixis.lexicon.keys import joined
from deixis.lexicon.text import APOSTROPHES, fold
from deixis.understanding.analysis.vocabulary import Situation
from deixis.understanding.phrasing.patterns import Pattern, Shape, spoken
from deixis.understanding.phrasing.phrasebook import Phrasebook
from deixis.understanding.resolution.completion import WANTED
from deixis.understanding.resolution.defaults import stated
from deixis.understanding.usage import BLANK

# On the scale of a pattern's own cost.
APPENDED_COST = (
    2.0  # for a value that has no blank and is added at the end; twice that with no link
)
DROPPED_COST = 1.0  # for the blank of a day or a time that the meaning lacks
MISFIT_COST = 3.0  # for a blank whose example had another kind of words: "make it [warmer]"
AGREEMENT_BONUS = 3.0  # for an example with the same value, whose neighbours must suit that value
_TEMPORAL = frozenset(["date", "time", "duration", "recurrence"])
_SELF_EXPLAINING = frozenset(["date", "recurrence", "entity", "point", "frame"])  # need no label


class Sentence(NamedTuple):
    text: str
    imperative: bool = False


class Speaker:
    """For one situation. Every value of a meaning is said, unless it is its slot's default."""

    def __init__(self, phrasebook: Phrasebook, situation: Situation) -> None:
        self._book, self._situation = phrasebook, situation
        self._schema, self.language = phrasebook.vocabulary.schema, phrasebook.vocabulary.language

    def sentence(self, meaning: Frame) -> Sentence:
        parts = [self._command(command) for command in meaning.commands]
        text = self.language.messages["then"].join(part.text for part in parts)
        return Sentence(text, parts[0].imperative)

    def value(self, slot: str, value: Value, article: bool = False) -> str:
        texts = [
            self._single(slot, single, article) for single in singles(value) if single != WANTED
        ]
        return listed(texts, self.language.messages["and"])

    def entity(self, reference: EntityRef) -> Entity:
        return self._situation.scene.by_id.get(reference.entity) or Entity(reference.entity)

    def names(self, slot: str, value: Scalar) -> list[str]:
        rosters = self._book.rosters(slot, self._situation.context)
        return [name for roster in rosters for name in roster.names.get(value, ())]

    def _single(self, slot: str, value: Single, article: bool) -> str:
        messages, source = self.language.messages, self._schema.sources.get(slot)
        if isinstance(value, Frame):
            return self._command(value).text
        if isinstance(value, EntityRef):
            entity = self.entity(value)
            name = entity_name(entity, self.language)
            common = article and entity.type and not entity.names
            return messages["the"].format(thing=name) if common else name
        if isinstance(value, Point):
            return messages["there"]
        if source and source.closed and not _is_words(value):
            names = [name for name in self.names(slot, value) if name != str(value)]
            if names:
                return max(names, key=len)
        if source and "code" in source.types and isinstance(value, str) and value.isalnum():
            return " ".join(value)  # a voice would read "0093" as ninety-three
        today = self._situation.now.date()
        own = source and said_back(value, source, self.language.code, today)
        return own or in_words(value, self.language)

    def _command(self, whole: Frame) -> Sentence:
        frame = stated(whole)
        slots, patterns = (
            self._schema.intents[frame.intent].slots,
            self._book.patterns(frame.intent),
        )
        needed = [name for name, v in frame.slots.items() if v not in ((), slots[name].default)]
        best: tuple[float, Pattern, list[str]] | None = None
        for shape, own in patterns.by_shape.items():
            # "Lights off" needs an area, and so cannot stand for all the lights.
            wanting = {name for name, value in shape.implied if value == WANTED}
            if not (wanting <= whole.slots.keys() and self._fits(shape, frame)):
                continue
            implied = dict(shape.implied).keys() - wanting
            rest = [n for n in needed if n not in shape.blanks and n not in implied]
            filled = [name for name in frame.slots if name in shape.blanks]
            fixed = APPENDED_COST * sum(2 - (name in patterns.links) for name in rest)
            fixed += MISFIT_COST * len(whole.slots.keys() - frame.slots.keys() - wanting)
            fixed += DROPPED_COST * (len(shape.blanks) - len(filled))
            for pattern in own:
                fits = (self._fit(pattern, name, frame.slots[name])[0] for name in filled)
                cost = fixed + pattern.cost + sum(fits)
                if best is None or cost < best[0]:
                    best = cost, pattern, rest
        _, pattern, rest = best or (0.0, Pattern(0.0, (spoken(frame.intent),), {}, False), needed)
        words, texts = list(pattern.words), dict[str, str]()
        for name in rest:
            clear = not best or not _SELF_EXPLAINING.isdisjoint(slots[name].types)
            words += [*patterns.links.get(name, () if clear else (",", spoken(name))), BLANK + name]
        for name, value in frame.slots.items():
            taught = self._fit(pattern, name, value)[1] if name in pattern.said else ""
            texts[name] = taught or self.value(name, value, article=True)
        return Sentence("".join(self._filled(words, texts)).strip(), pattern.imperative)

    def _fits(self, shape: Shape, frame: Frame) -> bool:
        slots, sources = self._schema.intents[frame.intent].slots, self._schema.sources
        for name in shape.blanks:
            optional = name in slots and not slots[name].required
            droppable = optional and _TEMPORAL.issuperset(sources[name].types)
            if frame.slots.get(name, ()) == () and not droppable:
                return False
        # A value that a gesture or a pen gave the example is implied by none of its words.
        return all(
            value == WANTED
            or (name in frame.slots and str(frame.slots[name]) == value and _is_said(slots[name]))
            for name, value in shape.implied
        )

    def _fit(self, pattern: Pattern, slot: str, value: Value) -> tuple[float, str]:
        """The cost of a value in a blank, and the example's own words if they name it."""
        said, source = pattern.said[slot].split(), self._schema.sources[slot]
        if isinstance(value, Point):
            return MISFIT_COST * (not self.language.places.spans(said)), ""
        if not QUANTITIES.isdisjoint(source.types):
            at = pattern.words.index(BLANK + slot)  # "a [20 minute] timer" takes no plural
            return MISFIT_COST * (at > 0 and pattern.words[at - 1] in self.language.articles), ""
        if not (source.closed and said):
            return 0.0, ""
        entries, _ = self._book.vocabulary.catalogue.look_up(joined(said))
        found = [entry for entry in entries if entry.slot == slot]
        plain = any(entry.name == entry.value for entry in found)
        if same := [entry.name for entry in found if (entry.value,) == singles(value)]:
            after = "".join(pattern.words[pattern.words.index(BLANK + slot) + 1 :][:1])
            # A preposition with no sense of its own belongs to the value, as in "left of".
            governs = (
                after in self.language.idle and self.language.roles.get(after) == "preposition"
            )
            return -AGREEMENT_BONUS * (governs or self.language.gendered), "" if plain else same[0]
        return MISFIT_COST * (not plain), ""

    def _filled(self, words: Sequence[str], texts: dict[str, str]) -> Iterator[str]:
        code, roles = self.language.code, self.language.roles
        for word, after in zip(words, [*words[1:], " "], strict=True):
            if after[0] == BLANK:
                text = texts.get(after[1:], "")
                if not text and roles.get(fold(word)) in ("preposition", "determiner"):
                    continue
                if word in day_links(code) and stands_alone(text, code):
                    continue
            if own := texts.get(word[1:], "") if word[0] == BLANK else word:
                elided = word[0] != BLANK and word[-1] in APOSTROPHES
                yield own if after == "," or elided else own + " "


def _is_said(slot: Slot) -> bool:
    return slot.implied or set(slot.mods) <= {SPEECH}


def _is_words(value: Scalar) -> bool:
    """Whether a value can be said as it stands, unlike "u17" or "light.hall"."""
    return isinstance(value, str) and (" " in value or value.replace("-", "").isalpha())
