import pytest

import deixis
from deixis.formats.model_file import load_model
from deixis.formats.sources import read_project

PROJECT = """
min_confidence: 0.8
intents:
  start: [start the pump]
  stop: {min_confidence: 0, examples: [stop the pump]}
  drain: {confirm: inexact, examples: [drain the tank]}
  flush: {confirm: true, examples: [flush the pipes]}
"""


def test_an_intents_declarations_beat_the_projects_and_are_stored(learned, tmp_path):
    learned(PROJECT).save(tmp_path / "a.deixis")
    intents = load_model(tmp_path / "a.deixis").schema.intents
    assert {n: (s.min_confidence, s.confirm, s.confirm_inexact) for n, s in intents.items()} == {
        "start": (0.8, False, False),
        "stop": (0, False, False),
        "drain": (0.8, False, True),
        "flush": (0.8, True, False),
    }


@pytest.mark.parametrize(
    ("other", "message"),
    [
        ("min_confidence: 0.7", "b.yaml, line 1: .*differs from that at .*a.yaml, line 2"),
        ("intents: {drain: {confirm: true}}", "b.yaml, line 1: .*differs .*a.yaml, line 6"),
        ("intents: {stop: {min_confidence: 0.1}}", "differs .*a.yaml, line 5"),
        ("intents:\n  start: {min_confidence: 80}", "line 2: .*from 0 to 1"),
        ("min_confidence: true", "line 1: .*not a number"),
        ("intents: {start: {confirm: exact}}", "line 1: .*true, false or inexact"),
    ],
)
def test_a_faulty_declaration_is_placed(other, message, tmp_path):
    (tmp_path / "a.yaml").write_text(PROJECT, "utf-8")
    (tmp_path / "b.yaml").write_text(other, "utf-8")
    with pytest.raises(deixis.InputError, match=message):
        read_project([tmp_path])


def test_files_that_agree_are_merged(tmp_path):
    (tmp_path / "a.yaml").write_text(PROJECT, "utf-8")
    other = "min_confidence: .80\nintents: {stop: {min_confidence: 0.0}}"
    (tmp_path / "b.yaml").write_text(other, "utf-8")
    assert read_project([tmp_path]).min_confidence == 0.8
