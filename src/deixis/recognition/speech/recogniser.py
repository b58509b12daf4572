"""The speech recogniser: from audio and a context to a timed word graph.

By default pocketsphinx listens first. If there is any doubt of what it heard, Whisper listens too,
primed with those words.
"""

from __future__ import annotations

import threading
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from deixis.data.arrays import Floats
from deixis.data.audio import RATE, Audio, Engine
from deixis.data.utterance import Context, WordGraph
from deixis.lexicon.downloads import Pretrained, fetch
from deixis.recognition.speech.activity import find_speech
from deixis.recognition.speech.hypotheses import Hypothesis, word_graph
from deixis.recognition.speech.language_model import LanguageModel, SpokenLanguage
from deixis.recognition.speech.priming import primed, seconding
from deixis.recognition.speech.prompt import prompt_for
from deixis.recognition.speech.sampling import mono, resampled
from deixis.recognition.speech.sphinx import Sphinx

if TYPE_CHECKING:
    from deixis.recognition.speech.whisper import Whisper

WHISPER = Pretrained("openai/whisper-base", "e37978b90ca9030d5170a5c07aadb050351a65bb")
PEAK = 0.5  # both engines were trained on speech of about this level
QUIET = 32.0  # decibels of speech over the background; with fewer, pocketsphinx is seldom sure
# Whisper was trained on 30 s. Its cost is in proportion, and it hears well with this much.
SHORTEST_WINDOW, WINDOW_MARGIN = 10.0, 4.0


class SpeechRecogniser:
    """Each engine is loaded when it is first needed. Threads can share a recogniser."""

    def __init__(
        self,
        spoken: SpokenLanguage,
        pronunciations: Mapping[str, Sequence[str]],
        engine: Engine = "auto",
        bundle: Path | None = None,
    ) -> None:
        english = spoken.language.code == "en"
        if engine == "auto" and english and bundle and not WHISPER.folder(bundle).is_dir():
            engine = "sphinx"  # whoever made the bundle chose so
        self._spoken, self._engine, self._bundle = spoken, engine, bundle
        self._sphinx = Sphinx(pronunciations) if english and engine != "whisper" else None
        self._loading = threading.Lock()

    def recognise(self, audio: Audio, context: Context) -> WordGraph:
        """A graph with no links if nothing was said."""
        samples = resampled(mono(audio), audio.rate)
        if (speech := find_speech(samples)) is None:
            return WordGraph(())
        samples = samples[speech.start : speech.stop]
        samples = samples - samples.mean()
        samples *= PEAK / np.abs(samples).max()
        hypotheses = self._hear(samples, speech.clarity, primed(self._spoken, context))
        return word_graph(hypotheses, audio.start + speech.start / RATE)

    def _hear(self, samples: Floats, clarity: float, model: LanguageModel) -> list[Hypothesis]:
        if self._sphinx is None:
            return self._by_whisper(samples, model, self._prompt(model))
        if self._engine == "sphinx":
            return [self._sphinx.transcribe(samples, model)]
        draft, sure = self._sphinx.draft(samples, model, noisy=clarity < QUIET)
        if sure:
            return [draft]
        return self._by_whisper(samples, seconding(model, draft.text.split()), self._prompt(model))

    def _prompt(self, model: LanguageModel) -> str:
        return self._plain_prompt if model is self._spoken.plain else prompt_for(model)

    @cached_property
    def _plain_prompt(self) -> str:
        return prompt_for(self._spoken.plain)

    def _by_whisper(self, samples: Floats, model: LanguageModel, prompt: str) -> list[Hypothesis]:
        from deixis.recognition.speech.whisper import Transcripts
        from deixis.recognition.speech.whisper_search import search

        with self._loading:
            whisper = load_whisper(self._bundle)
        seconds = len(samples) / RATE
        heard = whisper.encode(samples, max(seconds + WINDOW_MARGIN, SHORTEST_WINDOW))
        tree = Transcripts(whisper, heard, whisper.opening(model.language.code, prompt))
        hypotheses = search(whisper, tree, model, seconds)
        return hypotheses if hypotheses and hypotheses[0].words else []


def whisper_files(bundle: Path | None = None) -> list[Path]:
    return fetch(WHISPER, bundle, "choose sphinx for speech")


@cache
def load_whisper(bundle: Path | None = None) -> Whisper:
    """Shared by every model of a process."""
    from deixis.recognition.speech.whisper import Whisper

    return Whisper(*map(str, whisper_files(bundle)))
