"""Reads the model-written projects and their test sentences. README.md has the notation."""

from __future__ import annotations

import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from deixis.data.meaning import Frame, Single, Value, singles
from deixis.data.project import Project
from deixis.data.utterance import Context
from deixis.formats.sources import read_project
from deixis.lexicon.keys import phrase_keys
from deixis.lexicon.lattices import chain, words_of
from deixis.understanding.analysis.values import AnnotatedLattice
from deixis.understanding.analysis.vocabulary import Situation, Vocabulary
from deixis.understanding.resolution.completion import completed

CONTEXT = Context(now=datetime(2027, 3, 2, 14))
_PIECE = re.compile(
    r"\[(?P<value>[^]]+)]\((?P<label>[^)]+)\)|~(?P<request>[^~]+)~|\{(?P<aside>[^}]+)}"
    r"|<(?P<culprit>[^>]+)>|(?P<plain>[^[~{<]+)"
)


class Piece(NamedTuple):
    text: str
    mark: str  # "value", "request", "aside", "culprit" or "plain"
    label: str = ""  # of a value: `slot` or `slot:value`


@dataclass(frozen=True)
class Case:
    kind: str
    pieces: tuple[Piece, ...]
    intent: str | None = None  # None for a sentence that is no command
    implied: tuple[str, ...] = ()  # each as `slot=value`

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces)

    def meaning(self, vocabulary: Vocabulary) -> Frame | None:
        """Raises `KeyError` if it names an intent or a slot that its project lacks."""
        if self.intent is None:
            return None
        given = [(pair.partition("=")[0], pair.partition("=")[2]) for pair in self.implied]
        for text, _, label in (piece for piece in self.pieces if piece.mark == "value"):
            slot, _, value = label.partition(":")
            given.append((slot, value or text))
        slots: dict[str, Value] = {}
        for slot, text in given:
            many = vocabulary.schema.intents[self.intent].slots[slot].many
            value = _value(slot, text, vocabulary)
            slots[slot] = (*singles(slots.get(slot, ())), value) if many or slot in slots else value
        # `completed` would keep only the first of several values, in a slot that takes one.
        whole = completed(Frame(self.intent, slots), vocabulary.schema)
        return Frame(self.intent, {**whole.slots, **slots})


@dataclass(frozen=True)
class Subject:
    """A project, and sentences to try on it."""

    name: str
    project: Project
    cases: tuple[Case, ...]


def read_subjects(folder: Path) -> list[Subject]:
    return [
        Subject(path.parent.name, read_project([path.with_name("project.yaml")]), _cases(path))
        for path in sorted(folder.glob("*/cases.txt"))
    ]


def _cases(path: Path) -> tuple[Case, ...]:
    cases = []
    for line in filter(str.strip, path.read_text(encoding="utf-8").splitlines()):
        kind, meaning, sentence = (part.strip() for part in line.split("|", 2))
        lexer = shlex.shlex(meaning, posix=True)
        lexer.whitespace_split, lexer.quotes, lexer.commenters = True, '"', ""
        intent, *implied = lexer
        named = None if intent == "-" else intent
        cases.append(Case(kind, tuple(pieces_of(sentence)), named, tuple(implied)))
    return tuple(cases)


def pieces_of(sentence: str) -> Iterator[Piece]:
    for found in _PIECE.finditer(sentence):
        mark = "value" if found["value"] else str(found.lastgroup)
        yield Piece(found[mark], mark, found["label"] or "")


def _value(slot: str, text: str, vocabulary: Vocabulary) -> Single:
    """What the text stands for in that slot, read with no sentence around it."""
    source, language = vocabulary.schema.sources[slot], vocabulary.language
    if "boolean" in source.types and text in ("true", "false"):
        return text == "true"
    if not source.open and "text" not in source.types:
        if re.fullmatch(r"-?\d+(\.\d+)?", text) and "code" not in source.types:
            return float(text) if "." in text else int(text)
        if re.fullmatch(r"\d\d:\d\d|\d{4}-\d\d-\d\d|FREQ=.*", text):
            return text
    words = words_of(text, language.normaliser)
    if not phrase_keys(text, language) or not words:
        return text
    stream = AnnotatedLattice(chain(words), vocabulary, Situation(CONTEXT, vocabulary))
    fitting = [m for own in stream.matches for m in own if m.suits(slot, source)]
    whole = [m for m in fitting if len(m.words) == len(words) or "text" not in source.types]
    return max(whole, key=lambda m: (len(m.words), -m.cost)).value if whole else text


def canonical(value: Value) -> Any:
    """Equal for two values that differ only in case, spacing, punctuation or a list's order."""
    if isinstance(value, Frame):
        return value.intent, sorted((name, canonical(own)) for name, own in value.slots.items())
    if isinstance(value, tuple):
        return sorted(map(canonical, value), key=repr)
    return re.sub(r"[\W_]+", "", value.casefold()) if isinstance(value, str) else value
