"""What an edit would change about the slots that are there already, in words for its author."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from deixis.data.errors import DeixisError
from deixis.data.schema import Schema, Slot, Source


class ConsequenceError(DeixisError):
    """An edit is held back until its author accepts what else it changes."""

    def __init__(self, consequences: Sequence[str]) -> None:
        super().__init__("this changes what is inferred about a slot, so nothing was saved")
        self.consequences = consequences


def consequences(old: Schema, new: Schema, taught: set[str]) -> Iterator[str]:
    """`taught` are the intents that have examples both before and after."""
    shared: dict[str, None] = {}
    for intent in sorted(taught & old.intents.keys() & new.intents.keys()):
        before, after = old.intents[intent].slots, new.intents[intent].slots
        for name, slot in before.items():
            if name in after:
                shared[name] = None
                changes = _of_slot(slot, after[name])
            else:
                changes = iter(["is gone, since no other example fills it"])
            yield from (f"The slot “{name}” of {intent} {change}." for change in changes)
    for name in shared:
        if name in old.sources and name in new.sources:
            changes = _of_source(old.sources[name], new.sources[name])
            yield from (f"The slot “{name}” {change}." for change in changes)


def _of_slot(old: Slot, new: Slot) -> Iterator[str]:
    if old.required and not new.required:
        yield "becomes optional: the command will run without it, and no longer ask"
    if new.required and not old.required:
        yield "becomes required: the command will ask for it"
    if old.many != new.many:
        yield "becomes a list" if new.many else "is no longer a list"
    if old.types != new.types:
        yield f"changes its type from {' or '.join(old.types)} to {' or '.join(new.types)}"


def _of_source(old: Source, new: Source) -> Iterator[str]:
    if old.types != new.types:
        return
    if old.open != new.open:
        yield "will take any words" if new.open else "will take only known values"
    elif old.dictated != new.dictated:
        yield "will keep every word, as dictation" if new.dictated else "is no longer dictation"
