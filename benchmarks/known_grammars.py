"""Learns known grammars from their samples, and prints the errors of omission and commission.

    python benchmarks/known_grammars.py DATA [TOOLS]

Omission is the share of fresh samples that the learned grammar, with no repair and no similarity,
does not give their own meaning. Commission is the share of the sentences that it generates which
the known grammar does not derive.
"""

from __future__ import annotations

import argparse
import json
import random
import runpy
import tempfile
from pathlib import Path
from statistics import mean
from typing import Any

import deixis

Json = dict[str, Any]
OWN_GRAMMARS = Path(__file__).parent / "grammars"


def learn(examples: list[Json]) -> deixis.Model:
    with tempfile.TemporaryDirectory() as folder:
        lines, project = Path(folder, "train.jsonl"), Path(folder, "project.yaml")
        lines.write_text("".join(json.dumps(example) + "\n" for example in examples), "utf-8")
        # A strict parse never asks the text encoder.
        project.write_text("encoder: none\nintents: {}\n", "utf-8")
        return deixis.learn([project, lines])


def errors(
    tool: dict[str, Any], known: object, train: list[Json], test: list[Json], count: int
) -> tuple[float, float]:
    """Omission on `test`, and commission among `count` generated sentences."""
    model = learn(train)
    meanings = [model.interpret(line, strict=True).to_dict()["meaning"] for line in test]
    omission = mean(found != line["meaning"] for found, line in zip(meanings, test, strict=True))
    commission = mean(not tool["derives"](known, line["inputs"]) for line in model.generate(count))
    return omission, commission


def read_lines(path: Path) -> list[Json]:
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def show(name: str, samples: int, runs: list[tuple[float, float]]) -> None:
    cells = (f"{mean(column):.1%} | {max(column):.1%}" for column in zip(*runs, strict=True))
    print(f"| {name} | {samples} | {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path, help="the folder that holds known-grammars")
    parser.add_argument("tools", type=Path, nargs="?", help="default: tools, beside DATA")
    parser.add_argument("--samples", type=int, nargs="+", default=[30, 100], help="to learn from")
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--tests", type=int, default=200, help="sentences for each figure")
    args = parser.parse_args()
    folder = args.data / "known-grammars"
    script = (args.tools or args.data.resolve().parent / "tools") / "known_grammar.py"
    for path in (folder, script):
        if not path.exists():
            parser.error(f"{path} does not exist")
    tool = runpy.run_path(str(script))

    print("| Grammar | Samples | Omission | Worst seed | Commission | Worst seed |")
    print("|---|---|---|---|---|---|")
    train, test = (read_lines(folder / f"thesis-{part}.jsonl") for part in ("train", "test"))
    phonebook = tool["read"](folder / "phonebook.grammar")
    show("thesis", len(train), [errors(tool, phonebook, train, test, args.tests)])
    for path in [*sorted(folder.glob("*.grammar")), *sorted(OWN_GRAMMARS.glob("*.grammar"))]:
        known = tool["read"](path)
        for samples in args.samples:
            runs = []
            for rng in map(random.Random, range(args.seeds)):
                lines = [tool["sample"](known, rng) for _ in range(samples + args.tests)]
                runs.append(errors(tool, known, lines[:samples], lines[samples:], args.tests))
            show(path.stem, samples, runs)


if __name__ == "__main__":
    main()
