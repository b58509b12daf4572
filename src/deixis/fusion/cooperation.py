"""How a gesture stands to its words: in time (Ferri, Grifoni and Paolozzi, figure 3) and in what
it contributes (Martin's six kinds of cooperation; D'Ulizia 2009, section 2.2)."""

from __future__ import annotations

from collections.abc import Sequence

from deixis.data.lattice import Word, spelled
from deixis.data.result import CooperationKind, Fusion, TimeRelation
from deixis.data.schema import Slot
from deixis.fusion.streams import apart

SEQUENTIAL_GAP = 0.5  # seconds; a longer pause parts two elements


def time_relation(a: Sequence[Word], b: Sequence[Word]) -> TimeRelation | None:
    if (gap := apart(a, b)) is None:
        return None
    (a_start, a_end), (b_start, b_end) = ((x[0].start or 0.0, x[-1].end or 0.0) for x in (a, b))
    if (a_start <= b_start and b_end <= a_end) or (b_start <= a_start and a_end <= b_end):
        return "contains"
    if a_start < b_end and b_start < a_end:
        return "overlap"
    return "sequential" if gap <= SEQUENTIAL_GAP else "disjoint"


def contribution(slot: Slot, pointed_at: bool, settled: bool) -> CooperationKind:
    """Of a gesture that filled the slot. `pointed_at` is whether words such as "this" go with it,
    and `settled` whether they chose among its readings."""
    if settled:
        return "transfer"
    if pointed_at:
        return "complementary"
    return "equivalent" if len(slot.mods) > 1 else "specialised"


def fusion(
    kind: CooperationKind,
    mod: str,
    gesture: Sequence[Word],
    words: Sequence[Word],
    slot: str | None = None,
) -> Fusion:
    return Fusion(kind, time_relation(words, gesture), mod, spelled(gesture), spelled(words), slot)
