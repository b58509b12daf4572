"""`migrated.deixis` is what release 0.1.0 learned from `migrated.yaml`, in format 1."""

import json
import zipfile
from pathlib import Path

import pytest

import deixis

OLD = Path(__file__).with_name("migrated.deixis")
CONTEXT = {"now": "2027-03-01T05:00:00"}


@pytest.mark.parametrize(
    ("said", "meaning"),
    [
        ("suspend the music", "player(action='pause')"),
        ("with cress four rolls", "order(items=[roll(count=4, filling='cress')])"),
        ("for 8 am set an alarm", "wake(at='08:00')"),
        ("tip $5 to Ann", "tip(payee='Ann')"),
        ("track and field", "None"),
    ],
)
def test_it_answers_as_a_newly_learned_model_does(said, meaning):
    for model in (deixis.load(OLD), deixis.learn(OLD.with_suffix(".yaml"))):
        result = model.interpret({"inputs": {"speech": said}, "context": CONTEXT})
        assert str(result.meaning or result.partial) == meaning


def test_saving_keeps_the_migration(tmp_path):
    model = deixis.load(OLD)
    model.save(tmp_path / "new")
    assert json.loads(zipfile.ZipFile(tmp_path / "new").read("model.json"))["format"] == 2
    again = deixis.load(tmp_path / "new")
    assert again.grammar == model.grammar
    assert (
        again.interpret("suspend the music").meaning == model.interpret("suspend the music").meaning
    )
