"""Sound files. libsndfile reads WAV, FLAC, Ogg and MP3; FFmpeg reads what browsers record."""

from __future__ import annotations

from collections.abc import Iterator
from typing import BinaryIO

import numpy as np

from deixis.data.audio import Audio
from deixis.data.errors import InputError
from deixis.recognition.speech.extras import require
from deixis.recognition.speech.sampling import check_size, mono

BLOCK_SECONDS = 0.1
_FIX = "Give a whole WAV, FLAC, Ogg, WebM, MP4 or MP3 file"


def read_audio(file: BinaryIO, start: float = 0.0) -> Audio:
    """One utterance. Reading stops at the limit on length, whatever the file's header claims."""
    blocks, frames = [], 0
    for block in audio_blocks(file):
        blocks.append(mono(block))
        frames += len(blocks[-1])
        check_size(frames, block.rate, 1)
    return Audio(np.concatenate(blocks), block.rate, start) if blocks else Audio((), start=start)


def audio_blocks(file: BinaryIO) -> Iterator[Audio]:
    """A file of any length, a little at a time. Each block starts where the last one ended."""
    if not file.seekable():
        raise InputError("audio cannot be read from a pipe", "Save it as a file first")
    head = file.read(8)
    file.seek(0)
    if not head:
        raise InputError("the audio file is empty", _FIX)
    # FFmpeg is told the container, since some that it could guess are lists of other files.
    container = "matroska" if head[:4] == b"\x1aE\xdf\xa3" else "mp4" if head[4:] == b"ftyp" else ""
    return _by_ffmpeg(file, container) if container else _by_libsndfile(file)


def _by_libsndfile(file: BinaryIO) -> Iterator[Audio]:
    soundfile = require("soundfile", "reading a sound file", "speech")
    try:
        with soundfile.SoundFile(file) as sound:
            rate, done = sound.samplerate, 0
            check_size(0, rate, sound.channels)
            while len(block := sound.read(round(BLOCK_SECONDS * rate), "float32")):
                yield Audio(block, rate, done / rate)
                done += len(block)
    except soundfile.SoundFileError:
        raise InputError("the audio is damaged, or is no sound file", _FIX) from None


def _by_ffmpeg(file: BinaryIO, container: str) -> Iterator[Audio]:
    av = require("av", "reading WebM and MP4", "speech")
    try:
        with av.open(file, "r", format=container, metadata_errors="ignore") as opened:
            if not opened.streams.audio:
                raise InputError("the file has no sound", _FIX)
            rate, done = opened.streams.audio[0].rate, 0
            check_size(0, rate, 1)
            mixer = av.AudioResampler("flt", "mono", rate)
            for frame in opened.decode(audio=0):
                for mixed in mixer.resample(frame):
                    yield Audio(mixed.to_ndarray()[0], rate, done / rate)
                    done += mixed.samples
    except (av.FFmpegError, ValueError, AttributeError):  # the last, for a codec that it lacks
        raise InputError("the audio is damaged, or is no sound file", _FIX) from None
