"""Reads speech and ink with no grammar to steer by, as a new example has to be read."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from deixis.data.audio import RATE, Audio
from deixis.data.ink import Ink
from deixis.data.project import Project
from deixis.data.utterance import HANDWRITING, Element
from deixis.lexicon.catalogue import list_entries
from deixis.recognition.protocol import Uses
from deixis.recognition.shape_names import shape_names
from deixis.understanding.knowledge import Knowledge

WINDOW = 30.0  # seconds; in a shorter one, Whisper with nothing to steer it repeats itself
PEAK = 0.5
TOKENS_A_SECOND, SPARE_TOKENS = 8, 8
PROMPTED_NAMES = 30


def read_ink(
    mod: str, ink: Ink, project: Project, knowledge: Knowledge | None = None
) -> list[Element]:
    """Handwriting as words, and any other stream as shapes. An unreadable group has no value."""
    from deixis.recognition.pen import Pen

    written = mod == HANDWRITING
    built_in = {label: names[0] for label, names in shape_names(project.language).items()}
    pen = Pen(knowledge.shapes if knowledge else (), built_in)
    uses = Uses(not written, False, _names(project, knowledge) if written else None)
    return list(pen.read(Element(strokes=ink), uses, None, None))


def transcribe(audio: Audio, project: Project, knowledge: Knowledge | None = None) -> list[Element]:
    """A timed element for each word, by Whisper, which is told only how known names are spelled."""
    from deixis.recognition.speech.activity import find_speech
    from deixis.recognition.speech.recogniser import load_whisper
    from deixis.recognition.speech.sampling import mono, resampled
    from deixis.recognition.speech.whisper import Transcripts
    from deixis.recognition.speech.word_times import timed_words

    samples = resampled(mono(audio), audio.rate)
    if (speech := find_speech(samples)) is None:
        return []
    samples = samples[speech.start : speech.stop][: round(WINDOW * RATE)]
    samples = samples * (PEAK / np.abs(samples).max())
    whisper, seconds = load_whisper(), len(samples) / RATE
    prompt = ", ".join(name[:40] for name in _names(project, knowledge)[:PROMPTED_NAMES])[:300]
    opening = whisper.opening(project.language, prompt and f"{prompt}.")
    tree = Transcripts(whisper, whisper.encode(samples, WINDOW), opening)
    node, tokens = tree.root, list[int]()
    while len(tokens) < TOKENS_A_SECOND * seconds + SPARE_TOKENS:
        if (token := int(tree.next_tokens([node])[0, : whisper.end + 1].argmax())) == whisper.end:
            break
        tokens.append(token)
        node = tree.grow([node], [token])[0]
    origin = audio.start + speech.start / RATE
    return [
        Element(text, origin + word.start, origin + word.end)
        for word in timed_words(whisper, tokens, tree.attention(node), seconds)
        if (text := word.text.strip(".,!?"))
    ]


def _names(project: Project, knowledge: Knowledge | None) -> Sequence[str]:
    entries = knowledge.catalogue if knowledge else list_entries(project.values)
    return list(dict.fromkeys(entry.name for entry in entries))
