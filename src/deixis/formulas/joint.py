"""One formula from speech and ink that say the same thing.

Each reading of the ink is aligned with each reading of the speech (Wagner and Fischer 1974).
Speech is trusted for which symbols there are. Ink is trusted for what speech leaves open: case,
brackets, the sign of a product, how far an operand reaches, and letters that sound alike.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from deixis.formulas.ink.expectation import UNSPOKEN, sound_alike
from deixis.formulas.ink.reader import Seen
from deixis.formulas.ink.spelling import ABOVE, BAR, END, OFFSETS, SUB, tokens_of
from deixis.formulas.ink.syntax import parsed
from deixis.formulas.spoken import Heard
from deixis.formulas.units import Row

SPOKEN, WRITTEN = 10, 24  # readings of each that are compared
SPEECH_WEIGHT = 0.5  # the grammar's guess at a scope is weaker evidence than where the ink stands
# In nats: for a symbol on which the two disagree, and for one that only one of them has.
CONFLICT, ONLY_WRITTEN, ONLY_SPOKEN, SOUND_ALIKE = 6.0, 0.3, 1.5, 2.0
_SOFT = (UNSPOKEN - {".", ","}) | {ABOVE, END, SUB}
_SAID_ALIKE = ({"⋅", "×"}, {"(", "["}, {")", "]"}, {BAR, "/", "÷"}, {"δ", "Δ"})


class _Step(NamedTuple):
    cost: float
    spoken: str  # empty if only the ink has it, and the other way round
    written: str


def joined(heard: Sequence[Heard], seen: Sequence[Seen]) -> list[tuple[Row, float]]:
    """The readings with their costs, best first. Neither list may be empty."""
    spoken = [(h, tokens_of(h.row)) for h in heard[:SPOKEN]]
    pairs = []
    for ink in seen[:WRITTEN]:
        written = tokens_of(ink.row)
        for speech, tokens in spoken:
            steps = _aligned(tokens, written)
            cost = ink.cost + SPEECH_WEIGHT * speech.cost + sum(step.cost for step in steps)
            pairs.append((cost, speech, ink, steps))
    best: dict[Row, float] = {}
    for cost, speech, ink, steps in sorted(pairs, key=lambda pair: pair[0])[:WRITTEN]:
        best.setdefault(_settled(speech.row, ink.row, steps), cost)
    return list(best.items())


def _swap(spoken: str, written: str) -> float:
    if spoken == written or spoken == written.lower():
        return 0.0
    if any(spoken in own and written in own for own in _SAID_ALIKE):
        return ONLY_WRITTEN
    if spoken in OFFSETS or written in OFFSETS:
        return 2 * CONFLICT
    return SOUND_ALIKE if spoken.lower() != written and sound_alike(spoken, written) else CONFLICT


def _aligned(spoken: Sequence[str], written: Sequence[str]) -> list[_Step]:
    unheard = [ONLY_WRITTEN if token in _SOFT else CONFLICT for token in written]
    unseen = [ONLY_SPOKEN if token in _SOFT else CONFLICT for token in spoken]
    swaps = {(a, b): _swap(a, b) for a in set(spoken) for b in set(written)}
    table = [[sum(unheard[:n]) for n in range(len(written) + 1)]]
    for said, lost in zip(spoken, unseen, strict=True):
        above, row = table[-1], [table[-1][0] + lost]
        for n, token in enumerate(written):
            row.append(min(above[n] + swaps[said, token], above[n + 1] + lost, row[n] + unheard[n]))
        table.append(row)
    steps, i, j = [], len(spoken), len(written)
    while i or j:
        if i and j and table[i][j] == table[i - 1][j - 1] + swaps[spoken[i - 1], written[j - 1]]:
            i, j = i - 1, j - 1
            steps.append(_Step(swaps[spoken[i], written[j]], spoken[i], written[j]))
        elif i and (not j or table[i][j] == table[i - 1][j] + unseen[i - 1]):
            i -= 1
            steps.append(_Step(unseen[i], spoken[i], ""))
        else:
            j -= 1
            steps.append(_Step(unheard[j], "", written[j]))
    return steps[::-1]


def _settled(spoken: Row, written: Row, steps: list[_Step]) -> Row:
    """The ink with its conflicts put right, or else the speech with what the ink adds to it."""
    conflicts = [step for step in steps if step.cost >= CONFLICT]
    if not conflicts:
        return written
    if all(step.spoken and step.written and step.cost == CONFLICT for step in conflicts):
        tokens = [step.spoken if step.cost == CONFLICT else step.written for step in steps]
    else:
        tokens = [
            step.written
            if step.cost < SOUND_ALIKE and step.written and step.spoken != BAR
            else step.spoken
            for step in steps
            if step.spoken or step.written in ("×", "⋅")
        ]
    found = parsed([token for token in tokens if token])
    lossless = (own := parsed(tokens_of(spoken))) is not None and own[0] == spoken
    return found[0] if found and own and lossless and found[1] < own[1] + CONFLICT / 2 else spoken
