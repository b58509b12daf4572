"""How often numbers, amounts, dates, times, codes and recurrences are read rightly.

The project in `smokehouse` is model-written and model-labelled.
"""

from __future__ import annotations

from pathlib import Path

import yaml
from common import Json, arguments, header, percent, row, tool
from text import answers

import deixis

OWN = Path(__file__).with_name("smokehouse")
NOW = "2027-03-03T15:00:00"  # when its sentences are said
LANGUAGES = ("en", "fr", "de")

Run = tuple[list[Json], list[Json]]  # the lines, and the results for them


def run(project: Path, lines: list[Json]) -> Run:
    return lines, answers(deixis.learn(project), lines) if lines else []


def together(runs: list[Run]) -> Run:
    return [x for lines, _ in runs for x in lines], [x for _, results in runs for x in results]


def own_lines() -> list[Json]:
    cases = yaml.safe_load((OWN / "cases.yaml").read_text(encoding="utf-8"))
    return [
        {
            "id": text,
            "inputs": {"speech": text},
            "context": {"now": NOW},
            "meaning": meaning and {"intent": meaning[0], "slots": meaning[1]},
        }
        for text, meaning in cases.items()
    ]


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--misses", action="store_true", help="list the sentences not got right")
    args = parser.parse_args()
    scorer, folder = tool(args, "score"), args.data / "quantities"
    runs = {
        f"quantities, {code}": run(
            folder / f"{code}.yaml", scorer.read(folder / f"{code}-dev.jsonl")
        )
        for code in LANGUAGES
    }
    runs["quantities, together"] = together(list(runs.values()))
    apps = []
    for app in sorted((args.data / "apps").iterdir()):
        lines = [line for line in scorer.read(app / "cases.jsonl") if line["kind"] == "quantity"]
        apps.append(run(app / "project.yaml", lines))
    runs["apps"], runs["smokehouse"] = together(apps), run(OWN / "project.yaml", own_lines())

    header("%", "Commands", "Right", "Right or rightly asked", "Wrong", "Others", "Others run")
    for name, (lines, results) in runs.items():
        found, commands = scorer.score(lines, results), sum(bool(x["meaning"]) for x in lines)
        shares = (percent(found[key]) for key in ("exact", "understood", "wrong"))
        row(name, commands, *shares, len(lines) - commands, percent(found.get("false_accept", ())))
    if args.misses:
        every = together([runs[name] for name in ("quantities, together", "apps", "smokehouse")])
        for line, result in zip(*every, strict=True):
            if not scorer.same(line, result["meaning"]):
                print(line["inputs"]["speech"], "->", result["meaning"] or result["reason"]["text"])


if __name__ == "__main__":
    main()
