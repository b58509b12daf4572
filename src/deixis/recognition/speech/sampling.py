"""Audio of any rate, type and number of channels, as the engines hear it."""

from __future__ import annotations

from fractions import Fraction
from numbers import Real

import numpy as np

from deixis.data.arrays import Floats
from deixis.data.audio import RATE, Audio
from deixis.data.errors import InputError
from deixis.data.limits import MAX_AUDIO_SECONDS, MAX_CHANNELS, MAX_RATE, MIN_RATE

FINEST_RATIO = 1000  # the filter's length grows with it; the usual rates need no rounding


def check_size(frames: int, rate: float, channels: int) -> None:
    if not (isinstance(rate, Real) and MIN_RATE <= rate <= MAX_RATE):
        fix = f"Give from {MIN_RATE} to {MAX_RATE} samples a second"
        raise InputError(f"the audio has a rate of {rate!r}", fix)
    if not 1 <= channels <= MAX_CHANNELS:
        fix = f"Give a row for each instant, with at most {MAX_CHANNELS} channels"
        raise InputError(f"the audio has {channels} channels", fix)
    if frames > MAX_AUDIO_SECONDS * rate:
        fix = "Send one command at a time, or play a long recording to `deixis listen --file`"
        raise InputError(f"the audio is longer than {MAX_AUDIO_SECONDS} seconds", fix)


def mono(audio: Audio) -> Floats:
    """One channel of floats, still at the audio's own rate."""
    fix = "Give an array of numbers, with a row for each instant"
    try:
        samples = np.asarray(audio.samples)
    except ValueError:
        raise InputError("the audio's rows differ in length", fix) from None
    if samples.dtype.kind not in "iuf" or samples.ndim not in (1, 2):
        raise InputError("the audio is not an array of samples", fix)
    check_size(len(samples), audio.rate, samples.shape[1] if samples.ndim == 2 else 1)
    mixed = samples.mean(axis=1, dtype=np.float32) if samples.ndim == 2 else samples
    floats: Floats = mixed.astype(np.float32)
    if samples.dtype.kind != "f":
        # Python's own integers have no range, and those of a sound file mostly have 16 bits.
        half = 2 ** (15 if samples.itemsize == 8 else 8 * samples.itemsize - 1)
        floats = floats / np.float32(half) - np.float32(samples.dtype.kind == "u")
    if not np.isfinite(floats).all():
        raise InputError("the audio has samples that are not finite", "Check how it was made")
    return floats


def resampled(samples: Floats, rate: float) -> Floats:
    if rate == RATE or not len(samples):
        return samples
    from scipy.signal import resample_poly

    ratio = Fraction(RATE / rate).limit_denominator(FINEST_RATIO)
    changed: Floats = resample_poly(samples, ratio.numerator, ratio.denominator).astype(np.float32)
    return changed
