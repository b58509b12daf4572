"""What each part of understanding earns: whole meanings right, with that part taken out.

Parts are patched out of a learned model, so the product needs no switches for this.
"""

from __future__ import annotations

from contextlib import nullcontext
from dataclasses import replace
from functools import cache
from unittest.mock import patch

from common import arguments, header, percent, row, tool
from text import CORRUPTED, answers, corrupted, first_choice

import deixis
from deixis.lexicon import concepts, encoder, kinship, nearness
from deixis.understanding import ranking, slips
from deixis.understanding.pipeline import Pipeline
from deixis.understanding.similar.evidence import Evidence


def without_feature(knowledge, name):
    choice = {**knowledge.ranker.choice, name: 0.0}
    return replace(knowledge, ranker=replace(knowledge.ranker, choice=choice))


# Each gives a patch, a change to the model's knowledge, and a change to each line.
PARTS = {
    "Nothing": {},
    "Fillers, repeats and corrections": {
        "patch": lambda: patch.object(slips.Slips, "_cut", unsure_cut)
    },
    "Hypotheses after the first": {"line": first_choice},
    "Sound-alikes, forms and synonyms": {
        "patch": lambda: patch.object(nearness.Neighbours, "_near", lambda *_: ())
    },
    "The chart's repaired and open parses": {
        "patch": lambda: patch.object(Pipeline, "_mended", lambda *_: ([], False))
    },
    "WordNet similarity": {"patch": lambda: patch.object(concepts, "similarity", lambda *_: 0.0)},
    "The nearest template, in choosing": {"knowledge": lambda k: without_feature(k, "template")},
    "Training the ranker": {"knowledge": lambda k: replace(k, ranker=ranking.Ranker())},
    "The demand for evidence": {
        "patch": lambda: patch.object(Evidence, "lacking", lambda *_: False)
    },
    "The similar step": {"knowledge": lambda k: replace(k, scorers=lambda: None)},
}


def unsure_cut(self, start, end, kind, sure):
    return slips.Cut(start, end, kind, float("inf"))


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--lines", type=int, default=150, help="of each dev set")
    args = parser.parse_args()
    scorer, sets = tool(args, "score"), {}
    # Each sentence is met ten times, and its encoding is the same each time.
    remembered = cache(encoder.Encoder.encode)
    encoder.Encoder.encode = lambda self, words: remembered(self, tuple(words))
    for name in CORRUPTED:
        dev = scorer.read(args.data / name / "dev.jsonl")[: args.lines]
        knowledge = deixis.learn(args.data / name / "train-10.jsonl")._knowledge
        sets[name] = (knowledge, dev, corrupted(args, dev))
    header(
        "Taken out",
        *(f"{name}, {kind}" for name in sets for kind in ("clean", "corrupted")),
        "Mean",
    )
    for label, part in PARTS.items():
        kinship.word_similarity.cache_clear()
        shares = []
        with part.get("patch", nullcontext)():
            for knowledge, *both in sets.values():
                model = deixis.Model(part.get("knowledge", lambda k: k)(knowledge))
                for lines in both:
                    given = list(map(part.get("line", dict), lines))
                    shares.append(scorer.score(lines, answers(model, given))["exact"])
        row(label, *map(percent, shares), percent(shares))


if __name__ == "__main__":
    main()
