"""Trains the reader of handwritten formulas that Deixis ships, on formulas drawn by program.

    pip install hershey-fonts
    python scripts/make_formula_hand.py

The letters come from Deixis's own stroke font, and from the single-line fonts that Allen V.
Hershey drew at the US Naval Weapons Laboratory in 1967, which are in the public domain.
"""

from __future__ import annotations

import random
import string
from pathlib import Path

import numpy as np
from HersheyFonts import HersheyFonts

from deixis.formulas.archive import save_members
from deixis.formulas.exercises import exercise
from deixis.formulas.ink.glyphs import Font, Glyph, fitted, stroke_font
from deixis.formulas.ink.training import drawn, lessons_of, new_hand
from deixis.recognition.strokes import box_of

OUTPUT = Path(__file__).parent.parent / "src/deixis/formulas/ink/hand.zip"
FORMULAS, LINKED = 6_000, 20_000
OWN_WEIGHT = 2  # the font's own forms are nearer to handwriting than Hershey's
HERSHEY = {
    "futural": {c: c for c in string.ascii_letters + string.digits},
    "scripts": {c: c for c in string.ascii_lowercase},
    "greeks": dict(zip("αβγδϵθλμπρστϕω", "abgdeqlmprstfw", strict=True)),
}


def wider_font() -> Font:
    own = stroke_font()
    font = {label: glyphs * OWN_WEIGHT for label, glyphs in own.items()}
    hershey = HersheyFonts()
    for name, characters in HERSHEY.items():
        hershey.load_default_font(name)
        for label in own.keys() & characters.keys() - {"l"}:  # a bare l is a 1
            lines = hershey.all_glyphs[characters[label]].strokes
            font[label] += (like(own[label][0], lines),)
    return font


def like(model: Glyph, lines: list[list[tuple[int, int]]]) -> Glyph:
    """The lines, at the height of the model."""
    strokes = [np.array([complex(x, y) for x, y in line]) for line in lines]
    _, top, _, bottom = box_of(model.strokes)
    left, high, right, low = box_of(strokes)
    return fitted(strokes, top, bottom, (right - left) * (bottom - top) / (low - high))


def main() -> None:
    rng = random.Random(2)
    lessons = lessons_of(drawn(FORMULAS, wider_font()))
    save_members(new_hand(lessons, (exercise(rng) for _ in range(LINKED))).members(), OUTPUT)


if __name__ == "__main__":
    main()
