"""YAML as a tree of nodes that keep their lines, with every scalar as it was typed.

The tree is built from the parser's events, as PyYAML's own composer recurses without a limit
and drops the anchors and comments that show where a phrase was misread.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import yaml

from deixis.data.errors import InputError, Place
from deixis.data.limits import MAX_ALIASED_NODES, MAX_YAML_DEPTH
from deixis.formats.shapes import ShapeError, Trail, quoted, suggestion

QUOTE_IT = "If this is a phrase or a name, quote it"

_NODE_CHARACTERS = 50  # a long scalar costs its readers as much as several short ones
_LINE_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
_UNPRINTABLE = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
# A "#" that is text: "track #5", "to #general", "number # 5", "press #", or after an article.
_HASH_AS_TEXT = re.compile(r"\s(#[^\s#]|#\s\d|#\s*$)|\s+#\d")
_ARTICLE = re.compile(r"(?<!\S)(the|la|le|die|den)$")
_SPECIAL_START = re.compile(r"(?:^\s*(?:- +)*|: +)([\[{*&!@`%|>])")


@dataclass(slots=True)
class Text:
    place: Place
    text: str
    style: str = ""  # the quote or block sign that it began with, if any
    cut: bool = False  # a "#" that is more likely text than a comment ended it

    @property
    def empty(self) -> bool:
        return not self.style and not self.text


@dataclass(slots=True)
class Items:
    place: Place
    items: list[Node] = field(default_factory=list)


@dataclass(slots=True)
class Fields:
    place: Place
    values: dict[str, Node] = field(default_factory=dict)
    keys: dict[str, Text] = field(default_factory=dict)


Node: TypeAlias = Text | Items | Fields


def compose(text: str, name: str) -> Node:
    """The one document of a file. An empty file is an empty scalar."""
    lines = _LINE_BREAK.split(text)
    if found := _UNPRINTABLE.search(text):
        place = Place(name, len(_LINE_BREAK.split(text[: found.start()])))
        raise InputError(f"YAML does not allow the character {found[0]!r}", "Remove it", place)
    events = yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    try:
        return _Composer(events, lines, name).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, lines, name) from None
    except (yaml.YAMLError, ValueError, OverflowError):  # an escape that is no character
        raise InputError("the YAML is malformed", "Check its escapes", Place(name)) from None


class _Composer:
    def __init__(self, events: Iterator[Any], lines: list[str], name: str) -> None:
        self.events, self.lines, self.name = events, lines, name
        self.anchors: dict[str, tuple[Node, int, int]] = {}  # each with its size and its height
        self.unused: dict[str, Place] = {}
        self.size = self.aliased = self.deepest = 0

    def document(self) -> Node:
        root: Node = Text(Place(self.name, 1), "")
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                node = self.node(event, 0)
                if is_empty(root):
                    root = node
                elif not is_empty(node):
                    fix = 'Remove the "---" above, or give each document its own file'
                    raise InputError("a second YAML document starts here", fix, node.place)
        for anchor, place in self.unused.items():
            raise InputError(f"YAML reads {quoted('&' + anchor)} as an anchor", QUOTE_IT, place)
        return root

    def node(self, event: Any, depth: int) -> Node:
        place = Place(self.name, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event.anchor or "", depth, place)
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            raise InputError(f"YAML reads {quoted(event.tag)} as a tag", QUOTE_IT, place)
        size, deepest, self.deepest = self.size, self.deepest, 0
        self.grow(1 + len(getattr(event, "value", "")) // _NODE_CHARACTERS, depth, place)
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = self.scalar(event, place)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Items(place, list(self.children(depth)))
        else:
            node = _fields(self.children(depth), place)
        if event.anchor is not None:
            self.anchors[event.anchor] = node, self.size - size, self.deepest - depth
            if isinstance(node, Text):
                self.unused[event.anchor] = place
        self.deepest = max(deepest, self.deepest)
        return node

    def children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield self.node(event, depth + 1)

    def grow(self, size: int, depth: int, place: Place) -> None:
        self.size, self.deepest = self.size + size, max(self.deepest, depth)
        if depth > MAX_YAML_DEPTH:
            raise InputError("the YAML is nested too deeply", "Flatten it", place)

    def alias(self, anchor: str, depth: int, place: Place) -> Node:
        if anchor not in self.anchors:
            problem = f"YAML reads {quoted('*' + anchor)} as an alias, and it has no anchor"
            raise InputError(problem, QUOTE_IT, place)
        node, size, height = self.anchors[anchor]
        self.unused.pop(anchor, None)
        self.grow(size, depth + height, place)
        self.aliased += size
        if self.aliased > MAX_ALIASED_NODES:
            problem = f"aliases repeat over {MAX_ALIASED_NODES:,} entries"
            raise InputError(problem, "Use fewer aliases within aliases", place)
        return node

    def scalar(self, event: Any, place: Place) -> Text:
        if event.style or event.tag:
            return Text(place, event.value, event.style or '"')
        first, last = event.start_mark.line, event.end_mark.line
        for index in range(first + 1, last + 1):
            if self.lines[index].lstrip().startswith("- "):
                problem = "YAML joins this line to the one above, since it is indented further"
                raise InputError(problem, "Line up the dashes", Place(self.name, index + 1))
        line, end = self.lines[last] if last < len(self.lines) else "", event.end_mark.column
        cut = _HASH_AS_TEXT.match(line, end) or (
            line.startswith(" #", end) and _ARTICLE.search(event.value)
        )
        return Text(place, event.value, cut=bool(cut))


def _fields(children: Iterator[Node], place: Place) -> Fields:
    fields = Fields(place)
    for key in children:
        if not isinstance(key, Text) or not key.text.strip():
            raise InputError("YAML finds a key here that is not a name", QUOTE_IT, key.place)
        if key.text == "<<" and not key.style:
            raise InputError('"<<" merges are not supported', "Write the keys out", key.place)
        if first := fields.keys.get(key.text):
            problem = f"{quoted(key.text)} is given twice, here and on line {first.place.line}"
            raise InputError(problem, "Join the two, or rename one", key.place)
        fields.keys[key.text], fields.values[key.text] = key, next(children)
    return fields


def _syntax_error(error: yaml.MarkedYAMLError, lines: list[str], name: str) -> InputError:
    problem, context = error.problem or "", error.context or ""
    # An open bracket or quote is noticed lines later, so blame the line where it was opened.
    opened = any(word in context for word in ("flow", "quoted", "simple key"))
    mark = (error.context_mark if opened else None) or error.problem_mark
    index = min(mark.line if mark else 0, len(lines) - 1)
    line, place = lines[index], Place(name, index + 1)
    if "\t" in line[: mark.column + 1 if mark else 0] or "tab character" in problem:
        return InputError("YAML does not allow a tab here", "Indent with spaces", place)
    if "nesting depth" in problem:  # newer versions of the C parser have a limit of their own
        return InputError("the YAML is nested too deeply", "Flatten it", place)
    if line.startswith("```"):
        return InputError("a Markdown fence is not YAML", "Remove the ``` lines", place)
    for near in range(index, max(index - 2, -1), -1):
        if re.match(r" *(-|[^\s:]+:)?\xa0", lines[near]):
            problem = "YAML does not take a no-break space for a space"
            return InputError(problem, "Type an ordinary space", Place(name, near + 1))
    if "quoted" in context or re.match(r"""\s*(- +)?(\w+: +)?(["']).*\3\s*[^\s:#]""", line):
        fix = "If this is a phrase, quote it as a whole in single quotes, doubling any within it"
        return InputError(f"YAML cannot read the quoted text ({problem})", fix, place)
    if found := _SPECIAL_START.search(line):
        fix = QUOTE_IT + ("; otherwise check the brackets" if found[1] in "[{" else "")
        return InputError(f'YAML cannot read what starts with "{found[1]}" ({problem})', fix, place)
    if "mapping values" in problem:
        fix = f"{QUOTE_IT}; otherwise check the indentation, and the colon of the line above"
        return InputError('YAML reads the ":" as the end of a key', fix, place)
    fix = 'Check the indentation and the ": " after each key; if this is a phrase, quote it'
    return InputError(f"the YAML is malformed ({problem})", fix, place)


def follow(node: Node, trail: Trail) -> Node:
    """The node as far along the trail as it leads; for the last step of a mapping, the key."""
    for count, step in enumerate(trail, 1):
        if isinstance(node, Fields) and isinstance(step, str) and step in node.values:
            node = node.keys[step] if count == len(trail) else node.values[step]
        elif isinstance(node, Items) and isinstance(step, int) and step < len(node.items):
            node = node.items[step]
        else:
            break
    return node


@contextmanager
def placed(node: Node, skip: int = 1) -> Iterator[None]:
    """Give a line to the errors of a JSON reader, whose trails reach `node` after `skip` steps."""
    try:
        yield
    except ShapeError as error:
        raise error.at(follow(node, error.trail[skip:]).place) from None


def is_empty(node: Node) -> bool:
    return isinstance(node, Text) and not node.style and node.text in ("", "~", "null")


def text_of(node: Node, what: str) -> str:
    """The string that was typed, where a phrase or a name is meant."""
    if not isinstance(node, Text):
        kind = (
            'a list, by its "[" or "-"'
            if isinstance(node, Items)
            else 'a mapping, by its ": " or "{"'
        )
        raise InputError(f"YAML reads {what} as {kind}", QUOTE_IT, node.place)
    if node.cut:
        fix = 'If the "#" belongs to the text, quote it; before a comment, put two spaces'
        raise InputError(f'YAML cuts {what} at the "#"', fix, node.place)
    if not node.text.strip():
        raise InputError(f"{what} is empty", "Fill it in, or remove it", node.place)
    return node.text


def items_of(node: Node, what: str) -> list[Node]:
    if isinstance(node, Items):
        return node.items
    if is_empty(node):
        return []
    raise InputError(f"{what} is not a list", 'Start each entry on a line with "- "', node.place)


def fields_of(node: Node, what: str, known: Collection[str] | None = None) -> Mapping[str, Node]:
    """The entries of a mapping, all of whose keys are `known` if that is given."""
    if is_empty(node):
        return {}
    if not isinstance(node, Fields):
        fix = 'Write each entry as "name: ...", with a space after the colon and no dash before'
        raise InputError(f"{what} is not a mapping", fix, node.place)
    for name, key in node.keys.items():
        if known is not None and name not in known:
            problem = f"{quoted(name)} is not a key of {what}"
            raise InputError(problem, suggestion(name, known), key.place)
    return node.values
