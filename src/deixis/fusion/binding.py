"""Binds each referring phrase to a gesture, to what its words describe, or to what came before.

The search runs over all phrases and gestures together, so that one binding can settle another.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from deixis.data.lattice import Word, spelled
from deixis.data.meaning import EntityRef, Frame, Single, Value, sequence, singles
from deixis.data.result import Fusion, Repair
from deixis.data.schema import Schema, Slot
from deixis.fusion.cooperation import contribution, fusion
from deixis.fusion.mentions import Mention, Scene
from deixis.fusion.streams import apart, in_reach
from deixis.fusion.unaided import Option, unaided

BEAM = 12
# In nats.
STRAY_COST = 1.5  # a timed gesture that goes with no word
UNUSED_COST = 5.0  # one with no times, which nothing shows to be an accident
GAP_COST = 2.0  # for each second between a gesture and its word, levelling off at
MOST_GAP_COST = 2.5
DISORDER_COST = 2.0
MISCOUNT_COST = 4.0
TWICE_COST = 3.0  # one entity in two places of a command


class Gesture(NamedTuple):
    """Something from a side stream. `readings` gives what it could be, for a slot and a phrase."""

    mod: str
    words: tuple[Word, ...]
    readings: Callable[[str, Slot, Mention], Sequence[Option]]
    element: int | None = None  # in its stream of words, if it has a reading there
    passive: bool = False  # a gaze: it can serve many phrases, or none


class Unresolved(NamedTuple):
    slot: str
    mention: Mention


class Bound(NamedTuple):
    cost: float
    meaning: Frame
    unresolved: tuple[Unresolved, ...] = ()
    unused: tuple[Gesture, ...] = ()  # gestures that were surely meant, and that nothing took
    repairs: tuple[Repair, ...] = ()
    fusions: tuple[Fusion, ...] = ()
    guesses: tuple[str, ...] = ()  # unsure readings that it rests on


class _Request(NamedTuple):
    command: int
    name: str
    slot: Slot
    mention: Mention


class _Way(NamedTuple):
    cost: float
    values: tuple[tuple[Single, ...], ...] = ()
    used: tuple[int | None, ...] = ()  # each request's gesture


def bind(
    meaning: Frame,
    schema: Schema,
    scene: Scene,
    gestures: Sequence[Gesture],
    spoken: Sequence[Word] = (),
) -> list[Bound]:
    """The cheapest ways to resolve every mention in the meaning, with different outcomes."""
    requests = sorted(_requests(meaning, schema), key=lambda r: (r.command, r.mention.at))
    if not requests and not gestures:
        return [Bound(0.0, meaning)]
    binder = _Binder(meaning, schema, requests, gestures, spoken)
    ways = [_Way(0.0)]
    for request in requests:
        aided = [list(binder.aided(request, gesture)) for gesture in gestures]
        longer = (way for old in ways for way in binder.extended(old, request, aided, scene))
        ways = sorted(longer, key=lambda way: way.cost)[:BEAM]
    found: dict[Frame, Bound] = {}
    for bound in sorted(map(binder.bound, ways), key=lambda bound: bound.cost):
        found.setdefault(bound.meaning, bound)
    return list(found.values())


def _requests(meaning: Frame, schema: Schema) -> Iterator[_Request]:
    for n, command in enumerate(meaning.commands):
        for frame in command.frames():
            for name, value in frame.fills():
                if isinstance(value, Mention):
                    yield _Request(n, name, schema.intents[frame.intent].slots[name], value)


def _idle_cost(gesture: Gesture) -> float:
    return 0.0 if gesture.passive else UNUSED_COST if gesture.words[0].start is None else STRAY_COST


class _Binder:
    def __init__(
        self,
        meaning: Frame,
        schema: Schema,
        requests: Sequence[_Request],
        gestures: Sequence[Gesture],
        spoken: Sequence[Word],
    ) -> None:
        self._meaning, self._schema, self._requests = meaning, schema, requests
        self._gestures, self._spoken = gestures, spoken
        self._alone = sum(bool(request.mention.words) for request in requests) == 1

    def aided(self, request: _Request, gesture: Gesture) -> Iterator[Option]:
        words = request.mention.words or self._spoken
        gap = apart(words, gesture.words) or 0.0
        if in_reach(words, gesture.words):
            late = MOST_GAP_COST * (1 - 1 / (1 + GAP_COST * gap / MOST_GAP_COST))
            mention = replace(request.mention, alone=self._alone)
            for cost, values in gesture.readings(request.name, request.slot, mention):
                yield Option(cost + late, values)

    def extended(
        self, way: _Way, request: _Request, aided: Sequence[Sequence[Option]], scene: Scene
    ) -> Iterator[_Way]:
        before = list(zip(self._requests, way.values, strict=False))
        taken = {
            v
            for r, own in before
            if r.command == request.command
            for v in own
            if isinstance(v, EntityRef)
        }
        earlier = [own for r, own in before if r.command < request.command]

        def grown(cost: float, values: tuple[Single, ...], gesture: int | None) -> _Way:
            twice = TWICE_COST * (not request.slot.many and not taken.isdisjoint(values))
            return _Way(way.cost + cost + twice, (*way.values, values), (*way.used, gesture))

        for cost, values in unaided(request.slot, request.mention, scene, earlier):
            yield grown(cost, values, None)
        for n, (gesture, options) in enumerate(zip(self._gestures, aided, strict=True)):
            if options and (gesture.passive or n not in way.used):
                later = (self._gestures[m] for m in way.used if m is not None and m > n)
                extra = DISORDER_COST * any(g.mod == gesture.mod for g in later) - _idle_cost(
                    gesture
                )
                yield from (grown(cost + extra, values, n) for cost, values in options)

    def bound(self, way: _Way) -> Bound:
        pairs = zip(self._requests, way.values, strict=True)
        chosen = {(r.command, r.name, r.mention): values for r, values in pairs}
        commands = [_substituted(c, n, chosen) for n, c in enumerate(self._meaning.commands)]
        missing = tuple(
            Unresolved(name, mention)
            for (n, name, mention), values in chosen.items()
            if (mention.words and not values) or _miscounted(mention, commands[n].slots.get(name))
        )
        cost = way.cost + sum(map(_idle_cost, self._gestures))
        cost += MISCOUNT_COST * sum(bool(each.mention.count) for each in missing)
        used = (self._gestures[n].words for n in way.used if n is not None)
        guesses = tuple(spelled(words) for words in used if words[0].kind == "guess")
        bound = Bound(
            cost, sequence(commands), missing, fusions=tuple(self._fusions(way)), guesses=guesses
        )
        for n, gesture in enumerate(self._gestures):
            if n not in way.used and not gesture.passive:
                bound = self._with_spare(bound, gesture)
        return bound

    def _with_spare(self, bound: Bound, gesture: Gesture) -> Bound:
        """A gesture that no phrase took says a value again, or is a stray, or leaves a doubt."""
        mod, words, spoken = gesture.mod, gesture.words, self._spoken
        again, slot = self._again(gesture, bound.meaning)
        if again < _idle_cost(gesture):
            # A pointer earns nothing by it: it could have been bound, in its order.
            saved = 0.0 if words[0].kind == "pointer" else _idle_cost(gesture) - again
            fusions = (*bound.fusions, fusion("redundant", mod, words, spoken, slot))
            return bound._replace(cost=bound.cost - saved, fusions=fusions)
        during = gesture.element is not None and not apart(spoken, words)
        meant = slot is not None and (words[0].start is None or during)
        return bound._replace(
            unused=bound.unused + (gesture,) * meant,
            repairs=(*bound.repairs, Repair("stray", spelled(words))),
            fusions=(*bound.fusions, fusion("concurrent", mod, words, spoken)),
        )

    def _fusions(self, way: _Way) -> Iterator[Fusion]:
        for request, values, n in zip(self._requests, way.values, way.used, strict=True):
            if n is not None:
                gesture, mention = self._gestures[n], request.mention
                alone = (
                    gesture.readings(request.name, request.slot, replace(mention, fits=None))
                    if mention.fits
                    else ()
                )
                settled = mention.fits is not None and (
                    not alone or min(alone, key=lambda o: o.cost).values != values
                )
                kind = contribution(request.slot, bool(mention.words), settled or gesture.passive)
                kind = (
                    "redundant" if mention.fits and len(mention.fits) == 1 and not settled else kind
                )
                yield fusion(
                    kind, gesture.mod, gesture.words, mention.words or self._spoken, request.name
                )

    def _again(self, gesture: Gesture, meaning: Frame) -> tuple[float, str | None]:
        """What it costs to read the gesture as a value that the meaning has already, and in which
        slot. Failing that, a slot that could have taken it, if there is one."""
        best: tuple[float, str | None] = (math.inf, None)
        for frame in meaning.frames():
            signature = self._schema.intents.get(frame.intent)
            for name, slot in signature.slots.items() if signature else ():
                pointing = gesture.element is None
                for cost, values in gesture.readings(name, slot, Mention("")):
                    if name in frame.slots and set(values) <= set(singles(frame.slots[name])):
                        best = min(best, (cost, name), key=lambda found: found[0])
                    elif best[1] is None and (pointing or gesture.mod in slot.mods):
                        best = (math.inf, name)
        return best


def _miscounted(mention: Mention, value: Value | None) -> bool:
    """Whether "these two" came to more or fewer."""
    things = [v for v in singles(value) if isinstance(v, EntityRef)] if value is not None else []
    return bool(mention.count and things) and len(things) != mention.count


def _substituted(
    frame: Frame, command: int, chosen: dict[tuple[int, str, Mention], tuple[Single, ...]]
) -> Frame:
    slots: dict[str, Value] = {}
    for name, value in frame.slots.items():
        values: list[Single] = []
        for single in singles(value):
            if isinstance(single, Mention):
                values += [
                    v
                    for v in chosen[command, name, single]
                    if not (isinstance(v, EntityRef) and v in values)
                ]
            else:
                values.append(
                    _substituted(single, command, chosen) if isinstance(single, Frame) else single
                )
        if values or value == ():
            slots[name] = tuple(values) if isinstance(value, tuple) else values[0]
    return Frame(frame.intent, slots)
