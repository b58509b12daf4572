"""From a path or bytes to text."""

from __future__ import annotations

from os import PathLike, fspath
from pathlib import Path
from typing import BinaryIO, TypeAlias

from deixis.data.errors import InputError, Place
from deixis.data.limits import MAX_FILE_BYTES

FileName: TypeAlias = str | PathLike[str]


def open_file(path: FileName, name: str) -> BinaryIO:
    try:
        return Path(path).open("rb")
    except (OSError, ValueError) as error:
        raise unreadable(error, name) from None


def unreadable(error: Exception, name: str) -> InputError:
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return InputError("there is no such file or folder", "Check the path", Place(name))
    if isinstance(error, IsADirectoryError):
        return InputError("this is a folder, not a file", "Name a file", Place(name))
    why = error.strerror if isinstance(error, OSError) and error.strerror else error
    return InputError(f"it cannot be read ({why})", "Check the path and its rights", Place(name))


def read_text(path: FileName, name: str | None = None, limit: int = MAX_FILE_BYTES) -> str:
    """The text of a UTF-8 file, which errors call `name`."""
    name = name or fspath(path)
    raw = bytearray()
    with open_file(path, name) as file:
        try:
            # One read of `limit` bytes would reserve them all, however small the file.
            while len(raw) <= limit and (chunk := file.read(2**20)):
                raw += chunk
        except OSError as error:
            raise unreadable(error, name) from None
    if len(raw) > limit:
        raise InputError(f"the file is over {limit // 2**20} MB", "Make it smaller", Place(name))
    return decode(raw, name)


def decode(raw: bytes | bytearray, name: str, first_line: int = 1) -> str:
    try:
        text = raw.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start)
    else:
        if "\0" not in text:
            return text
        line = text.count("\n", 0, text.index("\0"))
    raise InputError("the text is not UTF-8", "Save it as UTF-8", Place(name, first_line + line))
