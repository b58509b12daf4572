"""Checks the pretrained files that a model would use, before anything needs them."""

from __future__ import annotations

from deixis.lexicon.downloads import check_present
from deixis.lexicon.encoder import pretrained
from deixis.recognition.speech.recogniser import WHISPER
from deixis.understanding.knowledge import Knowledge


def check_downloads(knowledge: Knowledge) -> None:
    if knowledge.engine != "sphinx":
        check_present(WHISPER, knowledge.bundle)
    if knowledge.encoder and not knowledge.encoder.shipped:
        check_present(pretrained(knowledge.encoder), knowledge.bundle)
