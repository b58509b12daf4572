"""What the chart parser asks of its input. The caller hands in every move and its cost."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from deixis.data.lattice import Word
from deixis.data.meaning import Single
from deixis.data.result import Repair
from deixis.grammar.network import Key


class Step(NamedTuple):
    """One way to read on from a position. It always leads to a higher position."""

    target: int
    cost: float = 0.0
    words: tuple[Word, ...] = ()
    value: Single | None = None  # of a blank
    repairs: tuple[Repair, ...] = ()
    note: object = None  # the caller's own; the parser hands it back untouched


class Moves(Protocol):
    """A position is a number that starts at 0 and packs a cursor for each stream."""

    def words(self, position: int) -> Mapping[Key, Sequence[Step]]:
        """The ways to read each modality's next word."""

    def fills(self, blank: Key, position: int) -> Sequence[Step]:
        """The ways to read a value of the blank's source through its modality."""

    def joins(self, position: int) -> Sequence[Step]:
        """The ways to pass from the end of one command to the start of another."""

    def finish(self, position: int) -> Step | None:
        """The way to end here, if whatever is left can be passed over. Its target is unused."""
