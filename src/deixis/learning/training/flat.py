"""The examples as rules: a quick stand-in for induction in cross-validation."""

from __future__ import annotations

from collections.abc import Iterable

from deixis.data.meaning import SEQUENCE
from deixis.grammar.rules import START, Blank, Grammar, Item, NonTerminal, Rule, Terminal
from deixis.learning.sentences import Filled, Sentence


def flat_grammar(sentences: Iterable[Sentence]) -> Grammar:
    rules: dict[Rule, None] = {}

    def add(head: str, sentence: Sentence) -> None:
        body = []
        for part in sentence.parts:
            if isinstance(part, Terminal):
                body.append(Item(part))
            elif isinstance(part, Filled):
                body.append(Item(Blank(part.slot, part.mod), part.slot, part.many))
            else:
                below = START if sentence.intent == SEQUENCE else f"{sentence.intent} {part.slot}"
                body.append(Item(NonTerminal(below), part.slot, part.many))
                add(below, part.sentence)
        rules[Rule(head, tuple(body), 1.0, sentence.intent, sentence.implied)] = None

    for sentence in sentences:
        add(START, sentence)
    return Grammar(tuple(rules))
