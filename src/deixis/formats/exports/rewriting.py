"""Rewrites rules into the shapes that other notations allow."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from deixis.grammar.rules import Grammar, Item, NonTerminal, Rule

EVEN_ODDS = 0.5


def reference(name: str, optional: bool = False) -> Item:
    return Item(NonTerminal(name), optional=EVEN_ODDS if optional else None)


def name_of(item: Item) -> str | None:
    return item.symbol.name if isinstance(item.symbol, NonTerminal) else None


def reached(starts: Iterable[str], edges: Mapping[str, Sequence[str]]) -> list[str]:
    """The starts and all that they lead to, the nearest first."""
    found = list(dict.fromkeys(starts))
    seen = set(found)
    for name in found:
        fresh = [other for other in dict.fromkeys(edges.get(name, ())) if other not in seen]
        seen.update(fresh)
        found += fresh
    return found


def uses(rules: Iterable[Rule]) -> dict[str, list[str]]:
    edges: dict[str, list[str]] = {}
    for rule in rules:
        edges.setdefault(rule.head, []).extend(filter(None, map(name_of, rule.body)))
    return edges


def used(rules: Sequence[Rule], starts: Iterable[str]) -> list[Rule]:
    by_head = Grammar(tuple(rules)).by_head()
    return [rule for head in reached(starts, uses(rules)) for rule in by_head.get(head, ())]


def cycles(edges: Mapping[str, Sequence[str]]) -> list[list[str]]:
    """The groups of names that lead back to each other."""
    below = {name: set(reached(own, edges)) for name, own in edges.items()}
    looping = [name for name in edges if name in below[name]]
    groups = (tuple(b for b in looping if b in below[a] and a in below[b]) for a in looping)
    return [list(group) for group in dict.fromkeys(groups)]


def heads_where(rules: Sequence[Rule], holds: Callable[[Rule, set[str]], bool]) -> set[str]:
    """The least set that has the head of every rule that `holds`, given the set."""
    users: dict[str | None, list[Rule]] = {}
    for rule in rules:
        for name in set(map(name_of, rule.body)):
            users.setdefault(name, []).append(rule)
    found: set[str] = set()
    waiting = list(rules)
    while waiting:
        rule = waiting.pop()
        if rule.head not in found and holds(rule, found):
            found.add(rule.head)
            waiting += users.get(rule.head, ())
    return found


def without_silence(rules: Sequence[Rule]) -> list[Rule]:
    """The same sentences, less the empty one, from rules that each read a word. What could be
    empty becomes optional where it is used, and a name with no rules is never said."""

    def can_end(rule: Rule, heads: set[str]) -> bool:
        return all(i.optional or name_of(i) is None or name_of(i) in heads for i in rule.body)

    ending = heads_where(rules, can_end)
    rules = [rule for rule in rules if can_end(rule, ending)]
    silent = heads_where(rules, lambda r, s: all(i.optional or name_of(i) in s for i in r.body))
    voiced = heads_where(rules, lambda r, s: any(name_of(i) in s or not name_of(i) for i in r.body))
    kept: list[Rule] = []
    for rule in rules:
        body = tuple(
            replace(item, optional=item.optional or EVEN_ODDS) if name_of(item) in silent else item
            for item in rule.body
            if name_of(item) is None or name_of(item) in voiced
        )
        rule = replace(rule, body=body)
        kept += _by_first(rule) if all(item.optional for item in body) else [rule]
    return kept


def _by_first(rule: Rule) -> Iterator[Rule]:
    """A rule for each item that can come first, in which that item is required."""
    chance = rule.probability
    for at, item in enumerate(rule.body):
        body = (replace(item, optional=None), *rule.body[at + 1 :])
        yield replace(rule, body=body, probability=chance * (item.optional or 1))
        if item.optional is None:
            return
        chance *= 1 - item.optional


def without_left_recursion(rules: Sequence[Rule]) -> list[Rule]:
    """The same sentences, by the left-corner transform of each left-recursive group."""
    firsts = (replace(own, body=own.body[:1]) for rule in rules for own in _by_first(rule))
    for group in cycles(uses(firsts)):
        own = [split for rule in rules if rule.head in group for split in _by_first(rule)]
        others = [rule for rule in rules if rule.head not in group]
        rules = [*others, *_from_corners(own, group)]
    return without_silence(rules)


def _from_corners(rules: Sequence[Rule], group: Sequence[str]) -> Iterator[Rule]:
    """A goal starts with words from outside the group, and climbs from their head to itself."""
    bases = [rule for rule in rules if name_of(rule.body[0]) not in group]
    steps: list[tuple[str, Rule]] = []
    alone: dict[str, list[str]] = {}  # the heads that can be this name and nothing more
    for rule in rules:
        if (corner := name_of(rule.body[0])) and corner in group:
            steps += [(corner, rest) for rest in _by_first(replace(rule, body=rule.body[1:]))]
            if all(item.optional for item in rule.body[1:]):
                alone.setdefault(corner, []).append(rule.head)
    above = {name: reached([name], alone) for name in group}
    for goal in group:
        onward = {name: reference(f"{goal}\0after {name}", goal in above[name]) for name in group}
        for rule in bases:
            yield replace(rule, head=goal, body=(*rule.body, onward[rule.head]))
        for name in group:
            for corner, rest in steps:
                if corner in above[name]:
                    body = (*rest.body, onward[rest.head])
                    yield replace(rest, head=f"{goal}\0after {name}", body=body)


def nesting(rules: Sequence[Rule]) -> list[list[str]]:
    """The recursive groups that recur elsewhere than at the end of a rule."""
    return [
        group
        for group in cycles(uses(rules))
        if any(name_of(i) in group for r in rules if r.head in group for i in r.body[:-1])
    ]


def flattened(rules: Sequence[Rule], group: Sequence[str]) -> list[Rule]:
    """With only right recursion in the group, by the regular approximation of Mohri and Nederhof.
    No sentence is lost, but what a phrase opens need no longer match what closes it."""
    flat = [Rule(f"{name}\0end", ()) for name in group]
    for number, rule in enumerate(rules):
        if rule.head not in group:
            flat.append(rule)
            continue
        head, start = rule.head, 0
        for at, item in enumerate(rule.body):
            if name_of(item) in group:
                before, rest = rule.body[start:at], f"{rule.head}\0rest {number} {at}"
                ways = [replace(item, optional=None), *([reference(rest)] if item.optional else [])]
                flat += [Rule(head, (*before, way), rule.probability) for way in ways]
                flat.append(Rule(f"{name_of(item)}\0end", (reference(rest),)))
                head, start = rest, at + 1
        end = reference(f"{rule.head}\0end")
        flat.append(Rule(head, (*rule.body[start:], end), rule.probability))
    return without_left_recursion(without_silence(flat))
