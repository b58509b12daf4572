"""Handwriting as the pictures that an OCR model reads: one line of text to a picture."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from deixis.data.arrays import Floats
from deixis.recognition.strokes import Path, box_of, length_of, resampled

HEIGHT = 48  # pixels, fixed by the model
_FRAME = 8  # pixels of width to each frame of the model's output
_MARGIN, _NARROWEST, _WIDEST = 6, 48, 1600
_PEN = 1.4  # pixels; a thicker pen fills the loops of small letters
_DOT = 0.9 * np.exp(2j * np.pi * np.arange(8) / 8)
_MOST_SAMPLES = 20_000
_TIDY_HEIGHT, _PLAIN_HEIGHT = 43, 38
# The model reads best when letters are about two frames wide. Their number shows in how far the
# pen travels up and down, in standard deviations of height.
_PIXELS_PER_TRAVEL, _TRUST_IN_TRAVEL = 2.9, 0.7
_ONE_LETTER = 0.8  # width over height; its slant is its shape, and an upright 7 is a 1
_LEVELS = 96  # heights at which the lines of text are looked for
_VALLEY = 0.15  # between lines, this share of the strokes that cross either line may cross
_SMALLEST_LINE = 0.4  # of its neighbour's letters; less is a row of dots, accents or bars


def lines_of(paths: Sequence[Path]) -> list[list[Path]]:
    """The lines of text, from the top, parted where few strokes cross (a projection profile)."""
    tops, bottoms = np.array([(path.imag.min(), path.imag.max()) for path in paths]).T
    levels = np.linspace(tops.min(), bottoms.max(), _LEVELS)
    starts = np.concatenate([path.imag[:-1] for path in paths])[:, None]
    stops = np.concatenate([path.imag[1:] for path in paths])[:, None]
    crossings = ((starts < levels) != (stops < levels)).sum(axis=0)
    peaks = np.minimum(
        np.maximum.accumulate(crossings), np.maximum.accumulate(crossings[::-1])[::-1]
    )
    valleys = np.flatnonzero((peaks >= 2) & (crossings <= _VALLEY * peaks))
    middles, heights = (tops + bottoms) / 2, bottoms - tops
    for valley in np.split(valleys, np.flatnonzero(np.diff(valleys) > 1) + 1):
        if not valley.size:
            continue
        # The bottom of a gap, or else the dots of the lower line would join the upper.
        floor = valley[crossings[valley] == crossings[valley].min()]
        above = middles < levels[floor[len(floor) // 3]]
        if above.all() or not above.any():
            continue
        small, large = sorted((heights[above].max(), heights[~above].max()))
        upper, lower = (
            [paths[k] for k in np.flatnonzero(side).tolist()] for side in (above, ~above)
        )
        if small > _SMALLEST_LINE * large and _stacked(upper, lower):
            return lines_of(upper) + lines_of(lower)
    return [list(paths)]


def _stacked(upper: Sequence[Path], lower: Sequence[Path]) -> bool:
    """Whether the lower part starts back under the upper, unlike the rest of a sloping line."""
    (left, _, right, _), (start, _, _, _) = box_of(upper), box_of(lower)
    return start < (left + right) / 2 and box_of(lower)[2] > left


def plain_picture(line: Sequence[Path]) -> Floats:
    """The line as it was written."""
    return _picture(line, _PLAIN_HEIGHT, _natural_width(line, _PLAIN_HEIGHT))


def tidy_picture(line: Sequence[Path]) -> Floats:
    """The line made level and upright, with letters of the width that the model expects."""
    if (alone := _natural_width(line, _TIDY_HEIGHT)) < _ONE_LETTER * _TIDY_HEIGHT:
        return _picture(line, _TIDY_HEIGHT, alone)
    spacing = max(sum(map(length_of, line)) / 2000, 1e-9)
    even = [resampled(path, spacing) for path in line]
    points, steps = np.concatenate(even), np.concatenate([np.diff(path) for path in even])
    (xx, xy), (_, yy) = np.cov(points.real, points.imag)
    turn = np.exp(-1j * xy / (xx + 2 * yy + 1e-18))  # damped, since a short word has no clear slope
    points, steps = points * turn, steps * turn
    steep = steps[np.abs(steps.imag) > 0.6 * np.abs(steps.real)]
    slant = (steep.real * np.sign(steep.imag)).sum() / (np.abs(steep.imag).sum() + 1e-18)
    upright = [path * turn - slant * (path * turn).imag for path in line]
    by_travel = _PIXELS_PER_TRAVEL * np.abs(steps.imag).sum() / (points.imag.std() + 1e-18)
    natural = _natural_width(upright, _TIDY_HEIGHT)
    width = by_travel**_TRUST_IN_TRAVEL * natural ** (1 - _TRUST_IN_TRAVEL)
    return _picture(upright, _TIDY_HEIGHT, min(max(width, natural / 2), natural * 2))


def _natural_width(line: Sequence[Path], height: float) -> float:
    left, top, right, bottom = box_of(line)
    return min(height * (right - left) / (bottom - top + 1e-18), _WIDEST)


def _picture(line: Sequence[Path], height: float, width: float) -> Floats:
    """Black on white, from -1 to 1, with the ink stretched to that size in the middle."""
    left, top, right, bottom = box_of(line)
    width = min(width, _WIDEST)
    columns = max(int(width + 2 * _MARGIN + _FRAME - 1) // _FRAME * _FRAME, _NARROWEST)
    across, down = width / (right - left + 1e-18), height / (bottom - top + 1e-18)
    centred = [path - complex(left + right, top + bottom) / 2 for path in line]
    placed: list[Path] = [
        np.asarray(path.real * across + 1j * path.imag * down, complex) for path in centred
    ]
    spacing = max(0.4, sum(map(length_of, placed)) / _MOST_SAMPLES)
    # A dot is drawn fatter than a line, or the point of 2.5 is lost.
    dots = [path[0] + _DOT for path in placed if length_of(path) < _PEN]
    samples = np.concatenate([*(resampled(path, spacing) for path in placed), *dots])
    samples += complex(columns, HEIGHT) / 2
    around = (np.arange(-1, 2) + 1j * np.arange(-1, 2)[:, None]).ravel()
    pixels = samples.round()[:, None] + around
    cover = (_PEN / 2 + 0.5 - np.abs(pixels - samples[:, None])).clip(0, 1)
    cells = pixels.imag.clip(0, HEIGHT - 1) * columns + pixels.real.clip(0, columns - 1)
    ink = np.zeros(HEIGHT * columns)
    np.maximum.at(ink, cells.astype(np.int64).ravel(), cover.ravel())
    return (1 - 2 * ink).astype(np.float32).reshape(HEIGHT, columns)
