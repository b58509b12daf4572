"""Joins a model's knowledge to the speech recogniser, which is loaded only when audio comes."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, get_args

from deixis.data.audio import Audio, Engine
from deixis.data.errors import InputError
from deixis.data.utterance import SPEECH, Context, Utterance, WordGraph
from deixis.grammar.ngrams import Estimate
from deixis.lexicon.language import load_language
from deixis.understanding.knowledge import Knowledge

if TYPE_CHECKING:
    from deixis.recognition.speech.recogniser import SpeechRecogniser


class Ear:
    def __init__(
        self, knowledge: Knowledge, engine: Engine = "auto", estimate: Estimate = "interpolated"
    ) -> None:
        if engine not in get_args(Engine):
            fix = f"Choose one of {', '.join(get_args(Engine))}"
            raise InputError(f"there is no speech engine {engine!r}", fix)
        if engine == "sphinx" and knowledge.language != "en":
            raise InputError("pocketsphinx hears only English", "Choose whisper or auto for speech")
        self._knowledge, self.engine, self._estimate = knowledge, engine, estimate

    @cached_property
    def recogniser(self) -> SpeechRecogniser:
        from deixis.recognition.speech.language_model import SpokenLanguage
        from deixis.recognition.speech.recogniser import SpeechRecogniser

        known = self._knowledge
        said = [(one.slot, one.text) for one in known.said if one.mod == SPEECH]
        language = load_language(known.language)
        spoken = SpokenLanguage(
            known.grammar, known.schema, known.catalogue, said, language, self._estimate
        )
        return SpeechRecogniser(spoken, known.pronunciations, self.engine, known.bundle)

    def hear(self, audio: Audio, context: Context) -> WordGraph:
        return self.recogniser.recognise(audio, context)

    def transcribed(self, utterance: Utterance) -> Utterance:
        """With a word graph in place of any audio."""
        heard = {
            mod: self.hear(stream, utterance.context)
            for mod, stream in utterance.inputs.items()
            if isinstance(stream, Audio)
        }
        return replace(utterance, inputs={**utterance.inputs, **heard}) if heard else utterance
