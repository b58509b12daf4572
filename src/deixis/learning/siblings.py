"""Lets nested frames learn from each other, so that no example is needed for each pairing.

A bowl "with no beans" shows that a burrito can be had without rice, and a second salsa on one dish
that any dish can have two. An intent whose slots are declared keeps just those.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations

from deixis.data.meaning import Frame
from deixis.data.schema import Signature, Slot, in_order

LEAST_COMMON, COMMON_SHARE = 3, 2 / 3  # slots of the smaller frame, for two to be alike

Slots = dict[str, dict[str, Slot]]  # of each intent


def with_shared_slots(
    intents: Mapping[str, Signature], frames: Sequence[Frame], declared: Collection[str]
) -> dict[str, Signature]:
    """`frames` are all those of the examples, at any depth."""
    slots = {intent: dict(own.slots) for intent, own in intents.items()}
    free = {intent for intent, own in intents.items() if not own.command and intent not in declared}
    for command, signature in intents.items():
        if signature.command and (items := [i for i in _inner(slots[command]) if i in free]):
            for alike in _alike(items, slots):
                _pool(alike, slots, [frame for frame in frames if frame.intent in alike])
            for item in items:
                for part in _inner(slots[item]):
                    if part in free:
                        _widen(part, item, slots, [f for f in frames if f.intent == part])
            _count_alike(items, slots)
            if command not in declared:
                _repeat(slots[command])
    return {intent: replace(own, slots=slots[intent]) for intent, own in intents.items()}


def _inner(slots: Mapping[str, Slot]) -> list[str]:
    return list(dict.fromkeys(intent for slot in slots.values() for intent in slot.frames))


def _alike(items: Sequence[str], slots: Slots) -> Iterator[list[str]]:
    groups = {item: {item} for item in items}
    for a, b in combinations(items, 2):
        least = max(LEAST_COMMON, COMMON_SHARE * min(len(slots[a]), len(slots[b])))
        if len(slots[a].keys() & slots[b].keys()) >= least:
            groups |= dict.fromkeys(joined := groups[a] | groups[b], joined)
    return (sorted(own) for item, own in groups.items() if item == min(own) and len(own) > 1)


def _pool(alike: Sequence[str], slots: Slots, frames: Sequence[Frame]) -> None:
    """Each gets the slots of all. One is required only if all their examples fill it."""
    pooled: dict[str, Slot] = {}
    for name, slot in (pair for intent in alike for pair in slots[intent].items()):
        first = pooled.get(name, slot)
        required = all(name in frame.slots for frame in frames)
        many = first.many or slot.many
        pooled[name] = replace(_joined(first, slot), many=many, required=required)
    for intent in alike:
        slots[intent] |= pooled


def _joined(slot: Slot, other: Slot) -> Slot:
    """The first, which also takes all that the other does."""
    return replace(
        slot,
        types=in_order(slot.types + other.types),
        frames=tuple(dict.fromkeys(slot.frames + other.frames)),
        mods=tuple(dict.fromkeys(slot.mods + other.mods)),
        borrowed=(),
    )


def _widen(part: str, item: str, slots: Slots, frames: Sequence[Frame]) -> None:
    """A part that wraps one of its item's values, as "no" and "extra" do, can wrap any of them,
    and there can be several such parts."""
    wrapped = slots[part].keys() & slots[item].keys()
    if not wrapped or any(len(wrapped & frame.slots.keys()) != 1 for frame in frames):
        return
    plain = wrapped == slots[part].keys()  # as "no" is, which can also wrap "extra cheese"
    for name, slot in slots[item].items():
        if name in wrapped:
            slots[part][name] = replace(_joined(slots[part][name], slot), required=False)
            slots[item][name] = replace(slot, required=False)  # it may be in the part instead
        elif not slot.required and (
            "text" in slot.types or (plain and part not in slot.frames and slot.frames)
        ):
            slots[part][name] = replace(slot, many=False)
        if part in slot.frames:
            slots[item][name] = replace(slot, many=True, required=False)


def _count_alike(items: Sequence[str], slots: Slots) -> None:
    """A slot that takes several values in one item does so in all."""
    lists = {name for item in items for name, slot in slots[item].items() if slot.many}
    for item in items:
        for name in lists.intersection(slots[item]):
            slots[item][name] = replace(slots[item][name], many=True)


def _repeat(own: dict[str, Slot]) -> None:
    """Where one kind of item can come twice, any can, and none has to."""
    holders = {name: slot for name, slot in own.items() if slot.types == ("frame",)}
    if len(holders) > 1 and any(slot.many for slot in holders.values()):
        own |= {name: replace(slot, many=True, required=False) for name, slot in holders.items()}
