import io
import json

import pytest

from deixis.cli.main import main

PROJECT = """encoder: none
intents:
  call:
    - call [Ann](contact)
    - speech: call this person
      handwriting: "[John Smith](contact)"
"""


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "p.yaml").write_text(PROJECT)

    def run(*arguments):
        try:
            status = main(arguments)
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    assert run("learn", "p.yaml", "-o", "m")[:2] == (
        0,
        "call\n  contact: open text, required, by speech or handwriting\n",
    )
    return run


def test_interpret_shows_the_meaning_and_the_tree(run):
    status, out, _ = run("interpret", "m", "--handwriting", "Bo Li", "call this person")
    assert (status, out.splitlines()[0]) == (0, "call(contact='Bo Li')")
    assert 'contact = "Bo Li" (handwriting)' in out
    assert json.loads(run("interpret", "m", "call Ann", "--json")[1])["match"] == "exact"


def test_not_understanding_is_a_normal_result(run):
    status, out, _ = run("interpret", "m", "the sky is grey")
    assert status == 0 and out.startswith("No meaning (out_of_scope)")


def test_a_malformed_line_gets_an_error_and_the_others_their_answers(run, monkeypatch):
    lines = b'{"id": 1, "inputs": {"speech": "call ann"}}\n{oops\n'
    lines += b'{"id": "c", "inputs": 5}\n"call bob"\n'
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(lines)))
    status, out, _ = run("interpret", "m", "--input", "-")
    results = [json.loads(line) for line in out.splitlines()]
    assert status == 1
    assert [(r["id"], bool(r["meaning"]), "error" in r) for r in results] == [
        (1, True, False), (None, False, True), ("c", False, True), (None, True, False),
    ]  # fmt: skip
    assert "line 2" in results[1]["error"]


def test_generated_lines_evaluate_as_right_and_failures_are_listed(run, tmp_path):
    generated = run("generate", "m", "--count", "8", "--seed", "3")[1]
    assert generated == run("generate", "m", "--count", "8", "--seed", "3")[1]
    (tmp_path / "t.jsonl").write_text(
        generated + '{"inputs": {"speech": "call Ann"}, "meaning": null}\n'
    )
    report = json.loads(run("evaluate", "m", "t.jsonl", "--json")[1])
    assert (report["accuracy"], report["false_accepts"]) == (1.0, 1.0)
    assert report["confusions"] == [{"expected": None, "got": "call", "count": 1}]
    assert "t.jsonl, line 9: call Ann" in run("evaluate", "m", "t.jsonl")[1]


def test_init_never_overwrites(run, tmp_path):
    assert run("init", "app", "--example", "driver")[0] == 0
    (tmp_path / "app/project.yaml").write_text("mine")
    assert run("init", "app")[0] == 2
    assert (tmp_path / "app/project.yaml").read_text() == "mine"


def test_users_text_cannot_steer_the_terminal(run):
    assert "\x1b" not in run("interpret", "m", "call a\x1b[2Jb")[1]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.yaml", "intents:\n  x: [a\n  y: b\n", "a.yaml, line"),
        ("a.yaml", "intents: 5\n", "a.yaml, line 1"),
        ("a.yaml", "", "a.yaml"),
        ("a.yaml", "reject: [hello]\n", "a.yaml"),
        ("a.yaml", "intents:\n  x: ['?!']\n", "a.yaml, line 2"),
        ("a.yaml", "intent: {}\n", 'Write "intents"'),
        ("a.yaml", "rules: |\n  A -> B => x\n", "a.yaml, line 2"),
        ("a.jsonl", '\n{"inputs": {"speech": "x"}, "meaning": 3}\n', "a.jsonl, line 2"),
    ],
)
def test_bad_input_gets_one_message_and_leaves_the_old_model(run, tmp_path, name, content, message):
    (tmp_path / name).write_text(content)
    before = (tmp_path / "m").read_bytes()
    status, out, err = run("learn", name, "-o", "m")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err
    assert (tmp_path / "m").read_bytes() == before


@pytest.mark.parametrize(
    "arguments",
    [
        "interpret m",
        "interpret m call Ann",
        "interpret p.yaml hi",
        "interpret none hi",
        "interpret m --input none",
        "learn p.yaml -o p.yaml",
        "learn p.yaml -o none/m",
        "generate m --count -1",
        "init --example none",
        "fly",
    ],
)
def test_a_wrong_call_exits_2_with_one_line(run, arguments):
    status, out, err = run(*arguments.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
