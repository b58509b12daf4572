"""What a confirmed utterance teaches of its user: their shapes, their scores and their timing."""

from __future__ import annotations

from collections.abc import Iterator
from statistics import fmean

from deixis.data.meaning import EntityRef, Frame, Point
from deixis.data.profile import Correction
from deixis.data.utterance import Element, Utterance
from deixis.learning.references import indicates
from deixis.recognition.strokes import thinned
from deixis.understanding.pipeline import Pipeline


def correction_of(utterance: Utterance, meaning: Frame, pipeline: Pipeline) -> Correction:
    """Only what is beyond doubt: one drawing for each of the meaning's shapes, in their order."""
    sources = pipeline.vocabulary.schema.sources
    fills = [fill for frame in meaning.frames() for fill in frame.fills()]
    concepts = [value for slot, value in fills if sources[slot].shapes and isinstance(value, str)]
    drawings = list(_drawings(utterance, pipeline))
    shapes, scores = [], []
    for concept, element in (
        zip(concepts, drawings, strict=True) if len(concepts) == len(drawings) else ()
    ):
        readings = [
            (element.value, element.confidence),
            *((a.value, a.confidence) for a in element.alternatives),
        ]
        own = [
            1.0 if confidence is None else confidence
            for name, confidence in readings
            if name == concept
        ]
        scores.append((concept, round(max(own, default=0.0), 3)))
        shapes += [(concept, thinned(element.strokes))] if element.strokes else []
    referents = [value for _, value in fills if isinstance(value, EntityRef | Point)]
    return Correction(0, tuple(shapes), tuple(scores), tuple(_lags(utterance, referents, pipeline)))


def _drawings(utterance: Utterance, pipeline: Pipeline) -> Iterator[Element]:
    perceived, _ = pipeline.perceived(utterance, None)
    for mod, stream in utterance.inputs.items():
        if isinstance(stream, tuple) and pipeline.repertoire.draws(mod):
            read = perceived.streams.get(mod, ())
            found = (
                [e for e in read if e.kind == "shape" or not e.strokes]
                if isinstance(read, tuple)
                else []
            )
            # Ink that was refused is the ink most worth learning.
            yield from found or (element for element in stream if element.strokes)


def _lags(
    utterance: Utterance, referents: list[EntityRef | Point], pipeline: Pipeline
) -> Iterator[float]:
    """From each deictic word to the gesture that the meaning shows to be its own."""
    analysis = pipeline.hear(utterance, None)
    scene = analysis.situation.scene
    phrases = {start: m for start, _, m in scene.mentions(analysis.words) if m.deictic}
    meant = [
        p
        for p in analysis.pointers
        if p.kind != "track" and any(indicates(p, v, scene) for v in referents)
    ]
    for mention, pointer in (
        zip(phrases.values(), meant, strict=True) if len(phrases) == len(meant) else ()
    ):
        word = mention.words[0]
        if None not in (word.start, word.end, pointer.start, pointer.end):
            yield round(
                fmean([pointer.start or 0, pointer.end or 0])
                - fmean([word.start or 0, word.end or 0]),
                3,
            )
