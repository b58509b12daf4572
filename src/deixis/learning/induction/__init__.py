"""Grammar induction (D'Ulizia 2009, section 5.5)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from deixis.data.meaning import SEQUENCE
from deixis.data.utterance import SPEECH
from deixis.grammar.rules import START, Blank, Grammar, Item, NonTerminal, Rule, Terminal
from deixis.learning.sentences import Filled, Nested, Sentence


def induce(
    sentences: Sequence[Sentence],
    background: Grammar | None = None,
    derives_rejected: Callable[[Grammar], bool] | None = None,
    progress: Callable[[float], None] | None = None,
) -> Grammar:
    """A grammar that derives every sentence with its meaning."""
    counts: Counter[Rule] = Counter()

    def add(head: str, sentence: Sentence) -> None:
        body = []
        for part in sentence.parts:
            if isinstance(part, Terminal):
                body.append(Item(replace(part, mod=None if part.mod == SPEECH else part.mod)))
            elif isinstance(part, Filled):
                mod = None if part.mod == SPEECH else part.mod
                body.append(Item(Blank(part.slot, mod), part.slot, part.many))
            else:
                body.append(Item(NonTerminal(f"{part.slot}_frame"), part.slot, part.many))
                add(f"{part.slot}_frame", part.sentence)
        counts[Rule(head, tuple(body), 1.0, sentence.intent, sentence.implied)] += 1

    for sentence in sentences:
        add(START, sentence)
        if sentence.intent == SEQUENCE:
            for part in sentence.parts:
                if isinstance(part, Nested):
                    add(START, part.sentence)
    totals = Counter(rule.head for rule in counts.elements())
    rules = [replace(r, probability=float(f"{n / totals[r.head]:.3g}")) for r, n in counts.items()]
    return Grammar((*rules, *(background.rules if background else ())))
