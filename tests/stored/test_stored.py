"""What each released format stored must open for ever. Add a folder; never change one."""

from pathlib import Path

import pytest

import deixis
from deixis import Frame
from deixis.formats import model_file, profile_file, project
from deixis.formulas import FormulaModel, archive

FOLDERS = sorted(Path(__file__).parent.glob("format-*"))
LATE_TAP = {
    "inputs": {
        "speech": [
            {"value": "delete", "start": 0, "end": 0.4},
            {"value": "this", "start": 0.5, "end": 0.8},
        ],
        "gesture": [{"point": [10, 10], "start": 2.1, "end": 2.2}],
    },
    "context": {"entities": [{"id": "a", "position": [10, 10], "size": [8, 8]}]},
}


@pytest.fixture(params=FOLDERS, ids=lambda folder: folder.name)
def folder(request):
    return request.param


def test_the_newest_format_has_a_folder():
    newest = max(module.FORMAT for module in (archive, model_file, profile_file, project))
    assert f"format-{newest}" in [folder.name for folder in FOLDERS]


@pytest.mark.parametrize(
    ("name", "opened"), [("project.yaml", deixis.learn), ("model.deixis", deixis.load)]
)
def test_a_project_and_a_model_open_whole(folder, name, opened):
    model = opened(folder / name)
    assert model.interpret("call Siobhan").meaning == Frame("call", {"contact": "Siobhan"})
    paraphrase = model.interpret("for nine minutes set a timer")
    assert (paraphrase.meaning, paraphrase.match) == (Frame("timer", {"minutes": 9}), "similar")
    asked = model.interpret("unlock the front door")
    assert asked.meaning is None
    assert asked.question


def test_a_profile_opens_whole(folder):
    profile = deixis.Profiles(folder / "profiles").load("user")
    assert [correction.lags for correction in profile.corrections] == [(1.5,)]
    result = deixis.load(folder / "model.deixis").interpret(LATE_TAP, profile=profile)
    assert result.to_dict()["meaning"] == {"intent": "delete", "slots": {"object": {"entity": "a"}}}


def test_a_formula_model_opens_whole(folder):
    model = FormulaModel.load(folder / "model.formulas")
    assert model.interpret("a atop b").formula.latex == r"\frac{a}{b}"
