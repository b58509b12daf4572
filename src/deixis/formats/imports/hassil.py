"""The intent files of hassil, which Home Assistant's sentences are written in.

A sentence is carried over with its whole meaning, or else left out with a note.
"""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from deixis.data.errors import InputError, Place
from deixis.data.meaning import Scalar
from deixis.formats.imports.conditions import KEYS, Condition, always_has, read_conditions
from deixis.formats.imports.counterexamples import samples
from deixis.formats.imports.documents import is_true, required
from deixis.formats.imports.draft import Draft, LeftOut
from deixis.formats.imports.templates import Parser, Template, choice, items, wordings
from deixis.formats.marks import SLOT_TYPES
from deixis.formats.shapes import quoted
from deixis.formats.yaml_data import Typing, number
from deixis.formats.yaml_nodes import Fields, Node, Text, fields_of, items_of, text_of
from deixis.grammar.rules import Blank, Item, Rule

_SHARED = ("lists", "expansion_rules")
_CARRIED = ("sentences", "slots", *KEYS, *_SHARED)
_NO_MEANING = ("response", "metadata", "example")  # any other key of a block may bear on it
_RANGE = re.compile(r"(-?\d{1,15})\.\.(-?\d{1,15})(,\d+)?")
Ranges = dict[str, tuple[float, float]]
Fixed = tuple[tuple[str, Scalar], ...]


@dataclass(slots=True)
class _Scope:
    """The lists and rules that a block of sentences sees."""

    lists: dict[str, Node] = field(default_factory=dict)
    rules: dict[str, Node] = field(default_factory=dict)
    conditions: tuple[Condition, ...] = ()
    parsed: dict[object, tuple[Template, Ranges] | None] = field(default_factory=dict)
    sampled: dict[str, Template] = field(default_factory=dict)  # with words for their blanks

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
    reader.add_lists()
    for name, node in (*scope.lists.items(), *scope.rules.items()):
        if id(node) not in reader.taken:
            draft.note(node.place, f"no sentence uses {quoted(name)}; left out")


def _scalar(node: Node) -> Scalar | None:
    value = Typing().value(node, "", None) if isinstance(node, Text) else None
    return value if isinstance(value, str | int | float) else None


def _fixed(block: Mapping[str, Node]) -> Fixed:
    sets = []
    for slot, node in fields_of(block["slots"], '"slots"').items() if "slots" in block else ():
        if (value := _scalar(node)) is None:
            raise LeftOut(f"{quoted(slot)} is not one plain value")
        sets.append((slot, value))
    return tuple(sets)


def _context(entry: Node) -> Mapping[str, Node]:
    node = entry.values.get("context") if isinstance(entry, Fields) else None
    return fields_of(node, '"context"') if node else {}


def _stand_ins(name: str, node: Node | None) -> list[Node]:
    """Words for a list: an entry for each of its contexts, the top of its range, or its name."""
    fields = node.values if isinstance(node, Fields) else {}
    if "range" in fields:
        return [required(fields["range"], "to", "the range")]
    ways: dict[object, Node] = {}
    for entry in items_of(fields["values"], '"values"') if "values" in fields else ():
        kind = tuple((key, _scalar(value)) for key, value in _context(entry).items())
        words = required(entry, "in", "the value") if isinstance(entry, Fields) else entry
        ways.setdefault(kind, words)
    found = _RANGE.fullmatch(name)
    return list(ways.values()) or [
        Text(Place(""), found[2] if found else re.sub(r"[\W_]", " ", name))
    ]


