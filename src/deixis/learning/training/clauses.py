"""Single commands with their labelled spans, and variations on them with other values."""

from __future__ import annotations

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from deixis.data.lattice import Word
from deixis.data.meaning import SEQUENCE, Frame, Single
from deixis.data.utterance import Context, Entity
from deixis.learning.aligned import Aligned, Hop, Leaf
from deixis.learning.anchors import Link
from deixis.learning.extents import command_of, extents, shared
from deixis.lexicon.language import Language
from deixis.understanding.tagging.features import side_features
from deixis.understanding.usage import BLANK, Template, implied_by, nested_slots


class Tagged(NamedTuple):
    start: int
    end: int
    leaf: Leaf  # its path starts at the clause's own frame
    pointed: bool = False  # these words only point, and another stream gives the value


@dataclass(frozen=True, slots=True)
class Clause:
    meaning: Frame
    words: tuple[Word, ...]
    spans: tuple[Tagged, ...]
    others: tuple[str, ...]  # features of the side streams
    context: Context
    real: bool = True


class Wording(NamedTuple):
    """One way that a slot's value was or could be said."""

    words: tuple[Word, ...]
    value: Single
    entity: Entity | None = None


def clauses_of(aligned: Aligned, links: Sequence[Link], language: Language) -> Iterator[Clause]:
    words = aligned.words[aligned.lead]
    spans = [Tagged(s.start, s.end, s.leaf) for s in aligned.spans if s.mod == aligned.lead]
    for unit, start, end, _ in links:
        if unit.span and start < end and all(s.end <= start or end <= s.start for s in spans):
            spans.append(Tagged(start, end, unit.span.leaf, pointed=True))
    spans.sort(key=lambda span: span.start)
    context, commands = aligned.example.utterance.context, aligned.meaning.commands
    others = side_features({m: w for m, w in aligned.words.items() if m != aligned.lead})
    if aligned.meaning.intent != SEQUENCE:
        yield Clause(aligned.meaning, words, tuple(spans), others, context)
        return
    borrowed = [leaf for leaf in shared(aligned) if len(leaf.path) == 1]
    for n, (start, end, _) in enumerate(extents(aligned, links, language) or ()):
        inside = tuple(
            Tagged(s.start - start, s.end - start, s.leaf._replace(path=s.leaf.path[1:]), s.pointed)
            for s in spans
            if s.leaf.path and command_of(s.leaf) == n
        )
        unsaid = {x.slot for x in borrowed if command_of(x) == n} - {s.leaf.slot for s in inside}
        slots = {slot: value for slot, value in commands[n].slots.items() if slot not in unsaid}
        yield Clause(Frame(commands[n].intent, slots), words[start:end], inside, others, context)


def varied(clause: Clause, wordings: Mapping[str, Sequence[Wording]], rng: random.Random) -> Clause:
    """The clause with other values of the same slots."""
    words: list[Word] = []
    spans, meaning, at = [], clause.meaning, 0
    entities = list(clause.context.entities)
    for span in clause.spans:
        words += clause.words[at : span.start]
        said, leaf = clause.words[span.start : span.end], span.leaf
        if not span.pointed and (choices := wordings.get(leaf.slot)):
            said, value, entity = rng.choice(choices)
            leaf = leaf._replace(value=value)
            meaning = _replaced(meaning, leaf.path, leaf)
            entities += [entity] if entity and entity not in entities else []
        spans.append(Tagged(len(words), len(words) + len(said), leaf, span.pointed))
        words += said
        at = span.end
    return replace(
        clause,
        meaning=meaning,
        words=(*words, *clause.words[at:]),
        spans=tuple(spans),
        context=replace(clause.context, entities=tuple(entities)),
        real=False,
    )


def _replaced(frame: Frame, path: Sequence[Hop], leaf: Leaf) -> Frame:
    slot, rank = (path[0].slot, path[0].rank) if path else (leaf.slot, leaf.rank)
    old = frame.slots[slot]
    inner = old[rank] if isinstance(old, tuple) else old
    new = _replaced(inner, path[1:], leaf) if path and isinstance(inner, Frame) else leaf.value
    value = (*old[:rank], new, *old[rank + 1 :]) if isinstance(old, tuple) else new
    return Frame(frame.intent, {**frame.slots, slot: value})


def template_of(clause: Clause) -> Template:
    words = [word.key for word in clause.words]
    for span in reversed(clause.spans):
        words[span.start : span.end] = [BLANK + span.leaf.slot]
    meaning = clause.meaning
    said = tuple(" ".join(w.key for w in clause.words[s.start : s.end]) for s in clause.spans)
    return Template(
        meaning.intent, tuple(words), nested_slots(meaning), said, implied_by(meaning, words)
    )
