"""What each part of understanding earns, with that part taken out.

Parts are patched out of a learned model, so the product needs no switches for this.
"""

from __future__ import annotations

import math
from contextlib import nullcontext
from functools import cache
from unittest.mock import patch

from common import arguments, header, percent, row, tool
from text import CORRUPTED, answers, corrupted, first_choice
from trust import KINDS

import deixis
from deixis.lexicon import encoder, nearness
from deixis.understanding.analysis.disfluency import Cut, Disfluencies
from deixis.understanding.decision.accounting import Accounting
from deixis.understanding.decision.sense_checks import SenseChecks
from deixis.understanding.pipeline import Pipeline

_affordable = Pipeline._affordable


def unrelaxed(self, analysis, freedom):
    return [] if freedom == "repair" else _affordable(self, analysis, freedom)


def uncut(self, start, end, kind, sure):
    return Cut(start, end, kind, math.inf)


# For each, what to patch and with what.
PARTS = {
    "Nothing": None,
    "Fillers, repeats and corrections": (Disfluencies, "_cut", uncut),
    "Hypotheses after the first": None,
    "Sound-alikes and forms": (nearness.Neighbours, "_near", lambda *_: ()),
    "Relaxed parsing (Lison)": (Pipeline, "_affordable", unrelaxed),
    "The lexicon, in the account": (SenseChecks, "enter", lambda *_: None),
    "Asides": (Accounting, "_asides", lambda *_: None),
}


def groups(args) -> dict[str, list]:
    """For each column, models' knowledge with lines to try on it."""
    read, data, found = tool(args, "score").read, args.data, {"Text": [], "Corrupted": []}
    for name in CORRUPTED:
        dev = read(data / name / "dev.jsonl")[: args.lines]
        knowledge = deixis.learn(data / name / "train-10.jsonl")._knowledge
        found["Text"].append((knowledge, dev))
        found["Corrupted"].append((knowledge, corrupted(args, dev)))
    cases = [line for line in read(data / "apps/car/cases.jsonl") if line["kind"] in KINDS]
    car = deixis.learn(data / "apps/car/project.yaml")._knowledge
    table = deixis.learn(data / "tabletop/train.jsonl")._knowledge
    found["A car, with dictation"] = [(car, cases)]
    found["The same, corrupted"] = [(car, corrupted(args, cases))]
    found["Pointing"] = [(table, read(data / "tabletop/dev.jsonl"))]
    return found


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--lines", type=int, default=100, help="of each dev set")
    args = parser.parse_args()
    # Each sentence is met many times, and its encoding is the same each time.
    remembered = cache(encoder.Encoder.encode)
    encoder.Encoder.encode = lambda self, words: remembered(self, tuple(words))
    scorer, columns = tool(args, "score"), groups(args)
    header("Taken out: right / right or rightly asked, %", *columns)
    for label, part in PARTS.items():
        cells = []
        for column, runs in columns.items():
            scores = []
            with patch.object(*part) if part else nullcontext():
                for knowledge, lines in runs:
                    first = label.startswith("Hypotheses") and column != "Pointing"
                    given = list(map(first_choice, lines)) if first else lines
                    scores.append(scorer.score(lines, answers(deixis.Model(knowledge), given)))
            cells.append(" / ".join(percent(s[k] for s in scores) for k in ("exact", "understood")))
        row(label, *cells)


if __name__ == "__main__":
    main()
