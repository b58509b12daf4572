"""Refuses the grammars that the parser and the generator cannot work with."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from graphlib import CycleError, TopologicalSorter

from deixis.data.errors import InputError, Place
from deixis.data.limits import MAX_RULE_CHAIN, MAX_RULES
from deixis.grammar.rules import START, Grammar, NonTerminal, Rule


def validate(grammar: Grammar, place: Place, places: Sequence[Place] = ()) -> None:
    """Raise InputError at the first fault. `places`, if given, says where each rule stands.

    A grammar with no Start rule passes: it is a stock of phrases for induction to use.
    """
    if len(grammar.rules) > MAX_RULES:
        problem = f"there are {len(grammar.rules):,} rules, and the limit is {MAX_RULES:,}"
        raise InputError(problem, "Move long lists of words to `values`", place)
    for index, error in _faults(grammar.rules):
        raise error.at(places[index] if places else place)


def check_rule(rule: Rule) -> None:
    """Raise InputError if a rule is wrong whatever the other rules are."""
    name = rule.head or "a group"
    if not 0 < rule.probability <= 1:
        problem = f"a rule of {name} has the probability {rule.probability:g}"
        raise InputError(problem, "Use a number above 0 and at most 1")
    odds = [item.optional for item in rule.body if item.optional is not None]
    for chance in odds:
        if not 0 < chance < 1:
            problem = f"an optional item of {name} has the probability {chance:g}"
            raise InputError(problem, "Use a number between 0 and 1, or `?` alone")
    if len(odds) == len(rule.body):
        problem = f"a rule of {name} can be empty, since none of its items is required"
        raise InputError(problem, f"Require one item, and put the `?` where {name} is used")
    if rule.within is not None and not rule.within >= 0:
        raise InputError(f"a rule of {name} has a negative `within`", "Use 0s or more")
    if rule.intent is not None and rule.value is not None:
        raise InputError(f"a rule of {name} has both an intent and `means`", "Keep one of them")


def framing_heads(rules: Sequence[Rule]) -> set[str]:
    """The non-terminals whose `val` can be a frame."""
    passers: dict[str, list[str]] = {}
    for rule in rules:
        for item in rule.body:
            if isinstance(item.symbol, NonTerminal) and item.slot is None and rule.value is None:
                passers.setdefault(item.symbol.name, []).append(rule.head)
    found: set[str] = set()
    stack = [rule.head for rule in rules if rule.intent is not None]
    while stack:
        found.add(head := stack.pop())
        stack += passers.pop(head, ())
    return found


def _faults(rules: Sequence[Rule]) -> Iterator[tuple[int, InputError]]:
    """Each fault with the index of its rule. A check may rely on those before it."""
    first: dict[str, int] = {}
    for index, rule in enumerate(rules):
        first.setdefault(rule.head, index)
    for index, rule in enumerate(rules):
        try:
            check_rule(rule)
        except InputError as error:
            yield index, error
        for item in rule.body:
            if isinstance(item.symbol, NonTerminal) and item.symbol.name not in first:
                yield index, _undefined(item.symbol.name, list(first))
    if cycle := unary_cycle(rules):
        problem = f"{' -> '.join(cycle)} goes round without reading a word"
        yield first[cycle[0]], InputError(problem, "Require a word in one of these rules")
    for head in _long_chains(rules):
        problem = f"{head} leads through over {MAX_RULE_CHAIN} rules without reading a word"
        yield first[head], InputError(problem, "Name the last of them directly")
    productive = _productive(rules)
    for head, index in first.items():
        if head not in productive:
            problem = f"{head} never ends: each of its rules needs a phrase that never ends"
            yield index, InputError(problem, "Add a rule without recursion, or put `?` on it")
    if START in first and START not in framing_heads(rules):
        fix = "End each command's rule with `=> intent`"
        yield first[START], InputError(f"no sentence of {START} has a meaning", fix)


def _undefined(name: str, heads: list[str]) -> InputError:
    nearest = get_close_matches(name, heads, n=1)
    quote = f'if it is a word, write it as "{name}"'
    if nearest and not name.islower():
        return InputError(f"no rule defines {name}", f"Use {nearest[0]}, or add a rule for {name}")
    instead = f"Use {nearest[0]}" if nearest else f"Add a rule for {name}"
    return InputError(f"no rule defines {name}", f"{instead}; or, {quote}")


def _unary(rules: Sequence[Rule]) -> dict[str, list[str]]:
    """The names that each head can consist of alone."""
    alone: dict[str, list[str]] = {}
    for rule in rules:
        required = [item.symbol for item in rule.body if item.optional is None]
        if len(required) == 1 and isinstance(required[0], NonTerminal):
            alone.setdefault(rule.head, []).append(required[0].name)
    return alone


def _long_chains(rules: Sequence[Rule]) -> Iterator[str]:
    alone, lengths = _unary(rules), dict[str, int]()
    for head in TopologicalSorter(alone).static_order():
        lengths[head] = max((lengths[name] + 1 for name in alone.get(head, ())), default=0)
        if lengths[head] > MAX_RULE_CHAIN:
            yield head


def unary_cycle(rules: Sequence[Rule]) -> list[str]:
    """Heads that derive each other without a word, from the first round to itself; or none."""
    try:
        TopologicalSorter(_unary(rules)).prepare()
    except CycleError as error:
        return list(reversed(error.args[1]))
    return []


def _productive(rules: Sequence[Rule]) -> set[str]:
    """The heads that derive some sentence, found in linear time by counting what a rule lacks."""
    lacking = [0] * len(rules)
    needed_by: dict[str, list[int]] = {}
    for index, rule in enumerate(rules):
        for item in rule.body:
            if isinstance(item.symbol, NonTerminal) and item.optional is None:
                lacking[index] += 1
                needed_by.setdefault(item.symbol.name, []).append(index)
    found: set[str] = set()
    stack = [rule.head for rule, count in zip(rules, lacking, strict=True) if not count]
    while stack:
        found.add(head := stack.pop())
        for index in needed_by.pop(head, ()):
            lacking[index] -= 1
            if not lacking[index]:
                stack.append(rules[index].head)
    return found
