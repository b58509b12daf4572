"""Holds a hypothesis to the audio: all voiced sound must lie under one of its words.

A frame is voiced if it stands out from the background and repeats at a voice's pitch, by the
autocorrelation of the frame over that of its window (Boersma 1993). Clatter and hiss do not.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from deixis.data.arrays import Floats, Ints
from deixis.data.audio import RATE
from deixis.data.utterance import Seconds
from deixis.lexicon.language import Language
from deixis.recognition.speech.activity import BACKGROUND_PERCENTILE, FRAMES_A_SECOND, RISE
from deixis.recognition.speech.hypotheses import Hypothesis, Timed

PITCH, HARMONICS = (70, 400), (70, 1200)  # hertz
WINDOW, SPECTRUM = 768, 1024  # samples: three periods of the lowest pitch, and room for one more
# The share of a frame's power that repeats. In a quiet room even a creaky voice can be told.
PERIODIC, PERIODIC_IF_CLEAR = 0.75, 0.4
VOWEL = 3  # frames; a voice holds for at least this long
# In decibels.
RANGE = 25.0  # from the loudest vowel down to the softest
FURTHER_OFF = 6.0  # below the speaker's own level; a softer voice may be somebody else's
# In seconds.
SYLLABLE, WORD, PHRASE = 0.1, 0.25, 0.5  # of voice
SLACK = 0.25  # by which a word's times may be off
PAUSE = 0.6  # without voice, which parts two stretches
LEAD, TAIL = 0.3, 0.4  # around a stretch's voice, for its consonants
UNHEARD_COST = 10.0  # nats for each second of voice that a hypothesis has no words for
GOING_ON = 1.0  # nats; a hypothesis this near the best, with new words at its end, casts doubt
MOST_HYPOTHESES = 5


class Stretch(NamedTuple):
    """Voiced sound with no words, and the room around it."""

    start: Seconds
    end: Seconds
    speakers: bool  # whether it is the speaker's voice, whatever an engine makes of it


class Voice:
    """The voiced frames of some audio. It is `clear` if it has next to no noise."""

    def __init__(self, samples: Floats, clear: bool) -> None:
        periodicity, levels = _frames(samples)
        floor = max(np.percentile(levels, BACKGROUND_PERCENTILE) + RISE, levels.max() - RANGE)
        voiced = (periodicity > (PERIODIC_IF_CLEAR if clear else PERIODIC)) & (levels > floor)
        run = np.ones(VOWEL)
        held = np.flatnonzero(np.convolve(np.convolve(voiced, run, "same") == VOWEL, run, "same"))
        self._times, self._levels, self._clear = held / FRAMES_A_SECOND, levels[held], clear

    def missed(self, words: Sequence[Timed]) -> Seconds:
        """How much of the voice the words leave out. In noise, only what runs on from them counts,
        or words that were made up from far-off talk would be preferred."""
        runs = (run for run in self._runs(words) if self._clear or self._adjoins(run, words))
        return sum(map(len, runs)) / FRAMES_A_SECOND

    def ranked(self, hypotheses: Sequence[Hypothesis]) -> list[Hypothesis]:
        """With each paying for the voice that it leaves out, since stopping early is cheap."""
        trimmed: dict[str, Hypothesis] = {}
        for words, cost in hypotheses:
            own = Hypothesis(self._without_echo(words), cost)
            trimmed.setdefault(own.text, own)
        hypotheses = list(trimmed.values())
        missed = [(len(h.words), self.missed(h.words)) for h in hypotheses]
        # One with no more words covers more only by the chance of its times.
        costs = [
            h.cost + UNHEARD_COST * min(own for count, own in missed if count <= len(h.words))
            for h in hypotheses
        ]
        paid = (h._replace(cost=c - min(costs)) for h, c in zip(hypotheses, costs, strict=True))
        return sorted(paid, key=lambda hypothesis: hypothesis.cost)

    def unheard(self, words: Sequence[Timed]) -> list[Stretch]:
        """The longest first."""
        stretches = []
        for run in sorted(self._runs(words), key=len, reverse=True):
            first, last = float(self._times[run[0]]), float(self._times[run[-1]])
            start = max([0.0, first - LEAD, *(word.end for word in words if word.end < first)])
            end = min([last + TAIL, *(word.start for word in words if word.start > last)])
            whole = len(run) >= WORD * FRAMES_A_SECOND
            stretches.append(Stretch(start, end, whole and (self._clear or self._like(run, words))))
        return stretches

    def _without_echo(self, words: tuple[Timed, ...]) -> tuple[Timed, ...]:
        """Less the last words that repeat earlier ones over no sound, as Whisper's often do."""
        over = float(self._times[-1]) if self._clear and len(self._times) else math.inf
        keys = ["".join(filter(str.isalnum, word.text.lower())) for word in words]
        count = len(words)
        while count > 1 and keys[count - 1] in keys[: count - 1]:
            _, start, end, _ = words[count - 1]
            if end > start and start < over:
                break
            count -= 1
        return words[:count]

    def _covered(self, words: Sequence[Timed]) -> Ints:
        starts, ends = np.array([(w.start - SLACK, w.end + SLACK) for w in words]).reshape(-1, 2).T
        under = (self._times[:, None] >= starts) & (self._times[:, None] <= ends)
        return np.flatnonzero(under.any(axis=1))

    def _runs(self, words: Sequence[Timed]) -> list[Ints]:
        left = np.setdiff1d(np.arange(len(self._times)), self._covered(words))
        runs = np.split(left, np.flatnonzero(np.diff(self._times[left]) > PAUSE) + 1)
        return [run for run in runs if len(run) >= SYLLABLE * FRAMES_A_SECOND]

    def _like(self, run: Ints, words: Sequence[Timed]) -> bool:
        """Whether it is as loud as the words, and runs on from them or is more than a clang."""
        own = self._covered(words)
        if not len(own):
            return True
        loud = self._levels[run].max() > self._levels[own].max() - FURTHER_OFF
        return bool(loud) and (self._adjoins(run, words) or len(run) >= PHRASE * FRAMES_A_SECOND)

    def _adjoins(self, run: Ints, words: Sequence[Timed]) -> bool:
        first, last = self._times[run[0]], self._times[run[-1]]
        return any(word.start - PAUSE < last and first < word.end + PAUSE for word in words)


