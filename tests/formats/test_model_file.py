import json
import os
import random
import subprocess
import sys
import zipfile

import pytest

import deixis


@pytest.fixture
def saved(kitchen, tmp_path):
    kitchen().save(tmp_path / "m.deixis")
    return tmp_path / "m.deixis"


def rewritten(path, change):
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    members["model.json"] = json.dumps(change(json.loads(members["model.json"]))).encode()
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return path


def test_a_loaded_model_answers_and_saves_as_the_learned_one_does(kitchen, saved, tmp_path):
    loaded = deixis.load(saved)
    for speech in ("raise the heat", "show me the recipe for pad thai", "what a day"):
        assert loaded.interpret(speech).to_dict() == kitchen().interpret(speech).to_dict()
    loaded.save(tmp_path / "again.deixis")
    assert (tmp_path / "again.deixis").read_bytes() == saved.read_bytes()


@pytest.mark.parametrize("seed", range(12))
def test_a_cut_or_damaged_file_is_refused_by_name(saved, seed):
    rng, content = random.Random(seed), bytearray(saved.read_bytes())
    at = rng.randrange(len(content) - 2000)
    content[at:] = (
        b"" if seed % 2 else bytes(b ^ 255 for b in content[at : at + 200]) + content[at + 200 :]
    )
    saved.write_bytes(content)
    with pytest.raises(deixis.ModelError, match=r"m\.deixis: .*damaged"):
        deixis.load(saved)


def test_a_newer_format_says_to_upgrade(saved):
    with pytest.raises(deixis.ModelError, match=r"format 99.*Upgrade"):
        deixis.load(rewritten(saved, lambda head: {"format": 99}))


def test_a_model_cannot_name_another_download(saved):
    with pytest.raises(deixis.ModelError, match="text encoder"):
        deixis.load(rewritten(saved, lambda head: head | {"encoder": {"name": "a/b"}}))


def test_a_failed_save_leaves_nothing_behind(kitchen, tmp_path):
    (tmp_path / "taken").mkdir()
    with pytest.raises(deixis.ModelError, match="cannot be written"):
        kitchen().save(tmp_path / "taken")
    assert [path.name for path in tmp_path.iterdir()] == ["taken"]


def test_an_exact_match_needs_no_encoder_and_a_missing_one_is_an_error(kitchen, tmp_path):
    kitchen("de").save(saved := tmp_path / "m.deixis")
    script = (
        "import sys, deixis; m = deixis.load(sys.argv[1]);"
        "print(m.interpret('wiege 5 Gramm ab').meaning, 'numpy' in sys.modules);"
        "m.interpret('ich hätte gern so etwa fünf Gramm auf der Waage')"
    )
    offline = os.environ | {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path / "empty")}
    done = subprocess.run(
        [sys.executable, "-c", script, saved], capture_output=True, text=True, env=offline
    )
    assert done.stdout == "weigh(grams=5) False\n"
    assert "EncoderError" in done.stderr and "could not be downloaded" in done.stderr
