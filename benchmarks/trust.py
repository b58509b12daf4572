"""How often Deixis acts rightly, asks and acts wrongly, on projects as developers write them.

The projects beside this file are model-written, and nothing was trained or tuned on them.
"""

from __future__ import annotations

import sys
from pathlib import Path

from common import Json, arguments, header, percent, row, tool
from text import answers, calibration

import deixis

sys.path.append(str(Path(__file__).parent.parent))
from pretraining.cases import CONTEXT, read_subjects

OWN = Path(__file__).with_name("projects")
# The other kinds of `apps` are for follow-ups, quantities and scenes.
KINDS = ("paraphrase", "correction", "to-by", "polarity", "chatter", "unsupported", "opposite")
COLUMNS = {"exact": "Right", "understood": "Right or rightly asked", "wrong": "Wrong"}
COLUMNS |= {"false_accept": "Non-commands run", "false_ask": "Non-commands asked about"}

Run = tuple[list[Json], list[Json]]  # the lines, and the results for them


def apps(args) -> Run:
    lines, results = [], []
    for folder in sorted((args.data / "apps").iterdir()):
        cases = tool(args, "score").read(folder / "cases.jsonl")
        if own := [line for line in cases if line["kind"] in KINDS]:
            lines += own
            results += answers(deixis.learn(folder / "project.yaml"), own)
    return lines, results


def held_out(folder: Path) -> Run:
    lines, results = [], []
    for subject in read_subjects(folder):
        model, own = deixis.learn(folder / subject.name / "project.yaml"), []
        for n, case in enumerate(subject.cases):
            meaning = case.meaning(model._pipeline.vocabulary)
            own.append(
                {
                    "id": f"{subject.name}-{n}",
                    "kind": case.kind,
                    "inputs": {"speech": case.text},
                    "context": {"now": CONTEXT.now.isoformat()},
                    "meaning": meaning and meaning.to_dict(),
                }
            )
        lines += own
        results += answers(model, own)
    return lines, results


def of_set(args, name: str, train: str, dev: str, **options) -> Run:
    lines = tool(args, "score").read(args.data / name / dev)
    return lines, answers(deixis.learn(args.data / name / train, **options), lines)


def of_menu(args, folder: Path, train: str, dev: str) -> Run:
    lines = tool(args, "score").read(folder / dev)
    return lines, answers(deixis.learn(folder / train, values=folder / "values.json"), lines)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--projects", type=Path, default=OWN, help="a folder of projects to try")
    args = parser.parse_args()
    scorer, values = tool(args, "score"), args.data / "everyday" / "values.json"
    runs = {
        "Held-out projects": held_out(args.projects),
        "apps": apps(args),
        "hwu64-half": of_set(args, "hwu64-half", "train-10.jsonl", "dev.jsonl"),
        "everyday": of_set(args, "everyday", "train.jsonl", "cases.jsonl", values=values),
        "burrito": of_menu(args, args.data / "burrito", "train-20.jsonl", "dev.jsonl"),
        "framer": of_menu(args, OWN.with_name("framer"), "train.jsonl", "cases.jsonl"),
    }
    header("%", "Commands", "Others", *COLUMNS.values())
    for name, (lines, results) in runs.items():
        found, commands = scorer.score(lines, results), sum(bool(x["meaning"]) for x in lines)
        row(
            name,
            commands,
            len(lines) - commands,
            *(percent(found[key]) if key in found else "" for key in COLUMNS),
        )
    kinds = scorer.score(*runs["Held-out projects"])["kinds"]
    header("Held-out projects, right by kind, %", *kinds)
    row("", *map(percent, kinds.values()))
    calibration(args, *runs["Held-out projects"])


if __name__ == "__main__":
    main()
