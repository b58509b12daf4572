import base64
import subprocess
import sys
from datetime import UTC, datetime

import pytest

from deixis.data import limits
from deixis.data.errors import InputError
from deixis.data.meaning import Frame
from deixis.data.utterance import (
    Alternative,
    Context,
    Element,
    Entity,
    Link,
    ListValue,
    NBest,
    Pending,
    Utterance,
    WordGraph,
)
from deixis.formats.utterances import read_utterance

LATTICE = "J=0 S=0 E=1 W=stop\n"
GRAPH = WordGraph((Link(0, 1, "stop"),))


def stream(data, *args, **options):
    return read_utterance({"inputs": {"gesture": data}}, *args, **options).inputs["gesture"]


def context(data):
    return read_utterance({"inputs": {"speech": "go"}, "context": data}).context


def test_a_string_is_speech():
    expected = Utterance({"speech": (Element("call Ann"),)})
    assert read_utterance("call Ann") == expected
    assert read_utterance({"inputs": {"speech": "call Ann", "pen": None}}) == expected


def test_meaning_and_unknown_top_level_keys_are_not_read():
    data = {"id": 4, "user": "ann", "inputs": {"speech": "go"}, "meaning": 1, "note": object()}
    assert read_utterance(data) == Utterance({"speech": (Element("go"),)}, id=4, user="ann")


def test_elements():
    full = {"value": "tap", "start": 1, "end": 1.5, "confidence": 0.9, "role": "verb"}
    full |= {"coop": "redundant", "alternatives": [{"value": "top", "confidence": 0.1}]}
    assert stream([full, "twice", {"value": 2}]) == (
        Element("tap", 1.0, 1.5, 0.9, (Alternative("top", 0.1),), "verb", "redundant"),
        Element("twice"),
        Element("2"),
    )


def test_nbest():
    hypotheses = (Alternative("go", 0.6), Alternative("no"))
    assert stream({"nbest": [{"value": "go", "confidence": 0.6}, "no"]}) == NBest(hypotheses)
    assert stream({"nbest": []}) == ()


def test_a_lattice_comes_as_bytes_or_from_a_file(tmp_path):
    (tmp_path / "a.slf").write_text(LATTICE)
    assert stream({"lattice": "a.slf"}, tmp_path) == GRAPH
    assert stream({"lattice": {"base64": base64.b64encode(LATTICE.encode()).decode()}}) == GRAPH


def test_files_are_opened_only_within_base_dir(tmp_path):
    inner, outside = tmp_path / "inner", tmp_path / "a.slf"
    inner.mkdir()
    outside.write_text(LATTICE)
    (inner / "link.slf").symlink_to(outside)
    with pytest.raises(InputError, match="no file may be opened"):
        stream({"lattice": str(outside)})
    for name in ("../a.slf", str(outside), "link.slf", "../missing.slf"):
        with pytest.raises(InputError, match="outside base_dir"):
            stream({"lattice": name}, inner)
    assert stream({"lattice": "../a.slf"}, inner, confined=False) == GRAPH


def test_a_bad_lattice_names_its_own_line(tmp_path):
    (tmp_path / "a.slf").write_text("VERSION=1.0\nJ=0 S=0\n")
    with pytest.raises(InputError, match=r"a\.slf, line 2: E= is missing"):
        stream({"lattice": "a.slf"}, tmp_path)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ([{"value": "a", "strat": 1}], r'^inputs.gesture\[0\].strat .* Write "start"'),
        ([{"start": 1}], "value is missing"),
        ([{"value": True}], "is true, not a string"),
        ([{"value": "a", "start": True}], "not a number"),
        ([{"value": "a", "start": float("inf")}], "not a finite number"),
        ([{"value": "a", "start": 2, "end": 1}], "before the start"),
        ([{"value": "a", "confidence": 80}], "from 0 to 1"),
        ([{"value": "a", "role": "nuon"}], 'Write "noun"'),
        ({"value": "a"}, "Put it in a list"),
        ({"n_best": []}, 'Write "nbest"'),
        ({"nbest": ["a"] * (limits.MAX_ALTERNATIVES + 1)}, "at most 200"),
        ({"lattice": {"base64": "!"}}, "not base64"),
        pytest.param("a" * (limits.MAX_CHARACTERS + 1), "at most 10,000", id="long"),
        (None, "no stream"),
    ],
)
def test_a_malformed_stream_is_refused(data, message):
    with pytest.raises(InputError, match=message):
        stream(data)


def test_too_many_streams():
    with pytest.raises(InputError, match="at most 8"):
        read_utterance({"inputs": {f"m{n}": "a" for n in range(9)}})


def test_a_whole_context():
    cup = {"id": "e7", "type": "cup", "names": ["mug"], "attributes": {"colour": "red"}}
    data = {
        "entities": [cup | {"position": [1, 2], "size": [3, 4], "salience": 0.8}],
        "values": {"contact": ["Ann"]},
        "history": [None, {"intent": "stop"}],
        "now": "2025-03-09T14:30:00Z",
        "allowed": [],
        "expected": ["go"],
        "pending": {"kind": "value", "meanings": [{"intent": "go"}], "slot": "to", "expires": 9},
    }
    assert context(data) == Context(
        (Entity("e7", "cup", ("mug",), {"colour": "red"}, (1, 2), (3, 4), (), 0.8),),
        {"contact": (ListValue("Ann"),)},
        (Frame("stop"),),
        datetime(2025, 3, 9, 14, 30, tzinfo=UTC),
        (),
        ("go",),
        Pending("value", (Frame("go"),), "to", 9),
    )


@pytest.mark.parametrize("data", [None, {}, {"pending": {}}, {"pending": None, "allowed": None}])
def test_an_empty_context(data):
    assert context(data) == Context()


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"entites": []}, 'Write "entities"'),
        ({"entities": [{"id": "a"}, {"id": "a"}]}, r'entities\[1\].id repeats "a"'),
        ({"entities": [{"id": 7}]}, "Put the id in quotes"),
        ({"entities": [{"id": "a", "position": [1, float("nan")]}]}, "not a finite number"),
        ({"entities": [{"id": "a", "size": [-1, 1]}]}, "negative"),
        ({"entities": [{"id": "a", "polygon": [[0, 0], [1, 1]]}]}, "too few corners"),
        ({"now": "tomorrow"}, "ISO"),
        ({"pending": {"kind": "value", "meanings": [{"intent": "go"}]}}, "slot is missing"),
    ],
)
def test_a_malformed_context_is_refused(data, message):
    with pytest.raises(InputError, match=message):
        context(data)


def test_reading_an_utterance_loads_no_heavy_library():
    code = "import sys, deixis.formats.jsonl; print({'yaml', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
