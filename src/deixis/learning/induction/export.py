"""Turns the draft into a grammar: named, with probabilities, and in the order that one reads it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from deixis.grammar.rules import START, Blank, Grammar, Item, NonTerminal, Rule, Terminal
from deixis.learning.induction.draft import Body, Production
from deixis.learning.induction.naming import Names
from deixis.learning.induction.templates import Corpus

DIGITS = 3  # significant digits of a probability, so that the grammar's text is short and exact


def export(corpus: Corpus, background: Grammar, roles: Mapping[Terminal, Terminal]) -> Grammar:
    """`roles` gives each word its usual role and cooperation."""
    learned = _Exporter(corpus, background, roles).rules()
    written = [_with_roles(rule, roles) for rule in background.rules]
    starts = [rule for rule in (*learned, *written) if rule.head == START]
    others = [rule for rule in (*learned, *written) if rule.head != START]
    return Grammar((*starts, *others))


def _with_roles(rule: Rule, roles: Mapping[Terminal, Terminal]) -> Rule:
    """A hand-written rule, whose words have the roles that they have everywhere else."""
    body = (
        replace(item, symbol=roles[item.symbol]) if isinstance(item.symbol, Terminal) else item
        for item in rule.body
    )
    return replace(rule, body=tuple(body))


def _share(part: float, whole: float) -> float:
    return float(f"{part / whole:.{DIGITS}g}")


def _odds(present: int, uses: int) -> float:
    """The chance of an optional item, by the Krichevsky-Trofimov estimate. It is never 0 or 1."""
    return min(_share(present + 0.5, uses + 1), 1 - 10**-DIGITS)


class _Exporter:
    def __init__(
        self, corpus: Corpus, background: Grammar, roles: Mapping[Terminal, Terminal]
    ) -> None:
        self._corpus, self._draft, self._roles = corpus, corpus.draft, roles
        self._names = Names(corpus, (rule.head for rule in background.rules))
        self._heads: list[int] = []  # in the order of their first mention
        self._items: dict[int, Item] = {}
        self._opening, self._closing = self._shared_edges()

    def rules(self) -> list[Rule]:
        rules = self._start()
        for head in self._heads:  # which grows as rules mention further heads
            name = self._names.of(head)
            if head in self._corpus.choices:
                rules += self._choice(name, self._corpus.choices[head])
            else:
                by_use = sorted(self._draft.rules[head], key=lambda r: -self._draft.usage[r][0])
                rules += [self._rule(name, rule) for rule in by_use]
        return rules

    def _commands(self) -> list[Production]:
        return [rule for head in self._corpus.commands for rule in self._draft.rules[head]]

    def _shared_edges(self) -> tuple[Body, Body]:
        """An optional phrase that opens or closes every command is written once, in Start."""
        if len(self._corpus.commands) < 2 or self._corpus.sequence:
            return (), ()
        ends = [{rule.body[at] for rule in self._commands()} for at in (0, -1)]
        opening, closing = (
            tuple(s for s in end if len(end) == 1 and s < 0 and not self._draft.slots[-s].may)
            for end in ends
        )
        return opening, closing

    def _start(self) -> list[Rule]:
        corpus, draft = self._corpus, self._draft
        if self._opening or self._closing:
            usages = [draft.usage[rule] for rule in self._commands()]
            uses, name = corpus.commands.total(), self._names.fresh(["command"])
            body = (
                *(self._item(s, sum(usage[1] for usage in usages), uses) for s in self._opening),
                Item(NonTerminal(name)),
                *(self._item(s, sum(usage[-1] for usage in usages), uses) for s in self._closing),
            )
            return [Rule(START, body), *self._choice(name, corpus.commands)]
        if corpus.sequence:
            any_command = [h for h, roots in corpus.choices.items() if roots is corpus.commands]
            starts = Counter(dict.fromkeys(any_command, corpus.commands.total()) or corpus.commands)
            starts[corpus.sequence] = draft.uses[corpus.sequence]
            return self._choice(START, starts)
        return self._choice(START, corpus.commands)

    def _choice(self, name: str, roots: Counter[int]) -> list[Rule]:
        total = roots.total()
        return [Rule(name, (self._item(root),), _share(n, total)) for root, n in roots.items()]

    def _rule(self, name: str, rule: Production) -> Rule:
        uses, *present = self._draft.usage[rule]
        cells = list(zip(rule.body, present, strict=True))
        if rule.head in self._corpus.commands:
            cells = cells[len(self._opening) : len(cells) - len(self._closing)]
        body = tuple(self._item(symbol, count, uses) for symbol, count in cells)
        intent, implied = self._draft.labels[rule.label]
        return Rule(name, body, _share(uses, self._draft.uses[rule.head]), intent, implied)

    def _item(self, symbol: int, present: int = 0, uses: int = 0) -> Item:
        if symbol < 0:
            return replace(self._item(-symbol), optional=_odds(present, uses))
        if symbol not in self._items:
            item = self._draft.items[symbol]
            if item is None or self._is_root(item):
                item = self._one_blank(symbol) or Item(NonTerminal(self._names.of(symbol)))
                if isinstance(item.symbol, NonTerminal) and symbol not in self._draft.written:
                    self._heads.append(symbol)
            elif isinstance(item.symbol, NonTerminal):
                item = replace(item, symbol=self._item(int(item.symbol.name)).symbol)
            elif isinstance(item.symbol, Terminal):
                item = Item(self._roles.get(item.symbol, item.symbol))
            self._items[symbol] = item
        return self._items[symbol]

    @staticmethod
    def _is_root(item: Item) -> bool:
        return isinstance(item.symbol, NonTerminal) and item.slot is None

    def _one_blank(self, symbol: int) -> Item | None:
        """A phrase that only joins classes of one slot's wordings is written as a single blank."""
        if not self._draft.is_learned(symbol):
            return None
        blanks = set()
        among: set[str] = set()
        for rule in self._draft.rules[symbol]:
            item = self._draft.items[rule.body[0]] if len(rule.body) == 1 else None
            if item is None or not isinstance(item.symbol, Blank) or not item.symbol.among:
                return None
            blanks.add((replace(item.symbol, among=()), item.slot, item.many))
            among.update(item.symbol.among)
        (blank, slot, many), *others = blanks
        every = {
            wording
            for item in self._draft.items
            if item and isinstance(item.symbol, Blank) and replace(item.symbol, among=()) == blank
            for wording in item.symbol.among
        }
        wordings = () if among == every else tuple(sorted(among))
        return None if others else Item(replace(blank, among=wordings), slot, many)
