"""`deixis evaluate`."""

from __future__ import annotations

import sys
from argparse import Namespace
from pathlib import Path

from tqdm import tqdm

from deixis.api.evaluation import evaluate
from deixis.api.model import load
from deixis.api.validation import CURVE, cross_validate
from deixis.cli.display import print_json, printable
from deixis.cli.report import Report
from deixis.cli.report_page import report_page
from deixis.data.errors import InputError, Place
from deixis.formats.atomic import write_atomically

FOLDS = 5


def run(arguments: Namespace) -> int:
    page = None if arguments.html is None else Path(arguments.html)
    # Before the long work, and so that a slip cannot overwrite the model or the examples.
    if page and (page.suffix.lower() not in (".html", ".htm") or not page.parent.is_dir()):
        fix = "Name a .html file in a folder that exists"
        raise InputError("the report cannot be written here", fix, Place(str(page)))
    validating = arguments.folds is not None or arguments.curve
    report = _validated(arguments) if validating else _tested(arguments)
    if arguments.json:
        print_json(report.to_dict())
    else:
        print(printable("\n".join(report.lines())))
    if page:
        _write(page, report)
    accuracy, least = report.evaluation.accuracy, arguments.min_accuracy
    if least is not None and (accuracy is None or accuracy < least):
        found = "not measured" if accuracy is None else f"{accuracy:.2%}"
        print(f"deixis: accuracy is {found}, and must be {least:.2%} or more.", file=sys.stderr)
        return 1
    return 0


def _tested(arguments: Namespace) -> Report:
    if len(arguments.paths) != 2 or arguments.values or arguments.language:
        fix = "Give MODEL FILE.jsonl or, to cross-validate a project, SOURCE... --folds 5"
        raise InputError("these are not a model and a file of examples alone", fix)
    name, examples = arguments.paths
    names = [name] if arguments.against is None else [name, arguments.against]
    models = [load(own, speech=arguments.engine) for own in names]
    with tqdm(desc="Evaluating", unit=" lines", leave=False, delay=1.0, disable=None) as bar:
        found = [evaluate(model, Path(examples), arguments.strict, bar.update) for model in models]
    changes = found[0].changes(found[1]) if found[1:] else None
    return Report(f"{name} on {examples}", found[0], changes=changes)


def _validated(arguments: Namespace) -> Report:
    if arguments.against is not None:
        fix = "Give MODEL FILE.jsonl, without --folds and --curve"
        raise InputError("--against compares two models on one file", fix)
    folds = FOLDS if arguments.folds is None else arguments.folds
    shares = CURVE if arguments.curve else (1.0,)
    with tqdm(desc="Learning", total=folds * len(shares), leave=False, disable=None) as bar:
        curve = cross_validate(
            arguments.paths,
            folds=folds,
            shares=shares,
            values=arguments.values,
            language=arguments.language,
            strict=arguments.strict,
            speech=arguments.engine,
            tick=bar.update,
        )
    return Report(f"{', '.join(arguments.paths)} in {folds} folds", curve[-1].evaluation, curve)


def _write(path: Path, report: Report) -> None:
    try:
        write_atomically(path, report_page(report).encode("utf-8", "backslashreplace"))
    except OSError as error:
        problem = f"the report cannot be written ({error.strerror})"
        raise InputError(problem, "Name another file", Place(str(path))) from None
