"""Proposes which phrase of the leading stream each element of another stream cooperates with.

Times decide where there are any. Otherwise the order of each stream does, and then which phrases
go with that slot and modality in the other examples.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, product
from typing import NamedTuple

from deixis.data.utterance import Cooperation, Element, Role
from deixis.fusion.streams import apart
from deixis.learning.aligned import Aligned, Span, intrusions
from deixis.lexicon.language import Language
from deixis.lexicon.roles import propose_roles

MOST_KEPT = 50  # partial assignments of one example
SHARED_COST, UNANCHORED_COST, DISORDER_COST, INTRUSION_COST = 1.5, 3.0, 0.3, 2.0


class Unit(NamedTuple):
    """Words of a side stream that stay together: one value, or one word that is no value."""

    mod: str
    start: int
    end: int
    span: Span | None


class Link(NamedTuple):
    """A unit and the leading words `start` to `end` that it goes with; none if they are equal."""

    unit: Unit
    start: int
    end: int
    coop: Cooperation


def element(aligned: Aligned, mod: str, at: int) -> Element | None:
    stream = aligned.example.utterance.inputs[mod]
    word = aligned.words[mod][at]
    return stream[word.element] if isinstance(stream, tuple) and word.kind != "pointer" else None


def roles(aligned: Aligned, mod: str, language: Language) -> list[Role]:
    """The author's roles, and proposed ones for the rest. What is shown or written is a noun."""
    keys = [word.key for word in aligned.words[mod]]
    nouns: list[Role] = ["noun"] * len(keys)
    proposed = propose_roles(keys, language) if mod == aligned.lead else nouns
    return [
        (source.role if (source := element(aligned, mod, at)) else None) or role
        for at, role in enumerate(proposed)
    ]


def link_all(examples: Sequence[Aligned], language: Language) -> list[list[Link]]:
    phrases = [_phrases(a, language) if len(a.words) > 1 else [] for a in examples]
    units = [_units(aligned) for aligned in examples]
    together: Counter[tuple[object, ...]] = Counter()
    for aligned, own, sides in zip(examples, phrases, units, strict=True):
        for start, end in own:
            for cue in _cues(aligned, start, end):
                together[cue,] += 1
                together.update((cue, kind) for kind in dict.fromkeys(map(_kind, sides)))
    return [_linked(*each, together) for each in zip(examples, phrases, units, strict=True)]


def _phrases(aligned: Aligned, language: Language) -> list[tuple[int, int]]:
    """A deictic word with its noun, or a word that the author said cooperates."""
    lead, claimed = aligned.lead, aligned.claimed(aligned.lead)
    kinds, found = roles(aligned, lead, language), list[tuple[int, int]]()
    for at, role in enumerate(kinds):
        source = element(aligned, lead, at)
        coop = source.coop if source else None
        if at not in claimed and coop != "none" and (role == "deictic" or coop):
            end = at + 1
            pointing = role == "deictic" and aligned.words[lead][at].key not in language.places
            for kind in ("adjective", "noun") if pointing else ():
                end += end < len(kinds) and end not in claimed and kinds[end] == kind
            if found and found[-1][1] >= at and role != "deictic":
                found[-1] = (found[-1][0], max(end, found[-1][1]))
            else:
                found.append((at, end))
    return found


def _units(aligned: Aligned) -> list[Unit]:
    units = []
    for mod in aligned.example.utterance.inputs:
        if mod != aligned.lead and mod in aligned.words:
            spans, at = {span.start: span for span in aligned.spans if span.mod == mod}, 0
            while at < len(aligned.words[mod]):
                end = spans[at].end if at in spans else at + 1
                units.append(Unit(mod, at, end, spans.get(at)))
                at = end
    return units


def _kind(unit: Unit) -> tuple[str, str]:
    return unit.mod, unit.span.leaf.slot if unit.span else ""


def _cues(aligned: Aligned, start: int, end: int) -> list[tuple[str, str]]:
    keys = ["", *(word.key for word in aligned.words[aligned.lead]), ""]
    return [("before", keys[start]), ("last", keys[end]), ("after", keys[end + 1])]


def _linked(
    aligned: Aligned,
    phrases: list[tuple[int, int]],
    units: list[Unit],
    together: Counter[tuple[object, ...]],
) -> list[Link]:
    lead = aligned.words[aligned.lead]
    choices = []
    for unit in units:
        source = element(aligned, unit.mod, unit.start)
        chosen = source.coop if source else None
        leaf = unit.span.leaf[:4] if unit.span else None
        twins = [s for s in aligned.spans if s.mod == aligned.lead and s.leaf[:4] == leaf]
        options = [(UNANCHORED_COST, Link(unit, len(lead), len(lead), chosen or "complementary"))]
        if twins and chosen != "none":
            options = [(0.0, Link(unit, twins[0].start, twins[0].end, chosen or "redundant"))]
        for start, end in phrases if chosen != "none" and not twins else ():
            gap = apart(lead[start:end], aligned.words[unit.mod][unit.start : unit.end])
            cues = _cues(aligned, start, end)
            odd = 1 - sum(together[cue, _kind(unit)] / together[cue,] for cue in cues) / len(cues)
            cost = 2 * odd if gap is None else gap / (gap + 1)
            options.append((cost, Link(unit, start, end, chosen or "complementary")))
        choices.append(options)
    ways = _ordered_ways(choices)
    best = min(ways, key=lambda way: sum(c for c, _ in way) + _strain([k for _, k in way], aligned))
    return [link for _, link in best]


def _ordered_ways(choices: list[list[tuple[float, Link]]]) -> list[tuple[tuple[float, Link], ...]]:
    """The likeliest assignments that keep each stream in its order."""
    ways: list[tuple[tuple[float, Link], ...]] = [()]
    for options in choices:
        longer = []
        for way, (cost, link) in product(ways, options):
            last = way[-1][1] if way and way[-1][1].unit.mod == link.unit.mod else None
            if last and last.end > link.end:
                link, cost = last._replace(unit=link.unit), cost + UNANCHORED_COST
            shared = link.start < link.end and any(k.end == link.end for _, k in way)
            longer.append((*way, (cost + SHARED_COST * shared, link)))
        ways = sorted(longer, key=lambda way: sum(cost for cost, _ in way))[:MOST_KEPT]
    return ways


def _strain(links: list[Link], aligned: Aligned) -> float:
    """The cost of splitting a nested frame, or of going against the order of the streams."""
    disorder = sum(a.end > b.end for a, b in combinations(links, 2))
    placed = [((s.start, 1), s.leaf.path) for s in aligned.spans if s.mod == aligned.lead]
    placed += [((k.end, 0), k.unit.span.leaf.path) for k in links if k.unit.span]
    paths = [path for _, path in sorted(placed, key=lambda p: p[0])]
    return DISORDER_COST * disorder + INTRUSION_COST * intrusions(paths)
