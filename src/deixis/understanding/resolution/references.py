"""Binds a proposed meaning's references to gestures, to the scene and to the history."""

from __future__ import annotations

from collections.abc import Sequence

from deixis.data.lattice import Word
from deixis.data.meaning import Frame, Value, sequence, singles
from deixis.data.schema import Slot
from deixis.fusion.binding import Bound, Gesture, bind
from deixis.fusion.mentions import Mention
from deixis.understanding.analysis.analysis import Analysis

AFTER_WORDS = 1000  # a place in the sentence that is later than any word's
MOST_REQUESTS = 32  # of one list


def resolved(
    meaning: Frame, words: Sequence[Word], gestures: Sequence[Gesture], analysis: Analysis
) -> list[Bound]:
    """The ways to bind it, the cheapest first. A gesture may also fill a slot that no word points
    at, as when "delete" is said over a tap."""
    if active := [gesture for gesture in gestures if not gesture.passive]:
        meaning = sequence(_requesting(command, analysis, active) for command in meaning.commands)
    return bind(meaning, analysis.vocabulary.schema, analysis.situation.scene, gestures, words)


def _requesting(frame: Frame, analysis: Analysis, gestures: Sequence[Gesture]) -> Frame:
    """The frame, with a wordless mention wherever a gesture could go, in the slots' order."""
    slots: dict[str, Value] = dict(frame.slots)
    for n, (name, slot) in enumerate(
        analysis.vocabulary.schema.intents[frame.intent].slots.items(), 1
    ):
        count = min(
            MOST_REQUESTS, sum(_could_fill(gesture, slot, analysis) for gesture in gestures)
        )
        given = singles(slots.get(name, ()))
        # "These" with three taps means three things, but "this" with three taps does not.
        mentions = [value for value in given if isinstance(value, Mention)]
        growing = not mentions or any(m.plural and m.deictic for m in mentions)
        fits = mentions[0].fits if mentions else None
        requests = tuple(Mention("", fits=fits, at=AFTER_WORDS * n + k) for k in range(count))
        if requests and slot.many and growing:
            slots[name] = (*given, *requests)
        elif requests and not given:
            slots[name] = requests[0]
    return Frame(frame.intent, slots)


def _could_fill(gesture: Gesture, slot: Slot, analysis: Analysis) -> bool:
    points = gesture.words[0].kind == "pointer"
    if points and ("entity" in slot.types or "point" in slot.types):
        return slot.required or slot.pointed
    if gesture.element is None:
        return False
    return gesture.mod in slot.mods or (
        gesture.mod not in analysis.vocabulary.mods and len({*slot.mods, analysis.lead}) > 1
    )
