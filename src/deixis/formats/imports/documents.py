"""YAML streams and JSON as the nodes that the project's own reader uses."""

from __future__ import annotations

import json
import re

from deixis.data.errors import InputError, Place
from deixis.data.limits import MAX_YAML_DEPTH
from deixis.formats.json_text import parse_json
from deixis.formats.shapes import quoted
from deixis.formats.yaml_nodes import Fields, Items, Node, Text, compose, fields_of, is_empty

_SEPARATOR = re.compile(r"---[ \t]*(#.*)?")


def read_yaml(text: str, name: str) -> list[Node]:
    """Several documents are read as the items of one list, which keeps their line numbers."""
    lines = re.split(r"\r\n?|\n", text)
    if any(map(_SEPARATOR.fullmatch, lines[1:])):
        text = "\n".join(
            "-" if _SEPARATOR.fullmatch(line) else ("  " if n else "- ") + line
            for n, line in enumerate(lines)
        )
    root = compose(text, name)
    return [n for n in (root.items if isinstance(root, Items) else [root]) if not is_empty(n)]


def read_json(text: str, name: str) -> list[Node]:
    """The JSON parser gives no lines, so a place is the path to a value."""

    def node(data: object, path: str, depth: int) -> Node:
        place = Place(f"{name}, at {path.lstrip('.')}" if path else name)
        if depth > MAX_YAML_DEPTH:
            raise InputError("the JSON is nested too deeply", "Flatten it", Place(name))
        if isinstance(data, list):
            return Items(place, [node(v, f"{path}[{n}]", depth + 1) for n, v in enumerate(data)])
        if isinstance(data, dict):
            values = {k: node(v, f"{path}.{k[:40]}", depth + 1) for k, v in data.items()}
            return Fields(place, values, {key: Text(place, key) for key in data})
        if isinstance(data, str):
            return Text(place, data.encode(errors="replace").decode(), '"')
        return Text(place, json.dumps(data))

    return [node(parse_json(text, name), "", 0)]


def required(node: Node, key: str, what: str) -> Node:
    if (found := fields_of(node, what).get(key)) is None:
        raise InputError(f"{what} has no {quoted(key)}", "Add it", node.place)
    return found


def is_true(node: Node | None, default: bool) -> bool:
    return node.text.lower() in ("true", "yes", "on") if isinstance(node, Text) else default
