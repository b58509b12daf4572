"""Class bigrams of a grammar, by the four estimates of Romary, Todirascu and Langlois (4.2).

The counts come from sentences that are generated with a class in place of each value. The members
of a class share its probability, so a long list takes none from any other command.
"""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, TypeAlias

from deixis.data.meaning import Single
from deixis.data.utterance import SPEECH
from deixis.grammar.generation import Generator
from deixis.grammar.rules import Blank, Grammar, Terminal

Estimate: TypeAlias = Literal["counts", "uniform", "good_turing", "interpolated"]
Counts: TypeAlias = Mapping[tuple[str, str], float]
# A blank as tokens, such as "$size" or "$#number minutes".
Expand: TypeAlias = Callable[[Blank, random.Random], str]

BEGIN, END = "<s>", "</s>"
FREE = "<unk>"  # any word of the general model, which is the recogniser's own
CLASS = "$"  # opens the name of a class

SENTENCES_A_RULE, FEWEST_SENTENCES, MOST_SENTENCES = 20, 1000, 10_000
LONGEST = 150  # words of a generated sentence
RELIABLE_COUNT = 5  # Katz's: Good-Turing leaves higher counts as they are
# What interpolation gives to the grammar's words in another order, and to any word at all.
REORDERED_SHARE, FREE_SHARE = 0.05, 0.005
AFTER_FREE = {FREE: 0.6, END: 0.1}  # one word from outside the grammar is seldom alone


@dataclass(frozen=True, slots=True)
class Bigrams:
    """P(token | history) = follow[history][token] + backoff[history] * unigrams[token]."""

    follow: Mapping[str, Mapping[str, float]]
    backoff: Mapping[str, float]
    unigrams: Mapping[str, float]

    def chance(self, history: str, token: str) -> float:
        own = self.follow[history].get(token, 0.0)
        return own + self.backoff[history] * self.unigrams.get(token, 0.0)


def count_bigrams(grammar: Grammar, expand: Expand) -> dict[str, Counter[tuple[str, str]]]:
    """The bigrams of each intent's spoken sentences. The same grammar gives the same counts."""
    rng, generator = random.Random(0), Generator(grammar)
    counts: dict[str, Counter[tuple[str, str]]] = {}
    blanks: dict[str, Blank] = {}

    def draw(blank: Blank, mod: str, intent: str | None) -> tuple[str, Single]:
        blanks[f"\0{blank.source}"] = blank
        return f"\0{blank.source}", blank.source

    wanted = SENTENCES_A_RULE * len(grammar.rules)
    for _ in range(min(max(wanted, FEWEST_SENTENCES), MOST_SENTENCES)):
        meaning, pieces = generator.sample(rng, draw, LONGEST)
        texts = (piece.text for piece in pieces if piece.mod == SPEECH)
        tokens = " ".join(expand(blanks[t], rng) if t in blanks else _plain(t) for t in texts)
        if tokens:
            own = counts.setdefault(meaning.commands[0].intent, Counter())
            own.update(pairwise([BEGIN, *tokens.split(), END]))
    return counts


def spoken_words(grammar: Grammar) -> list[str]:
    """Every word of the rules, including those that generation was too short to reach."""
    symbols = (item.symbol for rule in grammar.rules for item in rule.body)
    spoken = (s.val for s in symbols if isinstance(s, Terminal) and s.mod in (None, SPEECH))
    return sorted({word for text in spoken for word in _plain(text).split()})


def estimate(counts: Counts, method: Estimate, unseen: Iterable[str] = ()) -> Bigrams:
    """`unseen` are further tokens, which the smoothed estimates allow anywhere."""
    rows: dict[str, dict[str, float]] = {BEGIN: {}, **{token: {} for token in unseen}}
    totals = dict.fromkeys([*list(rows)[1:], END], 1.0)
    for (history, token), count in counts.items():
        rows.setdefault(history, {})[token] = 1.0 if method == "uniform" else count
        totals[token] = totals.get(token, 0.0) + count
    kept = _good_turing(counts) if method == "good_turing" else {}
    general = REORDERED_SHARE + FREE_SHARE if method == "interpolated" else 0.0
    follow, backoff = {}, {}
    for history, row in rows.items():
        # As if one more bigram had been seen, so that a history with no rare one is smoothed too.
        total = sum(row.values()) + (method == "good_turing")
        follow[history] = {t: (1 - general) * kept.get(c, c) / total for t, c in row.items()}
        backoff[history] = 1 - sum(follow[history].values()) if general or kept or not row else 0.0
    free = FREE_SHARE / general if general else 0.0
    scale = (1 - free) / sum(totals.values())
    unigrams = {token: count * scale for token, count in totals.items()}
    if free:
        unigrams[FREE] = free
    follow[FREE], backoff[FREE] = dict(AFTER_FREE), 1 - sum(AFTER_FREE.values())
    return Bigrams(follow, backoff, unigrams)


def _plain(text: str) -> str:
    """Without the marks that would make a word pass for a class or a boundary."""
    return text.lower().replace(CLASS, " ").replace("<", " ")


def _good_turing(counts: Counts) -> dict[float, float]:
    """The discounted value of each low count. Where the formula would raise one, it loses half."""
    having = Counter(counts.values())
    kept: dict[float, float] = {}
    for count in range(1, RELIABLE_COUNT + 1):
        turing = (count + 1) * having[count + 1] / max(having[count], 1)
        kept[count] = turing if 0 < turing < count else count - 0.5
    return kept
