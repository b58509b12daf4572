"""What `deixis evaluate` found, for a terminal and for a program."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from deixis.api.evaluation import Change, Evaluation, Outcome
from deixis.api.model import proposed
from deixis.api.validation import Validation
from deixis.data.meaning import Json
from deixis.data.result import Result


@dataclass(frozen=True, slots=True)
class Report:
    title: str
    evaluation: Evaluation
    curve: Sequence[Validation] = ()  # of a cross-validation; the last is `evaluation`
    changes: Sequence[Change] | None = None  # None where there was no older model

    def to_dict(self) -> Json:
        data = self.evaluation.to_dict()
        if self.curve:
            data["untested"] = self.curve[-1].untested
            data["curve"] = [
                {"examples": point.learned_from, "accuracy": point.evaluation.accuracy}
                for point in self.curve
            ]
        if self.changes is not None:
            data["changes"] = [change.to_dict() for change in self.changes]
        return data

    def figures(self) -> Iterator[tuple[str, str, str]]:
        """Each one's name, value and basis."""
        own, commands = self.evaluation, len(self.evaluation.commands)
        if commands:
            yield "Accuracy", f"{own.accuracy:.1%}", f"of {commands} commands wholly right"
            yield "Right", f"{own.exact:.1%}", "ran with the right meaning"
            yield "Asked", f"{own.asked:.1%}", "had the right meaning, and asked for a yes"
            yield "Wrong", f"{own.wrong:.1%}", "ran with another meaning"
            yield "Missed", f"{own.missed:.1%}", "were refused, or drew another question"
        if others := len(own.outcomes) - commands:
            yield "False accepts", f"{own.false_accept:.1%}", f"of {others} non-commands ran"
            yield "False asks", f"{own.false_ask:.1%}", "asked for a yes"
        else:
            yield "False accepts", "", "not measured: no line has a null meaning"
        if self.curve and self.curve[-1].untested:
            yield "Untested", str(self.curve[-1].untested), "examples that cannot be held out"
        if self.changes is not None:
            kinds = [change.kind for change in self.changes]
            basis = f"meanings: {kinds.count('fixed')} fixed, {kinds.count('broken')} broken"
            yield "Changed", str(len(kinds)), basis

    def lines(self) -> Iterator[str]:
        """The figures come last, where they stay in view."""
        for block in map(
            list, (self._failures(), self._confusions(), self._changes(), self._curve())
        ):
            yield from [*block, ""] if block else ()
        for name, value, basis in self.figures():
            yield f"{name:<15}{value:>6} {basis}" if value else f"{name:<15}{basis}"

    def _failures(self) -> Iterator[str]:
        for outcome in self.evaluation.failures:
            yield f"{outcome.place}: {outcome.result.transcript} ({fate(outcome)})"
            yield f"  expected {outcome.expected or 'no meaning'}"
            yield f"  got      {answer(outcome.result)}"

    def _confusions(self) -> Iterator[str]:
        if confusions := self.evaluation.confusions:
            yield "Confusions (expected -> got)"
            yield from (f"{n:5}  {a or '(none)'} -> {b or '(none)'}" for a, b, n in confusions)

    def _changes(self) -> Iterator[str]:
        for change in self.changes or ():
            yield f"{change.new.place}: {change.new.result.transcript} ({change.kind})"
            yield f"  was {answer(change.old.result)}"
            yield f"  now {answer(change.new.result)}"

    def _curve(self) -> Iterator[str]:
        if len(self.curve) > 1:
            yield "Learning curve (examples, accuracy)"
            yield from (
                f"{p.learned_from:5}  {p.evaluation.accuracy or 0:6.1%}" for p in self.curve
            )


def answer(result: Result) -> str:
    code = result.reason and result.reason.code
    if asked := proposed(result):
        return f"{asked}? ({code})"
    return str(result.meaning or f"no meaning ({code})")


def fate(outcome: Outcome) -> str:
    return outcome.fate.replace("_", " ")
