"""A back-off bigram model in the ARPA format. It has no classes, so their members are words."""

from __future__ import annotations

import math
from collections import Counter
from dataclasses import replace
from itertools import pairwise

from deixis.formats.exports.rewriting import reference
from deixis.formats.exports.spoken import Export, Spoken
from deixis.grammar.ngrams import BEGIN, END, FREE, count_bigrams, estimate, spoken_words
from deixis.grammar.rules import START, Grammar, NonTerminal, Rule

NEVER = -99.0  # the format's customary logarithm of zero


def write_arpa(spoken: Spoken) -> Export:
    grammar = _framed(spoken.rules)
    counts = sum(count_bigrams(grammar, lambda blank, rng: FREE).values(), Counter())
    for rule in grammar.rules:  # generation does not reach every name of a long list
        words = [spoken_words(Grammar((replace(rule, body=(item,)),))) for item in rule.body]
        for first, second in pairwise(words):
            if first and second:
                counts[first[0], second[0]] = counts[first[0], second[0]] or 1
    model = estimate(counts, "interpolated", spoken_words(grammar))
    unigrams = [
        f"{_log(model.unigrams.get(word, 0))}\t{word}"
        + ("" if word == END else f"\t{_log(model.backoff[word])}")
        for word in sorted([BEGIN, *model.unigrams])
    ]
    bigrams = [
        f"{_log(model.chance(history, word))}\t{history} {word}"
        for history in sorted(model.follow)
        for word in sorted(model.follow[history])
    ]
    lines = ["\\data\\", f"ngram 1={len(unigrams)}", f"ngram 2={len(bigrams)}"]
    lines += ["", "\\1-grams:", *unigrams, "", "\\2-grams:", *bigrams, "", "\\end\\", ""]
    note = f"bigrams also allow the words in other orders, and new words are {FREE}"
    return Export("\n".join(lines), (*spoken.notes, note))


def _framed(rules: list[Rule]) -> Grammar:
    """Generation needs a start symbol that gives a frame."""
    sentence = "\0sentence"
    renamed = (
        Rule(
            sentence if rule.head == START else rule.head,
            tuple(
                replace(i, symbol=NonTerminal(sentence)) if i.symbol == NonTerminal(START) else i
                for i in rule.body
            ),
            rule.probability,
        )
        for rule in rules
    )
    return Grammar((Rule(START, (reference(sentence),), intent="any"), *renamed))


def _log(chance: float) -> str:
    return f"{math.log10(chance) if chance > 0 else NEVER:.5f}"
