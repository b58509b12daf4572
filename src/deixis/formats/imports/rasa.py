"""Rasa's NLU training data, in the YAML of its versions 2 and 3."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from deixis.data.errors import InputError, Place
from deixis.formats.imports.documents import required
from deixis.formats.imports.draft import Draft, LeftOut, Sentence, Span
from deixis.formats.json_text import parse_json
from deixis.formats.shapes import quoted
from deixis.formats.yaml_nodes import Fields, Node, Text, fields_of, items_of, text_of

_ENTITY = re.compile(
    r"\[(?P<words>[^][]+)](?:\((?P<label>[^()]+)\)|(?P<json>\{[^{}]*}|\[\s*\{[^][]*]))"
)
_KINDS = ("intent", "synonym", "lookup")


def read_rasa(documents: Sequence[Node], draft: Draft) -> None:
    reader = _Reader(draft)
    for document in documents:
        parts = draft.fields(document, "the file", ("version", "nlu"))
        for block in items_of(parts["nlu"], '"nlu"') if "nlu" in parts else ():
            reader.block(block)
    reader.add_lists()


class _Reader:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.slots: dict[str, dict[str, None]] = {}  # of each entity: one for each role
        self.marked: dict[str, dict[str, str]] = {}  # each entity's values, by their lower case
        self.lookups: dict[str, tuple[Place, list[str]]] = {}
        self.synonyms: list[tuple[str, Place, list[str]]] = []

    def block(self, node: Node) -> None:
        keys = list(fields_of(node, "an entry"))
        kind = next((key for key in _KINDS if key in keys), None)
        if kind is None:
            self.draft.note(node.place, f"this {quoted(keys[0] if keys else '')} is left out")
            return
        fields = self.draft.fields(node, f"the {kind}", (kind, "examples"))
        name = text_of(fields[kind], f"the {kind}").strip()
        lines = list(self._lines(fields["examples"])) if "examples" in fields else []
        if not lines:
            self.draft.note(node.place, f"{quoted(name)} has no examples; left out")
        elif kind == "intent":
            for text, place in lines:
                try:
                    spans = list(self._spans(text, place))
                except LeftOut as reason:
                    self.draft.note(place, f"{reason}, so the example is left out")
                else:
                    self.draft.sentences.append(Sentence(name, spans, place))
        elif kind == "synonym":
            self.synonyms.append((name, node.place, [text for text, _ in lines]))
        else:
            self.lookups.setdefault(name, (node.place, []))[1].extend(text for text, _ in lines)

    def _lines(self, node: Node) -> Iterator[tuple[str, Place]]:
        if not isinstance(node, Text):
            for item in items_of(node, '"examples"'):
                if isinstance(item, Fields):
                    self.draft.fields(item, "the example", ("text",))
                    item = required(item, "text", "the example")
                yield text_of(item, "the example").strip(), item.place
            return
        first = (node.place.line or 1) + (node.style == "|")
        for number, line in enumerate(node.text.split("\n"), first):
            place, text = Place(node.place.source, number), line.strip()
            if text.startswith("-") and text[1:].strip():
                yield text[1:].strip(), place
            elif text:
                self.draft.note(place, 'this is not "- " and an example; left out')

    def _spans(self, text: str, place: Place) -> Iterator[Span]:
        offset = 0
        for found, label in [(own, self._label(own, place)) for own in _ENTITY.finditer(text)]:
            yield Span(text[offset : found.start()])
            offset = found.end()
            entity, value = label["entity"].strip(), label.get("value", "").strip() or None
            name = f"{entity}_{label['role']}" if "role" in label else entity
            slot = self.draft.slot_name(name, place)
            self.slots.setdefault(entity, {})[slot] = None
            stored = value or found["words"].strip()
            self.marked.setdefault(entity, {}).setdefault(stored.lower(), stored)
            for key in sorted(label.keys() - {"entity", "role", "value"}):
                self.draft.note(place, f"the {quoted(key)} of {quoted(found['words'])} is left out")
            yield Span(found["words"], slot, value)
        yield Span(text[offset:])

    def _label(self, found: re.Match[str], place: Place) -> dict[str, str]:
        if found["label"]:
            entity, _, value = found["label"].partition(":")
            return {"entity": entity, "value": value}
        data = parse_json(found["json"], place.source, place.line or 1)
        first, *others = data if isinstance(data, list) else [data]
        if others:
            raise LeftOut(f"{quoted(found['words'])} is several entities")
        if not isinstance(first, dict) or "entity" not in first:
            fix = 'Write it as [words]{"entity": "name"}'
            raise InputError(f"the label of {quoted(found['words'])} has no entity", fix, place)
        if first.get("group") is not None:
            raise LeftOut(f"{quoted(found['words'])} is in a group")
        return {key: str(value) for key, value in first.items() if value is not None}

    def add_lists(self) -> None:
        """A synonym does not name its entity, so it goes to each one that has one of its names."""
        lists = {name: {v.lower(): v for v in own} for name, (_, own) in self.lookups.items()}
        places = {name: place for name, (place, _) in self.lookups.items()}
        named: dict[str, list[tuple[str, list[str]]]] = {}
        for value, place, names in self.synonyms:
            keys = {text.lower() for text in (value, *names)}
            owners = [e for d in (lists, self.marked) for e, own in d.items() if keys & own.keys()]
            if not owners:
                self.draft.note(place, f"no entity has the value {quoted(value)}; left out")
            for entity in dict.fromkeys(owners):
                places.setdefault(entity, place)
                named.setdefault(entity, []).append((value, names))
                for key in keys:
                    lists.get(entity, {}).pop(key, None)
        for entity, place in places.items():
            plain = [(value, list[str]()) for value in lists.get(entity, {}).values()]
            for slot in self.slots.get(entity) or [self.draft.slot_name(entity, place)]:
                for value, names in (*named.get(entity, ()), *plain):
                    self.draft.add_value(slot, value, names)
                self.draft.note(place, f"{quoted(slot)} has a list, so it takes no new values")
