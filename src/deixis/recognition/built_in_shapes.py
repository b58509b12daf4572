"""The common shapes of diagrams, drawn by program, and the names that they go by.

Points are x + iy with y down. The matcher forgives a tilt, and turns and mirrors at a cost, so a
shape is listed in each of its usual proportions and directions and no more.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np

from deixis.recognition.strokes import Path, box_of, resampled

Figure = list[Path]

_COMPASS = np.exp(1j * np.pi / 4 * np.arange(8)).tolist()
_RIGHT_ANGLES = (1, 1j, -1, -1j)


def drawings() -> Iterator[tuple[str, Figure]]:
    """Labelled figures, each with a longer side of 1."""
    for group in (_boxes, _rounds, _polygons, _arrows, _marks):
        for label, figure in group():
            left, top, right, bottom = box_of(figure)
            yield label, [path / max(right - left, bottom - top) for path in figure]


def _line(*points: complex) -> Path:
    return np.array(points, dtype=np.complex128)


def _closed(*corners: complex) -> Path:
    return _line(*corners, corners[0])


def _arc(start: float, stop: float) -> Path:
    """Part of the unit circle, in turns clockwise from the right."""
    arc: Path = np.exp(2j * np.pi * np.linspace(start, stop, 33))
    return arc


def _wide(path: Path, aspect: float) -> Path:
    return path.real * aspect + 1j * path.imag


def _turned(figure: Sequence[Path], turn: complex) -> Figure:
    return [path * turn for path in figure]


def _hasty(outline: Path) -> Path:
    """As a quick hand draws it: with blunt corners, and not quite closed."""
    even = resampled(outline, float(np.abs(np.diff(outline)).sum()) / 64)
    return (even[:-4] + even[1:-3] + even[2:-2] + even[3:-1]) / 4


def _boxes() -> Iterator[tuple[str, Figure]]:
    square, diamond = _closed(0, 1, 1 + 1j, 1j), _closed(-1j, 1, 1j, -1)
    for aspect in (0.3, 0.6, 1, 1.5, 2.3, 3.5, 6):
        yield "rectangle", [_wide(square, aspect)]
        yield "rectangle", [_hasty(_wide(square, aspect))]
    for aspect in (0.6, 1, 1.5, 2.3):
        yield "rhombus", [_wide(diamond, aspect)]
        yield "rhombus", [_hasty(_wide(diamond, aspect))]
    for width, lean in product((1.3, 2.2, 3.5, 5.5), (0.45, 0.9, -0.6)):
        yield "parallelogram", [_closed(lean, lean + width, width + 1j, 1j)]
    for top, turn in product((0.8, 2), (1, -1)):
        yield "trapezium", [_closed(0.6, 0.6 + top, 1.2 + top + 1j, 1j) * turn]


def _rounds() -> Iterator[tuple[str, Figure]]:
    for aspect in (0.85, 1, 1.18):
        yield "circle", [_wide(_arc(0, 1), aspect)]
    for start in (0.6, 0.75, 0.9):
        yield "circle", [_arc(start, start + 0.93)]
        yield "circle", [_arc(start, start + 1.15) * np.linspace(1, 0.88, 33)]
    for aspect in (0.35, 0.55, 1.7, 2.4, 3.5, 5):
        yield "ellipse", [_wide(_arc(0, 1), aspect)]
    for turn in (np.exp(0.7j), np.exp(-0.7j)):
        yield "ellipse", [_wide(_arc(0, 1), 2) * turn]
    for half in (1, 2, 3.5):  # flowcharts begin and end with these flat-sided ovals
        yield "ellipse", [_closed(*_arc(-0.25, 0.25) + half, *_arc(0.25, 0.75) - half)]
    for height, depth in product((1.3, 2.6), (0.25, 0.45)):
        lid, base = (_wide(arc, 1 / depth) * depth for arc in (_arc(0, 1), _arc(0, 0.5)))
        yield "cylinder", [lid, _line(1, *base + height * 1j, -1)]


def _polygons() -> Iterator[tuple[str, Figure]]:
    for width, turn in product((0.7, 1.15, 2), _RIGHT_ANGLES):
        yield "triangle", [_wide(_closed(0, 0.5 + 1j, -0.5 + 1j), width) * turn]
    for width, side in product((1, 1.7), (1, -1)):
        yield "triangle", [_closed(0, 1j, side * width + 1j)]
    six = _closed(*np.exp(2j * np.pi * np.arange(6) / 6))
    yield "hexagon", [six]
    yield "hexagon", [six * 1j]
    yield "hexagon", [_closed(-1.6, -1.1 - 0.7j, 1.1 - 0.7j, 1.6, 1.1 + 0.7j, -1.1 + 0.7j)]
    ten = -1j * np.exp(2j * np.pi * np.arange(10) / 10)
    for aspect in (0.8, 1.2):
        yield "star", [_wide(_closed(*ten[[0, 4, 8, 2, 6]]), aspect)]
        yield "star", [_wide(_closed(*ten * np.tile([1, 0.42], 5)), aspect)]
    three = _closed(*-1j * np.exp(2j * np.pi * np.arange(3) / 3))
    yield "star", [three, -three]


def _head(size: float) -> Path:
    """The barbs of an arrow that points right, with its tip at 1."""
    return 1 + size * _line(-1 - 0.7j, 0, -1 + 0.7j)


def _arrows() -> Iterator[tuple[str, Figure]]:
    shaft = _line(0, 1)
    for turn in np.exp(1j * np.pi / 8 * np.arange(8)):
        yield "line", [shaft * turn]
    for turn in _COMPASS[:4]:
        yield "line", [_wide(_arc(0.1, 0.4), 5) * turn]
        yield "arrow", _turned([shaft, _head(0.18), 1 - _head(0.18)], turn)
    for turn, size in product(_COMPASS, (0.12, 0.3)):
        yield "arrow", _turned([shaft, _head(size)], turn)
    for turn in np.exp(1j * np.pi / 8 * np.array([1, 3])):
        yield "arrow", _turned([shaft, _head(0.2)], turn)
    for turn in _RIGHT_ANGLES:
        yield "arrow", _turned([_line(0, 0.8), _closed(*_head(0.2))], turn)
        yield "arrow", _turned([_line(0, 1, *_head(0.2))], turn)
    for rise, turn in product((0.4, 1, 2.5), (1, 1j)):
        yield "arrow", _turned([_line(-rise * 1j, 0, 1), _head(0.12 * max(rise, 1))], turn)


def _marks() -> Iterator[tuple[str, Figure]]:
    for aspect in (0.6, 1, 1.6):
        yield "cross", [_wide(_line(0, 1 + 1j), aspect), _wide(_line(1, 1j), aspect)]
        yield "plus", [_line(-1j, 1j), _line(-aspect, aspect)]
    for short, tip in product((-0.25 - 0.3j, -0.4 - 0.45j), (0.5 - 1.1j, 1 - 1j)):
        yield "tick", [_line(short, 0, tip)]
