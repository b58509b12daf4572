import json
from pathlib import Path

import pytest

from deixis.data.errors import InputError, Place
from deixis.data.meaning import Frame
from deixis.data.utterance import ListValue, WordGraph
from deixis.formats.sources import read_project

STOP = {"inputs": {"speech": "stop"}, "meaning": {"intent": "stop"}}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("app").mkdir()


def write(name, text, encoding="utf-8"):
    Path(name).write_text(text, encoding=encoding)


def test_a_folder_is_read_in_order_without_its_hidden_files():
    write("app/b.YML", "intents: {go: [go]}")
    write("app/a.jsonl", "\n" + json.dumps(STOP))
    write("app/.draft.yaml", "[")
    write("app/notes.txt", "[")
    project = read_project(["./app", STOP])
    places = [Place("./app/a.jsonl", 2), Place("./app/b.YML", 1), Place("example 1")]
    assert [example.place for example in project.examples] == places
    assert (project.language, project.encoder) == ("en", True)


def test_each_language_gets_what_is_shared():
    write("app/all.yaml", "intents: {dial: {confirm: true, slots: {n: text}}}")
    write("app/en.yaml", "language: EN\nintents: {dial: [dial]}")
    write("app/fr.yaml", "language: fr\nintents: {dial: [{speech: compose, slots: {n: 5}}]}")
    project = read_project(["app"], language="fr-CA")
    assert [example.meaning for example in project.examples] == [Frame("dial", {"n": "5"})]
    assert (project.language, project.intents["dial"].confirm) == ("fr", True)
    with pytest.raises(InputError, match=r"several languages.*from: en, fr"):
        read_project(["app"])
    with pytest.raises(InputError, match='no file of the project has "language: de"'):
        read_project(["app"], language="de")


def test_examples_with_no_language_take_the_one_asked_for():
    assert read_project([STOP], language="de").language == "de"


def test_lists_are_merged():
    write("a.yaml", "values: {s: [a, {value: b, names: [bee]}]}")
    values = {"s": [{"value": "b", "names": ["be", "bee"]}, "c"]}
    write("values.json", json.dumps(values))
    merged = {"s": (ListValue("a"), ListValue("b", ("bee", "be")), ListValue("c"))}
    assert read_project(["a.yaml", STOP], values).values == merged
    assert read_project(["a.yaml", STOP], Path("values.json")).values == merged


def test_conflicting_declarations_name_both_places():
    write("a.yaml", "intents:\n  stop: {slots: {n: {min: 1}}}")
    write("b.yaml", "intents:\n  stop:\n    slots: {n: {min: 1, max: 3}}")
    write("c.yaml", "intents:\n  stop:\n    slots: {n: {min: 2}}")
    slot = read_project(["a.yaml", "b.yaml", STOP]).intents["stop"].slots["n"]
    assert (slot.minimum, slot.maximum) == (1, 3)
    with pytest.raises(InputError, match=r'^c\.yaml, line 3: "min" .* a\.yaml, line 2'):
        read_project(["a.yaml", "c.yaml", STOP])


def test_an_author_may_name_a_file_outside_the_folder():
    write("a.slf", "J=0 S=0 E=1 W=stop")
    write("app/a.jsonl", json.dumps(STOP | {"inputs": {"speech": {"lattice": "../a.slf"}}}))
    assert isinstance(read_project(["app"]).examples[0].utterance.inputs["speech"], WordGraph)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "latin-1"])
@pytest.mark.parametrize("name", ["a.yaml", "a.jsonl"])
def test_other_encodings_are_refused(name, encoding):
    write(name, '"café"\n', encoding)
    with pytest.raises(InputError, match=r"line 1: the text is not UTF-8\. Save it as UTF-8"):
        read_project([name])


@pytest.mark.parametrize(
    ("sources", "message"),
    [
        (["gone.yaml"], "^gone.yaml: there is no such file"),
        (["app"], "^app: the folder has no"),
        (["a.csv"], "^a.csv: this kind of file"),
        (["empty.jsonl"], "^empty.jsonl: there are no examples"),
        ([], "no examples"),
        ([STOP | {"meaning": None}], "no examples of any command"),
        ([STOP, {"inputs": {}}], "^example 2: inputs has no stream"),
        ([STOP | {"inputs": {"speech": " "}}], "a meaning but no words"),
        ([5], "^example 1: the input is a number"),
    ],
)
def test_unusable_sources(sources, message):
    write("a.csv", "")
    write("empty.jsonl", "")
    with pytest.raises(InputError, match=message):
        read_project(sources)
