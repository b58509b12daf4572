"""The formula language as one immutable object: it interprets, learns, and is saved."""

from __future__ import annotations

import json
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from deixis.data.errors import InputError, Place
from deixis.data.ink import Ink
from deixis.data.utterance import Element
from deixis.formulas import archive
from deixis.formulas.editing import edited
from deixis.formulas.formula import Failure, Formula, FormulaResult, Reading
from deixis.formulas.hearing import Hearing
from deixis.formulas.ink.spelling import Mark
from deixis.formulas.lines import Turn, read_turn
from deixis.formulas.oddities import COSTS
from deixis.formulas.pointing import picked, places_of
from deixis.formulas.spoken import FORMULA, LANGUAGES, Heard, SpokenFormulas, built_in_grammar
from deixis.formulas.units import Row
from deixis.formulas.words import tokens_of, unknown_words
from deixis.grammar.notation import read_grammar, write_grammar

if TYPE_CHECKING:
    from deixis.formulas.ink.hand import Hand
    from deixis.formulas.ink.reader import Seen

SHOWN = 8  # readings in a result
EXPECTED = 3  # spoken readings that steer the ink


@dataclass(frozen=True, eq=False)
class FormulaModel:
    """Safe to share between threads. Make one with `installed`, `load` or `learn`."""

    spoken: SpokenFormulas
    learned_hand: Hand | None = None

    @staticmethod
    def installed(language: str = "en") -> FormulaModel:
        return FormulaModel(SpokenFormulas(built_in_grammar(language), language))

    @property
    def language(self) -> str:
        return self.spoken.vocabulary.language

    @property
    def hand(self) -> Hand:
        from deixis.formulas.ink.reader import installed_hand

        return self.learned_hand or installed_hand()

    @cached_property
    def hearing(self) -> Hearing:
        return Hearing(self.spoken)

    def interpret(
        self,
        utterance: object,
        *,
        formula: Formula | str | None = None,
        base_dir: str | PathLike[str] | None = None,
    ) -> FormulaResult:
        """Reads a string, a dict or an `Utterance`. An edit acts on `formula`, or else on the ink.

        A file that the utterance names is opened only within `base_dir`.
        """
        if not isinstance(utterance, Turn):
            utterance = read_turn(utterance, None if base_dir is None else Path(base_dir))
        current = Formula.from_latex(formula) if isinstance(formula, str) else formula
        heard, transcript = self.hearing.readings(utterance.speech, thorough=bool(utterance.ink))
        same = [own for own in heard if own.action == heard[0].action]
        if is_edit := bool(same) and same[0].action != FORMULA:
            found = self._edits(utterance, same, current)
        else:
            found = self._formulas(utterance.ink, same)
        result = FormulaResult(transcript=transcript, edited=is_edit, id=utterance.id)
        if not heard:
            result = replace(result, skipped=self._unread(transcript, bool(found)))
        if isinstance(found, str) or not found:
            return replace(result, reason=found if isinstance(found, str) else "not_understood")
        return replace(result, readings=_ranked(found), respelled=same[0].respelled if same else ())

    def _unread(self, transcript: str, inked: bool) -> tuple[str, ...]:
        """Of words that do not parse: all if the ink is read without them, else the unknown."""
        if inked:
            return tuple(transcript.split())
        tokens = tokens_of([Element(transcript)], self.spoken.vocabulary)
        unknown = unknown_words(tokens, self.spoken.vocabulary)
        return tuple(token.text for token in tokens if token.key in unknown)

    def _see(self, ink: Ink, expected: Sequence[Row] = ()) -> list[Seen]:
        from deixis.formulas.ink.expectation import Expectation
        from deixis.formulas.ink.reader import read_ink

        return read_ink(ink, self.hand, Expectation(expected) if expected else None)

    def _formulas(self, ink: Ink, heard: list[Heard]) -> list[tuple[Formula, float]]:
        seen = self._see(ink, [own.row for own in heard[:EXPECTED]]) if ink else []
        if not seen:
            return [(Formula(own.row), own.cost) for own in heard]
        if not heard:
            return [(_placed(own.row, ink, own.marks), own.cost) for own in seen[:SHOWN]]
        from deixis.formulas.joint import joined

        return [
            (_placed(row, ink, seen[0].marks), cost) for row, cost in joined(heard, seen)[:SHOWN]
        ]

    def _edits(
        self, turn: Turn, heard: list[Heard], current: Formula | None
    ) -> list[tuple[Formula, float]] | Failure:
        if turn.ink and (current is None or not current.places) and (seen := self._see(turn.ink)):
            current = _placed(current.units if current else seen[0].row, turn.ink, seen[0].marks)
        if current is None:
            return "no_formula"
        if not (chosen := picked(turn.gestures, current.places)):
            return "no_part"
        rows = ((edited(current.units, chosen, own.action, own.row), own.cost) for own in heard)
        return [(Formula(row), cost) for row, cost in rows if row] or "nothing_left"

    def save(self, path: str | PathLike[str]) -> None:
        head = {"language": self.language, "costs": dict(self.spoken.costs)}
        members = {
            "speech.json": json.dumps(head).encode(),
            "grammar.txt": write_grammar(self.spoken.grammar).encode(),
        }
        archive.save_members(
            members | (self.learned_hand.members() if self.learned_hand else {}), Path(path)
        )

    @staticmethod
    def load(path: str | PathLike[str]) -> FormulaModel:
        members = archive.load_members(Path(path))
        with archive.reading(Path(path)):
            head = json.loads(members["speech.json"])
            costs = {name: float(head["costs"].get(name, cost)) for name, cost in COSTS.items()}
            if head["language"] not in LANGUAGES or not all(map(math.isfinite, costs.values())):
                raise InputError("the model's language or costs are unknown")
            grammar = read_grammar(members["grammar.txt"].decode(), Place(str(path)))
            spoken = SpokenFormulas(grammar, head["language"], costs)
            if "hand.json" not in members:
                return FormulaModel(spoken)
            from deixis.formulas.ink.hand import read_hand

            return FormulaModel(spoken, read_hand(members))


def _placed(row: Row, ink: Ink, marks: Sequence[Mark]) -> Formula:
    return Formula(row, places_of(row, ink, marks))


def _ranked(found: Iterable[tuple[Formula, float]]) -> tuple[Reading, ...]:
    costs: dict[Formula, float] = {}
    for formula, cost in found:
        costs.setdefault(formula, cost)
    least = min(costs.values())
    total = sum(math.exp(least - cost) for cost in costs.values())
    return tuple(Reading(f, math.exp(least - cost) / total) for f, cost in costs.items())[:SHOWN]
