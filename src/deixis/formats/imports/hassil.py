"""The intent files of hassil, which Home Assistant's sentences are written in."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from deixis.data.errors import InputError, Place
from deixis.data.meaning import Scalar
from deixis.formats.imports.documents import is_true, required
from deixis.formats.imports.draft import Draft
from deixis.formats.imports.templates import Parser, Template, choice, items, wordings
from deixis.formats.marks import SLOT_TYPES
from deixis.formats.shapes import quoted
from deixis.formats.yaml_data import Typing, number
from deixis.formats.yaml_nodes import Fields, Node, Text, fields_of, items_of, text_of
from deixis.grammar.rules import Blank, Item, Rule

_SHARED = ("lists", "expansion_rules")
_RANGE = re.compile(r"(-?\d{1,15})\.\.(-?\d{1,15})(,\d+)?")
Ranges = dict[str, tuple[float, float]]


@dataclass(slots=True)
class _Scope:
    """The lists and rules that a block of sentences sees."""

    lists: dict[str, Node] = field(default_factory=dict)
    rules: dict[str, Node] = field(default_factory=dict)
    parsed: dict[str, tuple[Template, Ranges] | None] = field(default_factory=dict)

    def widened(self, fields: Mapping[str, Node]) -> _Scope:
        lists, rules = (fields_of(fields[k], quoted(k)) if k in fields else {} for k in _SHARED)
        return _Scope({**self.lists, **lists}, {**self.rules, **rules}) if lists or rules else self


def read_hassil(documents: Sequence[Node], draft: Draft) -> None:
    reader, scope = _Reader(draft), _Scope()
    files = [draft.fields(d, "the file", ("language", "intents", *_SHARED)) for d in documents]
    for fields in files:
        scope = scope.widened(fields)
        if tag := fields.get("language"):
            draft.speaks(text_of(tag, "the language"), tag.place)
    for intents in (fields["intents"] for fields in files if "intents" in fields):
        for intent, node in fields_of(intents, '"intents"').items():
            draft.fields(node, quoted(intent), ("data",))
            draft.rulebook.command(intent, node.place)
            for block in items_of(required(node, "data", quoted(intent)), '"data"'):
                reader.block(intent, block, scope)
    for name, node in (*scope.lists.items(), *scope.rules.items()):
        if id(node) not in reader.taken:
            draft.note(node.place, f"no sentence uses {quoted(name)}; left out")


def _scalar(node: Node) -> Scalar | None:
    value = Typing().value(node, "", None) if isinstance(node, Text) else None
    return value if isinstance(value, str | int | float) else None


def _ranged(slot: str, bounds: tuple[float, float], ranges: Ranges) -> Item:
    """A blank keeps to the range declared under its own name, unless that name is a type's."""
    source = f"{slot}_number" if slot in SLOT_TYPES else slot
    low, high = ranges.get(slot, bounds)
    ranges[slot] = ranges[source] = min(low, bounds[0]), max(high, bounds[1])
    return Item(Blank(source), slot)


