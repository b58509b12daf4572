"""The labels that a span can take in an intent: a slot, under the frames that lead down to it.

The nested frames that a command can do without, or have several of, are its *items*, as the dishes
of an order are. Items share their labels: "two" is a count before it is known of what, and the
decoder settles which item it is from the rest.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import compress
from typing import NamedTuple

import numpy as np

from deixis.data.schema import Schema, Slot

MOST_LABELS = 64  # of one intent, the shallowest first; the chart reads deeper nesting
MOST_PATHS, DEEPEST = 256, 4


class Hop(NamedTuple):
    """One step down into a nested frame."""

    slot: str
    intent: str


Hops = tuple[Hop, ...]


class Label(NamedTuple):
    path: tuple[frozenset[Hop], ...]  # what each frame on the way may be
    slot: str
    takes: Slot


class Labels:
    def __init__(self, command: str, schema: Schema) -> None:
        self.command, self.items = command, items_of(command, schema)
        groups: dict[tuple[str, bool, Hops], list[tuple[Hops, Slot]]] = {}
        for path, name, slot in _slots(command, schema):
            shared = bool(path) and path[0] in self.items
            key = (name, shared, path[shared:])
            if key in groups or len(groups) < MOST_LABELS:
                groups.setdefault(key, []).append((path, slot))
        self.all: list[Label] = []
        self.columns: dict[tuple[Hops, str], int] = {}
        self.by_slot: dict[str, list[int]] = {}
        for column, ((name, _, _), own) in enumerate(groups.items()):
            levels = zip(*(path for path, _ in own), strict=True)
            self.all.append(Label(tuple(map(frozenset, levels)), name, own[0][1]))
            self.columns |= {(path, name): column for path, _ in own}
            self.by_slot.setdefault(name, []).append(column)
        opened = [schema.sources[x.slot].open and "text" in x.takes.types for x in self.all]
        # For each label, 1 if it takes no new words.
        self.closed = np.logical_not(opened).astype(np.float32)
        self.open = tuple(dict.fromkeys(x.slot for x in compress(self.all, opened)))


def items_of(command: str, schema: Schema) -> frozenset[Hop]:
    """One kind of frame in two slots, as a place is in `from` and `to`, is told apart by the words
    around it, and so keeps labels of its own."""
    slots = schema.intents[command].slots
    intents = [intent for slot in slots.values() for intent in slot.frames]
    return frozenset(
        Hop(name, intent)
        for name, slot in slots.items()
        for intent in slot.frames
        if (slot.many or not slot.required or len(slots) == 1) and intents.count(intent) == 1
    )


def _slots(command: str, schema: Schema) -> Iterator[tuple[Hops, str, Slot]]:
    """Those that words can fill, the shallowest first."""
    level: list[Hops] = [()]
    for _ in range(DEEPEST + 1):
        below = []
        for path in level:
            for name, slot in schema.intents[path[-1].intent if path else command].slots.items():
                if slot.types != ("frame",) and (slot.mods or not slot.implied):
                    yield path, name, slot
                below += [(*path, Hop(name, inner)) for inner in slot.frames]
        level = below[:MOST_PATHS]
