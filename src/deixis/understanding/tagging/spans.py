"""Every span of a line, with what can be said of it before any label is thought of."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from deixis.data.arrays import Floats, Ints
from deixis.data.schema import QUANTITIES
from deixis.lexicon.encoder import Edges
from deixis.understanding.analysis.clauses import NEGATION_REACH, is_titled
from deixis.understanding.analysis.passage import Passage
from deixis.understanding.analysis.roles import Roles
from deixis.understanding.analysis.values import ValueMatch

LONGEST_SPAN = 16  # words; the chart reads longer dictation
LONGEST_KEPT = 48  # words of a line whose grid is kept, since the size of one grows as their square
# In nats, for new words in a slot that takes none. They are asked about, unless some are known.
MISFIT, OVERLAP = np.float32(-4.0), np.float32(-30.0)
LEAST_EDGES, EDGES_UNIT = -12.0, 4.0  # nats
_LENGTHS = np.array([0, 0, 1, 2, 3, 3, 4, 4, *[5] * LONGEST_SPAN])
LENGTHS = [f"length {n}" for n in range(6)]
# The columns of `Spans.shapes`.
SHAPES = {
    name: column
    for column, name in enumerate(
        [
            *LENGTHS,
            *sorted(QUANTITIES),
            *("mention", "known"),  # it is a reference, or a value of some slot
            "holds mention",  # it is more than a reference, as "the white radio" may be
            "edges",  # how much the encoder takes it for a value
            "negated",
            *(
                "cuts quantity",
                "cuts known",
                "cuts listed",
                "cuts title",
            ),  # it begins or ends inside one
        ]
    )
}
LEAST_VALUE = 0.2  # the chance of being a value, by the role tagger, that a new name needs
_VALUE = Roles._fields.index("value")
_CUTS = {"quantity": 0, "example": 1, "mention": 1, "list": 2, "context": 2}


class Grid(NamedTuple):
    """The spans of a line, in the order of their starts and then of their ends."""

    starts: Ints
    ends: Ints
    sums: Floats  # (spans, words): its product with a column of the words' is each span's sum
    means: Floats  # likewise
    firsts: Sequence[int] = ()  # the row of each start's shortest

    def row(self, start: int, end: int) -> int:
        return self.firsts[start] + end - start - 1


def blank_of(count: int) -> tuple[Grid, Floats]:
    """The grid of so many words, and its shapes with only the lengths filled in."""
    lengths = np.minimum(count - np.arange(count), LONGEST_SPAN)
    firsts, starts = lengths.cumsum() - lengths, np.arange(count).repeat(lengths)
    ends, places = starts + 1 + np.arange(len(starts)) - firsts[starts], np.arange(count)
    sums = ((starts[:, None] <= places) & (places < ends[:, None])).astype(np.float32)
    grid = Grid(starts, ends, sums, sums / sums.sum(axis=1, keepdims=True), firsts.tolist())
    return grid, np.eye(len(SHAPES), dtype=np.float32)[_LENGTHS[ends - starts]]


_kept = cache(blank_of)


class Spans(NamedTuple):
    grid: Grid
    shapes: Floats  # (spans, SHAPES)
    matches: list[tuple[int, ValueMatch]]  # each with its row
    misfits: Floats  # (spans, 1): what each costs as new words, in a slot that takes none


def spans_of(passage: Passage, matches: Sequence[Sequence[ValueMatch]]) -> Spans:
    """`matches` are those that begin at each word."""
    words, placed = passage.words, []
    grid, shapes = (_kept if len(words) <= LONGEST_KEPT else blank_of)(len(words))
    shapes = shapes.copy()
    # For each kind of cut, whether the gap before each word lies inside such a phrase.
    inside, listed = np.zeros((len(words) + 1, 4), np.float32), np.zeros(len(words), np.float32)
    for start, match in ((start, match) for start, own in enumerate(matches) for match in own):
        if match.target - start > LONGEST_SPAN:
            continue
        placed.append((row := grid.row(start, match.target), match))
        if match.origin == "quantity":
            shapes[row, SHAPES[match.source]] = 0.5 if match.cost else 1
        elif match.origin == "mention":
            shapes[row, SHAPES["mention"]] = 1
            shapes[
                (grid.starts <= start) & (match.target <= grid.ends), SHAPES["holds mention"]
            ] = 1
        elif not match.repairs:
            shapes[row, SHAPES["known"]] = 1
        if match.origin in ("list", "context", "quantity") and not match.repairs:
            listed[start : match.target] = 1
        if match.target - start > 1 and not match.repairs and not match.cost:
            inside[start + 1 : match.target, _CUTS[match.origin]] = 1
    # These are no new name either, unless they point at one, as "this person" does.
    if "deictic" not in map(passage.language.roles.get, passage.keys):
        listed[passage.chances[:, _VALUE] < LEAST_VALUE] = 1
    for at in range(1, len(words)):
        if is_titled(words, at - 1) and _goes_on(passage, at):
            inside[at, 3] = 1
    np.maximum(inside.take(grid.starts, 0), inside.take(grid.ends, 0), out=shapes[:, -4:])
    if passage.stream.vocabulary.refers:
        shapes[:, SHAPES["holds mention"]] -= shapes[:, SHAPES["mention"]]
    if passage.encoded:
        shapes[:, SHAPES["edges"]] = _edge_odds(passage.encoded.edges, grid)
    for start, end in _negated(passage):
        shapes[(start <= grid.starts) & (grid.starts < end), SHAPES["negated"]] = 1
    covering = grid.sums.dot(listed) > 0  # a word that can be no new name
    return Spans(grid, shapes, placed, (MISFIT + OVERLAP * covering)[:, None])


def _goes_on(passage: Passage, at: int) -> bool:
    """Whether a name goes on into this word: with capitals, or as "Ann's" does into a new noun."""
    words, vocabulary, key = passage.words, passage.stream.vocabulary, passage.keys[at]
    if words[at - 1].trail:
        return False
    new = key not in vocabulary.neighbours and key not in passage.language.roles
    return is_titled(words, at) or (
        new and words[at - 1].text.endswith(passage.language.possessives)
    )


def _edge_odds(edges: Edges, grid: Grid) -> Floats:
    """The log odds of each span being one value, against its words being none."""
    outside, alone, first, inside, last = edges
    odds: Floats = grid.sums.dot(inside - outside)
    odds += (first - inside).take(grid.starts) + (last - inside).take(grid.ends - 1)
    odds.put(grid.firsts, alone - outside)
    odds = np.maximum(odds, LEAST_EDGES)
    odds /= EDGES_UNIT
    return odds


def _negated(passage: Passage) -> Iterator[tuple[int, int]]:
    """The words that a negation reaches: "no ham or olives", but not "no ham and extra cheese"."""
    language, keys = passage.language, passage.keys
    for _, start in (*language.negations.spans(keys), *language.omissions.spans(keys)):
        reach = range(start, min(len(keys), start + NEGATION_REACH))
        yield start, next((at for at in reach[1:] if _ends_negation(passage, at)), reach.stop)


def _ends_negation(passage: Passage, at: int) -> bool:
    """A conjunction does, and so does the "a" or the number that opens the next item."""
    language, key = passage.language, passage.keys[at]
    if language.roles.get(key) == "conjunction":
        return key not in language.choices
    counts = any(match.source == "number" for match in passage.stream.matches[at])
    return counts and passage.keys[at - 1] not in language.roles
