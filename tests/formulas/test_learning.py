"""Adapting to examples, corrections and phrasings; the model file; the command."""

import json
import zipfile

import pytest
from formulas.inking import line, written

from deixis.cli.main import main
from deixis.data.errors import InputError, ModelError
from deixis.formats.inkml import write_inkml
from deixis.formulas import FormulaModel, learn
from deixis.formulas.ink.glyphs import stroke_font


def said(words, latex):
    return {"inputs": {"speech": words}, "latex": latex}


def test_examples_change_which_scope_is_preferred():
    model = learn(
        [said(f"{a} plus {b} over 2", rf"\frac{{{a}+{b}}}{{2}}") for a, b in ("xy", "uv")]
    )
    assert model.interpret("a plus b over c").formula.latex == r"\frac{a + b}{c}"


def test_a_new_word_is_learned_from_one_example():
    model = learn(said("x atop y", r"\frac{x}{y}"))
    assert model.interpret("2 atop n").formula.latex == r"\frac{2}{n}"


def test_own_phrasings():
    model = learn(rules='Factor -> "the reciprocal of" bottom+=Operand => fraction(top=["1"])')
    assert model.interpret("2 plus the reciprocal of x").formula.latex == r"2 + \frac{1}{x}"
    with pytest.raises(InputError, match="no rule defines Nothing"):
        learn(rules='Over -> "atop" Nothing')


def test_corrections_teach_a_way_of_writing_and_survive_the_file(tmp_path):
    own = {"k": stroke_font()["β"][:1]}  # somebody whose k looks like a beta
    corrections = [
        line(written(latex, seed, own).ink) | {"latex": latex}
        for seed, latex in enumerate(["k + 2", "3k = 7", "y = k - 4"])
    ]
    model, test = learn(corrections), line(written("2k + 3", 9, own).ink)
    assert FormulaModel.installed().interpret(test).formula.latex != "2k + 3"
    model.save(tmp_path / "a")
    loaded = FormulaModel.load(tmp_path / "a")
    loaded.save(tmp_path / "b")
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
    assert loaded.interpret(test) == model.interpret(test)
    assert loaded.interpret(test).formula.latex == "2k + 3"
    assert loaded.interpret(line(written("y = 2x + 3").ink)).formula.latex == "y = 2x + 3"


def test_a_damaged_or_newer_model_is_refused(tmp_path):
    path = tmp_path / "model"
    path.write_bytes(b"not a model")
    with pytest.raises(ModelError, match="not a formula model"):
        FormulaModel.load(path)
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("formulas.json", '{"format": 99}')
    with pytest.raises(ModelError, match="format 99"):
        FormulaModel.load(path)


def jsonl(path, *lines):
    path.write_text("".join(f"{json.dumps(own)}\n" for own in lines))
    return str(path)


def test_the_command_answers_every_line(tmp_path, capsys):
    ink = written("y = 2x + 3").ink
    (tmp_path / "a.inkml").write_bytes(write_inkml(ink))
    path = jsonl(
        tmp_path / "in.jsonl",
        {"id": 1, "inputs": {"speech": "x squared"}},
        {"id": 2, "strokes": ink},
        {"id": 3, "inputs": {"handwriting": {"ink": "a.inkml"}}},
        {"id": 4, "inputs": {"speech": "good morning"}},
        {"id": 5, "strokes": "none"},
        {"id": 6, "formula": "x", "inputs": {"speech": "cube this", "gesture": [{"entity": "0"}]}},
    )
    assert main(["math", "--input", path]) == 1
    results = [json.loads(own) for own in capsys.readouterr().out.splitlines()]
    expected = ["x^{2}", "y = 2x + 3", "y = 2x + 3", None, None, "x^{3}"]
    assert [(own["id"], own["latex"]) for own in results] == list(enumerate(expected, 1))
    assert [own["id"] for own in results if "error" in own] == [5]


def test_the_command_learns_and_converts(tmp_path, capsys):
    examples, model = jsonl(tmp_path / "e.jsonl", said("x atop y", r"\frac x y")), tmp_path / "m"
    assert main(["math", "--learn", examples, "-o", str(model)]) == 0
    assert main(["math", "--model", str(model), "a atop b"]) == 0
    assert main(["math", "--language", "de", "x hoch drei", "--format", "sympy"]) == 0
    assert main(["math", "--latex", "x+1", "--unit", "0", "square this"]) == 0
    assert capsys.readouterr().out.splitlines() == [r"\frac{a}{b}", "x**3", "x^{2} + 1"]
    for wrong in ([], ["--learn", examples], ["x", "--language", "fr"], ["x", "--model", examples]):
        assert main(["math", *wrong]) == 2
