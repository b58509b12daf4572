"""Binds each referring phrase to a gesture, or to what its words describe.

The search runs over all phrases and gestures together, so that one binding can settle another.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from deixis.data.lattice import Word
from deixis.data.meaning import EntityRef, Frame, Single, Value, singles
from deixis.data.result import Repair
from deixis.data.schema import Schema, Slot
from deixis.fusion.mentions import Mention, Scene
from deixis.fusion.streams import apart

BEAM = 12
# In nats.
UNRESOLVED_COST = 6.0
WORDS_COST = 3.0  # a slot that takes words keeps them, when nothing resolves them
STRAY_COST = 1.5  # a timed gesture that goes with no word
UNUSED_COST = 5.0  # one with no times, which nothing shows to be an accident
GAP_COST = 2.0  # for each second between a gesture and its word, up to
MOST_GAP_COST = 2.5
DISORDER_COST = 2.0
SALIENCE_WEIGHT = 3.0


class Option(NamedTuple):
    cost: float
    values: tuple[Single, ...]  # none if the phrase stays unresolved


class Gesture(NamedTuple):
    """Something from a side stream. `readings` gives what it could be, for a slot and a phrase."""

    mod: str
    words: tuple[Word, ...]
    readings: Callable[[str, Slot, Mention], Sequence[Option]]


class Unresolved(NamedTuple):
    slot: str
    mention: Mention


class Bound(NamedTuple):
    cost: float
    meaning: Frame
    unresolved: tuple[Unresolved, ...] = ()
    unused: tuple[Gesture, ...] = ()  # gestures that were surely meant, and that nothing took
    repairs: tuple[Repair, ...] = ()


class _Request(NamedTuple):
    name: str
    slot: Slot
    mention: Mention


class _Way(NamedTuple):
    cost: float
    values: tuple[tuple[Single, ...], ...] = ()
    used: tuple[int, ...] = ()


def bind(meaning: Frame, schema: Schema, scene: Scene, gestures: Sequence[Gesture]) -> list[Bound]:
    """The cheapest ways to resolve every mention in the meaning, with different outcomes."""
    requests = sorted(_requests(meaning, schema), key=lambda request: request.mention.at)
    if not requests and not gestures:
        return [Bound(0.0, meaning)]
    ways = [_Way(0.0)]
    for request in requests:
        alone = _unaided(request, scene)
        aided = [list(_aided(request, gesture)) for gesture in gestures]
        longer = [_Way(w.cost + c, (*w.values, v), w.used) for w in ways for c, v in alone]
        for way in ways:
            for n, options in enumerate(aided):
                if n not in way.used:
                    late = any(m > n and gestures[m].mod == gestures[n].mod for m in way.used)
                    cost = way.cost + DISORDER_COST * late - _idle_cost(gestures[n])
                    longer += [_Way(cost + c, (*way.values, v), (*way.used, n)) for c, v in options]
        ways = sorted(longer, key=lambda way: way.cost)[:BEAM]
    found: dict[Frame, Bound] = {}
    for way in ways:
        bound = _bound(meaning, requests, way, gestures)
        found.setdefault(bound.meaning, bound)
    return list(found.values())


def _requests(meaning: Frame, schema: Schema) -> Iterator[_Request]:
    for frame in meaning.frames():
        for name, value in frame.fills():
            if isinstance(value, Mention):
                yield _Request(name, schema.intents[frame.intent].slots[name], value)


def _idle_cost(gesture: Gesture) -> float:
    return UNUSED_COST if gesture.words[0].start is None else STRAY_COST


def _aided(request: _Request, gesture: Gesture) -> Iterator[Option]:
    gap = apart(request.mention.words, gesture.words) or 0.0
    late = MOST_GAP_COST * (1 - 1 / (1 + GAP_COST * gap / MOST_GAP_COST))
    for cost, values in gesture.readings(*request):
        yield Option(cost + late, values)


def _unaided(request: _Request, scene: Scene) -> list[Option]:
    _, slot, mention = request
    if not mention.words:
        return [Option(0.0, ())]
    options = [Option(UNRESOLVED_COST, ())]
    if "entity" in slot.types and mention.fits:
        if mention.plural and slot.many:
            return [Option(0.0, tuple(map(EntityRef, mention.fits)))]
        salience = {i: scene.by_id[i].salience or 0.0 for i in mention.fits}
        top = max(salience.values())
        ranked = sorted(salience, key=lambda i: -salience[i])[:BEAM]
        return [Option(SALIENCE_WEIGHT * (top - salience[i]), (EntityRef(i),)) for i in ranked]
    if "entity" in slot.types and "text" in slot.types:
        options.append(Option(WORDS_COST, (mention.said,)))
    return options


def _bound(
    meaning: Frame, requests: Sequence[_Request], way: _Way, gestures: Sequence[Gesture]
) -> Bound:
    chosen = {(r.name, r.mention): v for r, v in zip(requests, way.values, strict=True)}
    idle = [gesture for n, gesture in enumerate(gestures) if n not in way.used]
    return Bound(
        way.cost + sum(map(_idle_cost, gestures)),
        _substituted(meaning, chosen),
        tuple(Unresolved(*key) for key, values in chosen.items() if not values and key[1].words),
        tuple(gesture for gesture in idle if gesture.words[0].start is None),
        tuple(Repair("stray", " ".join(w.text for w in gesture.words)) for gesture in idle),
    )


def _substituted(frame: Frame, chosen: dict[tuple[str, Mention], tuple[Single, ...]]) -> Frame:
    slots: dict[str, Value] = {}
    for name, value in frame.slots.items():
        values: list[Single] = []
        for single in singles(value):
            if isinstance(single, Mention):
                values += chosen[name, single]
            else:
                values.append(_substituted(single, chosen) if isinstance(single, Frame) else single)
        if values or value == ():
            slots[name] = tuple(values) if isinstance(value, tuple) else values[0]
    return Frame(frame.intent, slots)
