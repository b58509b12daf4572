"""Learns known grammars from their samples, and prints the errors of omission and commission.

Omission is the share of fresh samples that the learned grammar, with no repair and no similarity,
does not give their own meaning. Commission is the share of the sentences that it generates which
the known grammar does not derive.
"""

from __future__ import annotations

import json
import random
import tempfile
from pathlib import Path
from statistics import mean
from typing import Any

from common import Json, arguments, header, tool

import deixis

OWN_GRAMMARS = Path(__file__).parent / "grammars"


def learn(examples: list[Json]) -> deixis.Model:
    with tempfile.TemporaryDirectory() as folder:
        lines, project = Path(folder, "train.jsonl"), Path(folder, "project.yaml")
        lines.write_text("".join(json.dumps(example) + "\n" for example in examples), "utf-8")
        # A strict parse never asks the text encoder.
        project.write_text("encoder: none\nintents: {}\n", "utf-8")
        return deixis.learn([project, lines])


def errors(
    checker: dict[str, Any], known: object, train: list[Json], test: list[Json], count: int
) -> tuple[float, float]:
    """Omission on `test`, and commission among `count` generated sentences."""
    model = learn(train)
    meanings = [model.interpret(line, strict=True).to_dict()["meaning"] for line in test]
    omission = mean(found != line["meaning"] for found, line in zip(meanings, test, strict=True))
    commission = mean(
        not checker["derives"](known, line["inputs"]) for line in model.generate(count)
    )
    return omission, commission


def show(name: str, samples: int, runs: list[tuple[float, float]]) -> None:
    cells = (f"{mean(column):.1%} | {max(column):.1%}" for column in zip(*runs, strict=True))
    print(f"| {name} | {samples} | {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--samples", type=int, nargs="+", default=[30, 100], help="to learn from")
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--tests", type=int, default=200, help="sentences for each figure")
    args = parser.parse_args()
    folder = args.data / "known-grammars"
    known_grammar, read_lines = vars(tool(args, "known_grammar")), tool(args, "score").read
    header("Grammar", "Samples", "Omission", "Worst seed", "Commission", "Worst seed")
    train, test = (read_lines(folder / f"thesis-{part}.jsonl") for part in ("train", "test"))
    phonebook = known_grammar["read"](folder / "phonebook.grammar")
    show("thesis", len(train), [errors(known_grammar, phonebook, train, test, args.tests)])
    for path in [*sorted(folder.glob("*.grammar")), *sorted(OWN_GRAMMARS.glob("*.grammar"))]:
        known = known_grammar["read"](path)
        for samples in args.samples:
            runs = []
            for rng in map(random.Random, range(args.seeds)):
                lines = [known_grammar["sample"](known, rng) for _ in range(samples + args.tests)]
                runs.append(
                    errors(known_grammar, known, lines[:samples], lines[samples:], args.tests)
                )
            show(path.stem, samples, runs)


if __name__ == "__main__":
    main()
