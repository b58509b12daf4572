"""Aligned and linearized examples, which are what induction learns from."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeAlias

from deixis.data.meaning import Single, Value
from deixis.grammar.rules import Terminal


@dataclass(frozen=True, slots=True)
class Filled:
    """The words that gave a slot its value."""

    slot: str
    value: Single
    said: str
    mod: str
    many: bool = False
    free: bool = False  # its slot takes any words


@dataclass(frozen=True, slots=True)
class Nested:
    """A frame in a slot. It runs from its first value to its last: whether the words around it
    belong to it is for induction to find out. A command of a sequence has all its words."""

    slot: str
    sentence: Sentence
    many: bool = False
    dependent: bool = False  # a command that has this meaning only beside the others of its example


Part: TypeAlias = Terminal | Filled | Nested


@dataclass(frozen=True, slots=True)
class Sentence:
    """One frame with its words, of all modalities, in linear order. It has at least one part."""

    intent: str
    parts: tuple[Part, ...]
    implied: tuple[tuple[str, Value], ...] = ()  # slots that no words stand for
