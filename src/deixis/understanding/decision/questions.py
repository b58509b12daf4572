"""Words the questions that Deixis asks in place of guessing, in the model's language."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice
from typing import Literal

from deixis.data.meaning import SEQUENCE, EntityRef, Frame, Point, Single, Value, singles
from deixis.data.result import Ambiguity, Choice, Question
from deixis.data.schema import NUMERIC
from deixis.data.utterance import Pending
from deixis.lexicon.describing import said_back
from deixis.lexicon.text import name_words
from deixis.understanding.analysis.vocabulary import Situation, Vocabulary
from deixis.understanding.resolution.completion import Lack

LIFETIME = 60.0  # seconds for which a question can be answered
MOST_CHOICES = 8


class Asker:
    def __init__(self, vocabulary: Vocabulary, situation: Situation) -> None:
        self._vocabulary, self._situation, self._messages = (
            vocabulary,
            situation,
            vocabulary.language.messages,
        )
        self._expires = round(situation.now.timestamp() + LIFETIME, 3)

    def for_value(self, partial: Frame, lack: Lack, ranged: bool = False) -> Question:
        slot = self._vocabulary.schema.intents[lack.frame.intent].slots[lack.slot]
        kind = slot.types[0] if f"ask_{slot.types[0]}" in self._messages else "value"
        kind = "number" if kind == "value" and slot.types[0] in NUMERIC else kind
        text = slot.question or self._messages[f"ask_{kind}"].format(slot=_spoken(lack.slot))
        if ranged:
            form = (
                "at_most"
                if slot.minimum is None
                else "at_least"
                if slot.maximum is None
                else "between"
            )
            limits = self._messages[form].format(
                low=f"{slot.minimum or 0:g}", high=f"{slot.maximum or 0:g}"
            )
            text = self._messages["ask_range"].format(
                slot=_spoken(lack.slot).capitalize(), range=limits
            )
        return Question(
            text, self._listed(lack.slot), Pending("value", (partial,), lack.slot, self._expires)
        )

    def for_choice(self, meanings: Sequence[Frame]) -> Question:
        texts = self.differences(meanings)
        listed = f"{', '.join(texts[:-1])} {self._messages['or']} {texts[-1]}"
        entities = classify(meanings) == "reference" and len(set(texts)) < len(texts)
        text = self._messages["ask_entity" if entities else "ask_choice"].format(choices=listed)
        choices = tuple(map(Choice, texts, meanings))
        return Question(text, choices, Pending("choice", tuple(meanings), None, self._expires))

    def for_confirmation(self, meaning: Frame, why: Literal["confirmation", "unsure"]) -> Question:
        text = self._messages[f"ask_{why}"].format(command=self.described(meaning))
        text = text[:1].upper() + text[1:]
        choices = (Choice(self._messages["yes"], True), Choice(self._messages["no"], False))
        return Question(text, choices, Pending("confirmation", (meaning,), None, self._expires))

    def differences(self, meanings: Sequence[Frame]) -> list[str]:
        """Each meaning, by what tells it from the others."""
        if len({meaning.intent for meaning in meanings}) > 1 or meanings[0].intent == SEQUENCE:
            return [self.described(meaning) for meaning in meanings]
        named = len({frozenset(meaning.slots) for meaning in meanings}) > 1
        texts = []
        for meaning in meanings:
            own = [
                (n, v)
                for n, v in meaning.slots.items()
                if any(o.slots.get(n) != v for o in meanings)
            ]
            parts = [
                f"{_spoken(n)} {self._of_slot(n, v)}" if named else self._of_slot(n, v)
                for n, v in own
            ]
            texts.append(" ".join(parts) or self.described(meaning))
        return texts

    def described(self, value: Value) -> str:
        return ", ".join(map(self._described, singles(value)))

    def _of_slot(self, slot: str, value: Value) -> str:
        source, code = self._vocabulary.schema.sources.get(slot), self._vocabulary.language.code
        texts = []
        for single in singles(value):
            declared = (
                source and isinstance(single, str | int | float) and said_back(single, source, code)
            )
            texts.append(declared or self._described(single))
        return ", ".join(texts)

    def _described(self, value: Single) -> str:
        if isinstance(value, Frame):
            name = "" if value.intent == SEQUENCE else _spoken(value.intent)
            return " ".join([name, *(self._of_slot(*pair) for pair in value.slots.items())]).strip()
        if isinstance(value, EntityRef):
            entity = self._situation.scene.by_id.get(value.entity)
            if entity is None:
                return value.entity
            traits = [str(v) for v in entity.attributes.values() if not isinstance(v, bool)]
            words = [*traits, entity.names[0] if entity.names else entity.type or entity.id]
            return " ".join(
                reversed(words) if self._vocabulary.language.adjectives_follow else words
            )
        if isinstance(value, bool):
            return self._messages["yes" if value else "no"]
        return f"{value.x:g}, {value.y:g}" if isinstance(value, Point) else str(value)

    def _listed(self, slot: str) -> tuple[Choice, ...]:
        """A closed slot's values, if they are few enough to offer."""
        if not self._vocabulary.schema.sources[slot].closed:
            return ()
        values: dict[Single, None] = {}
        for catalogue in filter(None, (self._situation.catalogue, self._vocabulary.catalogue)):
            own = (v for s, v in zip(catalogue.slots, catalogue.values, strict=True) if s == slot)
            values.update(dict.fromkeys(islice(own, 20 * MOST_CHOICES)))
        few = len(values) <= MOST_CHOICES
        return tuple(Choice(self.described(value), value) for value in values) if few else ()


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


def _spoken(name: str) -> str:
    return " ".join(name_words(name)) or name
