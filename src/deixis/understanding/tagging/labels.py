"""The labels that a span can take in each intent: a slot, under the frames that lead down to it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from deixis.data.meaning import SEQUENCE
from deixis.data.schema import Schema

MOST_LABELS = 64  # of one intent, the shallowest first; the chart reads deeper nesting


class Label(NamedTuple):
    path: tuple[tuple[str, str], ...]  # a slot and the intent in it, for each frame on the way
    intent: str  # of the frame that holds the slot
    slot: str


class LabelSet(NamedTuple):
    """A label's weights are the sum of its parts', so labels learn from each other: any value, a
    slot of that name, that slot of that intent, and each frame above it."""

    labels: list[Label]
    parts: list[list[int]]  # of each label


class Labels:
    def __init__(self, schema: Schema) -> None:
        self._schema = schema
        self._parts: dict[tuple[str, ...], int] = {}
        self.by_intent = {
            intent: self._label_set(intent)
            for intent, signature in schema.intents.items()
            if signature.command and intent != SEQUENCE
        }
        self.part_count = len(self._parts)

    def _label_set(self, intent: str) -> LabelSet:
        labels = list(self._labels(intent))
        used = [[self._parts.setdefault(p, len(self._parts)) for p in _parts(x)] for x in labels]
        return LabelSet(labels, used)

    def _labels(self, command: str) -> Iterator[Label]:
        level, count = [Label((), command, "")], 0
        while level and count < MOST_LABELS:
            below = []
            for path, intent, _ in level:
                for name, slot in self._schema.intents[intent].slots.items():
                    if slot.types != ("frame",) and (slot.mods or not slot.implied):
                        count += 1
                        yield Label(path, intent, name)
                    below += [Label((*path, (name, inner)), inner, "") for inner in slot.frames]
            level = below[:MOST_LABELS] if below and len(below[0].path) <= 4 else []


def _parts(label: Label) -> list[tuple[str, ...]]:
    own = ("own", label.intent, label.slot)
    return [
        ("any",),
        ("slot", label.slot),
        own,
        *dict.fromkeys(("in", *hop) for hop in label.path),
    ]
