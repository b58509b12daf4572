"""A language's files as they were at one moment, and the entries in them that can be edited."""

from __future__ import annotations

import codecs
import hashlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, NamedTuple

from deixis.data.errors import InputError
from deixis.formats.files import decode
from deixis.formats.project_editing import Step
from deixis.formats.yaml_data import Typing
from deixis.formats.yaml_nodes import Fields, Items, Node, Text, compose
from deixis.studio.workspace import YAML, Language


class Entry(NamedTuple):
    """`owner` is an example's intent (None if it is rejected), a value's slot, or the word."""

    kind: Literal["example", "value", "pronunciation"]
    owner: str | None
    data: Any
    path: Path
    route: tuple[Step, ...]


@dataclass(frozen=True)
class Sheets:
    contents: Mapping[Path, bytes]

    @staticmethod
    def read(language: Language) -> Sheets:
        return Sheets({path: path.read_bytes() for path in language.files()})

    @cached_property
    def revision(self) -> str:
        digests = (hashlib.sha256(content).digest() for content in self.contents.values())
        return hashlib.sha256(b"".join(digests)).hexdigest()[:16]

    def text(self, path: Path) -> str:
        return decode(self.contents[path], path.name)

    def with_text(self, path: Path, text: str) -> Sheets:
        old = self.contents.get(path, b"")
        mark = codecs.BOM_UTF8 if old.startswith(codecs.BOM_UTF8) else b""
        return Sheets({**self.contents, path: mark + text.encode()})

    @cached_property
    def data(self) -> dict[Path, dict[str, Any]]:
        """Of each YAML file that can be read."""
        found = {}
        for path in self.contents:
            if path.suffix.lower() in YAML:
                with suppress(InputError):
                    found[path] = _mapping(_plain(compose(self.text(path), path.name)))
        return found

    @cached_property
    def entries(self) -> list[Entry]:
        return [entry for path, data in self.data.items() for entry in _entries(path, data)]

    def declarations(self, intent: str) -> list[str]:
        """The keys, such as `confirm`, that any file has for it beside its examples."""
        own = (_mapping(_mapping(data.get("intents")).get(intent)) for data in self.data.values())
        return [key for fields in own for key in fields if key != "examples"]

    def holder(self, *route: str) -> Path:
        """The first file that has this part, or else the first of all."""
        for path, data in self.data.items():
            for step in route[:-1]:
                data = _mapping(data.get(step))
            if not route or route[-1] in data:
                return path
        if not self.data:
            raise InputError("the project has no YAML file that can be read", "Add or mend one")
        return next(iter(self.data))

    @property
    def rules(self) -> str:
        rules = self.data[self.holder("rules")].get("rules") if self.data else ""
        return rules if isinstance(rules, str) else ""


def _entries(path: Path, data: dict[str, Any]) -> Iterator[Entry]:
    def listed(kind: Any, owner: str | None, items: Any, *route: str) -> Iterator[Entry]:
        for n, item in enumerate(items if isinstance(items, list) else ()):
            yield Entry(kind, owner, item, path, (*route, n))

    for intent, own in _mapping(data.get("intents")).items():
        fields = _mapping(own)
        yield from listed("example", intent, own, "intents", intent)
        yield from listed("example", intent, fields.get("examples"), "intents", intent, "examples")
        for slot, declared in _mapping(fields.get("slots")).items():
            values = _mapping(declared).get("values")
            yield from listed("value", slot, values, "intents", intent, "slots", slot, "values")
    yield from listed("example", None, data.get("reject"), "reject")
    for slot, values in _mapping(data.get("values")).items():
        yield from listed("value", slot, values, "values", slot)
    for word, phones in _mapping(data.get("pronunciations")).items():
        yield Entry("pronunciation", word, phones, path, ("pronunciations", word))


def _plain(node: Node) -> Any:
    if isinstance(node, Text):
        return node.text
    if isinstance(node, Items):
        return list(map(_item, node.items))
    return {key: _plain(own) for key, own in node.values.items()}


def _item(node: Node) -> Any:
    """An example's `slots` keep their types, so that a copy can tell 600 from "600"."""
    item = _plain(node)
    if isinstance(node, Fields) and "slots" in item:
        with suppress(InputError):
            item["slots"] = Typing().slots(node.values["slots"], "")
    return item


def _mapping(data: object) -> dict[str, Any]:
    return data if isinstance(data, dict) else {}
