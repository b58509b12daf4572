"""Replies, and their fission: what goes to text, to speech and to highlighted entities.

After the Multimodal Output Manager of D'Ulizia's thesis, section 6.2.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, TypeAlias

from deixis.data.limits import MAX_CHARACTERS
from deixis.data.meaning import EntityRef, Frame, Json, Point, Value
from deixis.data.result import Question
from deixis.data.schema import Schema
from deixis.data.utterance import Context, Entity
from deixis.lexicon.describing import entity_name, in_words, said_back
from deixis.lexicon.language import load_language
from deixis.lexicon.units import Sense, senses_at

Channel: TypeAlias = Literal["text", "speech", "highlight"]
TEXT: tuple[Channel, ...] = ("text",)  # what any client can present

_FIELD = re.compile(r"\{\{|\}\}|( ?)\{([^{}]*)\}")
_RAW = ":raw"
_UNITS = {"duration": "s", "percentage": "percent"}  # that the values of these types are in
_LONGEST_UNIT = 40  # characters


@dataclass(frozen=True, slots=True)
class Template:
    """`{name}` stands for a slot or a handler's field, `{name:raw}` for its value as the meaning
    has it, and `{{` for a brace.

    `brief` is spoken in place of `text` when the screen shows the rest.
    """

    text: str
    brief: str | None = None


@dataclass(frozen=True, slots=True)
class Reply:
    """Plain text, never markup. A part that the client cannot present is empty."""

    text: str = ""
    speech: str = ""
    highlight: tuple[str, ...] = ()  # ids of entities
    choices: tuple[str, ...] = ()  # answers to show beside a question

    def to_dict(self) -> Json:
        lists = {"highlight": list(self.highlight), "choices": list(self.choices)}
        return {"text": self.text, "speech": self.speech, **lists}


@dataclass(frozen=True, slots=True)
class Content:
    """What there is to tell, before it is known how."""

    text: str
    brief: str | None = None
    entities: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()


def presented(contents: Sequence[Content], presents: Collection[Channel]) -> Reply | None:
    """None if nothing is left that this client can present."""

    def spoken(content: Content) -> str:
        shown = "text" in presents or ("highlight" in presents and content.entities)
        return content.brief if shown and content.brief is not None else content.text

    entities = dict.fromkeys(entity for content in contents for entity in content.entities)
    reply = Reply(
        _joined(content.text for content in contents) if "text" in presents else "",
        _joined(map(spoken, contents)) if "speech" in presents else "",
        tuple(entities) if "highlight" in presents else (),
        tuple(c for content in contents for c in content.choices) if "text" in presents else (),
    )
    return None if reply == Reply() else reply


def asked(question: Question) -> Content:
    """A choice points out the entities that tell its meanings apart, and any other all it has."""
    each = [entities_of(meaning) for meaning in question.pending.meanings]
    entities = tuple(entity for own in each for entity in own)
    telling = tuple(entity for entity in entities if any(entity not in own for own in each))
    choices = tuple(choice.text for choice in question.choices)
    return Content(question.text, None, telling or entities, choices)


def entities_of(value: object) -> tuple[str, ...]:
    if isinstance(value, Frame):
        return entities_of(tuple(value.slots.values()))
    if isinstance(value, tuple | list):
        return tuple(entity for single in value for entity in entities_of(single))
    return (value.entity,) if isinstance(value, EntityRef) else ()


class Wording:
    """Fills templates, with the names of one scene and the units of one model."""

    def __init__(self, language: str, context: Context, schema: Schema | None = None) -> None:
        self._language, self._sources = load_language(language), schema.sources if schema else {}
        self._entities = {entity.id: entity for entity in context.entities}
        self._today = (context.now or datetime.now()).date()

    def content(
        self, template: Template, slots: Mapping[str, Value], own: Mapping[str, object]
    ) -> Content:
        """`own` are a handler's fields. They are no slots, so they are printed as they are."""
        fields = {**slots, **own}
        said = {name: self._words(v, "" if name in own else name) for name, v in fields.items()}
        said |= {name + _RAW: self._words(value) for name, value in fields.items()}
        brief = None if template.brief is None else self._filled(template.brief, said)
        return Content(self._filled(template.text, said), brief, entities_of((*fields.values(),)))

    def _words(self, value: object, slot: str = "") -> str:
        if isinstance(value, tuple | list):
            return ", ".join(self._words(single, slot) for single in value)
        if isinstance(value, Frame):
            slots = (self._words(own, slot and name) for name, own in value.slots.items())
            return _joined([value.intent.replace("_", " "), *slots])
        if isinstance(value, EntityRef):
            entity = self._entities.get(value.entity) or Entity(value.entity)
            return entity_name(entity, self._language)
        if isinstance(value, Point):
            return f"{round(value.x, 2):.12g}, {round(value.y, 2):.12g}"
        if not isinstance(value, str | int | float):
            return "" if value is None else str(value)
        if source := self._sources.get(slot):
            said = said_back(value, source, self._language.code, self._today)
            return said or in_words(value, self._language)
        return f"{value:.12g}" if isinstance(value, float) else in_words(value, self._language)

    def _filled(self, template: str, words: Mapping[str, str]) -> str:
        """One pass and a plain look-up: `str.format` would let a field reach into objects."""

        def fill(found: re.Match[str]) -> str:
            if found[2] is None:
                return found[0][0]
            name = found[2] + _RAW if self._has_unit(template, found) else found[2]
            own = words.get(name) or words.get(found[2])
            return found[1] + own[:MAX_CHARACTERS] if own else ""

        return _FIELD.sub(fill, template)[:MAX_CHARACTERS].strip()

    def _has_unit(self, template: str, field: re.Match[str]) -> bool:
        """Whether the template gives the slot's own unit, as "{length} seconds" and "${sum}" do."""
        if not (source := self._sources.get(field[2])):
            return False
        types = (_UNITS[kind] for kind in source.types if kind in _UNITS)
        if not (unit := source.unit or next(types, "")):
            return False
        words = self._language.normaliser.words
        before = "" if field[1] else template[: field.start()][-1:]
        for text in (before, template[field.end() :][:_LONGEST_UNIT].partition("{")[0]):
            found = senses_at(("2", *words(text)), 1, self._language.code)
            if found and Sense(unit) in found[0]:
                return True
        return False


def _joined(texts: Iterable[str]) -> str:
    return " ".join(filter(None, texts))
