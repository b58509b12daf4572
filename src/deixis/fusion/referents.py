"""What a pointer can indicate, given the words that go with it. Distances are measured in sizes of
the scene's own things, so the scale of the coordinates does not matter."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cached_property
from heapq import nsmallest
from statistics import median

from deixis.data.lattice import Word
from deixis.data.meaning import EntityRef, Point
from deixis.data.pointer import Pointer
from deixis.data.schema import Slot
from deixis.data.utterance import Entity
from deixis.fusion import geometry
from deixis.fusion.binding import Gesture
from deixis.fusion.mentions import Mention, Scene
from deixis.fusion.unaided import Option

# In sizes of a thing. A miss can be wider when the words say what kind of thing was meant.
REACH, DESCRIBED_REACH, GAZE_REACH = 0.75, 1.25, 1.0
# In nats.
MISS_COST = 0.5  # for any miss, and then for each size of it
DISTANCE_COST = 2.5
COVERED_COST = 1.0  # for each smaller thing that is also under the point
GAZE_COST = 0.8  # a gesture is meant; a look may not be
MISMATCH_COST = 1.5  # a place for "that", or a thing for "there", where the slot takes both
# The eyes reach a thing a little before its word, and may leave before the word ends.
LOOK_BEFORE, LOOK_AFTER = 0.25, 0.0  # seconds
BLINK = 0.5  # seconds by which the window widens if it holds no sample
NEAREST = 8


def as_gesture(pointer: Pointer, scene: Scene) -> Gesture:
    word = Word(pointer.kind, pointer.kind, start=pointer.start, end=pointer.end, kind="pointer")
    passive = pointer.kind == "track"
    return Gesture(
        pointer.mod, (word,), _Referents(pointer, scene).readings, pointer.element, passive
    )


class _Referents:
    def __init__(self, pointer: Pointer, scene: Scene) -> None:
        self._pointer, self._scene = pointer, scene

    def readings(self, name: str, slot: Slot, mention: Mention) -> list[Option]:
        pointer = self._pointer
        points = _sampled(pointer, mention) if pointer.kind == "track" else pointer.points
        extra, options = GAZE_COST * (pointer.kind == "track"), []
        if (
            "entity" in slot.types
            and (points or pointer.entity)
            and not (mention.anaphoric and extra)
        ):
            cost = extra + MISMATCH_COST * (mention.place and "point" in slot.types)
            options += [Option(cost + own, ids) for own, ids in self._things(points, slot, mention)]
        if "point" in slot.types and mention.fits is None and (place := self._place(points)):
            options.append(
                Option(extra + MISMATCH_COST * (bool(options) and not mention.place), (place,))
            )
        return options

    def _place(self, points: geometry.Outline) -> Point | None:
        if self._pointer.kind == "loop":
            return Point(*geometry.middle(points))
        if points:
            return Point(*(median(point[axis] for point in points) for axis in (0, 1)))
        entity = self._scene.by_id.get(self._pointer.entity or "")
        centre = entity and geometry.centre(entity)
        return Point(*centre) if centre else None

    def _things(self, points: geometry.Outline, slot: Slot, mention: Mention) -> list[Option]:
        pointer, fits = self._pointer, None if mention.fits is None else set(mention.fits)
        if pointer.entity is not None:
            known = pointer.entity in self._scene.by_id
            return (
                [Option(0.0, (EntityRef(pointer.entity),))]
                if fits is None or pointer.entity in fits or not known
                else []
            )
        if pointer.kind == "loop" and self._enclosed:
            ids = tuple(EntityRef(e.id) for e in self._enclosed if fits is None or e.id in fits)
            return (
                [Option(0.0, ids)]
                if slot.many and ids
                else [Option(0.0, (i,)) for i in ids[:NEAREST]]
            )
        if pointer.kind == "track":
            return self._looked_at(points, fits)
        return [Option(cost, (EntityRef(i),)) for cost, i in self._costs(self._around, fits, REACH)]

    @cached_property
    def _enclosed(self) -> list[Entity]:
        outline = self._pointer.points
        xs, ys = [point[0] for point in outline], [point[1] for point in outline]
        left, right, top, bottom = min(xs), max(xs), min(ys), max(ys)
        return [
            entity
            for entity in self._scene.entities
            if (at := geometry.centre(entity)) and left <= at[0] <= right and top <= at[1] <= bottom
            # Not the table that the things stand on.
            and geometry.extent(entity)[0] <= 1.5 * (right - left)
            and geometry.encloses(outline, at)
        ]  # fmt: skip

    @cached_property
    def _around(self) -> list[tuple[float, Entity]]:
        return self._near(geometry.middle(self._pointer.points), self._scene.entities)

    def _near(
        self, point: Sequence[float], entities: Sequence[Entity]
    ) -> list[tuple[float, Entity]]:
        distances = [geometry.distance(point, entity) for entity in entities]
        nearest = nsmallest(2 * NEAREST, range(len(entities)), key=distances.__getitem__)
        return [(distances[n], entities[n]) for n in nearest if distances[n] < math.inf]

    def _costs(
        self, near: Sequence[tuple[float, Entity]], fits: set[str] | None, reach: float
    ) -> list[tuple[float, str]]:
        scale = self._scene.scale
        under = sorted(math.prod(geometry.extent(entity)) for gap, entity in near if not gap)
        found = []
        for gap, entity in near:
            miss = gap / scale if scale else 0.0
            if miss <= (reach if fits is None else DESCRIBED_REACH) and (
                fits is None or entity.id in fits
            ):
                covered = under.index(math.prod(geometry.extent(entity))) if not gap else 0
                found.append(
                    (
                        COVERED_COST * covered + (MISS_COST + DISTANCE_COST * miss if gap else 0),
                        entity.id,
                    )
                )
        return found

    def _looked_at(self, points: geometry.Outline, fits: set[str] | None) -> list[Option]:
        """Each sample votes for the thing nearest to it, which jitter and a steady drift leave
        the same. A gaze that moved between two things gives a tie."""
        votes: dict[str, int] = {}
        step = 1 + len(points) // 30
        around = [entity for _, entity in self._near(self._middle(points), self._scene.entities)]
        for point in points[::step]:
            if costs := self._costs(self._near(point, around), fits, GAZE_REACH):
                votes[min(costs)[1]] = votes.get(min(costs)[1], 0) + 1
        shares = {i: count / len(points[::step]) for i, count in votes.items()}
        return [
            Option(-math.log(share), (EntityRef(i),)) for i, share in shares.items() if share > 0.25
        ]

    @staticmethod
    def _middle(points: geometry.Outline) -> tuple[float, float]:
        return median(point[0] for point in points), median(point[1] for point in points)


def _sampled(track: Pointer, mention: Mention) -> geometry.Outline:
    """The samples from when the phrase was said. A track says nothing where no phrase refers."""
    if not mention.words:
        return ()
    start, end = mention.words[0].start, mention.words[-1].end
    if start is None or end is None:
        return track.points if mention.alone else ()
    for wider in (0.0, BLINK):
        low, high = start - LOOK_BEFORE - wider, end + LOOK_AFTER + wider
        if found := [point for point in track.points if low <= point[2] <= high]:
            return found
    return ()
