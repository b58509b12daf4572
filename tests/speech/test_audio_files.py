import base64
import io
import sys
import tracemalloc

import av
import numpy as np
import pytest
import soundfile
from scipy.signal import resample_poly
from voice import spoken

from deixis import Audio, DeixisError, Frame, InputError

GARAGE_OFF = Frame("light", {"state": "off", "room": "garage"})


def clip(rate, channels=1):
    samples = resample_poly(spoken("Turn off the garage light."), rate, 16_000)
    return np.tile(samples[:, None], channels).astype(np.float32)


def encoded(rate, channels, kind, subtype):
    file = io.BytesIO()
    if kind in ("webm", "mp4"):
        with av.open(file, "w", format=kind) as container:
            stream = container.add_stream(subtype, rate, layout="stereo")
            frame = av.AudioFrame.from_ndarray(clip(rate, 2).reshape(1, -1), "flt", "stereo")
            frame.sample_rate = rate
            container.mux([*stream.encode(frame), *stream.encode()])
    else:
        soundfile.write(file, clip(rate, channels), rate, subtype, format=kind)
    return file.getvalue()


def heard(model, base_dir=None, **stream):
    return model.interpret({"inputs": {"speech": stream}}, base_dir=base_dir)


@pytest.mark.parametrize(
    "form",
    [
        (16_000, 1, "WAV", "PCM_16"),
        (44_100, 2, "WAV", "PCM_24"),
        (48_000, 1, "WAV", "FLOAT"),
        (8000, 1, "WAV", "ULAW"),
        (22_050, 6, "FLAC", "PCM_16"),
        (44_100, 2, "OGG", "VORBIS"),
        (48_000, 1, "OGG", "OPUS"),
        (44_100, 2, "MP3", None),
        (48_000, 2, "webm", "libopus"),
        (48_000, 2, "mp4", "aac"),
    ],
    ids=str,
)
def test_every_form_of_a_clip_has_one_meaning(home, form):
    text = base64.b64encode(encoded(*form)).decode()
    assert heard(home, audio={"base64": text}).meaning == GARAGE_OFF


def test_arrays_of_integers_and_floats(home):
    assert heard(home, audio=(clip(44_100, 2) * 32_767).astype(np.int16), rate=44_100).meaning
    assert heard(home, audio=clip(16_000)[:, 0].tolist(), rate=16_000).meaning == GARAGE_OFF


@pytest.mark.parametrize(
    ("audio", "message"),
    [
        (Audio(np.zeros((2, 16_000))), "16000 channels.*a row for each instant"),
        (Audio([0.0, float("nan")]), "not finite"),
        (Audio(["a"]), "not an array"),
        (Audio([0.0], 16), "rate of 16"),
        (Audio(np.zeros(31 * 16_000)), "longer than 30 seconds"),
    ],
)
def test_a_bad_array_is_named(home, audio, message):
    with pytest.raises(InputError, match=message):
        home.interpret({"inputs": {"speech": audio}})


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (b"RIFF" + bytes(range(256)), "damaged"),
        (b"\x1aE\xdf\xa3" + bytes(range(256)), "damaged"),
        (b"#EXTM3U\nother.wav\n", "no sound file"),
    ],
)
def test_a_bad_file_is_named(home, content, message):
    with pytest.raises(InputError, match=f"inputs.speech.audio.*{message}"):
        heard(home, audio=content)


def test_an_hour_is_refused_in_little_memory(home, tmp_path):
    with soundfile.SoundFile(tmp_path / "hour.flac", "w", 8000, 1) as file:
        for _ in range(60):
            file.write(np.zeros(60 * 8000, np.int16))
    tracemalloc.start()
    with pytest.raises(InputError, match="longer than 30 seconds"):
        heard(home, tmp_path, audio="hour.flac")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 10 * 2**20


def test_a_file_is_opened_only_within_base_dir(home, tmp_path):
    (tmp_path / "a.wav").write_bytes(encoded(16_000, 1, "WAV", None))
    assert heard(home, tmp_path, audio="a.wav").meaning == GARAGE_OFF
    with pytest.raises(InputError, match="no file may be opened"):
        heard(home, audio=str(tmp_path / "a.wav"))


def test_a_missing_extra_names_the_command(home, monkeypatch):
    monkeypatch.setitem(sys.modules, "soundfile", None)
    with pytest.raises(DeixisError, match=r'pip install "deixis\[speech\]"'):
        heard(home, audio=b"RIFF")
