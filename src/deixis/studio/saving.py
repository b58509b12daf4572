"""Replaces a file whole or not at all, and only if nobody else has changed it."""

from __future__ import annotations

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from deixis.data.errors import DeixisError


class ConflictError(DeixisError):
    """A change would overwrite one that its author has not seen."""

    @staticmethod
    def unseen() -> ConflictError:
        problem = "the project was changed elsewhere, so nothing was saved"
        return ConflictError(problem, "The page now shows that change; look, and try again")


@contextmanager
def staged(path: Path, old: bytes, new: bytes) -> Iterator[Path]:
    """Gives a hidden draft to try out, which takes the file's place if the block does not raise.

    Trying it out takes time, so the file is compared with `old` at the very last moment.
    """
    path = path.resolve()  # so that a symbolic link stays one
    draft = path.with_name(f".{path.stem[:100]}.{secrets.token_hex(4)}.draft.yaml")
    try:
        with draft.open("xb") as file:
            draft.chmod(path.stat().st_mode)
            file.write(new)
            file.flush()
            os.fsync(file.fileno())
        yield draft
        if path.read_bytes() != old:
            raise ConflictError.unseen()
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
