"""How likely a spelling is, given a model's letter probabilities for each frame.

The forward algorithm of Graves et al., "Connectionist temporal classification" (ICML 2006).
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from deixis.recognition.strokes import Reals

BLANK = 0


def log_likelihoods(frames: Reals, spellings: Sequence[Sequence[int]]) -> Reals:
    """For each spelling, which must not be empty, the log of its sum over all alignments."""
    lengths = np.array([len(spelling) for spelling in spellings])
    states = np.full((2 * lengths.max() + 1, len(spellings)), BLANK)
    for column, spelling in enumerate(spellings):
        states[1 : 2 * len(spelling) : 2, column] = spelling
    may_skip = states[2:] != states[:-2]  # the blank between two letters, unless they are the same
    alpha, scale = np.zeros(states.shape), np.zeros(len(spellings))
    alpha[0] = 1
    for frame in frames:
        reached = alpha.copy()
        reached[1:] += alpha[:-1]
        reached[2:] += alpha[:-2] * may_skip
        alpha = reached * frame[states]
        peak = alpha.max(axis=0) + 1e-300
        alpha /= peak
        scale += np.log(peak)
    columns = np.arange(len(spellings))
    ends = alpha[2 * lengths, columns] + alpha[2 * lengths - 1, columns]
    scores: Reals = scale + np.log(ends + 1e-300)
    return scores
