"""Turns an utterance's raw streams into streams of words, and pointers."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from deixis.data.audio import Audio
from deixis.data.errors import InputError
from deixis.data.ink import Ink
from deixis.data.pointer import Pointer
from deixis.data.profile import Profile
from deixis.data.utterance import (
    HANDWRITING,
    SPEECH,
    Context,
    Element,
    Raw,
    Track,
    Utterance,
    WordStream,
)
from deixis.fusion.mentions import Scene
from deixis.recognition.pointing import pointers_of
from deixis.recognition.protocol import Hints, Recogniser, Uses

if TYPE_CHECKING:
    from deixis.recognition.pen import Pen
    from deixis.recognition.speech.recogniser import SpeechRecogniser


class Perceived(NamedTuple):
    streams: Mapping[str, WordStream]
    pointers: Sequence[Pointer] = ()


@dataclass(frozen=True)
class Repertoire:
    """What a language takes through each modality. `phrases` gives the words that may come through
    one in a context, or None if none do. `draws` says whether shapes do."""

    language: str
    refers: bool
    shapes: Sequence[tuple[str, Ink]]
    built_in: Callable[[], Mapping[str, str]]
    phrases: Callable[[str, Context], Sequence[str] | None]
    draws: Callable[[str], bool]
    speech: Callable[[], SpeechRecogniser]
    recognisers: Mapping[str, Recogniser] = field(default_factory=dict)

    @cached_property
    def pen(self) -> Pen:
        from deixis.recognition.pen import Pen

        return Pen(self.shapes, self.built_in())


def perceive(
    utterance: Utterance, repertoire: Repertoire, scene: Scene, profile: Profile | None = None
) -> Perceived:
    streams: dict[str, WordStream] = {}
    pointers: list[Pointer] = []
    for mod, stream in utterance.inputs.items():
        if isinstance(stream, Raw):
            stream = _recognised(mod, stream, repertoire, utterance.context)
        elif isinstance(stream, Audio):
            stream = repertoire.speech().recognise(stream, utterance.context)
        if isinstance(stream, Track):
            pointers.append(Pointer("track", mod, stream.samples))
        elif isinstance(stream, tuple) and not all(element.value for element in stream):
            elements = _read(mod, _in_order(stream), repertoire, scene, utterance.context, profile)
            streams[mod], found = separated(mod, elements, scene, repertoire.refers)
            pointers += found
        else:
            streams[mod] = _in_order(stream) if isinstance(stream, tuple) else stream
    return Perceived(streams, pointers)


def separated(
    mod: str, elements: Sequence[Element], scene: Scene, refers: bool = True
) -> tuple[tuple[Element, ...], list[Pointer]]:
    """The elements that have words, and the pointers. Ink that was read, not given, can be both."""
    words: list[Element] = []
    pointers: list[Pointer] = []
    for element in elements:
        drawn = element.kind in ("shape", "guess") and mod != HANDWRITING
        if refers and (drawn or not element.value):
            found = list(pointers_of(element, mod, scene.scale if element.strokes else None))
            if not drawn or len(found) <= 2:  # one loop, or one arrow
                pointers += [p._replace(element=len(words)) if drawn else p for p in found]
        if element.value:
            words.append(element)
    return tuple(words), pointers


def _in_order(elements: tuple[Element, ...]) -> tuple[Element, ...]:
    if len(elements) > 1 and all(element.start is not None for element in elements):
        return tuple(sorted(elements, key=lambda element: element.start or 0))
    return elements


def _recognised(
    mod: str, raw: Raw, repertoire: Repertoire, context: Context
) -> tuple[Element, ...]:
    if mod not in repertoire.recognisers:
        raise InputError(
            f"the stream {mod!r} has raw data, and no recogniser for it",
            f"Give recognised elements, or add one with `model.using({mod!r}, recogniser)`",
        )
    hints = Hints(repertoire.language, repertoire.phrases(mod, context) or (), context)
    return tuple(repertoire.recognisers[mod].recognise(raw.data, hints))


def _read(
    mod: str,
    elements: Sequence[Element],
    repertoire: Repertoire,
    scene: Scene,
    context: Context,
    profile: Profile | None,
) -> list[Element]:
    if not any(element.strokes and not element.value for element in elements):
        return list(elements)
    draws, phrases = repertoire.draws(mod), repertoire.phrases(mod, context)
    if not draws and phrases is None:
        return list(elements)
    read, uses = list[Element](), Uses(draws, repertoire.refers and mod != HANDWRITING, phrases)
    for element in _gathered(elements):
        if element.value or not any(element.strokes):
            read.append(element)
        else:
            read += repertoire.pen.read(element, uses, scene.scale, profile)
    return read


def _gathered(elements: Sequence[Element]) -> Iterator[Element]:
    """A pen that reports each stroke as it ends has not grouped them: such a run becomes one."""
    for lone, run in groupby(elements, key=lambda e: len(e.strokes) == 1 and not e.value):
        own = list(run)
        if not lone or len(own) == 1:
            yield from own
        else:
            strokes = tuple(_stamped(element) for element in own)
            yield Element(start=own[0].start, end=own[-1].end, strokes=strokes, loose=True)


def _stamped(element: Element) -> tuple[tuple[float, ...], ...]:
    """Its one stroke, with the element's times spread over points that have none."""
    stroke, start, end = element.strokes[0], element.start, element.end
    if start is None or end is None or not stroke or len(stroke[0]) > 2:
        return stroke
    step = (end - start) / max(1, len(stroke) - 1)
    return tuple((*point, start + n * step) for n, point in enumerate(stroke))


def adapted(perceived: Perceived, profile: Profile) -> Perceived:
    """With the user's usual lag taken out of the times of everything but speech."""

    def earlier(time: float | None) -> float | None:
        return None if time is None else time - profile.lag

    streams = {
        mod: tuple(replace(e, start=earlier(e.start), end=earlier(e.end)) for e in stream)
        if isinstance(stream, tuple) and mod != SPEECH
        else stream
        for mod, stream in perceived.streams.items()
    }
    pointers = [p._replace(start=earlier(p.start), end=earlier(p.end)) for p in perceived.pointers]
    return Perceived(streams, pointers)
