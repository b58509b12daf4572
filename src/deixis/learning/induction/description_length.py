"""Description length: DL = GDL + DDL (D'Ulizia 2009, section 5.5.2.1).

GDL is the bits that spell the rules, and DDL the bits that then pick each example's derivation.
The thesis gives every symbol, and every rule of a head, a code of equal length. Here both codes
adapt to counts, as in Bayesian model merging: so a phrase that is in wide use is cheap to use
again, and a rule that offers choices which the examples never take is dear.

Only differences matter to the search, and they are computed from the rules that a step touches.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import lgamma, log

from deixis.learning.induction.draft import BOUNDARY, Body, Change, Draft

# At full weight, two phrasings with a few words in common are mixed although twenty examples keep
# them apart. A wrong sentence costs more than a long grammar, so the grammar's bits count less.
GRAMMAR_WEIGHT = 0.7
NOVELTY = 4.0  # a symbol's first mention is coded as if it had been mentioned this often
FRAME_BITS = 3.0  # the semantic function that opens a frame


def saving(draft: Draft, change: Change) -> float:
    """The bits by which a change would shorten the description."""
    grammar = derivations = 0.0
    mentions: dict[int, int] = {}
    heads: dict[int, tuple[int, int]] = {}
    for rule, delta in change.items():
        old = draft.usage.get(rule)
        new = [a + b for a, b in zip(old, delta, strict=True)] if old else delta
        derivations += _choices(rule.body, new) - (_choices(rule.body, old) if old else 0.0)
        born = bool(new[0]) - bool(old)
        rules, uses = heads.get(rule.head, (0, 0))
        heads[rule.head] = rules + born, uses + delta[0]
        if born:
            grammar += born * FRAME_BITS * log(2) if rule.label else 0.0
            for symbol in (*rule.body, BOUNDARY):
                mentions[symbol] = mentions.get(symbol, 0) + born
    for head, (more_rules, more_uses) in heads.items():
        rules, uses = len(draft.rules.get(head, ())), draft.uses.get(head, 0)
        derivations += _head(rules + more_rules, uses + more_uses) - _head(rules, uses)
    for symbol, more in mentions.items():
        if more:
            count = draft.mentions.get(symbol, 0)
            grammar += _symbol(count + more) - _symbol(count)
    size = draft.size + NOVELTY
    grammar += lgamma(size + sum(mentions.values())) - lgamma(size)
    return -(GRAMMAR_WEIGHT * grammar + derivations) / log(2)


def _choices(body: Body, usage: Sequence[int]) -> float:
    """A rule's term in its head's code, and the code for which optional symbols were present."""
    uses = usage[0]
    nats = -lgamma(uses + 1)
    for index, symbol in enumerate(body, 1):
        if symbol < 0:
            nats += lgamma(uses + 2) - lgamma(usage[index] + 1) - lgamma(uses - usage[index] + 1)
    return nats


def _head(rules: int, uses: int) -> float:
    return lgamma(uses + rules) - lgamma(rules) if rules else 0.0


def _symbol(mentions: int) -> float:
    return -lgamma(mentions) - log(NOVELTY) if mentions else 0.0
