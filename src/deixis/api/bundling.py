"""Packs a model for a machine with no network."""

from __future__ import annotations

from pathlib import Path

from deixis.formats.bundle import check_unused, write_bundle
from deixis.lexicon.encoder import encoder_files, pretrained
from deixis.recognition.speech.recogniser import WHISPER, whisper_files
from deixis.understanding.knowledge import Knowledge


def bundle(knowledge: Knowledge, folder: Path) -> None:
    check_unused(folder)
    downloads = {WHISPER: whisper_files(knowledge.bundle)} if knowledge.engine != "sphinx" else {}
    if knowledge.encoder and not knowledge.encoder.shipped:
        downloads[pretrained(knowledge.encoder)] = encoder_files(
            knowledge.encoder, knowledge.bundle
        )
    write_bundle(folder, knowledge, downloads)
