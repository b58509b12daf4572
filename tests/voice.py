"""Synthetic audio, spoken by piper. Its random parts are switched off, so runs repeat."""

import json
from functools import cache
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from piper import PiperConfig, PiperVoice, SynthesisConfig

from deixis.data.audio import RATE
from deixis.lexicon.runtime import open_session
from deixis.recognition.speech.sampling import resampled

REVISION = "787e2bde51f316fdd6727dbe37b765f37c766413"
VOICE = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"


@cache
def _voice():
    model, config = (
        hf_hub_download("rhasspy/piper-voices", name, revision=REVISION)
        for name in (VOICE, f"{VOICE}.json")
    )
    settings = PiperConfig.from_dict(json.loads(Path(config).read_text("utf-8")))
    return PiperVoice(session=open_session(model), config=settings)


def silence(seconds):
    return np.zeros(round(seconds * RATE), np.float32)


@cache
def spoken(text):
    """16 kHz samples, with a third of a second of silence on each side."""
    chunks = list(_voice().synthesize(text, SynthesisConfig(noise_scale=0, noise_w_scale=0)))
    samples = np.concatenate([chunk.audio_float_array for chunk in chunks])
    return np.concatenate(
        [silence(0.3), resampled(samples / 2, chunks[0].sample_rate), silence(0.3)]
    )


def noisy(samples, decibels):
    """With white noise this far below the speech."""
    noise = np.random.default_rng(0).normal(0, samples.std() * 10 ** (-decibels / 20), len(samples))
    return (samples + noise).astype(np.float32)
