"""Takes steps, and takes back those that turn out to derive what must not be derived."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple

from deixis.learning.induction.description_length import saving
from deixis.learning.induction.draft import Body, Change, Draft, Production, Usage
from deixis.learning.induction.guards import Guards

_TIE = 1e-6  # bits; a smaller saving is rounding error


class Step(NamedTuple):
    change: Change
    swaps: tuple[tuple[Body, Body], ...] = ()  # what it lets stand in for what
    bonus: float = 0.0  # bits in its favour, beyond the description length


class _Taken(NamedTuple):
    change: Change
    before: dict[Production, Usage | None]


class Journal:
    """The steps since the last checkpoint."""

    def __init__(self, draft: Draft, guards: Guards) -> None:
        self.draft, self.guards = draft, guards
        self.taken: list[_Taken] = []
        self._faulty: set[frozenset[Production]] = set()  # what each dropped step replaced

    def take_best(self, steps: Iterable[Step]) -> Change | None:
        """Take the permitted step that saves the most bits, if any saves some."""
        scored = [(saving(self.draft, step.change) + step.bonus, step) for step in steps]
        for bits, step in sorted(scored, key=lambda found: -found[0]):
            if bits > _TIE and self.take(step):
                return step.change
        return None

    def take(self, step: Step) -> bool:
        """Take a step whatever it costs, if it is permitted."""
        change, swaps, _ = step
        if swaps and self._faulty and _replaced(change) in self._faulty:
            return False
        if not self.guards.well_formed(change):
            return False
        if any(self.guards.contrast(*swap) or self.guards.confounds(*swap) for swap in swaps):
            return False
        self._record(change)
        return True

    def sift(self, fails: Callable[[], bool], checks: int) -> None:
        """Keep only steps with which `fails` is false. It is true now, and was false before them.

        The steps are taken again half at a time, and a half that fails is halved in turn. Once
        the checks are used up, a part that fails is dropped whole.
        """
        steps = self.taken.copy()
        self._undo(0)
        parts = _halves(steps)
        while parts:
            part, kept = parts.pop(), len(self.taken)
            for step in part:
                self._retake(step)
            checks -= 1
            if len(self.taken) > kept and fails():
                part = self.taken[kept:]
                self._undo(kept)
                if len(part) == 1:
                    self._faulty.add(_replaced(part[0].change))
                elif checks > 0:
                    parts += _halves(part)

    def _record(self, change: Change) -> None:
        self.taken.append(_Taken(change, {rule: self.draft.usage.get(rule) for rule in change}))
        self.draft.apply(change)

    def _undo(self, kept: int) -> None:
        while len(self.taken) > kept:
            self.draft.apply(self.taken.pop().change, -1)

    def _retake(self, step: _Taken) -> None:
        """Take a step again, unless it built on one that is gone."""
        draft = self.draft
        for rule, before in step.before.items():
            now = draft.usage.get(rule)
            if (now is None) != (before is None) or (step.change[rule][0] <= 0 and now != before):
                return
        if self.guards.well_formed(step.change):
            self._record(step.change)
            symbols = {abs(symbol) for rule in step.change for symbol in (rule.head, *rule.body)}
            phrases = filter(draft.is_learned, symbols)
            if any(bool(draft.rules[phrase]) != bool(draft.users[phrase]) for phrase in phrases):
                self._undo(len(self.taken) - 1)


def _halves(steps: list[_Taken]) -> list[list[_Taken]]:
    """The later half first, as a stack wants them."""
    return [steps[len(steps) // 2 :], steps[: len(steps) // 2]]


def _replaced(change: Change) -> frozenset[Production]:
    return frozenset(rule for rule, usage in change.items() if usage[0] < 0)
