"""Turns an aligned example into one linear sentence of all its modalities, for induction."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, takewhile

from deixis.data.lattice import spelled
from deixis.data.meaning import COMMANDS, SEQUENCE, EntityRef, Frame, Point, Value, singles
from deixis.data.schema import Schema
from deixis.data.utterance import SPEECH, Cooperation, Role
from deixis.fusion.linearization import Group, linearize
from deixis.grammar.rules import Terminal
from deixis.learning.aligned import Aligned, Hop, Span, intrusions
from deixis.learning.anchors import Link, element, roles
from deixis.learning.extents import Extent, command_of, extents, shared
from deixis.learning.sentences import Filled, Nested, Part, Sentence
from deixis.lexicon.language import Language
from deixis.lexicon.numbers import numbers
from deixis.understanding.analysis.clauses import is_verb

_Linear = list[Terminal | Span]


def sentence_of(
    aligned: Aligned, links: Sequence[Link], schema: Schema, language: Language
) -> Sentence | None:
    """None if no rule could give the meaning: an entity that is not named is only of this scene."""
    if not aligned.pointers and any(
        isinstance(x.value, EntityRef | Point) for x in aligned.unsaid()
    ):
        return None
    linear = _linear(aligned, links, language, 0, len(aligned.words[aligned.lead]))
    crossing = intrusions([part.leaf.path for part in linear if isinstance(part, Span)])
    if not crossing and not all(_is_name(part, schema) for part in linear):
        if aligned.meaning.intent != SEQUENCE:
            return _sentence(aligned.meaning, linear, 0, aligned, schema)
        if found := extents(aligned, links, language):
            return _sequence(aligned, links, found, schema, language)
    if any(span.type in ("entity", "point") for span in aligned.spans):
        return None
    # Frames that cross cannot be a tree, commands out of order would be run as they are said, and
    # a rule of open slots alone would accept anything. So these very words stand for the whole.
    bare = replace(aligned, spans=())
    words = [t for mod in bare.words for _, t in _terminals(bare, mod, (), language)]
    return _sentence(aligned.meaning, list(words), 0, bare, schema)


def _sequence(
    aligned: Aligned,
    links: Sequence[Link],
    found: Sequence[Extent],
    schema: Schema,
    language: Language,
) -> Sentence:
    """Each command keeps all its words, and the sequence only those that join them. A verb that
    stayed outside could be merged with another, while the intent hung on the values alone."""
    owned: list[list[Link]] = [[] for _ in found]
    for link in links:
        last = max(n for n, extent in enumerate(found) if extent.start <= link.start)
        n = command_of(link.unit.span.leaf) if link.unit.span else last
        start, end, _ = found[n]
        inside = start <= link.start and link.end <= end
        owned[n].append(link if inside else link._replace(start=end, end=end))
    dependent = not _are_independent(aligned, found, language)
    parts, done = list[Part](), 0
    for command, own, (start, end, _) in zip(aligned.meaning.commands, owned, found, strict=True):
        joins = _linear(aligned, (), language, done, start)
        parts += [word for word in joins if isinstance(word, Terminal)]
        linear = _linear(aligned, own, language, start, end)
        sentence = _sentence(command, linear, 1, aligned, schema)
        parts.append(Nested(COMMANDS, sentence, many=True, dependent=dependent))
        done = end
    return Sentence(SEQUENCE, tuple(parts))


def _are_independent(aligned: Aligned, found: Sequence[Extent], language: Language) -> bool:
    """Whether each command would mean the same if it were said alone: it has clear ends, all its
    values and a verb, as "the fan" in "switch on the lamp and the fan" has not."""
    keys, claimed = [w.key for w in aligned.words[aligned.lead]], aligned.claimed(aligned.lead)
    for start, end, clear in found:
        # Past a determiner, a word that could be a verb is likelier a noun, as "lights" is.
        opening = takewhile(
            lambda at: language.roles.get(keys[at]) != "determiner", range(start, end)
        )
        own = (keys[at] for at in opening if at not in claimed and keys[at] not in language.roles)
        if not (clear and any(is_verb(key, language) for key in own)):
            return False
    return not shared(aligned)


def _is_name(part: Terminal | Span, schema: Schema) -> bool:
    """Whether it is spoken free text that the author did not mean as dictation."""
    if isinstance(part, Terminal) or part.mod != SPEECH or part.type != "text":
        return False
    source = schema.sources[part.leaf.slot]
    return source.open and not source.dictated


def _terminals(
    aligned: Aligned, mod: str, links: Sequence[Link], language: Language
) -> Iterator[tuple[int, Terminal]]:
    """The words outside every value, as written. "e-mail" and "twenty one" are each one."""
    words, claimed = aligned.words[mod], aligned.claimed(mod)
    kinds, at = roles(aligned, mod, language), 0
    counted = numbers([word.key for word in words], language.code)
    inner = {n for q in counted if not q.weak for n in range(q.start + 1, q.end)}
    inner |= {n for n, word in enumerate(words) if word.lead in ("-", "‐", "‑")}
    while at < len(words):
        end = at + 1
        if at not in claimed:
            while end in inner and end not in claimed:
                end += 1
            val = spelled(words[at:end]).lower().replace("’", "'")
            yield at, Terminal(val, mod, kinds[at], _coop(aligned, mod, at, links))
        at = end


def _coop(aligned: Aligned, mod: str, at: int, links: Sequence[Link]) -> Cooperation:
    if (source := element(aligned, mod, at)) and source.coop:
        return source.coop
    for link in links:
        inside = (link.start, link.end) if mod == aligned.lead else link.unit[1:3]
        if mod in (aligned.lead, link.unit.mod) and inside[0] <= at < inside[1]:
            return link.coop
    return "none"


def _linear(
    aligned: Aligned, links: Sequence[Link], language: Language, first: int, last: int
) -> _Linear:
    """Of the leading words from `first` up to `last`, with what the links tie to them."""
    placed: dict[tuple[str, int], Terminal | Span] = {(s.mod, s.start): s for s in aligned.spans}
    for mod in aligned.words:
        placed.update(((mod, at), t) for at, t in _terminals(aligned, mod, links, language))
    lead, linear, done = aligned.lead, [], first

    def parts(mod: str, start: int, end: int) -> _Linear:
        return [placed[mod, at] for at in range(start, end) if (mod, at) in placed]

    for (end, start), group in groupby(sorted(links, key=_phrase), key=_phrase):
        partner = [part for link in group for part in parts(*link.unit[:3])]
        linear += parts(lead, done, max(done, start))
        linear += _ordered(parts(lead, max(done, start), end), partner)
        done = max(done, end)
    return linear + parts(lead, done, last)


def _phrase(link: Link) -> tuple[int, int]:
    return link.end, link.start


def _ordered(phrase: _Linear, partner: _Linear) -> _Linear:
    """The three stages see each value as one noun, under its number."""
    both = [*phrase, *partner]
    noun: Role = "noun"
    numbered = [
        Terminal(str(n), part.mod, part.synrole if isinstance(part, Terminal) else noun)
        for n, part in enumerate(both)
    ]
    group = Group(tuple(numbered[: len(phrase)]), tuple(numbered[len(phrase) :]))
    return [both[int(terminal.val)] for terminal in linearize(group)]


def _sentence(
    frame: Frame, linear: _Linear, depth: int, aligned: Aligned, schema: Schema
) -> Sentence:
    slots, parts, at = schema.intents[frame.intent].slots, list[Part](), 0
    said: set[tuple[str, int]] = set()
    while at < len(linear):
        part, end = linear[at], at + 1
        if isinstance(part, Terminal):
            parts.append(part)
        elif len(part.leaf.path) == depth:
            leaf = part.leaf
            said.add((leaf.slot, leaf.rank))
            again = any(isinstance(p, Span) and p.leaf[:4] == leaf[:4] for p in linear[:at])
            many = slots[leaf.slot].many and not again
            free = schema.sources[leaf.slot].open
            parts.append(Filled(leaf.slot, leaf.value, aligned.said(part), part.mod, many, free))
        else:
            hop = part.leaf.path[depth]
            end = 1 + max(n for n, p in enumerate(linear) if _hop(p, depth) == hop)
            inner = singles(frame.slots[hop.slot])[hop.rank]
            assert isinstance(inner, Frame)
            said.add((hop.slot, hop.rank))
            nested = _sentence(inner, linear[at:end], depth + 1, aligned, schema)
            parts.append(Nested(hop.slot, nested, slots[hop.slot].many))
        at = end
    implied: list[tuple[str, Value]] = []
    for slot, value in sorted(frame.slots.items()):
        if rest := tuple(
            v
            for n, v in enumerate(singles(value))
            if (slot, n) not in said and not isinstance(v, EntityRef | Point)
        ):
            implied.append((slot, rest if slots[slot].many else rest[0]))
    return Sentence(frame.intent, tuple(parts), tuple(implied))


def _hop(part: Terminal | Span, depth: int) -> Hop | None:
    return part.leaf.path[depth] if isinstance(part, Span) and len(part.leaf.path) > depth else None
