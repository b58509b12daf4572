"""Replies, and their fission: what goes to text, to speech and to highlighted entities.

After the Multimodal Output Manager of D'Ulizia's thesis, section 6.2.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from deixis.data.limits import MAX_CHARACTERS
from deixis.data.meaning import EntityRef, Frame, Json, Point, Value
from deixis.data.result import Question
from deixis.data.utterance import Entity
from deixis.lexicon.language import load_language

Channel: TypeAlias = Literal["text", "speech", "highlight"]
TEXT: tuple[Channel, ...] = ("text",)  # what any client can present

_FIELD = re.compile(r"\{\{|\}\}|( ?)\{([^{}]*)\}")


@dataclass(frozen=True, slots=True)
class Template:
    """`{name}` stands for a slot or a handler's field, and `{{` for a brace.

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
    """Fills templates, naming entities as one scene has them."""

    def __init__(self, language: str, entities: Iterable[Entity]) -> None:
        self._language = load_language(language)
        self._entities = {entity.id: entity for entity in entities}

    def content(self, template: Template, fields: Mapping[str, Value | object]) -> Content:
        words = {name: self._words(value)[:MAX_CHARACTERS] for name, value in fields.items()}
        brief = None if template.brief is None else _filled(template.brief, words)
        return Content(_filled(template.text, words), brief, entities_of(tuple(fields.values())))

    def _words(self, value: object) -> str:
        if isinstance(value, tuple | list):
            return ", ".join(map(self._words, value))
        if isinstance(value, Frame):
            return _joined(
                [value.intent.replace("_", " "), *map(self._words, value.slots.values())]
            )
        if isinstance(value, EntityRef):
            return self._name(self._entities.get(value.entity) or Entity(value.entity))
        if isinstance(value, Point):
            return self._words((round(value.x, 2), round(value.y, 2)))
        if isinstance(value, bool):
            return self._language.messages["yes" if value else "no"]
        if isinstance(value, float):
            return f"{value:.12g}"
        return "" if value is None else str(value)

    def _name(self, entity: Entity) -> str:
        if entity.names:
            return entity.names[0]
        traits = [trait for trait in entity.attributes.values() if isinstance(trait, str)]
        words = [*traits, entity.type or entity.id]
        return " ".join(reversed(words) if self._language.adjectives_follow else words)


def _filled(template: str, words: Mapping[str, str]) -> str:
    """One pass and a plain look-up. `str.format` would let a field reach into Python's objects."""

    def fill(found: re.Match[str]) -> str:
        if found[2] is None:
            return found[0][0]
        return found[1] + own if (own := words.get(found[2])) else ""

    return _FIELD.sub(fill, template)[:MAX_CHARACTERS].strip()


def _joined(texts: Iterable[str]) -> str:
    return " ".join(filter(None, texts))
