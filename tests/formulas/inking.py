"""Simulated handwriting of a formula."""

import random

from deixis.formulas.ink.glyphs import stroke_font
from deixis.formulas.ink.scribe import write
from deixis.formulas.latex import read_latex


def written(latex, seed=0, font=None):
    return write(read_latex(latex), {**stroke_font(), **(font or {})}, random.Random(seed))


def line(ink, speech=None, **more):
    return {"strokes": ink, "inputs": {**({"speech": speech} if speech else {}), **more}}


def points_of(example, *labels):
    marks = (mark for mark in example.marks if mark.label in labels)
    return [point for mark in marks for n in mark.strokes for point in example.ink[n]]
