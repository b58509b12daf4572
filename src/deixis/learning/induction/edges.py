"""Moves words into the nested frame that they belong to.

A nested frame arrives as the stretch from its first value to its last. In "take the [red ball]"
and "take this one [<gesture>]", "the" and "this one" depend on what the frame holds and "take"
does not. Left outside, they would be said before frames that they do not fit.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from math import log2
from typing import NamedTuple

from deixis.data.meaning import SEQUENCE, Value
from deixis.grammar.rules import Terminal
from deixis.learning.induction.evidence import SURE, avoidance
from deixis.learning.sentences import Filled, Nested, Sentence

BEFORE, AFTER = -1, 1
MOST_PASSES = 4  # a word that has moved in can show where the next belongs, or move deeper itself


@dataclass(slots=True, eq=False)
class Phrasing:
    """A sentence whose words can be moved. If it is nested, `slot` is the one that it fills."""

    intent: str
    implied: tuple[tuple[str, Value], ...]
    parts: list[Terminal | Filled | Phrasing]
    slot: str = ""
    many: bool = False
    dependent: bool = False

    @classmethod
    def of(cls, sentence: Sentence) -> Phrasing:
        parts = [cls._inner(part) if isinstance(part, Nested) else part for part in sentence.parts]
        return cls(sentence.intent, sentence.implied, parts)

    @classmethod
    def _inner(cls, part: Nested) -> Phrasing:
        inner = cls.of(part.sentence)
        inner.slot, inner.many, inner.dependent = part.slot, part.many, part.dependent
        return inner

    def nested(self) -> list[Phrasing]:
        return [part for part in self.parts if isinstance(part, Phrasing)]

    def frames(self) -> Iterator[Phrasing]:
        yield self
        for inner in self.nested():
            yield from inner.frames()


class _Site(NamedTuple):
    """A nested frame, and where the words on one side of it are. If it stands at the edge of the
    frame around it, they lie further out: in `holder`, next to `beside`."""

    inner: Phrasing
    holder: Phrasing
    beside: Phrasing
    height: int  # the frames within it that share this edge


class _Gap(NamedTuple):
    """The words on one side of a nested frame, the nearest first."""

    outer: Phrasing
    inner: Phrasing
    words: list[Terminal]


def move_words_inwards(sentences: Sequence[Phrasing]) -> None:
    commands = [c for s in sentences for c in (s.nested() if s.intent == SEQUENCE else [s])]
    for _ in range(MOST_PASSES):
        if not sum(_move(commands, side) for side in (BEFORE, AFTER)):
            break


def _move(commands: list[Phrasing], side: int) -> int:
    """Frames that share an edge take their words from the innermost out, as in "minus the root
    of [[[two]]]". Only frames that have their gap to themselves show who owns a word."""
    sites = [site for command in commands for site in _sites(command, side)]
    owned: set[tuple[str, Terminal]] = set()
    moved = 0
    for height in sorted({site.height for site in sites}):
        gaps = [
            _Gap(site.holder, site.inner, _words(site, side))
            for site in sites
            if site.inner is site.beside and site.height <= height
        ]
        owned |= _dependent(gaps, side) | _constant(gaps)
        moved += sum(_take(site, side, owned) for site in sites if site.height == height)
    return moved


def _sites(frame: Phrasing, side: int, own: _Site | None = None) -> Iterator[_Site]:
    for inner in frame.nested():
        height, below = 0, inner
        while isinstance(edge := _outermost(below, side), Phrasing):
            height, below = height + 1, edge
        if own and inner is _outermost(frame, side):
            site = own._replace(inner=inner, height=height)
        else:
            site = _Site(inner, frame, inner, height)
        yield site
        yield from _sites(inner, side, site)


def _outermost(frame: Phrasing, side: int) -> Terminal | Filled | Phrasing:
    return frame.parts[0 if side == BEFORE else -1]


def _words(site: _Site, side: int) -> list[Terminal]:
    parts, words = site.holder.parts, []
    index = parts.index(site.beside) + side
    while 0 <= index < len(parts) and isinstance(word := parts[index], Terminal):
        words.append(word)
        index += side
    return words


def _take(site: _Site, side: int, owned: set[tuple[str, Terminal]]) -> int:
    """Move the words as far out as the last one that the frame owns, and say how many."""
    inner, words = site.inner, _words(site, side)
    reach = max((words.index(w) + 1 for w in words if (inner.intent, w) in owned), default=0)
    if words and inner.parts == inner.nested()[:1]:  # only a word can show that it wraps a frame
        reach = max(reach, 1)
    for word in words[:reach]:
        del site.holder.parts[site.holder.parts.index(site.beside) + side]
        inner.parts.insert(0 if side == BEFORE else len(inner.parts), word)
    return reach


def _edge_value(frame: Phrasing, side: int) -> Hashable:
    """The kind of value that stands nearest to one edge, however deeply it is nested."""
    for part in frame.parts[::-side]:
        if isinstance(part, Filled):
            return frame.intent, part.slot, part.mod
        if isinstance(part, Phrasing):
            return _edge_value(part, side)
    return frame.intent


def _shapes(frame: Phrasing, side: int) -> tuple[Hashable, ...]:
    """Views of what a frame holds, any of which the words beside it may depend on."""
    slots = frozenset(part.slot for part in frame.parts if not isinstance(part, Terminal))
    return frame.intent, _edge_value(frame, side), (frame.intent, slots)


def _dependent(gaps: list[_Gap], side: int) -> set[tuple[str, Terminal]]:
    """The words that, in one and the same slot, come with only some shapes of frame."""
    everywhere: defaultdict[Hashable, Counter[Hashable]] = defaultdict(Counter)
    beside: defaultdict[tuple[Terminal, int, Hashable], Counter[Hashable]] = defaultdict(Counter)
    for outer, inner, words in gaps:
        for view, shape in enumerate(_shapes(inner, side)):
            place = outer.intent, inner.slot
            everywhere[view, place][shape] += 1
            for word in dict.fromkeys(words):
                beside[word, view, place][shape] += 1
    evidence: defaultdict[tuple[Terminal, int], float] = defaultdict(float)
    loose = set()
    for (word, view, where), shapes in beside.items():
        offered = everywhere[view, where]
        if len(shapes) < len(offered):
            evidence[word, view] += avoidance(shapes, offered)
        if any(count < offered[shape] for shape, count in shapes.items()):
            loose.add((word, view))
    # Among many words, one will look dependent by luck. But a word that never fails to come with
    # its shapes is safe to move, so it needs little proof.
    strict, lenient = SURE + log2(len(evidence) or 1), SURE / 3
    sure = {k[0] for k, bits in evidence.items() if bits >= (strict if k in loose else lenient)}
    return {(gap.inner.intent, word) for gap in gaps for word in gap.words if word in sure}


def _constant(gaps: list[_Gap]) -> set[tuple[str, Terminal]]:
    """The words that stand next to every frame of an intent, in several different slots."""
    nearest: defaultdict[str, set[Terminal | None]] = defaultdict(set)
    places: defaultdict[str, set[tuple[str, str]]] = defaultdict(set)
    for outer, inner, words in gaps:
        nearest[inner.intent].add(words[0] if words else None)
        places[inner.intent].add((outer.intent, inner.slot))
    return {
        (intent, word)
        for intent, words in nearest.items()
        for word in words
        if word and len(words) == 1 and len(places[intent]) > 1
    }
