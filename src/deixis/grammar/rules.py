"""The Multimodal Attribute Grammar (D'Ulizia 2009, section 5.4).

Attributes flow both ways. Downwards, a symbol inherits the `mod` that its words come through and
the frame that its slots go into. Upwards, it synthesizes a `val`. The semantic functions are a
closed set: a rule opens a frame, sets constant slots or stands for a constant value, and an item
fills a slot or appends to it.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TypeAlias

from deixis.data.meaning import Scalar, Value
from deixis.data.utterance import Cooperation, Role, Seconds

START = "Start"


@dataclass(frozen=True, slots=True)
class Terminal:
    """A word as it is written ("e-mail", "café"). The parser matches its normalised form."""

    val: str
    mod: str | None = None  # None inherits; the start symbol's modality is speech
    synrole: Role = field(default="noun", compare=False)
    coop: Cooperation = field(default="none", compare=False)


@dataclass(frozen=True, slots=True)
class Blank:
    """Any value of the slot or type `source`. Its `val` is that value."""

    source: str
    mod: str | None = None
    among: tuple[str, ...] = ()  # if given, the only wordings that generation uses here


@dataclass(frozen=True, slots=True)
class NonTerminal:
    """Its `val` is its rule's frame or constant, else the one `val` below, else its words."""

    name: str
    mod: str | None = None


Symbol: TypeAlias = Terminal | Blank | NonTerminal


@dataclass(frozen=True, slots=True)
class Item:
    """A symbol in the body of a rule."""

    symbol: Symbol
    slot: str | None = None  # the slot of the enclosing frame that takes the symbol's `val`
    many: bool = False  # append to the slot's list
    optional: float | None = None  # if the symbol may be left out, the chance that it is there


@dataclass(frozen=True, slots=True)
class Rule:
    """A production. At least one item of its body is not optional, so nothing derives silence."""

    head: str
    body: tuple[Item, ...]
    probability: float = 1.0  # among the rules of its head
    intent: str | None = None  # opens a frame, which the slots filled below go into
    sets: tuple[tuple[str, Value], ...] = ()  # constant slots of its own or the enclosing frame
    value: Scalar | None = None  # a constant `val`
    within: Seconds | None = None  # the longest pause between its modalities, if input is timed


@dataclass(frozen=True, slots=True)
class Grammar:
    """Rules whose start symbol is `START`. Its `val` is the meaning of the sentence."""

    rules: tuple[Rule, ...]

    def by_head(self) -> dict[str, list[Rule]]:
        groups: dict[str, list[Rule]] = {}
        for rule in self.rules:
            groups.setdefault(rule.head, []).append(rule)
        return groups
