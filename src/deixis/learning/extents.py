"""Finds which words of an example belong to each of its commands."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from deixis.data.meaning import Frame
from deixis.learning.aligned import Aligned, Leaf
from deixis.learning.anchors import Link
from deixis.lexicon.language import Language

_PAUSES = frozenset(",;.!?")


class Extent(NamedTuple):
    """One command's stretch of the leading stream. Joining words lie between two extents."""

    start: int
    end: int
    clear: bool  # whether the example itself shows where it ends


def command_of(leaf: Leaf) -> int:
    """The rank of the command that a leaf of a sequence belongs to."""
    return leaf.path[0].rank if leaf.path else leaf.rank


def extents(aligned: Aligned, links: Sequence[Link], language: Language) -> list[Extent] | None:
    """For a sequence. None if its commands are not said one after another, in their order."""
    words, count = aligned.words[aligned.lead], len(aligned.meaning.commands)
    values = [(s.start, s.end, command_of(s.leaf)) for s in aligned.spans if s.mod == aligned.lead]
    for unit, start, end, _ in links:
        if unit.span and start < end and all(b <= start or end <= a for a, b, _ in values):
            values.append((start, end, command_of(unit.span.leaf)))
    ranks = [rank for *_, rank in sorted(values)]
    if ranks != sorted(ranks):
        return None
    joins = list(language.joins.spans([word.key for word in words]))
    pauses = [(at, at) for at, word in enumerate(words[:-1], 1) if _PAUSES & set(word.trail)]
    found, start = [], 0
    for n in range(count - 1):
        low = max((end for _, end, rank in values if rank == n), default=start + 1)
        later = ((begin, rank) for begin, _, rank in values if rank > n)
        high, following = min(later, default=(len(words), count - 1))
        marks = [(a, b) for a, b in joins if low <= a and b <= high]
        marks = marks or [(a, b) for a, b in pauses if low <= a <= high]
        end, resumed = marks[0] if marks else (low, low)
        found.append(Extent(start, end, clear=0 < len(marks) <= following - n))
        start = resumed
    found.append(Extent(start, len(words), clear=True))
    return found if all(extent.start < extent.end for extent in found) else None


def shared(aligned: Aligned) -> list[Leaf]:
    """The values that a command of a sequence takes from another's words, as the room in "dim the
    hall lamp and close the blinds". Its own words do not imply them."""
    return [
        leaf
        for leaf in aligned.unsaid()
        if not isinstance(leaf.value, Frame)
        and any(
            command_of(span.leaf) != command_of(leaf)
            and leaf.value in (span.leaf.value, aligned.said(span))
            for span in aligned.spans
        )
    ]
