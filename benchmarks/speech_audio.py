"""Audio for the speech benchmark: recordings, noise, and synthetic speech."""

from __future__ import annotations

import hashlib
import json
import zlib
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import soundfile
from huggingface_hub import hf_hub_download

from deixis.data.arrays import Floats
from deixis.data.audio import RATE
from deixis.lexicon.runtime import open_session
from deixis.recognition.speech.sampling import resampled

FRAME = 2048  # samples; the loudest frames of speech and noise set the ratio
REVISION = "787e2bde51f316fdd6727dbe37b765f37c766413"
VOICES = ("ljspeech", "john")


def read_clip(path: Path) -> Floats:
    return resampled(*soundfile.read(path, dtype="float32"))


def with_noise(speech: Floats, noise: Floats, decibels: float | None, name: str) -> Floats:
    """The name chooses the stretch of noise."""
    if decibels is None:
        return speech

    def loudest(audio: Floats) -> float:
        frames = audio[: len(audio) // FRAME * FRAME].reshape(-1, FRAME)
        return float(np.linalg.norm(frames, axis=1).max())

    start = zlib.crc32(name.encode()) % (len(noise) - len(speech) + 1)
    excerpt = noise[start : start + len(speech)]
    mixed = speech + excerpt * (loudest(speech) / loudest(excerpt) * 10 ** (-decibels / 20))
    return mixed * (0.5 / np.abs(mixed).max())


class Voices:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def say(self, text: str, turn: int) -> Floats:
        """The voices take turns."""
        from piper import SynthesisConfig

        name = VOICES[turn % len(VOICES)]
        path = self._folder / f"{name}-{hashlib.sha256(text.encode()).hexdigest()[:16]}.wav"
        if not path.exists():
            steady = SynthesisConfig(noise_scale=0, noise_w_scale=0)
            chunks = list(_voice(name).synthesize(text, steady))
            samples = np.concatenate([chunk.audio_float_array for chunk in chunks]) / 2
            soundfile.write(
                path, np.pad(resampled(samples, chunks[0].sample_rate), RATE // 2), RATE
            )
        return read_clip(path)


@cache
def _voice(name: str) -> Any:
    from piper import PiperConfig, PiperVoice

    file = f"en/en_US/{name}/medium/en_US-{name}-medium.onnx"
    model, config = (
        hf_hub_download("rhasspy/piper-voices", file + end, revision=REVISION)
        for end in ("", ".json")
    )
    settings = PiperConfig.from_dict(json.loads(Path(config).read_text("utf-8")))
    return PiperVoice(session=open_session(model), config=settings)
