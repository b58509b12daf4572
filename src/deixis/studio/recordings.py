"""The sound and the ink of the examples that were added, kept beside the project and out of git."""

from __future__ import annotations

import json
import secrets
import time
from pathlib import Path

from deixis.data.meaning import Json
from deixis.formats.atomic import write_atomically
from deixis.studio.workspace import RECORDINGS, ignored_folder


def keep(recording: Json, example: Json, project: Path) -> None:
    """One file for each: the utterance as it was made, and the example that it became."""
    name = f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}.jsonl"
    line = json.dumps({**recording, "example": example}) + "\n"
    write_atomically(ignored_folder(project / RECORDINGS) / name, line.encode(), private=True)
