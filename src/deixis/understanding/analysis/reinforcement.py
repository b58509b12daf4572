"""Lets speech settle a shape that was read as a near one (Ferri, Grifoni and Paolozzi, section 3).

When the words name a shape, it joins the readings of each drawing, at its concept similarity to
the best reading, divided by the user's mean recognition score for it, and at most 1.
"""

from __future__ import annotations

from dataclasses import replace

from deixis.data.profile import Profile
from deixis.data.utterance import SPEECH, Alternative, Element
from deixis.lexicon import concepts
from deixis.lexicon.lattices import build_lattice
from deixis.recognition.perception import Perceived
from deixis.recognition.shape_names import shape_keys
from deixis.understanding.analysis.vocabulary import Vocabulary

SOFTNESS = 0.7  # from few examples, the shape matcher is surer than it should be beside speech
SHARE = 0.25  # of the best reading's confidence that a concept of similarity 1 gets


def reinforced(perceived: Perceived, vocabulary: Vocabulary, profile: Profile | None) -> Perceived:
    streams, language = dict(perceived.streams), vocabulary.language
    spoken = build_lattice(streams[SPEECH], language.normaliser) if SPEECH in streams else ()
    shapes = shape_keys(language.code)
    named = sorted({edge.word.key for edges in spoken for edge in edges} & shapes.keys())
    scores = profile.scores if profile else {}

    def widened(element: Element) -> Element:
        readings = [
            Alternative(element.value, element.confidence, element.kind),
            *element.alternatives,
        ]
        best = shapes.get("".join(language.normaliser.words(element.value)))
        had = {shapes.get("".join(language.normaliser.words(r.value))) for r in readings}
        softness = SOFTNESS if element.kind == "shape" else 1.0
        top = element.confidence or 1.0
        for name in named if best else ():
            similarity = concepts.similarity(best or "", shapes[name]) / scores.get(name, 1.0)
            if similarity and shapes[name] not in had:
                readings.append(Alternative(name, SHARE * top * min(1.0, similarity), element.kind))
        # A concept that this user draws badly is likelier than its score says, up to the best.
        others = (
            replace(
                r,
                confidence=top
                * min(1.0, r.confidence / top / scores.get(r.value, 1.0)) ** softness,
            )
            if r.confidence
            else r
            for r in readings[1:]
        )
        return replace(element, alternatives=tuple(others))

    for mod, stream in streams.items():
        if mod != SPEECH and isinstance(stream, tuple):
            streams[mod] = tuple(map(widened, stream))
    return perceived._replace(streams=streams)
