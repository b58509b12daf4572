"""Reads spoken formulas: the chart parser, run with a grammar of semantic units.

After Hunsinger and Lang, "A speech understanding module for a multimodal mathematical formula
editor" (ICASSP 2000).
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from deixis.data.errors import InputError, Place
from deixis.data.limits import MAX_FORMULA_DEPTH
from deixis.data.meaning import Frame
from deixis.data.utterance import Element
from deixis.formulas.building import build
from deixis.formulas.oddities import COSTS, oddities
from deixis.formulas.units import Row, checked, too_deep, walk
from deixis.formulas.words import FormulaMoves, Token, Vocabulary, false_numbers, key_of, tokens_of
from deixis.grammar.chart import parse
from deixis.grammar.derivation import Parse
from deixis.grammar.network import Network
from deixis.grammar.notation import read_grammar
from deixis.grammar.rules import Grammar, Terminal

FORMULA = "formula"  # the action of a reading that is no edit
LANGUAGES = ("en", "de")
READINGS = 12  # kept for each phrase of a short formula
WORK = 110  # readings times words: a long formula keeps fewer, so that it is still quick
MARGIN = 7.0  # nats; a reading under a thousandth as likely as the best is no alternative


class Heard(NamedTuple):
    """One reading. For an edit, `row` is what it puts in, if anything."""

    row: Row
    cost: float
    action: str  # FORMULA, or the name of an edit
    respelled: tuple[str, ...]
    parse: Parse


def grammar_text(name: str) -> str:
    return files("deixis.formulas").joinpath(f"grammars/{name}.grammar").read_text("utf-8")


@cache
def built_in_grammar(language: str) -> Grammar:
    if language not in LANGUAGES:
        raise InputError(f"formulas in {language!r} are not supported", "Choose en or de")
    text = grammar_text("spoken") + grammar_text(language)
    return read_grammar(text, Place("the formula grammar"))


class SpokenFormulas:
    def __init__(self, grammar: Grammar, language: str, costs: Mapping[str, float] = COSTS) -> None:
        self.grammar, self.costs = grammar, costs
        self._network = Network(grammar, lambda word: (key_of(word),))
        rules = grammar.by_head()

        def listed(head: str) -> frozenset[str]:
            symbols = (item.symbol for rule in rules.get(head, ()) for item in rule.body)
            return frozenset(key_of(s.val) for s in symbols if isinstance(s, Terminal))

        words = frozenset(word for _, word in self._network.vocabulary)
        plain = listed("Glue") | listed("Negation")
        self.vocabulary = Vocabulary(language, words, listed("Filler"), listed("Ending"), plain)
        sounds: dict[str, tuple[str, ...]] = {}
        for rule in rules.get("Misheard", ()):
            if isinstance(first := rule.body[0].symbol, Terminal):
                key = key_of(first.val)
                sounds[key] = (*sounds.get(key, ()), key_of(str(rule.value)))
        self._by_ear = replace(self.vocabulary, sounds=sounds)

    def read(
        self, elements: Sequence[Element], thorough: bool = False, by_ear: bool = False
    ) -> list[Heard]:
        """The readings, best first. `thorough` keeps far more, for other evidence to weigh.

        If the words came `by_ear`, from a recogniser, they may stand for others of like sound.
        """
        vocabulary = self._by_ear if by_ear else self.vocabulary
        tokens = tokens_of(elements, vocabulary)
        scale = 4 if thorough else 1
        k = max(2, min(READINGS * scale, WORK * scale // (len(tokens) or 1)))
        try:
            found = list(self._readings(tokens, vocabulary, k, MARGIN * (2 if thorough else 1)))
        except RecursionError:
            raise too_deep() from None
        best: dict[tuple[Row, str], Heard] = {}
        for heard in sorted(found, key=lambda heard: heard.cost):
            best.setdefault((heard.row, heard.action), heard)
        return list(best.values())

    def _readings(
        self, tokens: list[Token], vocabulary: Vocabulary, k: int, margin: float
    ) -> Iterator[Heard]:
        moves, false = FormulaMoves(tokens, vocabulary), false_numbers(tokens, vocabulary)
        try:
            parses = parse(self._network, moves, k, margin=margin, weigh=moves.weigh)
        except InputError:  # too many ways, which one reading of each phrase may still get through
            try:
                parses = parse(self._network, moves, 1, margin=0.0, weigh=moves.weigh)
            except InputError:
                problem = (
                    f"the formula is too ambiguous, or nested more than {MAX_FORMULA_DEPTH} deep"
                )
                raise InputError(problem, "Split it, or say where its operands end") from None
        for rank, found in enumerate(parses):
            row = _row(found.meaning, rank)
            if row is None or (false and any(unit.text in false for unit in walk(row))):
                continue
            notes = (leaf.step.note for leaf in found.leaves())
            respelled = tuple(tokens[note].text for note in notes if isinstance(note, int))
            cost = found.cost + sum(self.costs[oddity] for oddity in oddities(row))
            yield Heard(row, cost, found.meaning.intent, respelled, found)


def _row(meaning: Frame, rank: int) -> Row | None:
    """Only the best reading is refused for its depth. A worse one is just left out."""
    try:
        return checked(build(meaning))
    except InputError:
        if rank == 0:
            raise
        return None
