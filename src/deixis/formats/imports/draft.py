"""The project that the readers fill in, and their notes on what they could not carry over."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from deixis.data.errors import Place
from deixis.data.meaning import Json, Scalar
from deixis.formats.imports.rulebook import Rulebook
from deixis.formats.project import read_language
from deixis.formats.shapes import quoted
from deixis.formats.yaml_nodes import Fields, Node, fields_of

# The names that other tools customarily give to the examples of no command.
REJECTING = frozenset({"reject", "none", "out_of_scope", "nlu_fallback"})


class LeftOut(Exception):
    """Why a sentence would mean something else in the project."""


def is_rejecting(intent: str) -> bool:
    """Rasa names the kinds of an intent after a slash, as in `out_of_scope/other`."""
    return intent.partition("/")[0].lower() in REJECTING


class Span(NamedTuple):
    """Words of an example, with the slot that they fill and the value that they stand for."""

    text: str
    slot: str | None = None
    value: str | None = None
    type: str | None = None


class Sentence(NamedTuple):
    intent: str
    spans: Sequence[Span]
    place: Place
    implied: tuple[tuple[str, str], ...] = ()  # slots that no words stand for


@dataclass(slots=True)
class Draft:
    languages: dict[str, Place] = field(default_factory=dict)
    sentences: list[Sentence] = field(default_factory=list)
    values: dict[str, dict[Scalar, dict[str, None]]] = field(default_factory=dict)
    slots: dict[str, dict[str, Json]] = field(default_factory=dict)  # each intent's declarations
    rulebook: Rulebook = field(default_factory=Rulebook)
    incomplete: bool = False  # whether templates or grammars lost some of their sentences
    doubtful: list[str] = field(default_factory=list)  # wordings that may have been left out
    notes: dict[str, None] = field(default_factory=dict)
    spellings: dict[tuple[str, str], str] = field(default_factory=dict)

    def as_first_spelled(self, kind: str, name: str) -> str:
        """In a spreadsheet, "Room" and "room" are one name."""
        name = unicodedata.normalize("NFC", name)
        return self.spellings.setdefault((kind, name.casefold()), name)

    def note(self, place: Place, text: str) -> None:
        self.notes[f"{place}: {text}"] = None

    def speaks(self, tag: str, place: Place) -> None:
        self.languages.setdefault(read_language(tag, place), place)

    def fields(self, node: Node, what: str, carried: Collection[str]) -> Mapping[str, Node]:
        """The entries of a mapping, with a note on each that is not `carried` over."""
        found = fields_of(node, what)
        for key, text in node.keys.items() if isinstance(node, Fields) else ():
            if key not in carried:
                self.note(text.place, f"{quoted(key)} of {what} is left out")
        return found

    def add_value(self, slot: str, value: Scalar, names: Iterable[str] = ()) -> None:
        known = self.values.setdefault(slot, {}).setdefault(value, {})
        known.update(dict.fromkeys(name for name in names if name.strip() and name != value))

    def slot_name(self, name: str, place: Place) -> str:
        """As a mark can spell it."""
        name = unicodedata.normalize("NFC", name)
        spelled = re.sub(r"^\W|[^\w.\-/ ]", "_", name.strip()) or "_"
        if spelled != name.strip():
            self.note(place, f"the slot {quoted(name)} is renamed {quoted(spelled)}")
        return spelled
