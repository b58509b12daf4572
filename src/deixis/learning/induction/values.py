"""Finds the classes of wordings that one slot keeps apart.

If "mister" only comes before some of a slot's wordings and "company" only before the others, the
two blanks are different symbols to the search, which then has no cause to merge the two words.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from math import log2
from typing import NamedTuple

from deixis.grammar.rules import Terminal
from deixis.learning.induction.edges import Phrasing
from deixis.learning.induction.evidence import SURE, ways
from deixis.learning.sentences import Filled

_OFFSETS = (-3, -2, -1, 1, 2)  # the neighbours that may govern a value


class _Sighting(NamedTuple):
    wording: str
    context: dict[Hashable, Hashable]


def wording_classes(frames: Sequence[Phrasing]) -> dict[tuple[str, str, str], tuple[str, ...]]:
    """For a slot, a modality and a wording, its class. Slots with one class are left out."""
    sightings: defaultdict[tuple[str, str], list[_Sighting]] = defaultdict(list)
    for frame in frames:
        for index, part in enumerate(frame.parts):
            if isinstance(part, Filled):
                sightings[part.slot, part.mod].append(_Sighting(part.said, _context(frame, index)))
    found = {}
    for (slot, mod), seen in sightings.items():
        classes = _classes(seen)
        for wordings in classes if len(classes) > 1 else ():
            found.update({(slot, mod, wording): wordings for wording in wordings})
    return found


def _context(frame: Phrasing, index: int) -> dict[Hashable, Hashable]:
    names = [part.val if isinstance(part, Terminal) else part.slot for part in frame.parts]
    context: dict[Hashable, Hashable] = {"intent": frame.intent, "in": frame.slot}
    context["opening"] = names[0]
    for offset in _OFFSETS:
        context[offset] = names[index + offset] if 0 <= index + offset < len(names) else None
    for other, part in enumerate(frame.parts):
        if isinstance(part, Filled) and other != index and not part.many:
            context["value", part.slot] = part.said
    return context


def _classes(seen: list[_Sighting]) -> list[tuple[str, ...]]:
    """Split off the surest class, and go on with both parts."""
    classes, parts = [], [seen]
    while parts:
        part = parts.pop()
        aspects = dict.fromkeys(aspect for sighting in part for aspect in sighting.context)
        needed = SURE + log2(len(aspects)) / 2  # neighbours go together, so half the usual
        splits = (split for aspect in aspects for split in _splits(part, aspect))
        bits, wordings = max(splits, key=lambda split: split[0], default=(0.0, set()))
        if bits < needed:
            classes.append(tuple(sorted({sighting.wording for sighting in part})))
        else:
            parts.append([sighting for sighting in part if sighting.wording in wordings])
            parts.append([sighting for sighting in part if sighting.wording not in wordings])
    return classes


def _splits(seen: list[_Sighting], aspect: Hashable) -> Iterator[tuple[float, set[str]]]:
    """Sets of wordings that share no context with the rest, each with the evidence for it."""
    contexts: defaultdict[str, list[Hashable]] = defaultdict(list)
    wordings: defaultdict[Hashable, list[str]] = defaultdict(list)
    for wording, context in seen:
        contexts[wording].append(context.get(aspect))
        wordings[context.get(aspect)].append(wording)
    all_contexts, done = len(wordings), set()
    for first in contexts:
        if first in done:
            continue
        linked, stack, left = {first}, [first], len(wordings)
        while stack:
            for shared in contexts[stack.pop()]:
                fresh = set(wordings.pop(shared, ())) - linked
                linked |= fresh
                stack += fresh
        done |= linked
        bits = ways(len(seen), sum(len(contexts[wording]) for wording in linked))
        yield (
            bits - ways(len(contexts), len(linked)) - ways(all_contexts, left - len(wordings)),
            linked,
        )
