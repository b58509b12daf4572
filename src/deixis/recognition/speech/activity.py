"""Voice activity detection, by the energy of the speech band over that of the background."""

from __future__ import annotations

import numpy as np

from deixis.data.arrays import Floats
from deixis.data.audio import RATE

FRAME = RATE // 50  # samples
BAND = (200, 4000)  # hertz
SMOOTHING = 5  # frames; shorter than a syllable
BACKGROUND_PERCENTILE = 10
# In decibels.
SILENCE = -75.0  # against full scale
RISE = 6.0  # of speech over the background
RANGE = 30.0  # from the loudest vowel down to the softest word
MARGIN = 0.3  # seconds kept on each side, for soft consonants


def levels(samples: Floats) -> Floats:
    """The power of each whole frame within the speech band, in decibels."""
    frames = samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME)
    spectrum = np.fft.rfft(frames * np.hanning(FRAME), norm="forward")
    band = spectrum[:, BAND[0] * FRAME // RATE : BAND[1] * FRAME // RATE]
    decibels: Floats = 10 * np.log10(np.square(np.abs(band)).sum(axis=1) + 1e-12)
    return decibels


def speech_span(samples: Floats) -> slice | None:
    """From the first sound that could be speech to the last; None for silence or a steady noise."""
    if len(samples) < 2 * SMOOTHING * FRAME:
        return None
    # The median passes over clicks.
    windows = np.lib.stride_tricks.sliding_window_view(levels(samples), SMOOTHING)
    smooth = np.median(windows, axis=1)
    background = np.percentile(smooth, BACKGROUND_PERCENTILE)
    active = np.flatnonzero(smooth > max(background + RISE, smooth.max() - RANGE, SILENCE))
    if not len(active):
        return None
    margin = round(MARGIN * RATE)
    return slice(max(active[0] * FRAME - margin, 0), (active[-1] + SMOOTHING) * FRAME + margin)
