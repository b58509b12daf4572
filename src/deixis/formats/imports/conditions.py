"""The `requires_context` and `excludes_context` of a hassil block.

A context comes from the list entries that a sentence matches, or from the caller. Only the first
is known at import, so a condition is kept by narrowing the lists to the entries that meet it.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple

from deixis.formats.imports.draft import LeftOut
from deixis.formats.imports.templates import Template
from deixis.formats.shapes import quoted
from deixis.formats.yaml_nodes import Fields, Items, Node, Text, fields_of
from deixis.grammar.rules import Item

KEYS = ("requires_context", "excludes_context")


class Condition(NamedTuple):
    key: str
    values: frozenset[str]  # with none, any value will do
    required: bool

    def admits(self, context: Mapping[str, Node]) -> bool:
        if self.key not in context:
            return not self.required
        if not self.values:
            return self.required
        return self.values.isdisjoint(_values(context[self.key])) != self.required


def read_conditions(block: Mapping[str, Node]) -> tuple[Condition, ...]:
    found = []
    for name in KEYS:
        for key, node in fields_of(block[name], quoted(name)).items() if name in block else ():
            slot = node.values.get("slot") if isinstance(node, Fields) else None
            if slot and (not isinstance(slot, Text) or slot.text.lower() != "false"):
                raise LeftOut(f"the context's {quoted(key)} fills a slot")
            found.append(Condition(key, _values(node), name == "requires_context"))
    return tuple(found)


def _values(node: Node | None) -> frozenset[str]:
    if isinstance(node, Fields):
        return _values(node.values.get("value"))
    nodes = node.items if isinstance(node, Items) else [node]
    texts = (own for own in nodes if isinstance(own, Text))
    return frozenset(t.text for t in texts if t.style or t.text not in ("", "~", "null"))


def always_has(template: Template, wanted: Callable[[Item], bool]) -> bool:
    """Whether every wording of the template has a wanted blank."""

    @cache
    def has(part: Template) -> bool:
        if part.leaf is not None:
            return isinstance(part.leaf, Item) and wanted(part.leaf)
        return (all if part.choice else any)(map(has, part.parts))

    return has(template)
