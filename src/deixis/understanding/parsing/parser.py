"""Candidates from the chart: exact parses, and parses that needed repairs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Literal

from deixis.data.lattice import Word, spelled
from deixis.data.meaning import Frame
from deixis.data.result import Fusion, Repair
from deixis.fusion.binding import Bound
from deixis.fusion.cooperation import contribution, fusion
from deixis.grammar.chart import Expected, expected, parse
from deixis.grammar.derivation import Leaf, Parse
from deixis.grammar.network import Network
from deixis.grammar.rules import Blank, Grammar, Terminal
from deixis.lexicon.keys import phrase_keys
from deixis.lexicon.language import Language
from deixis.lexicon.senses import usual_actions
from deixis.understanding.analysis.analysis import Analysis
from deixis.understanding.candidate import Candidate, Filling
from deixis.understanding.parsing.cursor import Freedom
from deixis.understanding.parsing.moves import UtteranceMoves
from deixis.understanding.resolution.completion import well_formed
from deixis.understanding.resolution.references import resolved

PARSES: dict[Freedom, int] = {"known": 8, "open": 4, "marked": 3, "fluent": 3, "repair": 4}
# What all the moves of one parse may cost, in nats. A recogniser's reading that is ten times less
# likely than its best is not acted on; the repair budget leaves room for several free values.
BUDGETS: dict[Freedom, float] = {
    "known": 2.3,
    "open": 30.0,
    "marked": 16.0,
    "fluent": 16.0,
    "repair": 12.0,
}
PREFIX_BUDGET = 1.9  # slips, but no free text, which would make a prefix of anything
MISSING_COSTS = {"determiner": 1.0, "preposition": 2.0, "noun": 3.0}  # never a verb


class Parser:
    def __init__(self, grammar: Grammar, language: Language) -> None:
        self._grammar, self._language = grammar, language
        self.network = Network(grammar, self._keys)

    @cached_property
    def _relaxed(self) -> Network:
        return Network(self._grammar, self._keys, self._missing)

    def _keys(self, val: str) -> tuple[str, ...]:
        return phrase_keys(val, self._language)

    def _missing(self, terminal: Terminal) -> float:
        language, key = self._language, "".join(self._keys(terminal.val)[:1])
        if key in language.politeness:
            return MISSING_COSTS["determiner"]
        decisive = key in language.negations or key in language.exceptions
        decisive = decisive or bool(usual_actions(key, language))
        role = language.roles.get(key, terminal.synrole)
        if (
            decisive
            or terminal.mod
            or terminal.coop != "none"
            or (role == "determiner" and key not in language.articles)
        ):
            return float("inf")
        return MISSING_COSTS.get(role, float("inf"))

    def expected(self, analysis: Analysis) -> Expected:
        return expected(self.network, UtteranceMoves(analysis.streams, "fluent"), PREFIX_BUDGET)

    def candidates(self, analysis: Analysis, freedom: Freedom) -> list[Candidate]:
        """The cheapest first."""
        repairing = freedom == "repair"
        moves = UtteranceMoves(
            analysis.lenient if repairing else analysis.streams, freedom, analysis.pointers
        )
        if moves.hopeless():
            return []
        parses = parse(
            self._relaxed if repairing else self.network, moves, PARSES[freedom], BUDGETS[freedom]
        )
        whole = (one for one in parses if not _clips_dictation(one, analysis))
        found = [candidate for one in whole for candidate in _candidates(one, analysis)]
        return sorted(found, key=lambda candidate: candidate.cost)


def _clips_dictation(found: Parse, analysis: Analysis) -> bool:
    """Whether it takes the end of dictated text for courtesy, a slip or another command."""
    if not found.penalty:
        return False
    dictating = False
    for item, step, mod in (*found.leaves(), (None, found.last, analysis.lead)):
        if mod in (analysis.lead, ""):
            if dictating and any(repair.kind not in ("stray", "sound") for repair in step.repairs):
                return True
            symbol = item and item.symbol
            dictating = (
                isinstance(symbol, Blank)
                and analysis.vocabulary.schema.sources[symbol.source].dictated
            )
    return False


def _candidates(found: Parse, analysis: Analysis) -> Iterator[Candidate]:
    words: list[Word] = []
    fillings, repairs, sides = [], list(analysis.repairs), list[tuple[Leaf, int]]()
    for event in found.events:
        if isinstance(event, Repair):
            repairs.append(event)
            continue
        item, step, mod = event
        repairs += step.repairs
        leads = mod == analysis.lead or (bool(mod) and len(analysis.streams) == 1)
        if isinstance(item.symbol, Blank) and (leads or not step.note):
            kind: Literal["known", "free"] = "known" if step.note else "free"
            fillings.append(
                Filling(item.symbol.source, step.words, kind, len(words) if leads else -1)
            )
        if leads:
            words += step.words
        elif mod:
            sides.append((event, len(words)))
    repairs += found.last.repairs
    for bound in _bound(found.meaning, words, sides, analysis):
        mended = (*repairs, *bound.repairs)
        yield Candidate(
            found.meaning, bound, "repaired" if mended else "exact", tuple(words), tuple(fillings),
            mended, found.tree, found.penalty + bound.cost,
            features={"grammar": found.penalty - found.cost},
        )  # fmt: skip


def _bound(
    meaning: Frame, words: Sequence[Word], sides: Sequence[tuple[Leaf, int]], analysis: Analysis
) -> list[Bound]:
    """`sides` has the leaves of the side streams, each with the number of words before it."""
    vocabulary, bounds = analysis.vocabulary, [Bound(0.0, meaning)]
    if vocabulary.refers and well_formed(meaning, vocabulary.schema):
        streams = {mod: analysis.stream_for(mod) for (_, _, mod), _ in sides}
        read = {(streams[mod], w.element) for (_, step, mod), _ in sides for w in step.words}
        gestures = analysis.pointing(read | {(analysis.lead, word.element) for word in words})
        bounds = resolved(meaning, words, gestures, analysis)
    if not sides and not any(word.kind == "guess" for word in words):
        return bounds
    read_words = (words, *(leaf.step.words for leaf, _ in sides))
    guesses = tuple(spelled(own) for own in read_words if any(word.kind == "guess" for word in own))
    fusions = tuple(_fusion(leaf, words[:at], words, meaning, analysis) for leaf, at in sides)
    return [b._replace(fusions=fusions + b.fusions, guesses=guesses + b.guesses) for b in bounds]


def _fusion(
    leaf: Leaf, before: Sequence[Word], words: Sequence[Word], meaning: Frame, analysis: Analysis
) -> Fusion:
    (item, step, mod), vocabulary = leaf, analysis.vocabulary
    recent = before[-3:]
    deictic = [
        n for n, word in enumerate(recent) if vocabulary.language.roles.get(word.key) == "deictic"
    ]
    phrase = recent[deictic[-1] :] if deictic else ()
    intents = vocabulary.schema.intents
    slots = [
        intents[f.intent].slots[item.slot]
        for f in meaning.frames()
        if item.slot and item.slot in f.slots
        if f.intent in intents and item.slot in intents[f.intent].slots
    ]
    best = analysis.streams[analysis.stream_for(mod)].paths[0].words
    settled = step.words[0] not in best
    kind = contribution(slots[0], bool(phrase), settled) if slots else "complementary"
    matches = (match for own in analysis.streams[analysis.lead].matches for match in own)
    said = next((s.words for s in matches if s.source == item.slot and s.value == step.value), None)
    if said and not settled:
        kind = "redundant"
    return fusion(kind, analysis.stream_for(mod), step.words, said or phrase or words, item.slot)
