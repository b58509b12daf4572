"""Puts spans into the frames of a signature, from left to right, and says what each way costs."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from deixis.data.schema import Schema, Slot
from deixis.understanding.analysis.passage import Passage
from deixis.understanding.tagging.habits import Habit
from deixis.understanding.tagging.labels import Hop, Label, Labels

# In nats. An item gives way to the next at a conjunction, elsewhere, or between adjacent values.
JOINED_COST, APART_COST, ADJACENT_COST = 0.3, 1.2, 3.5
ROOM_COST = 3.0  # more, if the frame that is left had room
LACK_COST = 3.0  # for each required slot of a nested frame that stays empty
USUAL_COST = 0.7  # for one that takes its usual value
LATE_COST = 4.0  # for a count that comes after other values of its item
AGAIN_COST = 6.0  # for naming an item twice
ODD_COST = 10.0  # for a part, such as "extra cheese", with more or fewer slots than any example's
RIVAL_REACH = 3.0  # behind the likeliest kind of item, past which another is not tried


class Picked(NamedTuple):
    start: int
    end: int
    label: Label
    head: bool = False  # it names its item, and `label.slot` is the head that it is a form of


class Open(NamedTuple):
    """A frame, as far as it has been read. Once it is closed, it has just one of its `hops`."""

    hops: frozenset[Hop]  # what it may be
    filled: frozenset[str] = frozenset()
    parts: tuple[Picked | Open, ...] = ()

    def holding(self, name: str, part: Picked | Open, hops: frozenset[Hop]) -> Open:
        return Open(hops, self.filled | {name}, (*self.parts, part))

    def spans(self) -> Iterator[tuple[int, int, str]]:
        """The start, the end and the slot of each value in it."""
        for part in self.parts:
            if isinstance(part, Open):
                yield from part.spans()
            elif not part.head:
                yield part.start, part.end, part.label.slot


Stack = tuple[Open, ...]  # from the command down
Way = tuple[float, Stack]
Kind = int | str  # of a span: its label's column, or the head that it is
_HEAD = "^"  # before a head, among a frame's `filled`


class Nesting:
    """For one intent."""

    def __init__(self, labels: Labels, schema: Schema, habits: Mapping[str, Habit]) -> None:
        self.labels, self._intents, self._habits = labels, schema.intents, habits
        self.start: Stack = (Open(frozenset([Hop("", labels.command)])),)
        own = [set(schema.intents[hop.intent].slots) for hop in labels.items]
        self._common = set.intersection(*own) if own[1:] else set()  # these tell no item apart
        self._firsts = {habits[hop.intent].first for hop in labels.items if hop.intent in habits}
        named: dict[str, set[Hop]] = {}
        for hop in labels.items:
            for head in habits[hop.intent].heads if hop.intent in habits else ():
                named.setdefault(head, set()).add(hop)
        self._heads = {h: Label((frozenset(hops),), h, Slot(())) for h, hops in named.items()}
        self.moves = lru_cache(maxsize=2048)(self._moves)

    def heads(self, passage: Passage) -> Iterator[tuple[int, str]]:
        """The place of each word that names an item, and the head that it is a form of. No word of
        a known value does, as "side" in "side salad"."""
        if not self._heads:
            return
        valued = {at for places, match in passage.matches if not match.cost for at in places}
        for at, key in enumerate(passage.keys):
            if at not in valued and (heads := self._heads.keys() & passage.language.forms(key)):
                yield at, min(heads)

    def picked(self, start: int, end: int, kind: Kind) -> Picked:
        if isinstance(kind, str):
            return Picked(start, end, self._heads[kind], head=True)
        return Picked(start, end, self.labels.all[kind])

    def _moves(self, outline: Stack, kind: Kind | None, parting: float) -> list[Way]:
        """What `placed` gives, or `finished` for no span, as *outlines*: frames without their
        parts. No cost depends on those, so that a search meets the same few outlines again."""
        if kind is None:
            ways = self.finished(outline)
        else:
            ways = self.placed(outline, self.picked(0, 0, kind), parting)
        return [(gain, tuple(Open(f.hops, f.filled) for f in stack)) for gain, stack in ways]

    def placed(self, stack: Stack, picked: Picked, parting: float) -> list[Way]:
        """The span in the deepest open frame with room for it, or in a new frame beside that.
        `parting` is what it costs if the open item ends before it."""
        path, name = picked.label.path, _HEAD * picked.head + picked.label.slot
        if not path and len(stack) == 1:  # all that a flat signature needs
            if name in stack[0].filled and not picked.label.takes.many:
                return []
            return [(0.0, (stack[0].holding(name, picked, stack[0].hops),))]
        if self._awaits(stack, picked):
            whole = stack[-1].holding(name, picked, stack[-1].hops)
            return [(0.0, (*stack[:-1], whole))]
        shared = 0
        while shared < min(len(path), len(stack) - 1) and path[shared] & stack[shared + 1].hops:
            shared += 1
        ways, extra, opens = list[Way](), 0.0, name in self._firsts
        for kept in range(shared, -1, -1):
            cost, before = extra, len(ways)
            if not kept and len(stack) > 1:
                cost += JOINED_COST if opens else parting
            elif kept and opens and any(own[0] != _HEAD for own in stack[1].filled):
                cost += LATE_COST
            for gain, above in self._closed(stack, kept):
                narrowed = [
                    f._replace(hops=f.hops & h) for f, h in zip(above[1:], path, strict=False)
                ]
                *frames, last = (above[0], *narrowed, *map(Open, path[kept:]))
                if hops := frozenset(h for h in last.hops if self._has_room(last, h, name)):
                    frames.append(last.holding(name, picked, hops))
                    if kept == len(path) or self._may_open(frames[kept], frames[kept + 1]):
                        again = picked.head and name in last.filled
                        ways.append((gain - cost - AGAIN_COST * again, tuple(frames)))
            full = kept > 1 and len(stack[kept].filled) >= self._most(stack[kept])
            extra += ROOM_COST * (len(ways) > before and not (full or opens))
        return ways

    def finished(self, stack: Stack) -> list[Way]:
        return self._closed(stack, 0)

    def _awaits(self, stack: Stack, picked: Picked) -> bool:
        """Whether it is the value that an open part is for, as "cheese" is after "extra"."""
        if len(stack) < 3 or len(picked.label.path) != len(stack) - 2 or picked.head:
            return False
        part, name = stack[-1], picked.label.slot
        intent = min(part.hops).intent
        short = intent in self._habits and len(part.filled) < self._habits[intent].least
        return short and name not in part.filled and name in self._intents[intent].slots

    def _has_room(self, frame: Open, hop: Hop, name: str) -> bool:
        return (
            name not in frame.filled
            or name[0] == _HEAD
            or self._intents[hop.intent].slots[name].many
        )

    def _may_open(self, frame: Open, inner: Open) -> bool:
        return any(self._has_room(frame, hop, own.slot) for hop in frame.hops for own in inner.hops)

    def _most(self, frame: Open) -> float:
        habits = (self._habits.get(hop.intent) for hop in frame.hops)
        return max(habit.most if habit else math.inf for habit in habits)

    def _closed(self, stack: Stack, kept: int) -> list[Way]:
        """With all the frames closed that lie more than `kept` below the command."""
        if len(stack) <= kept + 1:
            return [(0.0, stack)]
        *above, outer, frame = stack
        options = []
        for hop in sorted(frame.hops):
            if hops := frozenset(h for h in outer.hops if self._has_room(outer, h, hop.slot)):
                holder = outer.holding(hop.slot, frame._replace(hops=frozenset([hop])), hops)
                options.append((self._fit(frame, hop, len(stack) > 2), (*above, holder)))
        best = max((gain for gain, _ in options), default=0.0)
        return [
            (gain + more, closed)
            for gain, own in options
            if gain > best - RIVAL_REACH
            for more, closed in self._closed(own, kept)
        ]

    def _fit(self, frame: Open, hop: Hop, inner: bool) -> float:
        """At most 0: how much the frame is like those of this kind in the examples."""
        habit, fit = self._habits.get(hop.intent), 0.0
        for name, slot in self._intents[hop.intent].slots.items():
            if slot.required and slot.default is None and name not in frame.filled:
                fit -= USUAL_COST if habit and name in habit.usual else LACK_COST
        if not habit:
            return fit
        if inner:
            return fit - ODD_COST * (not habit.least <= len(frame.filled) <= habit.most)
        if hop not in self.labels.items:
            return fit
        heads = [name[1:] for name in frame.filled if name[0] == _HEAD]
        rivals = (self._habits[h.intent].share for h in frame.hops if h.intent in self._habits)
        told = bool(heads) + bool(frame.filled - self._common - {_HEAD + head for head in heads})
        fit -= LACK_COST * (2 * (not told) + (len(heads) == len(frame.filled)))
        return fit + habit.likelihood(heads) + math.log(habit.share / max(rivals)) / 2


def parting_cost(end: int, start: int, passage: Passage) -> float:
    """The cost of one item ending here, and the next beginning there."""
    roles = passage.language.roles
    if passage.words[end - 1].trail or any(
        roles.get(k) == "conjunction" for k in passage.keys[end:start]
    ):
        return JOINED_COST
    return APART_COST if end < start else ADJACENT_COST
