"""Learns how people say formulas: the weights of the grammar's rules, and new words."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from deixis.data.errors import InputError, Place
from deixis.data.utterance import Element
from deixis.formulas.oddities import COSTS, oddities
from deixis.formulas.spoken import SpokenFormulas
from deixis.formulas.units import Row
from deixis.formulas.words import tokens_of, unknown_words
from deixis.grammar.notation import read_grammar
from deixis.grammar.rules import START, Grammar, Item, NonTerminal, Rule, Terminal

STEPS, RATE = 150, 0.5
PRIOR = 0.3  # the pull towards the old weights: one example can overturn a close call, and no more
NEW_WORD = 0.5  # the weight of a learned word
MOST_NEW_WORDS = 50  # that are tried, since each is parsed as every kind of word
# The names whose phrases a single new word may be.
_WORD_KINDS = (
    "Relation", "Add", "Times", "Operator", "Over", "Of", "Sub", "ToThe", "PowerWord", "Postfix",
    "Accent", "Greek", "Constant", "Trigonometric", "Log", "OtherFunction", "Radical",
    "AbsoluteValue", "LargeSign", "AsAWhole",
)  # fmt: skip


class Said(NamedTuple):
    words: tuple[Element, ...]
    row: Row


def with_rules(grammar: Grammar, text: str, place: Place) -> Grammar:
    """The grammar with the user's own rules, which may use and extend any of its names."""
    own = [rule for rule in read_grammar(text, place).rules if rule.head != START]
    builtin = grammar.by_head().keys()
    for rule in own:
        for item in rule.body:
            name = item.symbol.name if isinstance(item.symbol, NonTerminal) else None
            if name and name not in builtin and all(other.head != name for other in own):
                raise InputError(
                    f"no rule defines {name}", "Use a name of the formula grammar", place
                )
    return Grammar((*grammar.rules, *(rule for rule in own if rule not in grammar.rules)))


def with_new_words(reader: SpokenFormulas, examples: Sequence[Said]) -> Grammar:
    """An unknown word takes after the known one that, in its place, gives the example's formula."""
    models: dict[object, Rule] = {}
    for rule in reader.grammar.rules:
        if rule.head in _WORD_KINDS and _wording(rule, reader.grammar):
            models.setdefault((rule.head, rule.value, rule.intent, rule.sets), rule)
    learned: dict[str, Rule | None] = {}
    for words, row in examples:
        tokens = tokens_of(words, reader.vocabulary)
        unknown = unknown_words(tokens, reader.vocabulary)
        if len(unknown) != 1 or unknown[0] in learned or len(learned) >= MOST_NEW_WORDS:
            continue
        learned[word := unknown[0]] = None
        if any(heard.row == row for heard in reader.read(words)[:1]):
            continue
        for rule in models.values():
            stand_in = _wording(rule, reader.grammar)
            text = " ".join(
                "," * (t.pause > 0.5) + (stand_in if t.key == word else t.text) for t in tokens
            )
            if any(h.row == row for h in reader.read([Element(text)])[:1]):
                learned[word] = replace(rule, body=(Item(Terminal(word)),), probability=NEW_WORD)
                break
    return Grammar((*reader.grammar.rules, *filter(None, learned.values())))


def _wording(rule: Rule, grammar: Grammar) -> str:
    """The plainest way to say a rule that has no operands, or nothing."""
    words = []
    for item in rule.body:
        if item.optional is None:
            if item.slot or not isinstance(item.symbol, Terminal | NonTerminal):
                return ""
            if isinstance(item.symbol, Terminal):
                words.append(item.symbol.val)
            else:
                first = next(r for r in grammar.rules if r.head == item.symbol.name)
                if first.value is not None or not all(
                    isinstance(i.symbol, Terminal) for i in first.body
                ):
                    return ""
                words.append(_wording(first, grammar))
    return " ".join(words)


def reweighted(reader: SpokenFormulas, examples: Sequence[Said]) -> tuple[SpokenFormulas, int]:
    """Makes each example's formula likelier among its readings, and counts those that have it.

    This is the conditional estimate of Johnson et al., "Estimators for stochastic
    unification-based grammars" (ACL 1999), with a Gaussian prior on the change.
    """
    rules = reader.grammar.rules
    contests = list(_contests(reader, examples))
    old = np.array(
        [*(-math.log(rule.probability) for rule in rules), *map(reader.costs.get, COSTS)]
    )
    change = np.zeros(len(old))
    squares = np.full(len(old), 1e-3)
    for _ in range(STEPS):
        slope = PRIOR * change
        for used, counts, costs, right in contests:
            totals = costs + counts @ change[used]
            chances = np.exp(totals.min() - totals)
            slope[used] += counts[right] - chances @ counts / chances.sum()
        squares += slope**2  # AdaGrad, since some rules are a thousand times as common as others
        change = np.maximum(change - RATE * slope / np.sqrt(squares), -old)
    new = (old + change).tolist()
    grammar = Grammar(
        tuple(
            replace(r, probability=max(round(math.exp(-c), 4), 1e-4))
            for r, c in zip(rules, new, strict=False)
        )
    )
    odd = {name: round(cost, 3) for name, cost in zip(COSTS, new[len(rules) :], strict=True)}
    return SpokenFormulas(grammar, reader.vocabulary.language, odd), len(contests)


class _Contest(NamedTuple):
    used: list[int]  # the rules and oddities that some reading has
    counts: np.typing.NDArray[np.float64]  # of each, in each reading
    costs: np.typing.NDArray[np.float64]
    right: int


def _contests(reader: SpokenFormulas, examples: Sequence[Said]) -> Iterator[_Contest]:
    rules = reader.grammar.rules
    numbers: dict[object, int] = {id(rule): n for n, rule in enumerate(rules)}
    numbers |= {name: len(rules) + n for n, name in enumerate(COSTS)}
    for words, row in examples:
        readings = reader.read(words, thorough=True)
        rows = [heard.row for heard in readings]
        if row in rows:
            uses = [
                Counter(
                    numbers[key] for key in (*map(id, heard.parse.rules()), *oddities(heard.row))
                )
                for heard in readings
            ]
            used = sorted(set().union(*uses))
            counts = np.array([[own[n] for n in used] for own in uses], np.float64)
            yield _Contest(used, counts, np.array([h.cost for h in readings]), rows.index(row))
