"""Reads a pen's strokes as the shapes and words that a language expects."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

from deixis.data.ink import Ink
from deixis.data.profile import Profile
from deixis.data.utterance import Alternative, Element, WordKind
from deixis.recognition.grouping import split
from deixis.recognition.ink_kinds import is_tap, looks_written
from deixis.recognition.pointing import ink_times
from deixis.recognition.protocol import Uses
from deixis.recognition.shapes import Shapes

WHOLE = 0.5  # the confidence at which an element is one shape, and is not split
# Between these, ink is read both as a shape and as writing, and the parser chooses.
SURELY_DRAWN, SURELY_WRITTEN = 0.15, 0.95
LEAST_CONFIDENCE = 0.005
MOST_GROUPS = 40


class Pen:
    """`taught` has the examples' shapes. `built_in` gives the language's own word for each built-in
    shape, and is empty if the language has no use for them."""

    def __init__(self, taught: Sequence[tuple[str, Ink]], built_in: Mapping[str, str]) -> None:
        self._taught, self._names = taught, built_in
        self._personal = lru_cache(maxsize=32)(self._with_profile)

    @cached_property
    def _shapes(self) -> Shapes:
        own = Shapes.of(self._taught)
        return own + Shapes.built_in() if self._names else own

    def _with_profile(self, profile: Profile) -> Shapes:
        labels = {name: label for label, name in self._names.items()}
        known = {*labels, *(label for label, _ in self._taught)}
        drawn = (pair for correction in profile.corrections for pair in correction.shapes)
        return self._shapes + Shapes.of((labels.get(n, n), ink) for n, ink in drawn if n in known)

    def shapes(self, ink: Ink, profile: Profile | None = None) -> list[Alternative]:
        shapes = self._personal(profile) if profile else self._shapes
        found: dict[str, float] = {}
        for label, confidence in shapes.read(ink):
            name = self._names.get(label, label)
            found[name] = found.get(name, 0.0) + confidence
        return [Alternative(name, confidence, "shape") for name, confidence in found.items()]

    def read(
        self, element: Element, uses: Uses, scale: float | None, profile: Profile | None
    ) -> Iterator[Element]:
        """An element for each group of its strokes, with no value if the group is unreadable."""
        if not element.loose:
            whole = (
                []
                if is_tap(element.strokes, scale)
                else self._readings(element.strokes, uses, profile)
            )
            shape = bool(whole) and whole[0].kind == "shape" and (whole[0].confidence or 0) > WHOLE
            one_use = uses.draws + uses.points + (uses.phrases is not None) == 1
            if len(element.strokes) == 1 or shape or (one_use and whole):
                yield _element(element, element.strokes, whole)
                return
        for ink in split(element.strokes, self._shapes if uses.draws else Shapes.built_in())[
            :MOST_GROUPS
        ]:
            yield _element(
                element, ink, [] if is_tap(ink, scale) else self._readings(ink, uses, profile)
            )

    def _readings(self, ink: Ink, uses: Uses, profile: Profile | None) -> list[Alternative]:
        draws, points, phrases = uses
        written = 0.0 if phrases is None else looks_written(ink) if draws or points else 1.0
        found = []
        if draws and written < SURELY_WRITTEN:
            found += [
                replace(a, confidence=(a.confidence or 0) * (1 - written))
                for a in self.shapes(ink, profile)
            ]
        if phrases is not None and (written > SURELY_DRAWN or not (found or points)):
            from deixis.recognition.handwriting import read_handwriting

            for text, confidence, sure, poor in read_handwriting(ink, phrases):
                kind: WordKind = "guess" if not sure else "doubtful" if poor else ""
                found.append(Alternative(text, confidence * max(written, SURELY_DRAWN), kind))
        likely = (a for a in found if (a.confidence or 0) > LEAST_CONFIDENCE)
        return sorted(likely, key=lambda a: -(a.confidence or 0))


def _element(whole: Element, ink: Ink, readings: Sequence[Alternative]) -> Element:
    start, end = ink_times(whole, ink)
    best = readings[0] if readings else Alternative("")
    return Element(
        best.value, start, end, best.confidence, tuple(readings[1:]), strokes=ink, kind=best.kind
    )
