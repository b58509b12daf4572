"""Hears a spoken formula: Whisper, steered by the grammar's bigrams, proposes transcripts."""

from __future__ import annotations

import re
import threading

import numpy as np

from deixis.data.audio import RATE, Audio
from deixis.data.utterance import Element
from deixis.formulas.predicting import language_model
from deixis.grammar.rules import Grammar
from deixis.recognition.speech import recogniser
from deixis.recognition.speech.activity import find_speech
from deixis.recognition.speech.sampling import mono, resampled
from deixis.recognition.speech.whisper import Transcripts
from deixis.recognition.speech.whisper_checks import made_up
from deixis.recognition.speech.whisper_search import search

# Whisper carries on in the style of what it has just read: words, and a space between letters.
_PROMPTS = {
    "en": "f of x equals a x squared plus b, minus the cube root of y. open paren, n plus 1, close "
    "paren, to the k-th power. x sub i over 2 pi. sine theta, cosine z, log t. the fraction with "
    "numerator p, and denominator q. the integral of e to the u d u.",
    "de": "f von x ist gleich a x Quadrat plus b, minus Wurzel aus y. Klammer auf, n plus 1, "
    "Klammer zu, hoch k. x Index i geteilt durch 2 pi. Sinus theta, Kosinus z, Logarithmus t. "
    "Bruch mit Zähler p, und Nenner q. Integral von e hoch u d u.",
}
WINDOW_MARGIN, SHORTEST_WINDOW = 4.0, 10.0  # seconds; letters need more room than commands do
FEW_WORDS = 2  # the prompt makes so many out of any noise, and they parse


class Listener:
    def __init__(self, grammar: Grammar, language: str) -> None:
        self._model, self._language = language_model(grammar, language), language
        self._loading = threading.Lock()

    def transcripts(self, audio: Audio) -> list[tuple[tuple[Element, ...], float]]:
        """Timed words with their costs, best first. None if nobody spoke."""
        samples = resampled(mono(audio), audio.rate)
        if (speech := find_speech(samples)) is None:
            return []
        samples = samples[speech.start : speech.stop] - samples[speech.start : speech.stop].mean()
        samples *= recogniser.PEAK / np.abs(samples).max()
        with self._loading:
            whisper = recogniser.load_whisper(None)
        seconds = len(samples) / RATE
        heard = whisper.encode(samples, max(seconds + WINDOW_MARGIN, SHORTEST_WINDOW))
        free = Transcripts(whisper, heard, whisper.opening(self._language, ""))
        if free.no_speech > recogniser.NO_SPEECH:
            return []
        tree = Transcripts(
            whisper, heard, whisper.opening(self._language, _PROMPTS[self._language])
        )
        found = []
        for own in search(whisper, tree, self._model, seconds):
            if not own.words or (len(own.words) <= FEW_WORDS and made_up(whisper, free, own.text)):
                continue
            words = tuple(Element(as_said(word.text), word.start, word.end) for word in own.words)
            found.append((words, own.cost))
        return found


def as_said(text: str) -> str:
    """Nobody can hear a capital, and a hyphen before a letter only joins."""
    return re.sub(r"(?<=\w)-(?=[^\W\d])", " ", text.lower())
