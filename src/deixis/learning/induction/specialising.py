"""Takes back the generalisations that the examples, seen all together, speak against.

Each step of the search sees two rules. Afterwards every example is parsed again, which shows
whether some place never takes one of its phrase's wordings, and whether two choices in one rule
never go together. These steps only narrow the language, and keep every example in it.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import combinations, pairwise
from math import log2
from typing import TypeAlias

from deixis.grammar.rules import Blank, Item
from deixis.learning.induction.cyk import Edge, count, readings
from deixis.learning.induction.draft import Change, Draft, Production
from deixis.learning.induction.evidence import SURE, avoidance, surprise, ways
from deixis.learning.induction.templates import Corpus

# What one use of a rule had at one place: a phrase's rule, the atom, or nothing.
Choice: TypeAlias = Production | int | None
Table: TypeAlias = Counter[tuple[Choice, ...]]
Part: TypeAlias = dict[int, Collection[Choice]]  # the choices that some places are held to
Parses: TypeAlias = dict[Production, Edge]

MOST_PASSES = 4  # each splits a rule at most once
LIST_SURE = 2 * SURE  # a list is meant to take any number of values, so a limit needs more proof


def reparse(corpus: Corpus, known: Parses) -> Parses:
    """Count the rules afresh from each example's likeliest parse. Unused rules go.

    A known parse is kept if all its rules are still there.
    """
    draft, parses, change = corpus.draft, {}, Change()
    for example, sightings in corpus.examples.items():
        parse = known.get(example)
        if not parse or any(edge.rule and edge.rule not in draft.usage for edge in parse.walk()):
            edges = readings(draft, example.body, len(sightings))
            own = (edge for edge in edges if edge.rule and edge.rule[:2] == example[:2])
            parse = min(own, key=lambda edge: edge.cost)
        parses[example] = parse
        count(draft, parse, change)
    for rule in draft.learned():
        change.add(rule, draft.usage[rule], -1)
    draft.apply(Change({rule: delta for rule, delta in change.items() if any(delta)}))
    return reparse(corpus, parses) if _drop_unused(draft) else parses


def _drop_unused(draft: Draft) -> bool:
    """Remove the optional mentions of phrases that have lost all their rules."""
    dead = {
        s
        for s, users in draft.users.items()
        if users and draft.is_learned(s) and not draft.rules[s]
    }
    change = Change()
    for rule in draft.learned() if dead else ():
        kept = [index for index, symbol in enumerate(rule.body) if -symbol not in dead]
        usage = draft.usage[rule]
        change.add(rule, usage, -1)
        shorter = rule._replace(body=tuple(rule.body[index] for index in kept))
        change.add(shorter, [usage[0], *(usage[index + 1] for index in kept)])
    draft.apply(change)
    return bool(dead)


def specialise(corpus: Corpus) -> Parses:
    """Narrow the rules until the examples find no fault, and return their parses."""
    draft, parses = corpus.draft, reparse(corpus, {})
    for _ in range(MOST_PASSES):
        tables = _tables(draft, parses)
        narrower = _Narrower(corpus, tables)
        changes = [narrower.change(rule, table) for rule, table in tables.items()]
        if not any(changes):
            break
        # A narrowed phrase copies the rules as they were, so all changes are made at once.
        for change in changes:
            draft.apply(change)
        parses = reparse(corpus, parses)
    return parses


def _tables(draft: Draft, parses: Parses) -> dict[Production, Table]:
    tables: defaultdict[Production, Table] = defaultdict(Counter)
    for parse in parses.values():
        for edge in parse.walk():
            if edge.rule and edge.symbol not in draft.written:
                choices = (
                    child and (child.rule if draft.is_learned(child.symbol) else child.symbol)
                    for child in edge.children
                )
                tables[edge.rule][tuple(choices)] += edge.uses
    return tables


def _column(table: Table, index: int) -> Counter[Choice]:
    column: Counter[Choice] = Counter()
    for row, uses in table.items():
        column[row[index]] += uses
    return column


class _Narrower:
    def __init__(self, corpus: Corpus, tables: dict[Production, Table]) -> None:
        self._draft, self._lists = corpus.draft, corpus.lists
        self._present: Counter[int] = Counter()
        self._offered: Counter[int] = Counter()
        self._phrases: dict[frozenset[Production], int] = {}
        # Two symbols that stand side by side in several rules pool their evidence.
        self._neighbours: defaultdict[tuple[int, int], Table] = defaultdict(Counter)
        for rule, table in tables.items():
            for index, pair in enumerate(pairwise(rule.body)):
                if all(symbol < 0 or self._draft.is_learned(symbol) for symbol in pair):
                    self._neighbours[pair].update(_pairs(table, index, index + 1))
            usage = self._draft.usage[rule]
            for symbol, present in zip(rule.body, usage[1:], strict=True):
                self._present[symbol] += present
                self._offered[symbol] += usage[0]

    def change(self, rule: Production, table: Table) -> Change:
        """The change that narrows or splits a rule. Its counts hold until the next parse."""
        draft, change = self._draft, Change()
        places = [i for i, symbol in enumerate(rule.body) if symbol < 0 or draft.is_learned(symbol)]
        columns = {index: _column(table, index) for index in places}
        allowed = {i: self._allowed(rule.body[i], column) for i, column in columns.items()}
        parts = [{i: choices for i, choices in allowed.items() if choices is not None}]
        if not parts[0]:
            parts = self._split(rule, table, [i for i in places if len(columns[i]) > 1])
        for part in parts:
            body = [
                self._narrowed(symbol, part[index], change) if index in part else symbol
                for index, symbol in enumerate(rule.body)
            ]
            narrow = rule._replace(body=tuple(filter(None, body)))
            change.add(narrow, (1,) * (len(narrow.body) + 1))
        if parts:
            change.add(rule, draft.usage[rule], -1)
        return change

    def _allowed(self, symbol: int, column: Counter[Choice]) -> Collection[Choice] | None:
        """The choices that a place is held to, or None to leave it as it is."""
        draft, uses, absent = self._draft, column.total(), column[None]
        rules = draft.rules[abs(symbol)] if draft.is_learned(symbol) else {}
        if symbol < 0 and absent in (0, uses):
            present, offered = self._present[symbol], self._offered[symbol]
            bits = surprise(uses, present if absent else offered - present, offered)
            if bits >= (LIST_SURE if -symbol in self._lists else SURE):
                return [None] if absent else list(rules) or [-symbol]
        said = {choice: n for choice, n in column.items() if isinstance(choice, Production)}
        if 0 < len(said) < len(rules):
            everywhere = {rule: draft.usage[rule][0] for rule in rules}
            if avoidance(said, everywhere) >= SURE:
                return [*said, None] if symbol < 0 else list(said)
        return None

    def _split(self, rule: Production, table: Table, varied: list[int]) -> list[Part]:
        """Two narrower rules, if some choices at one place rule out some at another."""
        best: list[Part] = []
        needed = SURE + log2(max(1, len(varied) * (len(varied) - 1) // 2))
        for first, second in combinations(varied, 2):
            tables = [_pairs(table, first, second)]
            if second == first + 1:
                tables.append(self._neighbours[rule.body[first], rule.body[second]])
            for pairs in tables:
                flipped: Table = Counter({(y, x): uses for (x, y), uses in pairs.items()})
                for one, other, seen in ((first, second, pairs), (second, first, flipped)):
                    for bits, group, partners, rest in _exclusions(seen, needed):
                        if bits > needed:
                            best, needed = [{one: group, other: partners}, {one: rest}], bits
        return best

    def _narrowed(self, symbol: int, choices: Collection[Choice], change: Change) -> int:
        """The symbol that has only these choices, or 0 for none."""
        draft = self._draft
        rules = [choice for choice in choices if isinstance(choice, Production)]
        if all(choice is None for choice in choices):
            return 0
        narrow = abs(symbol)
        if rules and len(rules) < len(draft.rules[narrow]):
            key = frozenset(rules)
            if key not in self._phrases:
                self._phrases[key] = draft.phrase(rule.body for rule in rules)
                for rule in rules:
                    change.add(rule._replace(head=self._phrases[key]), draft.usage[rule])
            narrow = self._phrases[key]
        return -narrow if None in choices else narrow


def _pairs(table: Table, first: int, second: int) -> Table:
    pairs: Table = Counter()
    for row, uses in table.items():
        pairs[row[first], row[second]] += uses
    return pairs


def _exclusions(
    pairs: Table, needed: float
) -> Iterator[tuple[float, list[Choice], list[Choice], list[Choice]]]:
    """The evidence that a group of first choices goes with only some second ones; that group;
    those second choices; and the other first ones."""
    if pairs.total() <= needed:
        return
    seconds = _column(pairs, 1)
    beside: defaultdict[Choice, Counter[Choice]] = defaultdict(Counter)
    for (first, second), uses in pairs.items():
        beside[first][second] += uses
    for seen in beside.values():
        if len(seen) < len(seconds) and seen.total() > len(seen):
            group = [choice for choice, found in beside.items() if found.keys() <= seen.keys()]
            together = sum((beside[choice] for choice in group), Counter())
            # One bit is given back, since either side of the split would have named it.
            bits = avoidance(together, seconds) - ways(len(beside), len(group)) + 1
            yield bits, group, list(together), [choice for choice in beside if choice not in group]


def narrow_blanks(corpus: Corpus, parses: Parses) -> None:
    """Set `among` on each blank that surely takes only some of its slot's wordings."""
    draft = corpus.draft
    here: defaultdict[tuple[Production, int], Counter[str]] = defaultdict(Counter)
    everywhere: defaultdict[int, Counter[str]] = defaultdict(Counter)
    for example, parse in parses.items():
        for rule, index, leaf in _blanks(draft, parse):
            wordings = [sighting[leaf.start] for sighting in corpus.examples[example]]
            here[rule, index].update(wordings)
            everywhere[leaf.symbol].update(wordings)
    bodies: dict[Production, list[int]] = {}
    for (rule, index), seen in here.items():
        symbol = rule.body[index]
        item = draft.items[abs(symbol)]
        sure = rule.head not in draft.written and _few(seen, everywhere[abs(symbol)])
        if sure and item and isinstance(item.symbol, Blank):
            blank = replace(item.symbol, among=tuple(sorted(seen)))
            atom = draft.atom(Item(blank, item.slot, item.many))
            bodies.setdefault(rule, list(rule.body))[index] = atom if symbol > 0 else -atom
    change = Change()
    for rule, body in bodies.items():
        change.move(rule, rule._replace(body=tuple(body)), draft.usage[rule])
    draft.apply(change)


def _few(seen: Counter[str], everywhere: Counter[str]) -> bool:
    """Wordings seen once are a sign that more are to come, as in any open slot."""
    repeated = 2 * len(seen) <= seen.total()
    return repeated and avoidance(seen, everywhere) >= SURE


def _blanks(draft: Draft, parse: Edge) -> Iterator[tuple[Production, int, Edge]]:
    for edge in parse.walk():
        for index, child in enumerate(edge.children):
            item = draft.items[child.symbol] if child else None
            if edge.rule and child and item and isinstance(item.symbol, Blank):
                yield edge.rule, index, child
