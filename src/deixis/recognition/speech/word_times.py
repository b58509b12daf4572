"""The times of Whisper's words, by dynamic time warping over its attention to the audio."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from deixis.data.arrays import Floats
from deixis.recognition.speech.hypotheses import Timed
from deixis.recognition.speech.whisper import POSITION_SECONDS, Whisper

REACH = 0.35  # seconds from a token's peak of attention; the warping counts pauses as words
FIRST_WORD, LETTER = 0.05, 0.06  # seconds; how long a word takes, and each of its letters


def timed_words(
    whisper: Whisper, tokens: Sequence[int], attention: Floats, seconds: float
) -> tuple[Timed, ...]:
    """`attention` has a row for each token, and one for the end of the text."""
    if not tokens:
        return ()
    attention = attention[:, :, : max(round(seconds / POSITION_SECONDS), 1)]
    onsets, total = _onsets(attention), attention.sum(axis=1)
    pieces = [whisper.tokenizer.decode([token]) for token in tokens]
    firsts = [n for n, piece in enumerate(pieces) if n == 0 or piece.startswith(" ")]

    def peak(n: int) -> float:
        own = total[n, onsets[n] : onsets[n + 1]]
        return (onsets[n] + (int(own.argmax()) if len(own) else 0)) * POSITION_SECONDS

    words = []
    for first, after in pairwise([*firsts, len(tokens)]):
        last = max((n for n in range(first, after) if pieces[n][-1:].isalnum()), default=first)
        start, end = onsets[first] * POSITION_SECONDS, onsets[last + 1] * POSITION_SECONDS
        if first == 0:  # its attention rests on the beginning of the window, wherever it was said
            start = max(start, end - FIRST_WORD - LETTER * len("".join(pieces[: last + 1])))
        else:
            start, end = max(start, peak(first) - REACH), min(end, peak(last) + REACH)
        words.append(Timed(whisper.tokenizer.decode(list(tokens[first:after])).strip(), start, end))
    return tuple(words)


def _onsets(attention: Floats) -> list[int]:
    """The position at which each token takes over, on the path that gathers most attention."""
    spread = attention.std(axis=0) + 1e-9
    gains = ((attention - attention.mean(axis=0)) / spread).mean(axis=1)
    sums = np.pad(np.cumsum(gains, axis=1), ((0, 0), (1, 0)))
    best, entries = sums[0], []
    for row in sums[1:]:
        entries.append(best - row)
        best = np.maximum.accumulate(entries[-1]) + row
    onsets = [gains.shape[1]]
    for entry in reversed(entries):
        onsets.append(int(entry[: onsets[-1] + 1].argmax()))
    return [0, *reversed(onsets[1:])]
