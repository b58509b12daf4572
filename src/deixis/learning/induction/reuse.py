"""Steps that carry what one rule has learned to another: a known phrase, or an optional symbol."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from math import log2

from deixis.learning.induction.cyk import Edge, count, cover
from deixis.learning.induction.draft import BOUNDARY, Body, Change, Draft, Production
from deixis.learning.induction.steps import Journal, Step

MOST_OPTIONS = 6  # weighed for one rule: the longest stretches, under the commonest phrases
# A word of a phrase whose wordings keep recurring most likely stands for that phrase wherever it
# is seen. This many bits at most speak for that, which is fewer than it takes to refute it.
FAMILIAR_BITS = 4.0
# Rules that lack an optional symbol count against it, though most lack it by chance. So odds
# below even are enough.
LEAST_ODDS = 0.25
_ANYTHING = None


def reuse_written(journal: Journal) -> None:
    """Put the author's phrases over the stretches that they cover, the longest first.

    No bits are asked of this step: the author wrote the phrases to have them used.
    """
    draft = journal.draft
    agenda = draft.learned()
    while agenda:
        rule = agenda.pop()
        edges = [edge for edge in _edges(draft, rule) if edge.rule]
        for edge in sorted(edges, key=lambda edge: (edge.start - edge.end, edge.cost)):
            if edge.end - edge.start == 1 and draft.is_phrase(rule.body[edge.start]):
                continue
            if journal.take(step := _covered(draft, rule, edge, False)):
                agenda += _born(step.change, rule)
                break


def reuse_learned(journal: Journal) -> None:
    """Put known phrases over the stretches that they cover, where that saves bits."""
    draft = journal.draft
    agenda = draft.learned()
    homes = {
        (side, mentioned, neighbour)
        for rule in draft.usage
        for index, symbol in enumerate(rule.body)
        for side, neighbour in _neighbours(rule, index, index + 1)
        for mentioned in (symbol, abs(symbol))
    }
    while agenda:
        rule = agenda.pop()
        options = [
            (edge, optional)
            for edge in _edges(draft, rule)
            for optional in (False, True)
            if _at_home(homes, rule, edge, optional)
        ]
        options.sort(key=lambda o: (o[0].start - o[0].end, -draft.uses[o[0].symbol]))
        steps = (_covered(draft, rule, *option) for option in options[:MOST_OPTIONS])
        if change := journal.take_best(steps):
            agenda += _born(change, rule)


def _born(change: Change, old: Production) -> list[Production]:
    return [rule for rule, usage in change.items() if rule[:2] == old[:2] and usage[0] > 0]


def _edges(draft: Draft, rule: Production) -> Iterator[Edge]:
    if rule in draft.usage:
        for cell in cover(draft, rule.body, draft.usage[rule]):
            for symbol, ends in cell.items():
                if symbol != rule.head:
                    yield from ends.values()


def _neighbours(rule: Production, start: int, end: int) -> Iterator[tuple[int, int]]:
    """What stands before and after a stretch. Only the ends of a frame are a place to stand."""
    for side, index in enumerate((start - 1, end)):
        if 0 <= index < len(rule.body):
            yield side, abs(rule.body[index])
        elif rule.label:
            yield side, BOUNDARY


def _at_home(
    homes: set[tuple[int, int, int]], rule: Production, edge: Edge, optional: bool
) -> bool:
    """Whether the edge's symbol could stand here. A lone word has many senses, so to widen it,
    or to make anything optional, the symbol must have one of these neighbours elsewhere."""
    if not optional and (not edge.rule or edge.end - edge.start > 1):
        return bool(edge.rule)
    if optional and max(rule.body[edge.start : edge.end]) < 0:
        return False
    symbol = -edge.symbol if optional else edge.symbol
    return any((side, symbol, n) in homes for side, n in _neighbours(rule, edge.start, edge.end))


def _covered(draft: Draft, rule: Production, edge: Edge, optional: bool) -> Step:
    stretch, usage = rule.body[edge.start : edge.end], draft.usage[rule]
    symbol = -edge.symbol if optional or max(stretch) < 0 else edge.symbol
    change = Change()
    change.add(rule, usage, -1)
    change.add(
        rule._replace(body=(*rule.body[: edge.start], symbol, *rule.body[edge.end :])),
        (*usage[: edge.start + 1], edge.uses, *usage[edge.end + 1 :]),
    )
    count(draft, edge, change)
    attested = draft.uses[edge.symbol] / len(draft.rules[edge.symbol]) if edge.rule else 1
    return Step(change, ((stretch, (symbol,)),), min(log2(attested), FAMILIAR_BITS))


def spread_optional(journal: Journal) -> None:
    """Offer an optional symbol in the rules that lack it, if most rules have it in that place.

    The odds that a rule has it are those among the other rules, times the chance that all of this
    rule's examples left it out.
    """
    draft = journal.draft
    places: defaultdict[tuple[int | None, int | None], list[Production]] = defaultdict(list)
    offers: defaultdict[tuple[int | None, int | None], Counter[int]] = defaultdict(Counter)
    present: Counter[int] = Counter()
    absent: Counter[int] = Counter()
    for rule in draft.learned():
        usage = draft.usage[rule]
        for place, start, end in _places(rule):
            places[place].append(rule)
            offers[place].update(rule.body[start:end])
        for symbol, uses in zip(rule.body, usage[1:], strict=True):
            present[symbol] += uses
            absent[symbol] += usage[0] - uses
    successors: dict[Production, Production] = {}
    for place, rules in places.items():
        for symbol, having in offers[place].items():
            if having < 2 or 2 * having < len(rules):
                continue
            left_out = absent[symbol] / (absent[symbol] + present[symbol])
            for rule in rules:
                while rule in successors:
                    rule = successors[rule]
                if rule in draft.usage and symbol not in rule.body and -symbol not in rule.body:
                    odds = having / (len(rules) - having) if having < len(rules) else 0.0
                    if odds * left_out ** draft.usage[rule][0] > LEAST_ODDS:
                        successors.update(_insert(journal, rule, place, symbol))


def _places(rule: Production) -> Iterator[tuple[tuple[int | None, int | None], int, int]]:
    """Each gap between required symbols, with the span of the optional ones in it. The two ends
    of a frame are each one place, whatever comes next."""
    required = [index for index, symbol in enumerate(rule.body) if symbol > 0]
    for before, after in pairwise(required):
        yield (rule.body[before], rule.body[after]), before + 1, after
    if rule.label:
        yield (BOUNDARY, _ANYTHING), 0, required[0]
        yield (_ANYTHING, BOUNDARY), required[-1] + 1, len(rule.body)


def _insert(
    journal: Journal, rule: Production, place: tuple[int | None, int | None], symbol: int
) -> dict[Production, Production]:
    """The rule and its successor, if examples show the symbol's order among its neighbours."""
    start, end = next((start, end) for found, start, end in _places(rule) if found == place)
    follows, usage = journal.guards.follows, journal.draft.usage[rule]
    # A phrase on either side of the gap may offer the same words already.
    atoms = journal.guards.edge_atoms
    for index, side in ((start - 1, -1), (end, 0)):
        if 0 <= index < len(rule.body) and atoms(rule.body[index], side) & atoms(symbol, side):
            return {}
    for at in range(start, end + 1):
        before, after = rule.body[start:at], rule.body[at:end]
        if all(follows((s,), (symbol,)) for s in before) and all(
            follows((symbol,), (s,)) for s in after
        ):
            break
    else:
        return {}
    body: Body = (*rule.body[:at], symbol, *rule.body[at:])
    change = Change()
    change.add(rule, usage, -1)
    change.add(rule._replace(body=body), (*usage[: at + 1], 0, *usage[at + 1 :]))
    taken = journal.take(Step(change, (((), (symbol,)),)))
    return {rule: rule._replace(body=body)} if taken else {}