def ending_doubted(hypotheses: Sequence[Hypothesis], language: Language) -> list[Hypothesis]:
    """Marks the best one's last word if the speech may well go on. Noise can hide a soft voice."""
    best, *rest = hypotheses
    own = language.normaliser.words(best.text)
    likely = (language.normaliser.words(h.text) for h in rest if h.cost < GOING_ON)
    if any(words[: len(own)] == own and set(words) != set(own) for words in likely):
        best = best._replace(words=(*best.words[:-1], best.words[-1]._replace(doubtful=True)))
    return [best, *rest]


def filled(
    hypotheses: Sequence[Hypothesis], stretch: Stretch, found: Sequence[Hypothesis]
) -> list[Hypothesis]:
    """With what was `found` in the stretch, on its own clock, wherever they have no words for it.
    If nothing was, the nearest word carries the doubt."""
    start, end, _ = stretch
    joined = []
    for words, cost in hypotheses:
        if any(start + LEAD < (word.start + word.end) / 2 < end for word in words):
            joined.append(Hypothesis(words, cost))
            continue
        at = sum(word.start < start for word in words)
        for more, own in found:
            moved = (w._replace(start=start + w.start, end=start + w.end) for w in more)
            joined.append(Hypothesis((*words[:at], *moved, *words[at:]), cost + own))
        if not found:
            marked = (
                w._replace(doubtful=True) if n == max(at - 1, 0) else w for n, w in enumerate(words)
            )
            joined.append(Hypothesis(tuple(marked), cost))
    return sorted(joined, key=lambda hypothesis: hypothesis.cost)[:MOST_HYPOTHESES]


def _frames(samples: Floats) -> tuple[Floats, Floats]:
    """For each frame, the share of its power that repeats, and its level in decibels."""
    padded = np.pad(samples, WINDOW // 2)
    frames = np.lib.stride_tricks.sliding_window_view(padded, WINDOW)[:: RATE // FRAMES_A_SECOND]
    window, hertz = np.hanning(WINDOW), np.fft.rfftfreq(SPECTRUM, 1 / RATE)
    power = np.abs(np.fft.rfft(frames * window, SPECTRUM)) ** 2
    power[:, (hertz < HARMONICS[0]) | (hertz > HARMONICS[1])] = 0
    repeats, taper = np.fft.irfft(power), np.fft.irfft(np.abs(np.fft.rfft(window, SPECTRUM)) ** 2)
    lags, energy = slice(RATE // PITCH[1], RATE // PITCH[0]), repeats[:, 0] + 1e-12
    return (repeats[:, lags] / taper[lags]).max(axis=1) * taper[0] / energy, 10 * np.log10(energy)
