"""An example whose values have been found among its words."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from deixis.data.lattice import Word, spelled
from deixis.data.meaning import Frame, Single, singles
from deixis.data.pointer import Pointer
from deixis.data.project import Example, SlotType


class Hop(NamedTuple):
    """One step down into a nested frame."""

    slot: str
    intent: str
    rank: int  # among the slot's values


class Leaf(NamedTuple):
    """A value that is not a frame, or a frame with no slots, and where it stands in a meaning."""

    path: tuple[Hop, ...]
    intent: str  # of the frame that holds it
    slot: str
    rank: int
    value: Single


class Span(NamedTuple):
    """The words that say a leaf."""

    leaf: Leaf
    mod: str
    start: int
    end: int
    type: SlotType
    verbatim: bool = True  # said as the value is spelled, or by a name in its list
    plural: bool = False  # it refers to all the entities of its slot


@dataclass(frozen=True, slots=True)
class Aligned:
    example: Example
    meaning: Frame
    words: Mapping[str, tuple[Word, ...]]  # the leading stream first
    spans: tuple[Span, ...]
    pointers: tuple[Pointer, ...] = ()

    @property
    def lead(self) -> str:
        return next(iter(self.words))

    def unsaid(self) -> list[Leaf]:
        said = {span.leaf[:4] for span in self.spans}
        whole = {span.leaf[:3] for span in self.spans if span.plural}
        return [x for x in leaves(self.meaning) if x[:4] not in said and x[:3] not in whole]

    def said(self, span: Span) -> str:
        return spelled(self.words[span.mod][span.start : span.end])

    def claimed(self, mod: str) -> set[int]:
        return {at for s in self.spans if s.mod == mod for at in range(s.start, s.end)}


def leaves(frame: Frame, path: tuple[Hop, ...] = ()) -> Iterator[Leaf]:
    for slot, value in frame.slots.items():
        for rank, single in enumerate(singles(value)):
            if isinstance(single, Frame) and single.slots:
                yield from leaves(single, (*path, Hop(slot, single.intent, rank)))
            else:
                yield Leaf(path, frame.intent, slot, rank, single)


def intrusions(paths: Sequence[tuple[Hop, ...]]) -> int:
    """How many values, in this order, stand in the middle of a frame that they are not part of."""
    count = 0
    for frame in {path[:n] for path in paths for n in range(1, len(path) + 1)}:
        inside = [n for n, path in enumerate(paths) if path[: len(frame)] == frame]
        count += inside[-1] - inside[0] + 1 - len(inside)
    return count
