"""A cold paraphrase and learning, from the command line, beside another checkout of Deixis."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from common import arguments, header, row

PARAPHRASE = "I was wondering whether it might snow in Oslo"


def measured(checkout: Path, *command: str) -> tuple[float, float]:
    """CPU seconds, and the most megabytes of memory."""
    env, quiet = os.environ | {"PYTHONPATH": str(checkout / "src")}, subprocess.DEVNULL
    child = subprocess.Popen(
        [sys.executable, "-m", "deixis", *command], env=env, stdout=quiet, stderr=quiet
    )
    _, status, usage = os.wait4(child.pid, 0)
    if os.waitstatus_to_exitcode(status) > 1:  # 1 is for a question
        sys.exit(f"deixis {command[0]} failed in {checkout}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("other", type=Path, help="the checkout to compare with")
    args, here = parser.parse_args(), Path(__file__).parent.parent
    examples = str(args.data / "snips" / "train-10.jsonl")
    header("CPU s / MB", "This checkout", "The other")
    with tempfile.TemporaryDirectory() as folder:
        models = {here: f"{folder}/this.deixis", args.other: f"{folder}/other.deixis"}
        jobs = {
            "Learning 70 examples": (3, lambda model: ("learn", examples, "-o", model)),
            "A cold paraphrase": (7, lambda model: ("interpret", model, PARAPHRASE)),
        }
        for label, (times, command) in jobs.items():
            runs = [[measured(own, *command(m)) for own, m in models.items()] for _ in range(times)]
            medians = (map(median, zip(*own, strict=True)) for own in zip(*runs, strict=True))
            row(label, *("{:.2f} / {:.0f}".format(*own) for own in medians))


if __name__ == "__main__":
    main()
