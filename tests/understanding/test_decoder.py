"""The tagger's search, against trying every set of spans."""

from types import SimpleNamespace

import numpy as np
import pytest

from deixis.data.schema import Schema, Signature, Slot, Source
from deixis.understanding.tagging import decoder
from deixis.understanding.tagging.labels import Labels
from deixis.understanding.tagging.nesting import Nesting
from deixis.understanding.tagging.spans import blank_of

SLOTS = {"base": Slot(("text",)), "jar": Slot(("text",)), "tint": Slot(("text",), many=True)}
SCHEMA = Schema({"mix": Signature(SLOTS)}, dict.fromkeys(SLOTS, Source(("text",))))


def every_decoding(scores, grid, transitions, start=0, last=-1, taken=()):
    yield 0.0, []
    for row in np.flatnonzero(grid.starts >= start):
        for label, (name, slot) in enumerate(SLOTS.items()):
            if slot.many or name not in taken:
                first, end = int(grid.starts[row]), int(grid.ends[row])
                own = scores[row, label] + transitions[int(0 < start == first), last, label]
                rests = every_decoding(scores, grid, transitions, end, label, (*taken, name))
                yield from ((own + more, [(first, end, name), *rest]) for more, rest in rests)


@pytest.mark.parametrize("seed", range(20))
def test_it_finds_the_best_sets_that_the_signature_holds(seed, monkeypatch):
    monkeypatch.setattr(decoder, "LEAST_SCORE", -99)
    monkeypatch.setattr(decoder, "MOST_TRIED", 99)
    rng = np.random.default_rng(seed)
    passage = SimpleNamespace(keys=["word"] * int(rng.integers(1, 6)))
    grid, _ = blank_of(len(passage.keys))
    scores, transitions = rng.normal(0, 2, (len(grid.starts), 3)), rng.normal(size=(2, 4, 3))
    nesting = Nesting(Labels("mix", SCHEMA), SCHEMA, {})
    found = decoder.decode(scores, grid, decoder.Transitions.of(transitions), nesting, passage)
    ranked = sorted(every_decoding(scores, grid, transitions), reverse=True)[: decoder.DECODINGS]
    expected = [own for own in ranked if own[0] >= ranked[0][0] - decoder.REACH]
    assert [list(own.frame().spans()) for own in found] == [spans for _, spans in expected]
    assert [own.score for own in found] == pytest.approx([score for score, _ in expected])
