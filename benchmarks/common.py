"""What the benchmarks share: their arguments, the independent tools, and Markdown tables."""

from __future__ import annotations

import argparse
import importlib
import os
import sys
import time
import warnings
from collections.abc import Callable, Iterable
from pathlib import Path
from types import ModuleType
from typing import Any

Json = dict[str, Any]

# Peers and Deixis alike get one thread, so that CPU times compare, and report to nobody.
os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1", ORT_DISABLE_TELEMETRY="1")
warnings.filterwarnings("ignore", category=UserWarning)  # what `learn` says of the public sets


def arguments(doc: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=doc, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder of the data sets")
    parser.add_argument(
        "--tools", type=Path, help="the scorers and peers (default: tools, beside it)"
    )
    return parser


def tool(args: argparse.Namespace, name: str) -> ModuleType:
    folder = args.tools or args.data.resolve().parent / "tools"
    if not (folder / f"{name}.py").is_file():
        sys.exit(f"{folder / name}.py does not exist. Name its folder with --tools.")
    sys.dont_write_bytecode = True
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
    return importlib.import_module(name)


def timed(work: Callable[..., Any], *given: Any, **options: Any) -> tuple[Any, float]:
    """Its outcome, and the CPU seconds that it took."""
    begun = time.process_time()
    outcome = work(*given, **options)
    return outcome, time.process_time() - begun


def header(*names: str) -> None:
    print()
    row(*names)
    print("|---" * len(names) + "|")


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def percent(shares: float | Iterable[float]) -> str:
    values = [shares] if isinstance(shares, int | float) else list(shares)
    return f"{100 * sum(values) / len(values):.1f}" if values else "-"
