"""The data sets of Snips NLU, in YAML and in JSON."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from deixis.data.errors import Place
from deixis.formats.imports.documents import is_true, required
from deixis.formats.imports.draft import Draft, Sentence, Span
from deixis.formats.shapes import quoted
from deixis.formats.yaml_nodes import Items, Node, Text, fields_of, items_of, text_of

_SLOT = re.compile(r"\[(?P<slot>[^][:]+)(?::(?P<entity>[^][]+))?](?:\((?P<words>[^()]*)\))?")
_TYPES: Mapping[str, object] = {
    "snips/number": "number",
    "snips/ordinal": "ordinal",
    "snips/percentage": "percentage",
    "snips/duration": "duration",
    "snips/date": "date",
    "snips/time": "time",
    "snips/datetime": ["date", "time"],
}
_OPTIONS = ("automatically_extensible", "use_synonyms", "matching_strictness")


class _Entity(NamedTuple):
    place: Place
    values: list[list[str]]  # each with its synonyms after it
    extensible: bool


def read_snips(documents: Sequence[Node], draft: Draft) -> None:
    reader = _Reader(draft)
    # Entities come first, since an utterance may leave its words for them to supply.
    for document in documents:
        fields = fields_of(document, "the document")
        if "type" not in fields:
            for name, node in fields_of(required(document, "entities", "it"), "entities").items():
                reader.entity(name, node, "data")
        elif text_of(fields["type"], "the type") == "entity":
            reader.entity(_name(document), document, "values")
    for document in documents:
        fields = fields_of(document, "the document")
        if "type" not in fields:
            reader.json_intents(document)
        elif (kind := text_of(fields["type"], "the type")) == "intent":
            reader.yaml_intent(document)
        elif kind != "entity":
            draft.note(document.place, f"this {quoted(kind)} is left out")
    reader.add_lists()


def _name(node: Node) -> str:
    return text_of(required(node, "name", "this entry"), "the name").strip()


def _texts(node: Node) -> list[str]:
    return [
        text_of(n, "a value").strip() for n in (node.items if isinstance(node, Items) else [node])
    ]


class _Reader:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.entities: dict[str, _Entity] = {}
        self.uses: dict[tuple[str, str], dict[str, Place]] = {}  # by slot and entity: the intents
        self.turns: Counter[str] = Counter()

    def entity(self, name: str, node: Node, key: str) -> None:
        fields = self.draft.fields(node, quoted(name), ("type", "name", key, *_OPTIONS))
        values = []
        for entry in items_of(fields[key], quoted(key)) if key in fields else ():
            if key == "values":
                values.append(_texts(entry))
            else:
                more = self.draft.fields(entry, "a value", ("value", "synonyms")).get("synonyms")
                first = _texts(required(entry, "value", "a value"))
                values.append(first + (_texts(more) if more else []))
        if not is_true(fields.get("use_synonyms"), True):
            values = [[text] for texts in values for text in texts]
        strictness = fields.get("matching_strictness")
        if isinstance(strictness, Text) and strictness.text not in ("1", "1.0"):
            self.draft.note(strictness.place, f"the strictness of {quoted(name)} is left out")
        extensible = is_true(fields.get("automatically_extensible"), True)
        self.entities[name] = _Entity(node.place, list(filter(None, values)), extensible)

    def yaml_intent(self, node: Node) -> None:
        fields = self.draft.fields(node, "the intent", ("type", "name", "slots", "utterances"))
        intent, entities = _name(node), {}
        for own in items_of(fields["slots"], '"slots"') if "slots" in fields else ():
            self.draft.fields(own, "the slot", ("name", "entity"))
            entities[_name(own)] = text_of(required(own, "entity", "the slot"), "the entity")
        lines = [(text_of(n, "the utterance"), n.place) for n in self._utterances(node, intent)]
        for found in (found for text, _ in lines for found in _SLOT.finditer(text)):
            if found["entity"]:
                entities.setdefault(found["slot"], found["entity"])
        for text, place in lines:
            spans, offset = [], 0
            for found in _SLOT.finditer(text):
                slot, entity = found["slot"], entities.get(found["slot"], found["slot"])
                spans.append(Span(text[offset : found.start()]))
                spans.append(self._span(intent, slot, entity, found["words"], place))
                offset = found.end()
            self._add(Sentence(intent, [*spans, Span(text[offset:])], place))

    def json_intents(self, node: Node) -> None:
        fields = self.draft.fields(node, "the data set", ("language", "intents", "entities"))
        if tag := fields.get("language"):
            self.draft.speaks(text_of(tag, "the language"), tag.place)
        for key, own in fields_of(required(node, "intents", "the file"), '"intents"').items():
            intent = text_of(Text(own.place, key), "the intent's name").strip()
            self.draft.fields(own, "the intent", ("utterances",))
            for one in self._utterances(own, intent):
                chunks = items_of(required(one, "data", "the utterance"), '"data"')
                self._add(Sentence(intent, [self._chunk(intent, c) for c in chunks], one.place))

    def _utterances(self, node: Node, intent: str) -> list[Node]:
        found = items_of(required(node, "utterances", "the intent"), '"utterances"')
        if not found:
            self.draft.note(node.place, f"{quoted(intent)} has no examples; left out")
        return found

    def _chunk(self, intent: str, node: Node) -> Span:
        fields = self.draft.fields(node, "the chunk", ("text", "entity", "slot_name"))
        text = fields.get("text")
        words = text.text if isinstance(text, Text) and (text.style or text.text != "null") else ""
        names = [text_of(fields[key], key) for key in ("slot_name", "entity") if key in fields]
        return self._span(intent, names[0], names[-1], words, node.place) if names else Span(words)

    def _span(self, intent: str, name: str, entity: str, words: str | None, place: Place) -> Span:
        slot = self.draft.slot_name(name, place)
        self.uses.setdefault((slot, entity), {}).setdefault(intent, place)
        if not words and entity in self.entities and (values := self.entities[entity].values):
            words = values[self.turns[entity] % len(values)][0]
            self.turns[entity] += 1
        return Span(words or "", slot)

    def _add(self, sentence: Sentence) -> None:
        if bare := [span.slot for span in sentence.spans if span.slot and not span.text.strip()]:
            self.draft.note(sentence.place, f"{quoted(bare[0])} has no words here; left out")
        else:
            self.draft.sentences.append(sentence)

    def add_lists(self) -> None:
        for (slot, name), intents in self.uses.items():
            entity = self.entities.get(name)
            if name in _TYPES:
                for intent in intents:
                    self.draft.slots.setdefault(intent, {})[slot] = {"type": _TYPES[name]}
            elif name.startswith("snips/"):
                place = next(iter(intents.values()))
                self.draft.note(place, f"there is no {quoted(name)}, so {quoted(slot)} is text")
            elif entity and entity.values:
                for value, *names in entity.values:
                    self.draft.add_value(slot, value, names)
                if entity.extensible:
                    note = f"{quoted(slot)} has a list, so it takes no new values"
                    self.draft.note(entity.place, note)
        taken = {name for _, name in self.uses}
        for name, entity in self.entities.items():
            if name not in taken and entity.values:
                self.draft.note(entity.place, f"no slot takes {quoted(name)}; left out")
