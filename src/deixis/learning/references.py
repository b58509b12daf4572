"""Finds which phrase of an example stands for each entity and place of its meaning."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from deixis.data.lattice import Word
from deixis.data.meaning import EntityRef, Point
from deixis.data.pointer import Pointer
from deixis.data.schema import Slot
from deixis.fusion.mentions import Mention, Scene
from deixis.fusion.referents import as_gesture
from deixis.fusion.streams import apart

DESCRIBED, POINTED, RECALLED = 0.0, 0.2, 0.4  # how far-fetched each way is
ASTRAY = 3.0  # more, at most, for a phrase that is far from the gesture
_EITHER = Slot(("entity", "point"), many=True)


def referring(
    value: EntityRef | Point, words: Sequence[Word], scene: Scene, pointers: Sequence[Pointer]
) -> Iterator[tuple[float, int, int, Mention]]:
    """Each phrase that could refer to the value, with its cost, start and end."""
    mentions = list(scene.mentions(words))
    deictic = sorted({start for start, _, mention in mentions if mention.deictic})
    gestures = [as_gesture(pointer, scene) for pointer in pointers]
    for start, end, mention in mentions:
        if (
            isinstance(value, EntityRef)
            and mention.fits is not None
            and value.entity not in mention.fits
        ):
            continue
        costs = []
        if mention.fits is not None and isinstance(value, EntityRef):
            costs.append(DESCRIBED if len(mention.fits) == 1 or not gestures else ASTRAY)
        if mention.anaphoric and isinstance(value, EntityRef) and value.entity in scene.recency:
            costs.append(RECALLED)
        for n, gesture in enumerate(gestures) if mention.deictic else ():
            options = gesture.readings("", _EITHER, mention)
            if any(_same(value, own) for option in options for own in option.values):
                gap = 0.0 if gesture.passive else apart(mention.words, gesture.words)
                # With no times, or a pen that came first, only the order tells.
                rank = abs(n - deictic.index(start))
                mismatch = mention.place != isinstance(value, Point)
                costs.append(
                    POINTED
                    + min(ASTRAY, mismatch + min(rank, 1 if gap is None else gap) + rank / 4)
                )
        if costs:
            yield min(costs) - 0.01 * (end - start), start, end, mention


def _same(wanted: EntityRef | Point, found: object) -> bool:
    if isinstance(wanted, Point) and isinstance(found, Point):
        size = max(abs(wanted.x), abs(wanted.y))
        return max(abs(wanted.x - found.x), abs(wanted.y - found.y)) <= 0.02 * size
    return wanted == found


def indicates(pointer: Pointer, value: EntityRef | Point, scene: Scene) -> bool:
    options = as_gesture(pointer, scene).readings("", _EITHER, Mention(""))
    return any(_same(value, own) for option in options for own in option.values)
