import json
from html.parser import HTMLParser
from pathlib import Path

import pytest

import deixis
from deixis.cli.main import main

MARKUP = '<img src="x"></td><script>1</script>'
PROJECT = """
encoder: none
values: {room: [hall, den, attic, porch]}
intents:
  light:
    slots: {level: {default: 5}}
    examples:
      - light the [hall](room)
      - light the [den](room)
      - light the [attic](room)
      - light the [porch](room)
      - brighten the [den](room) to [7](level)
      - Brighten the [den](room) to [7](level)
  stop: [halt]
  move: ["put [that](object:@entity) away", "move [that](object:@entity) away"]
"""


def example(words, intent):
    return {"inputs": {"speech": words}, "meaning": intent and {"intent": intent}}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("evaluate")
    for name, intents in (("old", "{go: [go], stop: [halt]}"), ("new", "{go: [go, onward]}")):
        (folder / f"{name}.yaml").write_text(f"encoder: none\nintents: {intents}", "utf-8")
        deixis.learn(folder / f"{name}.yaml").save(folder / name)
    lines = [("go", "go"), ("onward", "go"), ("halt", "stop"), (MARKUP, "<b>")]
    text = "\n".join(json.dumps(example(*line)) for line in lines)
    (folder / "test.jsonl").write_text(text, "utf-8")
    (folder / "project.yaml").write_text(PROJECT, "utf-8")
    return folder


@pytest.fixture
def evaluate(folder, monkeypatch, capsys):
    monkeypatch.chdir(folder)
    return lambda line: (main(["evaluate", "--strict", *line.split()]), *capsys.readouterr())


def test_changed_meanings_are_listed(evaluate):
    report = json.loads(evaluate("new --against old test.jsonl --json")[1])
    assert report["changes"] == [
        {"line": 2, "kind": "fixed", "old": None, "new": {"intent": "go", "slots": {}}},
        {"line": 3, "kind": "broken", "old": {"intent": "stop", "slots": {}}, "new": None},
    ]
    assert "2 meanings: 1 fixed, 1 broken" in evaluate("new test.jsonl --against old")[1]


@pytest.mark.parametrize(("least", "status"), [("0.5", 0), ("50%", 0), ("0.51", 1)])
def test_too_low_an_accuracy_fails(evaluate, least, status):
    assert evaluate(f"new test.jsonl --min-accuracy {least}")[0] == status


def test_each_example_is_judged_by_a_model_that_never_saw_it_or_its_copy(evaluate):
    report = json.loads(evaluate("project.yaml --folds 3 --json")[1])
    assert (report["lines"], report["untested"], report["accuracy"]) == (6, 3, 4 / 6)
    assert [failure["line"] for failure in report["failures"]] == [12, 13]


def test_the_curve_grows_to_the_whole(evaluate):
    report = json.loads(evaluate("project.yaml --folds 2 --curve --json --html curve.html")[1])
    sizes = [point["examples"] for point in report["curve"]]
    assert sizes == sorted(sizes) and sizes[0] < sizes[-1] == 6
    assert report["curve"][-1]["accuracy"] == report["accuracy"]
    assert Path("curve.html").read_text("utf-8").count("<circle") == 4


def test_the_page_keeps_text_as_text_and_requests_nothing(evaluate):
    evaluate("new test.jsonl --against old --html report.html")
    tags, texts, reader = {}, [], HTMLParser()
    reader.handle_starttag = lambda tag, attributes: tags.setdefault(tag, {}).update(attributes)
    reader.handle_data = texts.append
    reader.feed(Path("report.html").read_text("utf-8"))
    assert {MARKUP, "<b>", "50.0%", "broken"} <= set(texts)
    assert not {"img", "script", "link"} & set(tags)
    assert not any({"src", "href"} & set(attributes) for attributes in tags.values())


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("new", "--folds 5"),
        ("project.yaml --folds 1", "2 folds or more"),
        ("old.yaml --folds 2", "no example can be held out"),
        ("project.yaml --curve --against old", "two models"),
        ("new test.jsonl --html test.jsonl", "Name a .html file"),
    ],
)
def test_a_wrong_call_says_what_to_do(evaluate, line, message):
    status, _, error = evaluate(line)
    assert status == 2 and message in error


def test_right_asked_and_wrong_are_counted_apart(learned, tmp_path, capsys):
    model = learned("intents: {go: [go], stop: [halt], wipe: {confirm: true, examples: [wipe]}}")
    commands = [("go", "go"), ("halt", "stop"), ("wipe", "wipe"), ("halt", "go"), ("wipe", "go")]
    others = [("go", None), ("wipe", None), ("wipe", None), ("zebra", None)]
    path = tmp_path / "test.jsonl"
    path.write_text("\n".join(json.dumps(example(*line)) for line in [*commands, *others]))
    report = model.evaluate(path, strict=True).to_dict()
    figures = "exact asked wrong missed understood rejected accuracy false_accept false_ask"
    assert [report[name] for name in figures.split()] == [
        0.4, 0.2, 0.2, 0.2, 0.6, 0.4, 0.6, 0.25, 0.5,
    ]  # fmt: skip
    fates = [failure["fate"] for failure in report["failures"]]
    assert fates == ["wrong", "missed", "false_accept", "false_ask", "false_ask"]
    model.save(tmp_path / "m")
    assert main(["evaluate", "--strict", str(tmp_path / "m"), str(path)]) == 0
    printed = " ".join(capsys.readouterr().out.split())
    assert "Wrong 20.0%" in printed and "False asks 50.0%" in printed
    assert "wipe (false ask) expected no meaning got wipe()? (needs_confirmation)" in printed
