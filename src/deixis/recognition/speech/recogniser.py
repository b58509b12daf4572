"""The speech recogniser: from audio and a context to a timed word graph.

By default pocketsphinx drafts a sentence, and Whisper only reads along. If it doubts any word, it
searches by itself, primed with the draft. pocketsphinx's own scores cannot be the gate: they are
as good for "bathroom" heard as "bedroom" as they are for a slight accent.

Both engines like to stop at the end of a sentence, so voiced sound that their words leave out is
heard again by itself.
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
from deixis.recognition.speech.confusions import sounds_apart
from deixis.recognition.speech.coverage import Voice, ending_doubted, filled
from deixis.recognition.speech.hypotheses import Hypothesis, rivals, word_graph
from deixis.recognition.speech.language_model import LanguageModel, SpokenLanguage
from deixis.recognition.speech.priming import primed, seconding
from deixis.recognition.speech.prompt import prompt_for
from deixis.recognition.speech.sampling import mono, resampled
from deixis.recognition.speech.sphinx import Sphinx

if TYPE_CHECKING:
    from deixis.recognition.speech.whisper import Whisper

WHISPER = Pretrained("openai/whisper-base", "e37978b90ca9030d5170a5c07aadb050351a65bb")
PEAK = 0.5  # both engines were trained on speech of about this level
NO_SPEECH = 0.9  # Whisper's chance of it, past which nothing is searched
CLEAR = 35.0  # decibels over the background; in more noise Whisper is often sure and wrong
SAME_SOUND = 1  # a plain transcript this near to the steered one is only spelled otherwise
# Whisper was trained on 30 s. Its cost is in proportion, and it hears well with this much.
SHORTEST_WINDOW, WINDOW_MARGIN = 6.0, 2.0
NOISY_WINDOW = 2.0  # seconds more, which help in noise
# Stretches that are heard again by themselves, and how far within each other. They bound the time.
MOST_STRETCHES, MOST_DEPTH = 3, 2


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
        samples, model = samples[speech.start : speech.stop], primed(self._spoken, context)
        hypotheses = self._whole(samples, model, speech.clarity > CLEAR, MOST_DEPTH)
        return word_graph(hypotheses, audio.start + speech.start / RATE)

    def _whole(
        self, samples: Floats, model: LanguageModel, clear: bool, depth: int
    ) -> list[Hypothesis]:
        """The hypotheses, with words or else a doubt for all the speech that an engine left out."""
        samples = _levelled(samples)
        voice = Voice(samples, clear)
        if self._sphinx and self._engine == "sphinx":
            hypotheses = [h for h in [self._sphinx.transcribe(samples, model)] if h.words]
        else:
            hypotheses = self._by_whisper(samples, model, clear, voice)
        for n, stretch in enumerate(voice.unheard(hypotheses[0].words) if hypotheses else ()):
            part = samples[round(stretch.start * RATE) : round(stretch.end * RATE)]
            affordable = depth > 0 and n < MOST_STRETCHES
            if stretch.speakers or (affordable and self._has_words(part)):
                found = self._whole(part, model, clear, depth - 1) if affordable else []
                hypotheses = filled(hypotheses, stretch, found)
        return hypotheses

    def _has_words(self, samples: Floats) -> bool:
        """pocketsphinx cannot tell: it finds words in any noise."""
        if self._sphinx and self._engine == "sphinx":
            return False
        from deixis.recognition.speech.whisper import Transcripts
        from deixis.recognition.speech.whisper_checks import has_words

        whisper, language = load_whisper(self._bundle), self._spoken.language
        window = max(len(samples) / RATE + WINDOW_MARGIN, SHORTEST_WINDOW)
        heard = whisper.encode(_levelled(samples), window)
        return has_words(
            whisper, Transcripts(whisper, heard, whisper.opening(language.code, "")), language
        )

    def _by_whisper(
        self, samples: Floats, model: LanguageModel, clear: bool, voice: Voice
    ) -> list[Hypothesis]:
        from deixis.recognition.speech.whisper import Transcripts
        from deixis.recognition.speech.whisper_checks import (
            confirms,
            made_up,
            outweighs,
            plainly_heard,
        )
        from deixis.recognition.speech.whisper_search import search

        with self._loading:
            whisper = load_whisper(self._bundle)
        seconds, language = len(samples) / RATE, model.language
        window = max(seconds + WINDOW_MARGIN, SHORTEST_WINDOW) + (0 if clear else NOISY_WINDOW)
        heard = whisper.encode(samples, window)
        free = Transcripts(whisper, heard, whisper.opening(language.code, ""))
        if free.no_speech > NO_SPEECH:
            return []
        draft = self._sphinx.draft(samples, model) if self._sphinx else Hypothesis(())
        if draft.words and confirms(whisper, free, draft.text, language):
            return [draft]
        prompt = self._plain_prompt if model is self._spoken.plain else prompt_for(model)
        prompted = Transcripts(whisper, heard, whisper.opening(language.code, prompt))
        found = search(whisper, prompted, seconding(model, draft.text.split()), seconds)
        found = voice.ranked(found) if found and found[0].words else []
        best = found[0].text if found else ""
        plain = plainly_heard(whisper, free, seconds, language) if clear else None
        shorter = plain and found and len(plain.words) < len(found[0].words)
        if plain and shorter and voice.missed(plain.words) > voice.missed(found[0].words):
            plain = None  # it stopped early
        differs = plain and sounds_apart(plain.text, best, language) > SAME_SOUND
        if plain and differs and outweighs(whisper, free, plain.text, best, language):
            return [plain] if plain.words else []
        if not best or made_up(whisper, free, best):
            return []
        # The interpreter may prefer any of them, so each must have been said as much as the best.
        first, *others = rivals(found, language)
        said = (h for h in others if not made_up(whisper, free, h.text))
        return ending_doubted([first, *said], language)

    @cached_property
    def _plain_prompt(self) -> str:
        return prompt_for(self._spoken.plain)


def _levelled(samples: Floats) -> Floats:
    levelled: Floats = samples - samples.mean()
    levelled *= PEAK / np.abs(levelled).max()
    return levelled


def whisper_files(bundle: Path | None = None) -> list[Path]:
    return fetch(WHISPER, bundle, "choose sphinx for speech")


@cache
def load_whisper(bundle: Path | None = None) -> Whisper:
    """Shared by every model of a process."""
    from deixis.recognition.speech.whisper import Whisper

    return Whisper(*map(str, whisper_files(bundle)))
