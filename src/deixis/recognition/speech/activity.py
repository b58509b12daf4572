"""Voice activity detection, by the energy of the speech band over that of the background."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from deixis.data.arrays import Floats
from deixis.data.audio import RATE

FRAMES_A_SECOND = 50
BAND = (200, 4000)  # hertz
SMOOTHING = 5  # frames; shorter than a syllable
BACKGROUND_PERCENTILE = 10
# In decibels.
SILENCE = -75.0  # against full scale
RISE = 6.0  # of speech over the background
RANGE = 30.0  # from the loudest vowel down to the softest word
MARGIN = 0.3  # seconds kept on each side, for soft consonants


class Speech(NamedTuple):
    start: int  # samples
    stop: int
    clarity: float  # decibels from the background up to the loudest sound


def levels(samples: Floats, rate: int = RATE) -> Floats:
    """The power of each whole frame within the speech band, in decibels."""
    size = rate // FRAMES_A_SECOND
    frames = samples[: len(samples) // size * size].reshape(-1, size)
    spectrum = np.fft.rfft(frames * np.hanning(size), norm="forward")
    band = spectrum[:, BAND[0] // FRAMES_A_SECOND : BAND[1] // FRAMES_A_SECOND]
    decibels: Floats = 10 * np.log10(np.square(np.abs(band)).sum(axis=1) + 1e-12)
    return decibels


def smoothed(decibels: Floats) -> Floats:
    """A running median, which passes over clicks."""
    medians: Floats = np.median(np.lib.stride_tricks.sliding_window_view(decibels, SMOOTHING), 1)
    return medians


def find_speech(samples: Floats) -> Speech | None:
    """From the first sound that could be speech to the last; None for silence or a steady noise."""
    frame, margin = RATE // FRAMES_A_SECOND, round(MARGIN * RATE)
    if len(samples) < 2 * SMOOTHING * frame:
        return None
    smooth = smoothed(levels(samples))
    background, loudest = float(np.percentile(smooth, BACKGROUND_PERCENTILE)), float(smooth.max())
    active = np.flatnonzero(smooth > max(background + RISE, loudest - RANGE, SILENCE)).tolist()
    if not active:
        return None
    start, stop = active[0] * frame - margin, (active[-1] + SMOOTHING) * frame + margin
    return Speech(max(start, 0), stop, loudest - background)
