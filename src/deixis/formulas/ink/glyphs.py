"""The stroke font, and where each symbol stands on its line."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import NamedTuple, TypeAlias

import numpy as np

from deixis.recognition.strokes import Path


class Glyph(NamedTuple):
    """In x-heights, from the left end of the baseline, with y down."""

    strokes: tuple[Path, ...]
    width: float


Font: TypeAlias = Mapping[str, tuple[Glyph, ...]]


@cache
def stroke_font() -> Font:
    font: dict[str, tuple[Glyph, ...]] = {}
    text = files("deixis.formulas.ink").joinpath("glyphs.txt").read_text("utf-8")
    for line in text.splitlines():
        if not line.startswith("#"):
            head, forms = line.split(": ")
            name, *sizes = head.split()
            drawn = ([_stroke(s.strip()) for s in form.split(",")] for form in forms.split(";"))
            font[name] = (*font.get(name, ()), *(fitted(d, *map(float, sizes)) for d in drawn))
    return font


def fitted(strokes: list[Path], top: float, bottom: float, width: float) -> Glyph:
    """The strokes, stretched to fill this box."""
    points = np.concatenate(strokes)
    left, high = points.real.min(), points.imag.min()
    across, down = width / (np.ptp(points.real) or 1), (bottom - top) / (np.ptp(points.imag) or 1)
    moved = ((s.real - left) * across + 1j * (top + (s.imag - high) * down) for s in strokes)
    return Glyph(tuple(moved), width)


def _stroke(text: str) -> Path:
    points = np.array([complex(int(p[0]), int(p[1])) for p in text.lstrip("!").split()])
    for _ in range(0 if text.startswith("!") else 2):  # Chaikin's (1974) corner cutting
        cuts = np.stack(
            [0.75 * points[:-1] + 0.25 * points[1:], 0.25 * points[:-1] + 0.75 * points[1:]]
        )
        points = np.concatenate([points[:1], cuts.T.ravel(), points[-1:]])
    return points
