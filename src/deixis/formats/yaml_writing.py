"""Plain data as the YAML that an author would type, and that a project's reader takes back."""

from __future__ import annotations

import json
import re
from typing import Any

_PLAIN = re.compile(r"[^\W\d_][^#]*(?<![\s:])")
_NOT_TEXT = frozenset({"true", "false", "null"})
_FLOW_SIGNS = re.compile(r"[][{},?:]")
_SHORT_LIST = 70  # characters, up to which a list of words stays on its key's line
_ONE_LINE_KEYS = frozenset({"names", "slots"})


def plain_data(value: Any) -> Any:
    """What a reader that takes every scalar as text finds where `value` was written."""
    if isinstance(value, dict):
        return {key: plain_data(own) for key, own in value.items()}
    if isinstance(value, list):
        return [plain_data(own) for own in value]
    return value if isinstance(value, str) else json.dumps(value)


def inline(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{inline(key)}: {inline(own)}" for key, own in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(inline, value))}]"
    if isinstance(value, str):
        return _quoted(value) if _FLOW_SIGNS.search(value) else _scalar(value)
    return json.dumps(value)


def block(value: Any) -> list[str]:
    """The lines of a list or a mapping, not indented."""
    if isinstance(value, dict):
        return [line for key, own in value.items() for line in _field(key, own)]
    lines = []
    for item in value:
        first, *rest = _item(item)
        lines += [f"- {first}", *_indented(rest)]
    return lines


def _item(item: Any) -> list[str]:
    if isinstance(item, str):
        return [_scalar(item)]
    if not isinstance(item, dict) or item.keys() & {"value", "intent", "point", "id"}:
        return [inline(item)]
    if len(item) == 1 and isinstance(words := next(iter(item.values())), str):
        # Unquoted, a lone `name: words` could be a phrase with a colon in it.
        return [f"{_scalar(next(iter(item)))}: {_quoted(words)}"]
    return block(item)


def _field(key: str, value: Any) -> list[str]:
    name = _scalar(key)
    if isinstance(value, str) and value.endswith("\n"):
        sign = "|2" if value.lstrip("\n").startswith(" ") else "|"
        return [f"{name}: {sign}", *_indented(value[:-1].split("\n"))]
    if isinstance(value, str):
        return [f"{name}: {_scalar(value)}"]
    short = key in _ONE_LINE_KEYS and len(inline(value)) <= _SHORT_LIST
    if short or not value or not isinstance(value, dict | list):
        return [f"{name}: {inline(value)}"]
    return [f"{name}:", *_indented(block(value))]


def _indented(lines: list[str]) -> list[str]:
    return [f"  {line}" if line else "" for line in lines]


def _scalar(text: str) -> str:
    plain = _PLAIN.fullmatch(text) and text.isprintable() and ": " not in text
    return text if plain and text.lower() not in _NOT_TEXT else _quoted(text)


def _quoted(text: str) -> str:
    escaped = json.dumps(text, ensure_ascii=False)
    return "".join(c if c.isprintable() else f"\\U{ord(c):08x}" for c in escaped)
