"""The class bigrams of the formula grammar, which steer the speech recogniser."""

from __future__ import annotations

import math
import random
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise

from deixis.data.meaning import Single
from deixis.grammar.generation import Generator
from deixis.grammar.ngrams import BEGIN, END, estimate, spoken_words
from deixis.grammar.rules import START, Blank, Grammar, Item, NonTerminal, Rule, Terminal
from deixis.lexicon.language import load_language
from deixis.recognition.speech.language_model import SMALL_NUMBERS, LanguageModel
from deixis.recognition.speech.phrases import Members, WordClass

SENTENCES, LONGEST = 2_500, 20
NUMBERS = 200  # higher ones are heard as free words
WORD, VALUE = 0.35, 1.0  # weights: a letter or a number stands for many words
ROUNDS, HALVINGS = 25, 6
_USUAL_LETTERS = "xxxxxxyyyzabnfabcdefghijklmnpqrstuvw"
_CLASSES = {
    "letter": "$letter",
    "capital": "$letter",
    "number": "$number",
    "ordinal": "$ordinal",
    "part": "$part",
}
_WORDS = {
    "en": (
        "second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth nth",
        "half third thirds quarter quarters fourths fifths sixths eighths tenths",
    ),
    "de": (
        "zweite zweiten dritte dritten vierte vierten fünfte fünften sechste sechsten nte",
        "halb drittel viertel fünftel sechstel achtel zehntel",
    ),
}


def language_model(grammar: Grammar, code: str) -> LanguageModel:
    language, rng = load_language(code), random.Random(0)
    spoken = Grammar(tuple(filter(_is_sayable, grammar.rules)))
    generator, counts = Generator(_normalised(spoken)), Counter[tuple[str, str]]()

    def draw(blank: Blank, mod: str, intent: str | None) -> tuple[str, Single]:
        return _CLASSES.get(blank.source, "$number"), blank.source

    for _ in range(SENTENCES):
        pieces = generator.sample(rng, draw, LONGEST).pieces
        counts.update(pairwise([BEGIN, *(piece.text.lower() for piece in pieces), END]))
    members: dict[str, Mapping[str, float]] = {
        "$letter": {letter: _USUAL_LETTERS.count(letter) for letter in sorted(_USUAL_LETTERS)},
        "$number": {str(n): (n + SMALL_NUMBERS / 4) ** -1.5 for n in range(NUMBERS)},
        "$ordinal": dict.fromkeys(_WORDS[code][0].split(), 1.0),
        "$part": dict.fromkeys(_WORDS[code][1].split(), 1.0),
    }
    classes = {name: WordClass(((Members(own, language), 1.0),)) for name, own in members.items()}
    return LanguageModel(language, estimate(counts, "interpolated", spoken_words(spoken)), classes)


def _is_sayable(rule: Rule) -> bool:
    return all(i.symbol.val.isalpha() for i in rule.body if isinstance(i.symbol, Terminal))


def _normalised(grammar: Grammar) -> Grammar:
    """Probabilities that rank derivations as the weights do (Chi 1999, "Statistical properties of
    probabilistic context-free grammars"). Each word is damped just enough for the sum to be finite.
    """
    heads = grammar.by_head()
    rules = list(grammar.rules)
    for n, rule in enumerate(rules):  # synonyms share one weight, and the first is the usual one
        own = heads[rule.head]
        if all(isinstance(item.symbol, Terminal) for item in rule.body):
            rank = [r.value for r in own[: own.index(rule)]].count(rule.value)
            meanings = len({r.value for r in own}) ** 0.75
            share = WORD ** (1 - len(rule.body)) / meanings / (rank + 1) ** 2
            rules[n] = replace(rule, probability=rule.probability * share)
    low, high, masses = 0.0, 1.0, dict[str, float]()
    for _ in range(HALVINGS):
        damping = (low + high) / 2
        if found := _masses(rules, damping):
            low, masses = damping, found
        else:
            high = damping
    weighted = (replace(rule, probability=_mass(rule, masses, low) + 1e-30) for rule in rules)
    return Grammar(tuple(weighted)) if masses else grammar


def _masses(rules: list[Rule], damping: float) -> dict[str, float] | None:
    """The total weight of each name's phrases, or None if it grows without bound."""
    masses: dict[str, float] = {}
    for _ in range(ROUNDS):
        totals: dict[str, float] = {}
        for rule in rules:
            totals[rule.head] = totals.get(rule.head, 0.0) + _mass(rule, masses, damping)
        if (masses := totals).get(START, 0.0) > 100:
            return None
    return masses


def _mass(rule: Rule, masses: Mapping[str, float], damping: float) -> float:
    def of(item: Item) -> float:
        if item.optional is not None:
            return 1.0
        if isinstance(item.symbol, NonTerminal):
            return masses.get(item.symbol.name, 0.0)
        common = isinstance(item.symbol, Blank) and item.symbol.source in ("letter", "number")
        return damping * VALUE if common else WORD

    return rule.probability * math.prod(map(of, rule.body))
