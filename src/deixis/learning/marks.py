"""Turns inline marks into slot values, so that every example has its whole meaning."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from deixis.data.errors import InputError
from deixis.data.meaning import EntityRef, Frame, Point, Single, Value
from deixis.data.project import Example, Mark, Project, SlotType
from deixis.data.schema import NUMERIC, QUANTITIES
from deixis.lexicon.catalogue import Catalogue, list_entries
from deixis.lexicon.codes import CODE, capitals_of
from deixis.lexicon.keys import joined, phrase_keys
from deixis.lexicon.language import Language
from deixis.lexicon.measures import measures
from deixis.lexicon.quantities import SOME_MOMENT, quantities
from deixis.lexicon.recurrences import RULE

ANY_ENTITY, ANY_POINT = EntityRef("?"), Point(0, 0)  # what `@entity` and `@point` marks teach


def marked_text(example: Example, mark: Mark) -> str:
    stream = example.utterance.inputs[mark.modality]
    assert isinstance(stream, tuple)  # only elements can be marked
    return stream[mark.element].value[mark.start : mark.end]


def declared_types(project: Project, slot: str, intent: str) -> tuple[SlotType, ...]:
    """The slot's types as this intent declares them or, failing that, as any other does."""
    own = [project.intents[intent]] if intent in project.intents else []
    for declaration in (*own, *project.intents.values()):
        if slot in declaration.slots and declaration.slots[slot].types:
            return declaration.slots[slot].types
    return ()


def declared_unit(project: Project, slot: str) -> str:
    """The unit that the slots of this name share, or an empty string."""
    declarations = (own.slots[slot] for own in project.intents.values() if slot in own.slots)
    return next((declaration.unit for declaration in declarations if declaration.unit), "")


class Marks:
    def __init__(self, project: Project, language: Language) -> None:
        self._project, self._language = project, language
        self._lists = Catalogue.of(list_entries(project.values), language)
        marked = [(e, mark) for e in project.examples for mark in e.marks if not mark.type]
        self._wordy = {
            mark.slot
            for example, mark in marked
            if self._quantity(mark.value or marked_text(example, mark), ["number"], example) is None
        }
        for example in project.examples:
            for frame in example.meaning.frames() if example.meaning else ():
                self._wordy.update(slot for slot, v in frame.fills() if isinstance(v, str))

    def completed(self, example: Example) -> Example:
        """A mark for a slot that is written out only says where its words are."""
        if example.meaning is None or not example.marks:
            return example
        written = {slot for frame in example.meaning.frames() for slot in frame.slots}
        found: dict[str, list[Single]] = {}
        for mark in example.marks:
            if mark.slot not in written:
                found.setdefault(mark.slot, []).append(self.value(example, mark))
        slots: dict[str, Value] = {}
        for slot, values in found.items():
            mods = {mark.modality for mark in example.marks if mark.slot == slot}
            redundant = len(set(values)) == 1 and len(mods) == len(values)
            slots[slot] = values[0] if redundant else tuple(values)
        meaning = Frame(example.meaning.intent, {**slots, **example.meaning.slots})
        return replace(example, meaning=meaning)

    def value(self, example: Example, mark: Mark) -> Single:
        assert example.meaning is not None
        text = marked_text(example, mark) if mark.value is None else mark.value
        types = declared_types(self._project, mark.slot, example.meaning.intent)
        types = (mark.type,) if mark.type else types
        if "entity" in types and "text" not in types:
            return ANY_ENTITY
        if "point" in types and "text" not in types:
            return ANY_POINT
        for key in phrase_keys(text, self._language):
            for entry in self._lists.look_up(key)[0]:
                if entry.slot == mark.slot:
                    return entry.value
        if mark.value in ("true", "false") and "text" not in types:
            return mark.value == "true"
        if not types and mark.slot not in self._wordy and mark.slot not in self._project.values:
            types = ("number",)
        if "recurrence" in types and RULE.fullmatch(text):
            return text
        unit = declared_unit(self._project, mark.slot) if "number" in types else ""
        wanted = [kind for kind in types if kind in QUANTITIES]
        if mark.value is not None and NUMERIC.intersection(wanted):
            wanted.append("number")  # as a meaning holds it: `[a while](length:600)`
        if unit and mark.value is None:
            if (amount := self._amount(example, mark, unit)) is not None:
                return amount
            wanted.remove("number")
        if (value := self._quantity(text, wanted, example, unit)) is not None:
            return value
        code = joined(self._language.normaliser.words(text)).replace(" ", "").upper()
        if "code" in types and "text" not in types and CODE.fullmatch(code):
            return code
        if types and "text" not in types:
            kinds = " or ".join(f"{k} in {unit}" if k == "number" and unit else k for k in types)
            raise InputError(
                f"{text!r} is marked as {mark.slot!r}, but does not read as a {kinds}",
                f"Mark only the words of the value, or give it, as in [{text}]({mark.slot}:5)",
                example.place,
            )
        return text.strip()

    def _amount(self, example: Example, mark: Mark, unit: str) -> Single | None:
        """The marked number with its unit, which may stand outside the mark."""
        stream = example.utterance.inputs[mark.modality]
        assert isinstance(stream, tuple)
        tokens = self._language.normaliser.tokens(stream[mark.element].value)
        inside = [n for n, t in enumerate(tokens) if t.start < mark.end and mark.start < t.end]
        for found in measures([token.word for token in tokens], self._language.code, unit):
            if inside and found.start <= inside[0] and inside[-1] < found.end:
                return found.value
        return None

    def _quantity(
        self, text: str, types: Sequence[SlotType], example: Example, unit: str = ""
    ) -> Single | None:
        tokens, now = self._language.normaliser.tokens(text), example.utterance.context.now
        words = [token.word for token in tokens]
        if len(words) == 1 and words[0].startswith("0") and words[0][1:].isdigit():
            types = [kind for kind in types if kind == "code"]  # a number would lose its zeros
        capitals = capitals_of([text[token.start : token.end] for token in tokens])
        code = self._language.code
        for found in quantities(words, code, types, now or SOME_MOMENT, unit, capitals):
            if found.end - found.start == len(words):
                return found.value
        return None
