"""`deixis evaluate`."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from tqdm import tqdm

from deixis.api.evaluation import Evaluation, evaluate
from deixis.api.model import load, settled
from deixis.cli.display import print_json, printable


def run(arguments: Namespace) -> int:
    model = load(arguments.model, speech=arguments.engine)
    with tqdm(desc="Evaluating", unit=" lines", leave=False, delay=1.0, disable=None) as bar:
        evaluation = evaluate(model, Path(arguments.examples), arguments.strict, bar.update)
    if arguments.json:
        print_json(evaluation.to_dict())
    else:
        print(printable("\n".join(_lines(evaluation))))
    return 0


def _lines(evaluation: Evaluation) -> Iterator[str]:
    """The figures come last, where they stay in view."""
    for place, expected, result, _ in evaluation.failures:
        yield f"{place}: {result.transcript}"
        yield f"  expected {expected or 'no meaning'}"
        refusal = f"no meaning ({result.reason and result.reason.code})"
        yield f"  got      {settled(result) or refusal}"
    if evaluation.confusions:
        yield "\nConfusions (expected -> got)"
        yield from (
            f"{n:5}  {a or '(none)'} -> {b or '(none)'}" for a, b, n in evaluation.confusions
        )
    if evaluation.failures:
        yield ""
    commands = len(evaluation.commands)
    if commands:
        yield f"Accuracy       {evaluation.accuracy:6.1%} of {commands} commands wholly right"
        yield f"Rejected       {evaluation.rejected:6.1%} of them"
    others = len(evaluation.outcomes) - commands
    measured = (
        f"{evaluation.false_accepts:6.1%} of {others} non-commands"
        if others
        else "not measured: no line has a null meaning"
    )
    yield f"False accepts  {measured}"
