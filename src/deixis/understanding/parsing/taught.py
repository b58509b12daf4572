"""The examples themselves, so that each comes back with its own meaning whatever else fits it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from hashlib import sha256

from deixis.data.lattice import Word, spelled
from deixis.data.meaning import Frame
from deixis.data.pointer import Pointer
from deixis.data.result import Tree
from deixis.data.utterance import Context
from deixis.fusion.binding import Bound
from deixis.lexicon.language import Language
from deixis.understanding.analysis.analysis import Analysis
from deixis.understanding.analysis.disfluency import disfluencies_of
from deixis.understanding.candidate import Candidate
from deixis.understanding.resolution.completion import completed
from deixis.understanding.usage import plain_words

Streams = Mapping[str, Sequence[Word]]


def words_key(streams: Streams) -> str:
    return "|".join(f"{mod}:{' '.join([w.key for w in words])}" for mod, words in streams.items())


def plain_key(mod: str, words: Sequence[Word], language: Language) -> str:
    """For a rejected example, which stays rejected with any courtesy around it."""
    return f"{mod}:{' '.join(plain_words([word.key for word in words], language))}"


def situated_key(streams: Streams, context: Context, pointers: Sequence[Pointer] = ()) -> str:
    """For an example whose meaning rests on its scene, its moment or its timing."""
    times = [(word.start, word.end) for words in streams.values() for word in words]
    scene = [
        (e.id, e.type, e.names, e.position, sorted(e.attributes.items())) for e in context.entities
    ]
    history = [meaning.to_dict() for meaning in context.history]
    values = {
        slot: [(v.value, v.names) for v in own] for slot, own in sorted(context.values.items())
    }
    gestures = [(p.kind, p.points, p.start, p.entity) for p in pointers]
    facts = repr((times, gestures, scene, history, str(context.now), values))
    return f"{words_key(streams)}|{sha256(facts.encode()).hexdigest()[:16]}"


def _is_situated(key: str) -> bool:
    return ":" not in key.rpartition("|")[2]


class Taught:
    """`meanings` is keyed as above, with None for a rejected example."""

    def __init__(self, meanings: Mapping[str, Frame | None]) -> None:
        self._meanings = meanings
        self._rejecting = any(meaning is None for meaning in meanings.values())
        self._situated = {key.rpartition("|")[0] for key in meanings if _is_situated(key)}

    def key_of(self, analysis: Analysis) -> str | None:
        """None if it is no example."""
        streams = {mod: stream.paths[0].words for mod, stream in analysis.streams.items()}
        key = words_key(streams)
        if key in self._situated:
            situated = situated_key(streams, analysis.situation.context, analysis.pointers)
            key = situated if situated in self._meanings else key
        return key if key in self._meanings else None

    def rejects(self, key: str | None) -> bool:
        return key is not None and self._meanings[key] is None

    def rejects_fluent(self, analysis: Analysis) -> bool:
        """Whether it is a rejected example, but for hesitation and courtesy."""
        if not self._rejecting:
            return False
        stream = analysis.streams[analysis.lead]
        words, _ = disfluencies_of(stream, stream.paths[0]).fluent()
        key = plain_key(analysis.lead, words, analysis.vocabulary.language)
        return len(analysis.streams) == 1 and key in self._meanings and self.rejects(key)

    def candidate(
        self, key: str | None, known: Sequence[Candidate], analysis: Analysis
    ) -> Candidate | None:
        """The example's own parse among those `known`, or else a flat one. None where other
        readings, the gestures' times or the context's intents must have their say."""
        meaning, context = self._meanings.get(key or ""), analysis.situation.context
        if meaning is None:
            return None
        own = next(
            (c for c in known if completed(c.meaning, analysis.vocabulary.schema) == meaning), None
        )
        if (
            own
            and len(known) > 1
            and any(len(stream.paths) > 1 for stream in analysis.streams.values())
        ):
            return None
        if own and not own.bound.unresolved:
            return own
        untimely = not _is_situated(key or "") and any(
            w[0].start is not None for w in analysis.side_words.values()
        )
        if untimely or (known and not own and (context.allowed or context.expected)):
            return None
        leaves = (
            Tree(spelled(stream.paths[0].words), mod=m) for m, stream in analysis.streams.items()
        )
        tree = partial(Tree, meaning.intent, tuple(leaves))
        return Candidate(meaning, Bound(0.0, meaning), "exact", analysis.words, (), tree=tree)
