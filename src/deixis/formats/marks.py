"""Inline marks in phrases: `[words](slot)`, `[words](slot:value)` and `[words](slot:@type)`."""

from __future__ import annotations

import re
from typing import get_args

from deixis.data.project import Mark, SlotType
from deixis.formats.shapes import ShapeError, Trail, fault, quoted, suggestion

SLOT_TYPES: tuple[SlotType, ...] = get_args(SlotType)

_PIECE = re.compile(
    r"""\\(?P<escaped>[][()\\])
    | \[ (?P<words>(?:\\.|[^][\\])*) ] \( (?P<label>(?:\\.|[^][()\\])*) \)
    | [][]""",
    re.VERBOSE,
)
_ESCAPE = re.compile(r"\\([][()\\@])")
_SLOT = re.compile(r"\w[\w.\-/ ]*")


def read_marks(text: str, modality: str, element: int, trail: Trail) -> tuple[str, list[Mark]]:
    """The text without its markup, and the marks that it held."""
    plain, marks, offset = "", [], 0
    for piece in _PIECE.finditer(text):
        plain += text[offset : piece.start()]
        offset = piece.end()
        if piece["escaped"]:
            plain += piece["escaped"]
            continue
        if piece["words"] is None:
            raise _malformed(text[piece.start() :], trail)
        words = _ESCAPE.sub(r"\1", piece["words"])
        if not words.strip():
            raise _malformed(piece[0], trail)
        start, end = len(plain) + len(words) - len(words.lstrip()), len(plain) + len(words.rstrip())
        marks.append(Mark(modality, element, start, end, *_label(piece["label"], piece[0], trail)))
        plain += words
    return plain + text[offset:], marks


def _label(label: str, mark: str, trail: Trail) -> tuple[str, str | None, SlotType | None]:
    slot, colon, value = (part.strip() for part in label.partition(":"))
    if not _SLOT.fullmatch(slot) or (colon and not value):
        raise _malformed(mark, trail)
    if not value.startswith("@"):
        return slot, _ESCAPE.sub(r"\1", value) or None, None
    name = value[1:].lower()
    for slot_type in SLOT_TYPES:
        if slot_type == name:
            return slot, None, slot_type
    fix = suggestion(value, [f"@{slot_type}" for slot_type in SLOT_TYPES])
    raise fault(trail, f"has a mark of the unknown type {quoted(value)}", fix)


def _malformed(text: str, trail: Trail) -> ShapeError:
    fix = r"Write it as [words](slot) or [words](slot:value), and a plain bracket as \[ or \]"
    return fault(trail, f"has a malformed mark at {quoted(text)}", fix)
