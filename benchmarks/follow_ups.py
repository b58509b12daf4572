"""How often follow-ups and several commands are read rightly, and what a follow-up costs.

The project in `aviary` is model-written and model-labelled.
"""

from __future__ import annotations

from pathlib import Path
from statistics import median

import yaml
from common import Json, arguments, header, percent, row, timed, tool
from quantities import Run, together
from text import answers

import deixis

OWN = Path(__file__).with_name("aviary")
KINDS = ("follow-up", "several")
HISTORY = 100  # commands, in the timed runs
REPEATS = 5


def meaning_of(commands: list) -> Json | None:
    frames = [{"intent": intent, "slots": slots} for intent, slots in commands]
    if len(frames) > 1:
        return {"intent": "@sequence", "slots": {"commands": frames}}
    return frames[0] if frames else None


def own_lines() -> list[Json]:
    cases = yaml.safe_load((OWN / "cases.yaml").read_text(encoding="utf-8"))["cases"]
    return [
        {
            "id": str(number),
            "inputs": {"speech": text},
            "context": {"history": [meaning_of([before])] if before else []},
            "meaning": meaning_of(commands),
        }
        for number, (before, text, commands) in enumerate(cases)
    ]


def milliseconds(model: deixis.Model, line: Json) -> float:
    return 1000 * median(timed(model.interpret, line)[1] for _ in range(REPEATS))


def with_long_history(line: Json) -> Json:
    return line | {"context": line["context"] | {"history": line["context"]["history"] * HISTORY}}


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--misses", action="store_true", help="list the sentences not got right")
    args = parser.parse_args()
    scorer, found = tool(args, "score"), {kind: list[Run]() for kind in KINDS}
    plain, following = [], []
    for app in sorted((args.data / "apps").iterdir()):
        lines = scorer.read(app / "cases.jsonl")
        if not any(line["kind"] in KINDS for line in lines):
            continue
        model = deixis.learn(app / "project.yaml")
        for kind in KINDS:
            own = [line for line in lines if line["kind"] == kind]
            found[kind].append((own, answers(model, own)))
        for line in lines:
            if line["kind"] == "follow-up":
                following.append(milliseconds(model, with_long_history(line)))
            elif line["kind"] == "paraphrase" and model.interpret(line).match == "similar":
                plain.append(milliseconds(model, line))
    runs = {f"apps, {kind}": together(own) for kind, own in found.items()}
    runs["aviary"] = own_lines(), answers(deixis.learn(OWN / "project.yaml"), own_lines())

    header("%", "Commands", "Right", "Right or rightly asked", "Wrong", "Others", "Others run")
    for name, (lines, results) in runs.items():
        scores, commands = scorer.score(lines, results), sum(bool(x["meaning"]) for x in lines)
        shares = (percent(scores[key]) for key in ("exact", "understood", "wrong"))
        row(name, commands, *shares, len(lines) - commands, percent(scores.get("false_accept", ())))
    header("ms", "Sentences", "Median", "Slowest")
    for name, times in (("A paraphrase", plain), ("A follow-up", following)):
        row(name, len(times), f"{median(times):.1f}", f"{max(times):.1f}")
    if args.misses:
        for line, result in zip(*together(list(runs.values())), strict=True):
            if not scorer.same(line, result["meaning"]):
                print(line["inputs"]["speech"], "->", result["meaning"] or result["reason"]["text"])


if __name__ == "__main__":
    main()
