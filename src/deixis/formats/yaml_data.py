"""From YAML nodes to the plain data that the JSON readers take.

A scalar's type depends on where it stands: `12` is text in a phrase and a number in `start`.
"""

from __future__ import annotations

import re
from collections.abc import Mapping, Set
from dataclasses import dataclass, field

from deixis.data.meaning import Scalar
from deixis.data.project import SlotType
from deixis.formats.shapes import quoted
from deixis.formats.yaml_nodes import Fields, Items, Node, Text, is_empty, text_of

_DECIMAL = re.compile(r"-?(0|[1-9][0-9]{0,300})(\.[0-9]+)?")
_ANY_NUMBER = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?")
_NUMERIC_KEYS = frozenset(
    {"start", "end", "confidence", "position", "size", "polygon", "salience", "expires", "point",
     "strokes", "track"}
)  # fmt: skip
_OPTIONAL_KEYS = frozenset(
    {"context", "entities", "values", "attributes", "history", "now", "allowed", "expected",
     "pending", "defaults", "slot", "role", "coop"}
)  # fmt: skip
_NUMERIC_TYPES = frozenset({"number", "ordinal", "percentage", "duration"})


def number(node: Node) -> object:
    """Where only numbers make sense, any spelling of one will do."""
    if isinstance(node, Items):
        return [number(item) for item in node.items]
    if isinstance(node, Fields):
        return {}
    if _DECIMAL.fullmatch(node.text):
        return _literal(node.text)
    if _ANY_NUMBER.fullmatch(node.text):
        return float(node.text)
    return None if is_empty(node) else node.text


def _literal(text: str) -> Scalar:
    if _DECIMAL.fullmatch(text):
        return float(text) if "." in text else int(text)
    if text in ("true", "True", "TRUE", "false", "False", "FALSE"):
        return text.lower() == "true"
    return text


@dataclass(frozen=True, slots=True)
class Typing:
    """What the whole project says of its slots, which decides whether `5` is text."""

    types: Mapping[str, Mapping[str, tuple[SlotType, ...]]] = field(default_factory=dict)
    listed: Mapping[str, Set[str]] = field(default_factory=dict)  # the strings of each slot's list

    def data(self, node: Node, key: str = "") -> object:
        """A stream, a context or a frame, or the part of one that stands under `key`."""
        if key in _NUMERIC_KEYS:
            return number(node)
        if isinstance(node, Items):
            return [self.data(item, key) for item in node.items]
        if isinstance(node, Text):
            if key in _OPTIONAL_KEYS and is_empty(node) and not node.cut:
                return None
            return text_of(node, quoted(key) if key else "the text")
        if key == "values":
            return {slot: self.entries(item, slot, None) for slot, item in node.values.items()}
        if key == "attributes":
            return self.slots(node, "")
        intent = node.values.get("intent")
        name = intent.text if isinstance(intent, Text) else ""
        return {
            k: self.slots(v, name) if k == "slots" else self.data(v, k)
            for k, v in node.values.items()
        }

    def slots(self, node: Node, intent: str) -> object:
        if not isinstance(node, Fields):
            return None if is_empty(node) else self.data(node)
        return {slot: self.value(item, slot, intent) for slot, item in node.values.items()}

    def value(self, node: Node, slot: str, intent: str | None) -> object:
        """What a slot holds, in one intent or, for an entry of a shared list, in any."""
        if isinstance(node, Items):
            return [self.value(item, slot, intent) for item in node.items]
        if isinstance(node, Fields):
            return self.data(node)
        if node.style or node.text in self.listed.get(slot, ()):
            return text_of(node, "the value") if node.cut else node.text
        if is_empty(node) and not node.cut:
            return None
        literal = _literal(text_of(node, "the value"))
        return node.text if self._is_text(literal, slot, intent) else literal

    def entries(self, node: Node, slot: str, intent: str | None) -> object:
        """A value list."""
        if not isinstance(node, Items):
            return [] if is_empty(node) else self.data(node)
        return [self._entry(item, slot, intent) for item in node.items]

    def _entry(self, node: Node, slot: str, intent: str | None) -> object:
        if not isinstance(node, Fields) or not node.values.keys() & {"value", "names"}:
            return text_of(node, "an entry of the list")
        return {
            key: self.value(item, slot, intent) if key == "value" else self.data(item, key)
            for key, item in node.values.items()
        }

    def _is_text(self, literal: Scalar, slot: str, intent: str | None) -> bool:
        """Whether the slot is declared text or a code, and not also of the literal's own type."""
        by_intent = self.types.get(slot, {})
        declared = {t for name, types in by_intent.items() if intent in (None, name) for t in types}
        own = {"boolean"} if isinstance(literal, bool) else _NUMERIC_TYPES
        return bool(declared & {"text", "code"}) and not declared & own
