import json
import os
import subprocess
import sys

import numpy as np
import pytest
import soundfile
from voice import noisy, silence, spoken

import deixis
from deixis.cli.init import EXAMPLES
from deixis.cli.main import main

LIGHT = "Turn off the garage light."


def test_interpret_and_listen_read_a_recording(home_file, tmp_path, capsys):
    one, two = str(tmp_path / "one.wav"), str(tmp_path / "two.wav")
    soundfile.write(one, spoken(LIGHT), 16_000)
    soundfile.write(
        two, np.concatenate([spoken(LIGHT), silence(40), spoken("Call Peter.")]), 16_000
    )
    assert main(["interpret", str(home_file), "--audio", one, "--engine", "sphinx"]) == 0
    assert capsys.readouterr().out.startswith("Heard: turn off the garage light\nlight(")
    assert main(["listen", str(home_file), "--file", two, "--json"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert [json.loads(line)["meaning"]["intent"] for line in lines] == ["light", "call"]


def test_a_bundle_works_offline_with_an_empty_cache(learned, tmp_path):
    model = learned(
        "encoder: default\nintents:\n  light: [turn off the garage light, lights out]\n"
        "  music: [play some music, start the radio]"
    )
    model.save(tmp_path / "m.deixis")
    assert main(["bundle", str(tmp_path / "m.deixis"), "-o", str(tmp_path / "packed")]) == 0
    soundfile.write(tmp_path / "a.wav", noisy(spoken(LIGHT), 10), 16_000)
    lines = [{"inputs": {"speech": speech}} for speech in ({"audio": "a.wav"}, "play me the radio")]
    cache = str(tmp_path / "cache")

    def run(name):
        return subprocess.run(
            [sys.executable, "-m", "deixis", "interpret", name, "--input", "-"],
            input="".join(json.dumps(line) + "\n" for line in lines),
            env=os.environ | {"HF_HUB_OFFLINE": "1", "HF_HOME": cache, "HF_HUB_CACHE": cache},
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )

    first, second = map(json.loads, run("packed").stdout.splitlines())
    assert (first["meaning"]["intent"], second["meaning"]["intent"]) == ("light", "music")
    assert "whisper-base is not in the cache" in run("m.deixis").stderr


def test_a_small_bundle_hears_without_whisper(home, tmp_path):
    home.hearing("sphinx").bundle(tmp_path / "small")
    assert [path.name for path in (tmp_path / "small").iterdir()] == ["model.deixis"]
    audio = deixis.Audio(noisy(spoken(LIGHT), 25))
    assert deixis.load(tmp_path / "small").interpret({"inputs": {"speech": audio}}).meaning
    with pytest.raises(deixis.ModelError, match="exists already"):
        home.bundle(tmp_path / "small")


def test_check_finds_each_kind_of_trouble(tmp_path, capsys):
    (tmp_path / "en.yaml").write_text(
        "language: en\nvalues:\n  city: [東京, Zorblax, Paris]\n"
        "  item: [flour, flower, flow, cap, cat]\n"
        "intents:\n  fly: ['fly to [Paris](city)']\n  note: [write]\n  turn: [right]\n",
        "utf-8",
    )
    (tmp_path / "fr.yaml").write_text(
        "language: fr\nintents:\n  fly: [décolle]\n  turn: [à droite]", "utf-8"
    )
    assert main(["check", str(tmp_path)]) == 1
    report = capsys.readouterr().out
    for line in (
        "en: unsayable: '東京' cannot be said",
        "en: guessed: 'Zorblax' is taken to sound like Z",
        "en: same_sound: the commands 'write' and 'right'",
        "en: same_sound: the values of 'item' 'flour' and 'flower'",
        "en: similar_sound: the values of 'item' 'cap' and 'cat'",
        "fr: missing: the intent 'note' has no examples",
        "fr: missing: no example of 'fly' has the slot 'city'",
    ):
        assert line in report


def test_a_wrong_phone_is_placed(learned):
    with pytest.raises(deixis.InputError, match='line 3: "XX" is not a phone'):
        learned("pronunciations:\n  Ann: AE XX\nintents:\n  call: [call Ann]")


def test_the_music_example_has_no_faults():
    assert not [finding for finding in deixis.check([EXAMPLES / "music"]) if finding.is_fault]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "find blues albums from 1962"),
        ("fr", "trouve des albums de blues de 1962"),
        ("de", "finde Alben mit Blues von 1962"),
    ],
)
def test_the_music_example_means_the_same_in_each_language(language, text, tmp_path):
    (tmp_path / "quick.yaml").write_text("encoder: none")
    model = deixis.learn(EXAMPLES / "music", tmp_path / "quick.yaml", language=language)
    assert model.interpret(text).meaning == deixis.Frame("search", {"genre": "blues", "year": 1962})
