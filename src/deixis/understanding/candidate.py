"""A meaning that one of the steps proposes, with what the checks and the ranker need to know."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from deixis.data.lattice import Word
from deixis.data.meaning import Frame
from deixis.data.result import Match, Repair, Tree
from deixis.fusion.binding import Bound

TIE = 0.35  # nats; two candidates whose costs are this near are equally good


class Filling(NamedTuple):
    """Words of the leading stream that filled a slot."""

    slot: str
    words: tuple[Word, ...]
    kind: Literal["known", "free", "unknown"]  # unknown words are no value that the slot can take
    at: int = 0


class Carrier(NamedTuple):
    """One command's words, with None for each that a slot took. No rule vouches for them."""

    meaning: Frame
    keys: tuple[str | None, ...]
    leftovers: tuple[Filling, ...] = ()  # values among them that no slot had room for


@dataclass(slots=True)
class Candidate:
    bound: Bound
    match: Match
    words: tuple[Word, ...]
    fillings: tuple[Filling, ...]
    repairs: tuple[Repair, ...] = ()
    tree: Callable[[], Tree] | None = None
    cost: float = 0.0  # of its recognition, repairs, free text and bindings
    carriers: tuple[Carrier, ...] = ()
    features: dict[str, float] = field(default_factory=dict)

    @property
    def meaning(self) -> Frame:
        return self.bound.meaning
