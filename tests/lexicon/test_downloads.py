"""Damaged copies of the real pretrained files, in a cache or a bundle of the test's own."""

import hashlib
import io
import os
import shutil
import subprocess
import sys

import httpx
import pytest
import soundfile
from browser import serving
from service import PATIENCE
from voice import spoken

import deixis
from deixis.lexicon import checksums
from deixis.lexicon.downloads import FILES, Pretrained, fetch
from deixis.lexicon.language import load_language
from deixis.recognition.speech.recogniser import WHISPER, whisper_files
from deixis.server.app import create_app

WEIGHTS, TOKENIZER = FILES
PROJECT = "intents:\n  light: [turn off the light]\n  music: [play some music]"


@pytest.fixture(autouse=True)
def notes(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "notes"))
    yield tmp_path / "notes"
    shutil.rmtree(tmp_path)  # pytest would keep the copies


@pytest.fixture
def bundle(learned, tmp_path):
    learned(PROJECT).bundle(tmp_path / "bundle")
    return tmp_path / "bundle"


def zeroed(path):
    """Its size and its time of writing stay as they were."""
    status = path.stat()
    with path.open("r+b") as file:
        file.seek(status.st_size // 2)
        file.write(bytes(100_000))
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))


def truncated(path):
    os.truncate(path, 1000)


@pytest.mark.parametrize(("name", "damage"), [(WEIGHTS, zeroed), (TOKENIZER, truncated)])
def test_damage_to_a_file_that_was_sound_is_an_error(bundle, name, damage):
    model = deixis.load(bundle)
    model.check_downloads()
    damage(WHISPER.folder(bundle) / name)
    with pytest.raises(deixis.DeixisError, match=rf"{name} of .* is damaged.*`deixis bundle`"):
        model.interpret({"inputs": {"speech": deixis.Audio(spoken("Play some music."))}})
    with pytest.raises(deixis.DeixisError, match="is damaged"):
        model.bundle(bundle.with_name("copy"))


def test_learning_stops_at_a_damaged_encoder_and_says_how_to_fetch_it(tmp_path):
    choice = load_language("fr").encoder
    name = f"models--{choice.repository.replace('/', '--')}"
    folder = tmp_path / "hub" / name / "snapshots" / choice.revision
    folder.mkdir(parents=True)
    weights, tokenizer = fetch(Pretrained(choice.repository, choice.revision), None, "")
    with weights.open("rb") as file:
        (folder / WEIGHTS).write_bytes(file.read(100_000))
    shutil.copyfile(tokenizer, folder / TOKENIZER)
    (tmp_path / "p.yaml").write_text("language: fr\nintents:\n  stop: [halte]\n  go: [avance]")
    done = subprocess.run(
        [sys.executable, "-m", "deixis", "learn", "p.yaml", "-o", "m.deixis"],
        env=os.environ | {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path / "hub")},
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 2
    assert f"hf download {choice.repository} {WEIGHTS} --revision {choice.revision}" in done.stderr
    assert "Traceback" not in done.stderr
    assert not (tmp_path / "m.deixis").exists()


def test_health_follows_damage_and_its_repair(bundle):
    path = WHISPER.folder(bundle) / WEIGHTS
    with (
        serving(create_app(bundle)) as url,
        httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False) as http,
    ):
        zeroed(path)
        health = http.get("/health")
        assert (health.status_code, health.json()["status"]) == (503, "damaged")
        assert str(bundle) not in health.text
        sound = wav(spoken("Play some music."))
        heard = http.post("/interpret", content=sound, headers={"Content-Type": "audio/wav"})
        assert (heard.status_code, heard.json()["error"]) == (503, health.json()["error"])
        shutil.copyfile(whisper_files()[0], path)
        assert http.get("/health").json()["status"] == "ok"


def wav(samples):
    file = io.BytesIO()
    soundfile.write(file, samples, 16_000, format="WAV")
    return file.getvalue()


def test_a_later_process_does_not_read_an_unchanged_file(tmp_path, monkeypatch):
    (tmp_path / "file").write_bytes(b"weights")
    first = checksums.checksum(tmp_path / "file")
    checksums._checksum.cache_clear()
    monkeypatch.setattr(hashlib, "file_digest", None)
    assert checksums.checksum(tmp_path / "file") == first == hashlib.sha256(b"weights").hexdigest()


def test_a_file_is_checked_where_no_note_can_be_kept(tmp_path, notes):
    notes.write_text("no folder")
    assert checksums.checksum(notes) == hashlib.sha256(b"no folder").hexdigest()


def test_every_download_has_its_checksums():
    revisions = {WHISPER.revision, *(load_language(code).encoder.revision for code in ("fr", "de"))}
    assert all(set(checksums.KNOWN[revision]) == set(FILES) for revision in revisions)
