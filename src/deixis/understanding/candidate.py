"""A meaning that the chart or the tagger proposes, with what the judge needs to know of it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from deixis.data.lattice import Word
from deixis.data.meaning import Frame
from deixis.data.result import Match, Repair, Tree
from deixis.data.schema import Schema
from deixis.fusion.binding import Bound
from deixis.lexicon.keys import joined

TIE = 0.35  # nats; two candidates whose costs are this near are equally good
SLIPS = frozenset(["filler", "politeness", "repeat", "correction", "join", "stray"])


class Filling(NamedTuple):
    """Words that filled a slot."""

    slot: str
    words: tuple[Word, ...]
    kind: Literal["known", "free", "unknown"]  # unknown words are no value that the slot can take
    at: int = 0  # the first one's place among the candidate's words; -1 in a side stream

    @property
    def end(self) -> int:
        return self.at + len(self.words)


@dataclass(slots=True)
class Candidate:
    frame: Frame  # as it was proposed, before its references were bound
    bound: Bound
    match: Match
    words: tuple[Word, ...]  # those of the leading stream, less its slips
    fillings: tuple[Filling, ...]
    repairs: tuple[Repair, ...] = ()
    tree: Callable[[], Tree] | None = None
    cost: float = 0.0  # of its recognition, repairs, free text and bindings
    features: dict[str, float] = field(default_factory=dict)
    affinity: float = 0.0  # nats; how well the words for its things suit their slots
    spoken: list[Filling] = field(init=False)  # the fillings of the leading stream

    def __post_init__(self) -> None:
        self.spoken = [filling for filling in self.fillings if filling.at >= 0]

    @property
    def meaning(self) -> Frame:
        return self.bound.meaning

    def borrows(self, filling: Filling, schema: Schema) -> bool:
        """Whether only other intents taught these words for the slot's value."""
        if filling.kind != "known":
            return False
        frames = (f for f in self.frame.frames() if filling.slot in f.slots)
        signatures = (schema.intents[f.intent] for f in frames if f.intent in schema.intents)
        slots = [own.slots[filling.slot] for own in signatures if filling.slot in own.slots]
        if not any(slot.borrowed for slot in slots):
            return False
        key = joined(word.key for word in filling.words)
        return all(key in slot.borrowed for slot in slots)

    @property
    def only_slips(self) -> bool:
        """Whether the grammar derives it with no word replaced or supplied."""
        return self.match != "similar" and all(repair.kind in SLIPS for repair in self.repairs)
