"""Tells a project's files from those of other programs that lie in the same folder.

It goes by a file's outermost keys and needs no valid YAML, so a project's file that has a mistake
in it is still the project's, and its error is shown.
"""

from __future__ import annotations

import difflib
import re
from pathlib import Path

from deixis.data.limits import MAX_FILE_BYTES, MAX_LINE_BYTES
from deixis.formats.project import KEYS

MAIN_FILE = "project.yaml"

_NEAR_MISS = 0.8  # takes "intent" and "langauge", and leaves "volumes"
_KEY = re.compile(r"""^( *)(?:\{\s*)?["']?([^\s"'#:{-][^"'#:\n]*)["']?:(?=\s|["'[{]|$)""", re.M)
# Other tools have these keys too, but keep lists under them.
_LISTED = re.compile(r"^(intents|rules):(?:\s|#.*\n)*(?:-\s|\[)", re.M)
_EXAMPLE_KEY = re.compile(r'"(inputs|meaning)"\s*:')


def is_foreign(path: Path) -> bool:
    """Whether a YAML or JSON Lines file is another program's. An unreadable one is not."""
    lines = path.suffix.lower() == ".jsonl"
    if not path.is_file():
        return False
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            text = file.read(MAX_LINE_BYTES if lines else MAX_FILE_BYTES)
    except OSError:
        return False
    if lines:
        return not _EXAMPLE_KEY.search(text)
    found = _KEY.findall(text)
    keys = {key.strip() for indent, key in found if len(indent) <= len(found[0][0])}
    known = {key for key in keys if difflib.get_close_matches(key, KEYS, 1, _NEAR_MISS)}
    if path.name == MAIN_FILE:
        return bool(keys) and not known
    listed = _LISTED.findall(text)
    if "intents" in keys:
        return "intents" in listed and known != keys
    return not known or known != keys or "rules" in listed


def inner_projects(folder: Path) -> list[Path]:
    """The folders directly inside this one that hold a project, as the editor makes them."""
    return sorted(p.parent for p in folder.glob(f"[!.]*/{MAIN_FILE}") if not is_foreign(p))
