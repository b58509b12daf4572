"""Random sentences of a grammar, with their meanings, by top-down expansion."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple, TypeAlias

from deixis.data.errors import InputError
from deixis.data.limits import MAX_GENERATION_STEPS
from deixis.data.meaning import Frame, Single, sequence
from deixis.data.utterance import SPEECH
from deixis.grammar.rules import START, Blank, Grammar, Item, Rule, Terminal
from deixis.grammar.semantics import Bindings, Opened, bind, synthesize

# Given a blank, its modality and the enclosing frame's intent: a wording and its value.
Draw: TypeAlias = Callable[[Blank, str, str | None], tuple[str, Single]]

ATTEMPTS = 1000  # if one derivation in fifty fits, all of these fail once in 600 million


class Piece(NamedTuple):
    """A terminal, or the wording of a blank."""

    mod: str
    text: str
    slot: str | None = None  # the innermost slot that the words give a value, not a frame, to


class Generated(NamedTuple):
    meaning: Frame
    pieces: tuple[Piece, ...]


@dataclass(slots=True)
class _Open:
    """A rule that is being expanded, with the attributes that it inherited and has gathered."""

    rule: Rule
    rest: Iterator[Item]
    caller: Item | None
    mod: str
    intent: str | None
    first_piece: int
    bindings: Bindings = ()


class Generator:
    """Built once for a valid grammar, and sampled many times."""

    def __init__(self, grammar: Grammar) -> None:
        self._rules = grammar.by_head()
        self.steps = 0  # taken so far, for callers that bound their own work
        self._weights = {
            head: list(accumulate(rule.probability for rule in rules))
            for head, rules in self._rules.items()
        }

    def sample(self, rng: random.Random, draw: Draw, longest: int = 60) -> Generated:
        """A sentence of at most `longest` pieces, following the grammar's probabilities."""
        last = self.steps + MAX_GENERATION_STEPS
        for _ in range(ATTEMPTS if START in self._rules else 0):
            if generated := self._attempt(rng, draw, longest, last):
                return generated
        raise InputError(
            f"the grammar gave no sentence with a meaning in {longest} words or fewer",
            "Add a shorter example, or make the recursive rules less likely",
        )

    def _choose(self, head: str, rng: random.Random) -> Rule:
        return rng.choices(self._rules[head], cum_weights=self._weights[head])[0]

    def _attempt(self, rng: random.Random, draw: Draw, longest: int, last: int) -> Generated | None:
        pieces: list[Piece] = []
        rule = self._choose(START, rng)
        stack = [_Open(rule, iter(rule.body), None, SPEECH, rule.intent, 0)]
        # With no unary cycle, a stack this deep owes more words than `longest`.
        deepest = (longest + 1) * len(self._rules)
        while len(pieces) <= longest and len(stack) <= deepest and self.steps < last:
            self.steps += 1
            top = stack[-1]
            item = next(top.rest, None)
            if item is None:
                if (above := _closed(stack.pop(), pieces)) is None:
                    return None
                if not stack:
                    frames = [value.frame() for _, value, _ in above if isinstance(value, Opened)]
                    return Generated(sequence(frames), tuple(pieces)) if frames else None
                stack[-1].bindings += above
            elif item.optional is None or rng.random() < item.optional:
                symbol, mod = item.symbol, item.symbol.mod or top.mod
                if isinstance(symbol, Terminal):
                    pieces.append(Piece(mod, symbol.val, item.slot))
                    top.bindings += ((item.slot, symbol.val, item.many),) if item.slot else ()
                elif isinstance(symbol, Blank):
                    text, value = draw(symbol, mod, top.intent)
                    pieces.append(Piece(mod, text, item.slot))
                    top.bindings += ((item.slot, value, item.many),)
                else:
                    rule = self._choose(symbol.name, rng)
                    intent = top.intent if rule.intent is None else rule.intent
                    stack.append(_Open(rule, iter(rule.body), item, mod, intent, len(pieces)))
        return None


def generate(grammar: Grammar, rng: random.Random, draw: Draw, longest: int = 60) -> Generated:
    """One sentence. For many, build a `Generator` once."""
    return Generator(grammar).sample(rng, draw, longest)


def _closed(done: _Open, pieces: list[Piece]) -> Bindings | None:
    """What a finished rule hands to its caller. Its pieces learn which slot they filled."""
    above = synthesize(done.rule, done.bindings)
    if above is None or done.caller is None or done.caller.slot is None:
        return above
    own = pieces[done.first_piece :]
    if not any(slot is None and isinstance(value, Opened) for slot, value, _ in above):
        slot = done.caller.slot
        pieces[done.first_piece :] = [p if p.slot else p._replace(slot=slot) for p in own]
    return bind(done.caller, above, lambda: " ".join(piece.text for piece in own))
