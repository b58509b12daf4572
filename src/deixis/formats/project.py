"""One YAML file of a project, divided into its parts.

The parts stay nodes until every file is open, since one file's declarations decide how another's
scalars are read.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from deixis.data.errors import InputError, Place
from deixis.data.meaning import SEQUENCE
from deixis.data.project import Example, RuleText
from deixis.formats.declarations import Declarations, Settings, choice_of, fraction_of
from deixis.formats.pronunciations import read_pronunciations
from deixis.formats.shapes import quoted
from deixis.formats.yaml_data import Typing
from deixis.formats.yaml_examples import read_examples
from deixis.formats.yaml_nodes import (
    Fields,
    Node,
    Text,
    compose,
    fields_of,
    is_empty,
    items_of,
    text_of,
)

FORMAT = 1
LANGUAGES = ("en", "fr", "de")

KEYS = (
    "format", "language", "encoder", "min_confidence", "values", "intents", "reject", "rules",
    "pronunciations",
)  # fmt: skip
_INTENT_KEYS = ("examples", "slots", "confirm", "match", "urgent", "min_confidence")


def read_language(tag: object, place: Place | None = None) -> str:
    """The language of a tag such as "en", "EN" or "en-US"."""
    found = re.fullmatch(r"([a-z]+)([-_][a-z0-9]+)*", str(tag).strip().lower())
    if found is None or found[1] not in LANGUAGES:
        problem = f"the language {quoted(str(tag))} is not supported"
        raise InputError(problem, f"Use one of: {', '.join(LANGUAGES)}", place)
    return found[1]


@dataclass(frozen=True, slots=True)
class ProjectFile:
    parts: Mapping[str, Node]
    language: str | None
    base_dir: Path

    def declare(self, declarations: Declarations) -> None:
        """Add this file's value lists, intents and slots."""
        if "values" in self.parts:
            for slot, node in fields_of(self.parts["values"], '"values"').items():
                declarations.add_list(slot, node)
        for name, fields in self._intents():
            if name.text != SEQUENCE:
                declarations.add_intent(name.text, name.place, fields)

    def configure(self, settings: Settings) -> None:
        if node := self.parts.get("encoder"):
            settings.set("encoder", choice_of(node, "encoder", ("none", "default")), node.place)
        if node := self.parts.get("min_confidence"):
            settings.set("min_confidence", fraction_of(node, "min_confidence"), node.place)

    def examples(self, typing: Typing) -> Iterator[Example]:
        nodes: list[tuple[str | None, Node]] = []
        for name, fields in self._intents():
            if "examples" in fields:
                examples = items_of(fields["examples"], f"what {quoted(name.text)} holds")
                nodes += [(name.text, node) for node in examples]
        if "reject" in self.parts:
            nodes += [(None, node) for node in items_of(self.parts["reject"], '"reject"')]
        return read_examples(nodes, typing, self.base_dir)

    def pronunciations(self) -> Iterator[tuple[str, tuple[str, ...]]]:
        if "pronunciations" in self.parts:
            yield from read_pronunciations(self.parts["pronunciations"])

    def rules(self) -> tuple[RuleText, ...]:
        node = self.parts.get("rules")
        if node is None or is_empty(node):
            return ()
        if not isinstance(node, Text) or node.style in ("", ">"):
            fix = 'Write "rules: |", and indent the rules below it'
            raise InputError("the rules are not a block that keeps its lines", fix, node.place)
        line = (node.place.line or 1) + (node.style == "|")
        return (RuleText(node.text, Place(node.place.source, line)),) if node.text.strip() else ()

    def _intents(self) -> Iterator[tuple[Text, Mapping[str, Node]]]:
        intents = self.parts.get("intents")
        if intents is None or not fields_of(intents, '"intents"'):
            return
        assert isinstance(intents, Fields)
        for name, node in intents.values.items():
            if isinstance(node, Fields):
                keys = _INTENT_KEYS[:1] if name == SEQUENCE else _INTENT_KEYS
                yield intents.keys[name], fields_of(node, f"the intent {quoted(name)}", keys)
            else:
                yield intents.keys[name], {"examples": node}


def open_project_file(text: str, name: str, base_dir: Path) -> ProjectFile:
    root = compose(text, name)
    if is_empty(root):
        fix = 'Write "intents:" and, below it, each intent with a list of examples'
        raise InputError("the file is empty", fix, root.place)
    # A newer format may have new keys, so it is looked at first.
    if version := fields_of(root, "the project").get("format"):
        _check_format(version)
    parts = fields_of(root, "the project", KEYS)
    language = None
    if node := parts.get("language"):
        tag = node.text if isinstance(node, Text) else text_of(node, "the language")
        language = read_language(tag, node.place)
    return ProjectFile(parts, language, base_dir)


def _check_format(node: Node) -> None:
    found = isinstance(node, Text) and re.fullmatch(r"([1-9][0-9]{0,8})(\.0)?", node.text)
    if not found:
        raise InputError('"format" is not a version', f'Write "format: {FORMAT}"', node.place)
    if int(found[1]) > FORMAT:
        problem = f"the project is in format {found[1]}, newer than format {FORMAT} of this version"
        raise InputError(problem, "Upgrade Deixis", node.place)
