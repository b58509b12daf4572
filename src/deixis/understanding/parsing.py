"""Candidates from the chart: exact parses, and parses that needed repairs."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from deixis.data.lattice import Word
from deixis.data.result import Repair
from deixis.fusion.binding import Bound, bind
from deixis.grammar.chart import parse
from deixis.grammar.derivation import Parse
from deixis.grammar.network import Network
from deixis.grammar.rules import Blank, Grammar, Terminal
from deixis.lexicon.keys import phrase_keys
from deixis.lexicon.language import Language
from deixis.understanding.candidate import Candidate, Filling
from deixis.understanding.hearing import Hearing
from deixis.understanding.moves import Freedom, UtteranceMoves

PARSES: dict[Freedom, int] = {"known": 8, "open": 4, "fluent": 3, "repair": 4}
# What all the moves of one parse may cost, in nats. A recogniser's reading that is ten times less
# likely than its best is not acted on; the repair budget leaves room for several free values.
BUDGETS: dict[Freedom, float] = {"known": 2.3, "open": 30.0, "fluent": 16.0, "repair": 12.0}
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
        decisive = (
            key in language.negations or key in language.exceptions or key in language.opposites
        )
        role = language.roles.get(key, terminal.synrole)
        if (
            decisive
            or terminal.mod
            or terminal.coop != "none"
            or (role == "determiner" and key not in language.articles)
        ):
            return float("inf")
        return MISSING_COSTS.get(role, float("inf"))

    def candidates(self, hearing: Hearing, freedom: Freedom) -> list[Candidate]:
        """The cheapest first."""
        repairing = freedom == "repair"
        moves = UtteranceMoves(hearing.lenient if repairing else hearing.tapes, freedom)
        parses = parse(
            self._relaxed if repairing else self.network, moves, PARSES[freedom], BUDGETS[freedom]
        )
        whole = (one for one in parses if not _clips_dictation(one, hearing))
        found = [candidate for one in whole for candidate in _candidates(one, hearing)]
        return sorted(found, key=lambda candidate: candidate.cost)


def _clips_dictation(found: Parse, hearing: Hearing) -> bool:
    """Whether it takes the end of dictated text for courtesy, a slip or another command."""
    if not found.penalty:
        return False
    dictating = False
    for item, step, mod in (*found.leaves(), (None, found.last, hearing.lead)):
        if mod in (hearing.lead, ""):
            if dictating and any(repair.kind not in ("stray", "sound") for repair in step.repairs):
                return True
            symbol = item and item.symbol
            dictating = (
                isinstance(symbol, Blank) and hearing.lexis.schema.sources[symbol.source].dictated
            )
    return False


def _candidates(found: Parse, hearing: Hearing) -> Iterator[Candidate]:
    words: list[Word] = []
    fillings, repairs = [], list(hearing.repairs)
    for event in found.events:
        if isinstance(event, Repair):
            repairs.append(event)
            continue
        item, step, mod = event
        repairs += step.repairs
        if isinstance(item.symbol, Blank) and (mod == hearing.lead or not step.note):
            at = len(words) if mod == hearing.lead else -1
            fillings.append(Filling(item.symbol.source, step.words, "known" if step.note else "free", at))
        if mod == hearing.lead:
            words += step.words
    repairs += found.last.repairs
    lexis = hearing.lexis
    for bound in bind(found.meaning, lexis.schema, hearing.situation.scene, ()) if lexis.refers else [Bound(0.0, found.meaning)]:
        yield Candidate(
            bound, "repaired" if repairs else "exact", tuple(words), tuple(fillings),
            (*repairs, *bound.repairs), found.tree, found.penalty + bound.cost,
            features={"grammar": found.penalty - found.cost},
        )  # fmt: skip