class _Reader:
    def __init__(self, draft: Draft) -> None:
        self.draft, self.book = draft, draft.rulebook
        self.taken: set[int] = set()  # the identities of the lists and rules that are used
        self.sources: dict[int, str] = {}

    def block(self, intent: str, node: Node, scope: _Scope) -> None:
        fields = self.draft.fields(node, "the block", ("sentences", "slots", *_SHARED))
        scope, sets = scope.widened(fields), []
        for slot, own in fields_of(fields["slots"], '"slots"').items() if "slots" in fields else ():
            if (value := _scalar(own)) is None:
                self.draft.note(own.place, f"{quoted(slot)} is not one plain value; left out")
            else:
                sets.append((slot, value))
        for sentence in items_of(required(node, "sentences", "the block"), '"sentences"'):
            ranges: Ranges = {}
            try:
                template = self._parsed(sentence, scope, ranges, 0)
                body = items(template, self.book, sentence.place)
            except InputError as error:
                raise error.at(sentence.place) from None
            self.book.add(Rule(self.book.commands[intent], body, intent=intent, sets=tuple(sets)))
            for slot, (low, high) in ranges.items():
                slots = self.draft.slots.setdefault(intent, {})
                old = slots.setdefault(slot, {"type": "number", "min": low, "max": high})
                if (old.setdefault("min", low), old.setdefault("max", high)) != (low, high):
                    old |= {"min": min(old["min"], low), "max": max(old["max"], high)}
                    self.draft.note(sentence.place, f"the ranges of {quoted(slot)} are joined")

    def _parsed(self, node: Node, scope: _Scope, ranges: Ranges, depth: int) -> Template:
        resolve = partial(self._resolved, scope, ranges, node.place)
        try:
            return Parser(text_of(node, "the template"), resolve, self.book).group("", depth)
        except InputError as error:
            raise error.at(node.place) from None

    def _resolved(
        self, scope: _Scope, ranges: Ranges, place: Place, token: str, depth: int
    ) -> Template:
        name = token[1:-1].strip()
        if token.startswith("{"):
            return Template(self._blank(name, scope, ranges, place))
        if name not in scope.rules:
            fix = 'Add it to "expansion_rules", or also import the file that has it'
            raise InputError(f"no rule defines {quoted(token)}", fix)
        if name not in scope.parsed:
            scope.parsed[name], own = None, Ranges()
            self.taken.add(id(scope.rules[name]))
            inner = self._parsed(scope.rules[name], scope, own, depth)
            parts = inner.parts if inner.choice and not inner.name else [inner]
            scope.parsed[name] = choice(parts, name), own
        if (parsed := scope.parsed[name]) is None:
            raise InputError(f"{quoted(token)} leads back to itself", "Remove the cycle")
        ranges.update(parsed[1])
        return parsed[0]

    def _blank(self, label: str, scope: _Scope, ranges: Ranges, place: Place) -> Item:
        name, _, slot = label.partition(":")
        if (slot or name).startswith("@"):
            self.draft.note(place, f"the capture {quoted(label)} becomes a slot")
        name = name.lstrip("@")
        slot = self.draft.slot_name(slot.lstrip("@") or name, place)
        if found := _RANGE.fullmatch(name):
            low, high = sorted([int(found[1]), int(found[2])])
            if found[3]:
                self.draft.note(place, f"the step of {quoted(label)} is left out")
            return _ranged(slot, (low, high), ranges)
        if (node := scope.lists.get(name)) is None:
            note = f"no list defines {quoted(name)}, so {quoted(slot)} takes any words"
            self.draft.note(Place(place.source), note)
            return Item(Blank("text" if slot in SLOT_TYPES else slot), slot)
        self.taken.add(id(node))
        fields = self.draft.fields(node, quoted(name), ("values", "range", "wildcard"))
        if "range" in fields:
            return _ranged(slot, self._range(fields["range"]), ranges)
        if is_true(fields.get("wildcard"), False):
            return Item(Blank("text"), slot)
        return Item(Blank(self._source(name, node)), slot)

    def _range(self, node: Node) -> tuple[float, float]:
        self.draft.fields(node, "the range", ("from", "to", "type"))
        low, high = (number(required(node, key, "the range")) for key in ("from", "to"))
        if not (isinstance(low, int | float) and isinstance(high, int | float) and low <= high):
            fix = 'Give two numbers, with "from" the lower'
            raise InputError("the range is malformed", fix, node.place)
        return low, high

    def _source(self, name: str, node: Node) -> str:
        """The name of the list in the project, where a block's own list needs one of its own."""
        if id(node) not in self.sources:
            source = self.draft.slot_name(name, node.place)
            if source in self.sources.values() or source in ("number", "text"):
                source = f"{source}_{len(self.sources) + 1}"
            self.sources[id(node)] = source
            for entry in items_of(required(node, "values", quoted(name)), '"values"'):
                try:
                    self._add_entry(source, entry)
                except InputError as error:
                    raise error.at(entry.place) from None
        return self.sources[id(node)]

    def _add_entry(self, source: str, node: Node) -> None:
        out = None
        if isinstance(node, Fields):
            out = self.draft.fields(node, "the value", ("in", "out")).get("out")
            node = required(node, "in", "the value")
        template = Parser(text_of(node, "the value"), _refuse, self.book).group()
        texts = ("".join(map(str, wording)) for wording in wordings(template, self.book))
        names = [" ".join(text.split()) for text in texts if text.strip()]
        value = _scalar(out) if out else None
        if out and value in (None, ""):
            self.draft.note(out.place, '"out" is not one plain value; the words stand for it')
        for name in names:
            self.draft.add_value(source, name if value is None or value == "" else value, [name])


def _refuse(token: str, depth: int) -> Template:
    raise InputError(f"a list's entry refers to {quoted(token)}", "Write its words out")
