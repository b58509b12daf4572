"""The SHA-256 of each pretrained file, and a way to check it that is quick after the first time.

Reading half a gigabyte at every start would be slow. So a file's checksum is noted in the user's
cache with its stamp (its size, inode and times of change), and stands while the stamp does.
"""

from __future__ import annotations

import hashlib
import os
import time
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

# By the revision of its repository, and its name.
KNOWN = {
    # openai/whisper-base
    "e37978b90ca9030d5170a5c07aadb050351a65bb": {
        "model.safetensors": "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b",
        "tokenizer.json": "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566",
    },
    # sentence-transformers/all-MiniLM-L6-v2
    "1110a243fdf4706b3f48f1d95db1a4f5529b4d41": {
        "model.safetensors": "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db",
        "tokenizer.json": "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037",
    },
    # sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
    "e8f8c211226b894fcb81acc59f3b34ba3efd5f42": {
        "model.safetensors": "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
        "tokenizer.json": "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8",
    },
}
NOTE_LIFE = 7 * 24 * 3600  # seconds; a failing disk changes a file and leaves its stamp


def checksum(path: Path) -> str:
    """Raises OSError if the file cannot be read."""
    path = path.resolve()
    status = path.stat()
    stamp = f"{status.st_size} {status.st_ino} {status.st_mtime_ns} {status.st_ctime_ns}"
    return _checksum(path, stamp)


@lru_cache(maxsize=64)
def _checksum(path: Path, stamp: str) -> str:
    """Where no note can be kept, each process reads the file once."""
    with suppress(OSError, ValueError, RuntimeError):  # the last is for a user with no home
        note = _note(path)
        digest, noted = note.read_text("ascii").split(" ", 1)
        if noted == stamp and time.time() - note.stat().st_mtime < NOTE_LIFE:
            return digest
    with path.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    with suppress(OSError, RuntimeError):
        note = _note(path)
        note.parent.mkdir(parents=True, exist_ok=True)
        note.write_text(f"{digest} {stamp}", "ascii")  # one that is cut short matches no stamp
    return digest


def _note(path: Path) -> Path:
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return cache / "deixis" / "checksums" / hashlib.sha256(os.fsencode(path)).hexdigest()[:32]
