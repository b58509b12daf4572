"""The changes that the page can ask for. Each gives the new text of one file, and its own name."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, Field, StrictBool, StrictFloat, StrictInt, StringConstraints

from deixis.data.errors import InputError
from deixis.data.meaning import Json
from deixis.formats.project_editing import append, put, remove
from deixis.formats.utterances import read_utterance
from deixis.studio.sheets import Entry, Sheets

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]


class Change(NamedTuple):
    path: Path
    text: str
    label: str


class AddExample(BaseModel):
    """With no intent, it is an example of what to reject."""

    kind: Literal["example"]
    intent: Name | None
    example: str | Json
    recording: Json | None = None

    def change(self, sheets: Sheets) -> Change:
        check_streams(self.example)
        route = ("reject",) if self.intent is None else ("intents", self.intent)
        path = sheets.holder()  # never a shared file, whose examples other languages would learn
        own: Any = sheets.data[path]
        for step in route:
            own = own.get(step) if isinstance(own, dict) else None
        longer = (*route, "examples") if isinstance(own, dict) else route
        label = f"Added an example of {self.intent}" if self.intent else "Added a rejected example"
        return Change(path, append(sheets.text(path), longer, self.example), label)


class AddValue(BaseModel):
    kind: Literal["value"]
    slot: Name
    value: Name | StrictBool | StrictInt | StrictFloat
    names: list[Name] = []

    def change(self, sheets: Sheets) -> Change:
        path = sheets.holder("values", self.slot)
        entry: object = {"value": self.value, "names": self.names}
        if not self.names:  # a bare entry is always text
            entry = self.value if isinstance(self.value, str) else {"value": self.value}
        text = append(sheets.text(path), ("values", self.slot), entry)
        return Change(path, text, f"Added {self.value} to {self.slot}")


class SetSynonyms(BaseModel):
    kind: Literal["synonyms"]
    entry: int
    names: list[Name]

    def change(self, sheets: Sheets) -> Change:
        entry = _entry(sheets, self.entry)
        text = sheets.text(entry.path)
        if entry.kind != "value":
            raise InputError("only a value has synonyms", "Reload the page")
        if isinstance(entry.data, dict):
            text = put(text, (*entry.route, "names"), self.names)
        else:
            text = put(text, entry.route, {"value": entry.data, "names": self.names})
        return Change(entry.path, text, "Changed the synonyms")


class AddPronunciation(BaseModel):
    kind: Literal["pronunciation"]
    word: Name
    phones: Name

    def change(self, sheets: Sheets) -> Change:
        path, route = sheets.holder(), ("pronunciations", self.word)
        same = (e.data for e in sheets.entries if (e.path, e.route) == (path, route))
        known: Any = next(same, [])
        ways = [*([known] if isinstance(known, str) else known), self.phones.upper()]
        text = put(sheets.text(path), route, ways if known else ways[0])
        return Change(path, text, f"Added a pronunciation of {self.word}")


class SetRules(BaseModel):
    kind: Literal["rules"]
    text: str

    def change(self, sheets: Sheets) -> Change:
        path, rules = sheets.holder("rules"), "\n".join(self.text.rstrip().splitlines())
        text = sheets.text(path)
        if rules:
            text = put(text, ("rules",), rules + "\n")
        elif "rules" in sheets.data[path]:
            text = remove(text, ("rules",))
        return Change(path, text, "Saved the rules")


class Remove(BaseModel):
    kind: Literal["remove"]
    entry: int

    def change(self, sheets: Sheets) -> Change:
        entry = _entry(sheets, self.entry)
        route, label = entry.route, f"Removed the {entry.kind}"
        alone = sum((e.kind, e.owner) == entry[:2] for e in sheets.entries) == 1
        if alone and entry.kind == "example" and entry.owner and _is_bare(sheets, entry):
            route, label = route[:2], f"Removed the command {entry.owner}, with its last example"
        elif alone and route[0] == "values":
            route = route[:2]  # an empty list would close the slot to every value
        return Change(entry.path, remove(sheets.text(entry.path), route), label)


class RemoveCommand(BaseModel):
    """Of a command that has no examples left: its declarations and its comments."""

    kind: Literal["remove_command"]
    intent: Name

    def change(self, sheets: Sheets) -> Change:
        if any((e.kind, e.owner) == ("example", self.intent) for e in sheets.entries):
            raise InputError(f"{self.intent} still has examples", "Remove them first")
        path = sheets.holder("intents", self.intent)
        text = remove(sheets.text(path), ("intents", self.intent), comments=True)
        return Change(path, text, f"Removed the command {self.intent}")


Edit = Annotated[
    AddExample | AddValue | SetSynonyms | AddPronunciation | SetRules | Remove | RemoveCommand,
    Field(discriminator="kind"),
]


def check_streams(example: str | Json) -> None:
    """A project may name files, and a request may not: so it is first read with no folder."""
    if isinstance(example, dict):
        streams = {mod: own for mod, own in example.items() if mod not in ("slots", "context")}
        read_utterance({"inputs": streams})


def _is_bare(sheets: Sheets, example: Entry) -> bool:
    """Whether the example is all that there is of its command: no declaration, comment or rule."""
    if sheets.rules or sheets.declarations(str(example.owner)):
        return False
    text, route = sheets.text(example.path), example.route[:2]
    return remove(text, route) == remove(text, route, comments=True)


def _entry(sheets: Sheets, number: int) -> Entry:
    if not 0 <= number < len(sheets.entries):
        raise InputError("there is no such entry", "Reload the page")
    return sheets.entries[number]