def _source_of(item: Item) -> str:
    return item.symbol.source if isinstance(item.symbol, Blank) else ""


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
        self.sources: dict[tuple[int, tuple[Condition, ...]], str] = {}
        self.entries: dict[str, list[Node]] = {}  # of each source
        self.settled: dict[str, set[str]] = {}  # the keys of the context that each source decides

    def block(self, intent: str, node: Node, scope: _Scope) -> None:
        fields = self.draft.fields(node, "the block", _CARRIED)
        scope = scope.widened(fields)
        for sentence in items_of(required(node, "sentences", "the block"), '"sentences"'):
            try:
                if unknown := [key for key in fields if key not in (*_CARRIED, *_NO_MEANING)]:
                    raise LeftOut(f"it depends on {quoted(unknown[0])}")
                narrowed = replace(scope, conditions=read_conditions(fields))
                self._sentence(intent, sentence, narrowed, _fixed(fields))
                if narrowed.conditions:
                    self._doubt(sentence, scope)
            except LeftOut as reason:
                self.draft.note(sentence.place, f"{reason}, so the sentence is left out")
                self._doubt(sentence, scope)
            except InputError as error:
                raise error.at(sentence.place) from None

    def _sentence(self, intent: str, node: Node, scope: _Scope, sets: Fixed) -> None:
        ranges: Ranges = {}
        template = self._parsed(node, scope, ranges, 0)
        for key, _, _ in scope.conditions:
            if not always_has(template, partial(self._settles, key)):
                raise LeftOut(f"no list gives the context's {quoted(key)}")
        body = items(template, self.book, node.place)
        self.book.add(Rule(self.book.commands[intent], body, intent=intent, sets=sets))
        for slot, (low, high) in ranges.items():
            slots = self.draft.slots.setdefault(intent, {})
            old = slots.setdefault(slot, {"type": "number", "min": low, "max": high})
            if (old.setdefault("min", low), old.setdefault("max", high)) != (low, high):
                old |= {"min": min(old["min"], low), "max": max(old["max"], high)}
                self.draft.note(node.place, f"the ranges of {quoted(slot)} are joined")

    def _doubt(self, sentence: Node, scope: _Scope) -> None:
        """Gives the draft some wordings of a sentence that is not carried over in full."""

        def parsed(node: Node, depth: int) -> Template:
            return Parser(text_of(node, "the template"), resolve, self.book).group("", depth)

        def resolve(token: str, depth: int) -> Template:
            name = token[1:-1].partition(":")[0].strip()
            if token not in scope.sampled:
                if token.startswith("<") and name in scope.rules:
                    scope.sampled[token] = parsed(scope.rules[name], depth)
                else:
                    ways = _stand_ins(name, scope.lists.get(name))
                    scope.sampled[token] = choice([parsed(way, depth) for way in ways])
            return scope.sampled[token]

        self.draft.incomplete = True
        self.draft.doubtful += samples(parsed(sentence, 0))

    def _settles(self, key: str, item: Item) -> bool:
        return key in self.settled.get(_source_of(item), ())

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
        if (key := (name, scope.conditions)) not in scope.parsed:
            scope.parsed[key], own = None, Ranges()
            self.taken.add(id(scope.rules[name]))
            try:
                inner = self._parsed(scope.rules[name], scope, own, depth)
            finally:
                del scope.parsed[key]
            parts = inner.parts if inner.choice and not inner.name else [inner]
            scope.parsed[key] = choice(parts, name), own
        if (parsed := scope.parsed[key]) is None:
            raise InputError(f"{quoted(token)} leads back to itself", "Remove the cycle")
        ranges.update(parsed[1])
        return parsed[0]

    def _blank(self, label: str, scope: _Scope, ranges: Ranges, place: Place) -> Item:
        name, _, slot = label.partition(":")
        if (slot or name).startswith("@"):
            raise LeftOut(f"{quoted(label)} is a capture")
        slot = self.draft.slot_name(slot or name, place)
        if found := _RANGE.fullmatch(name):
            low, high = sorted([int(found[1]), int(found[2])])
            if found[3]:
                self.draft.note(place, f"the step of {quoted(label)} is left out")
            return _ranged(slot, (low, high), ranges)
        if (node := scope.lists.get(name)) is None:
            if name not in self.draft.values:  # a spreadsheet may have it
                raise LeftOut(f"no list defines {quoted(name)}")
            return Item(Blank(name), slot)
        self.taken.add(id(node))
        fields = self.draft.fields(node, quoted(name), ("values", "range", "wildcard"))
        if "range" in fields:
            return _ranged(slot, self._range(fields["range"]), ranges)
        if is_true(fields.get("wildcard"), False):
            return Item(Blank("text"), slot)
        return Item(Blank(self._source(name, node, scope.conditions)), slot)

    def _range(self, node: Node) -> tuple[float, float]:
        fields = self.draft.fields(node, "the range", ("from", "to", "type", "multiplier"))
        if "multiplier" in fields and number(fields["multiplier"]) != 1:
            raise LeftOut("its range has a multiplier")
        low, high = (number(required(node, key, "the range")) for key in ("from", "to"))
        if not (isinstance(low, int | float) and isinstance(high, int | float) and low <= high):
            fix = 'Give two numbers, with "from" the lower'
            raise InputError("the range is malformed", fix, node.place)
        return low, high

    def _source(self, name: str, node: Node, conditions: tuple[Condition, ...]) -> str:
        """The name of the list in the project. A block's own or a narrowed one gets a new name."""
        entries = items_of(required(node, "values", quoted(name)), '"values"')
        keys = {key for entry in entries for key in _context(entry)} if conditions else set()
        own = tuple(condition for condition in conditions if condition.key in keys)
        if (id(node), own) not in self.sources:
            entries = [entry for entry in entries if all(c.admits(_context(entry)) for c in own)]
            if not entries:
                raise LeftOut(f"no value of {quoted(name)} fits it")
            source = self.draft.slot_name(name, node.place)
            if own or source in self.entries or source in ("number", "text"):
                source = f"{source}_{len(self.sources) + 1}"
            self.sources[id(node), own] = source
            self.entries[source], self.settled[source] = entries, {c.key for c in own}
        return self.sources[id(node), own]

    def add_lists(self) -> None:
        """Adds the lists of the sentences that were carried over."""
        used = {_source_of(item) for rule in self.book.rules for item in rule.body}
        for source, entries in self.entries.items():
            if source not in used:
                continue
            for entry in entries:
                try:
                    self._add_entry(source, entry)
                except InputError as error:
                    raise error.at(entry.place) from None

    def _add_entry(self, source: str, node: Node) -> None:
        out = None
        if isinstance(node, Fields):
            out = self.draft.fields(node, "the value", ("in", "out", "context")).get("out")
            node = required(node, "in", "the value")
        template = Parser(text_of(node, "the value"), _refuse, self.book).group()
        texts = ("".join(map(str, wording)) for wording in wordings(template, self.book))
        names = [" ".join(text.split()) for text in texts if text.strip()]
        value = _scalar(out) if out else None
        if out and value in (None, ""):
            self.draft.note(out.place, '"out" is not one plain value; the entry is left out')
            return
        for name in names:
            self.draft.add_value(source, name if value is None else value, [name])


def _refuse(token: str, depth: int) -> Template:
    raise InputError(f"a list's entry refers to {quoted(token)}", "Write its words out")
