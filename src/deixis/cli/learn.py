"""`deixis learn`."""

from __future__ import annotations

import sys
import warnings
from argparse import Namespace
from pathlib import Path

from tqdm import tqdm

from deixis.api.learning import learn
from deixis.cli.display import printable, schema_lines
from deixis.data.errors import LearningWarning, ModelError, Place

QUIET_SECONDS = 1.0  # work that ends sooner shows no bar


def run(arguments: Namespace) -> int:
    output = Path(arguments.output)
    _check(output, [*arguments.sources, arguments.values])
    style = "{desc:<22}{percentage:3.0f}% {bar:30} {elapsed}"
    every = 0.1 if sys.stderr.isatty() else 2.0  # a log needs few lines
    with tqdm(
        total=1.0, bar_format=style, leave=False, delay=QUIET_SECONDS, mininterval=every, miniters=0
    ) as bar:

        def progress(stage: str, share: float) -> None:
            bar.set_description_str(stage, refresh=False)
            bar.update(share - bar.n)

        with warnings.catch_warnings(action="ignore", category=LearningWarning):
            model = learn(
                arguments.sources,
                values=arguments.values,
                language=arguments.language,
                progress=progress,
            )
    model.save(output)
    print(printable("\n".join(schema_lines(model.schema))))
    for warning in model.warnings:
        print(printable(f"deixis: warning: {warning}"), file=sys.stderr)
    print(printable(f"Wrote {output}."), file=sys.stderr)
    return 0


def _check(output: Path, inputs: list[str | None]) -> None:
    """Before the long work, and so that a slip cannot overwrite the examples."""
    place = Place(str(output))
    if output.is_dir() or not output.parent.is_dir():
        raise ModelError(
            "the model cannot be written here", "Name a file in a folder that exists", place
        )
    named = any(name and Path(name).resolve() == output.resolve() for name in inputs)
    if named or (output.exists() and output.suffix.lower() in (".yaml", ".yml", ".jsonl", ".json")):
        raise ModelError(
            "the model would overwrite a source file",
            "Name another file, such as app.deixis",
            place,
        )
