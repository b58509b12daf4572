"""A formula model's file: a zip archive of JSON, text and arrays, which holds no code."""

from __future__ import annotations

import io
import json
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from deixis.data.errors import InputError, ModelError, Place
from deixis.data.limits import MAX_FILE_BYTES
from deixis.formats.atomic import write_atomically

FORMAT = 1
_HEAD = "formulas.json"
_AGAIN = "Make it anew with `deixis math --learn`"


def save_members(members: Mapping[str, bytes], path: Path) -> None:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in {_HEAD: json.dumps({"format": FORMAT}).encode(), **members}.items():
            entry = zipfile.ZipInfo(name)  # dated 1980, so that equal models are equal files
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    try:
        write_atomically(path, buffer.getvalue())
    except OSError as error:
        problem = f"the model cannot be written ({error.strerror})"
        raise ModelError(problem, "Name a file in a folder that exists", Place(str(path))) from None


def load_members(path: Path) -> dict[str, bytes]:
    place = Place(str(path))
    try:
        with reading(path), zipfile.ZipFile(path) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MAX_FILE_BYTES:
                raise ModelError(
                    f"the model unpacks to over {MAX_FILE_BYTES >> 20} MB", _AGAIN, place
                )
            members = {name: archive.read(name) for name in archive.namelist()}
            if (version := json.loads(members[_HEAD])["format"]) > FORMAT:
                problem = f"the model has format {version}, and this Deixis reads up to {FORMAT}"
                raise ModelError(problem, "Upgrade Deixis", place)
            return members
    except OSError as error:
        raise ModelError(
            f"the model cannot be read ({error.strerror})", "Check the path", place
        ) from None


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turns whatever a damaged file causes into one error."""
    try:
        yield
    except (
        zipfile.BadZipFile, zlib.error, EOFError, LookupError, TypeError, ValueError,
        AttributeError, RuntimeError, MemoryError, InputError,
    ) as error:  # fmt: skip
        problem = "this is not a formula model, or it is damaged or cut short"
        raise ModelError(problem, _AGAIN, Place(str(path))) from error
