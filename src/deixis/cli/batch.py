"""`--input`: one answer for each line of JSON, in order, even for a line that is malformed."""

from __future__ import annotations

import sys
from collections.abc import Callable
from pathlib import Path

from deixis.cli.display import printable
from deixis.data.errors import InputError
from deixis.formats.jsonl import read_lines


def each_line(
    name: str,
    answer: Callable[[object, Path], None],
    refuse: Callable[[str | int | None, str], None],
) -> int:
    """`answer` gets a line and the folder of its files; `refuse` a line's id and the fault."""
    path, status = Path(name), 0
    lines = (
        read_lines(sys.stdin.buffer, "standard input") if name == "-" else read_lines(path, name)
    )
    for place, data in lines:
        try:
            if isinstance(data, InputError):
                raise data
            answer(data, path.parent)
        except InputError as error:
            message, status = str(error.at(place)), 1
            known = data.get("id") if isinstance(data, dict) else None
            refuse(known if isinstance(known, str | int) else None, message)
            print(printable(f"deixis: {message}"), file=sys.stderr)
    return status
