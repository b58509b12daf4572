import io

import pytest

from deixis.data.errors import InputError, Place
from deixis.data.meaning import Frame
from deixis.formats import jsonl
from deixis.formats.jsonl import read_example, read_lines

PLACE = Place("in.jsonl", 3)


def lines(raw):
    return [(place.line, data) for place, data in read_lines(io.BytesIO(raw), "in.jsonl")]


def test_a_bom_crlf_and_blank_lines_keep_the_numbering():
    assert lines(b'\xef\xbb\xbf{"a": 1}\r\n\r\n  \n"go"') == [(1, {"a": 1}), (4, "go")]


def test_a_line_is_answered_before_the_next_is_read():
    source = io.BytesIO(b"1\n2\n")
    assert next(read_lines(source, "-")) == (Place("-", 1), 1)
    assert source.tell() == 2


@pytest.mark.parametrize(
    ("raw", "problem"),
    [
        (b'"caf\xe9"', "not UTF-8"),
        (b'{"a": 1', "malformed at column 8"),
        (b'{"a": NaN}', "NaN"),
        (b'{"a": 1, "a": 2}', "given twice"),
        pytest.param(b"[" * 200_000, "nested too deeply", id="deep"),
        pytest.param(b"1" * 5000, "too many digits", id="digits"),
    ],
)
def test_reading_goes_on_after_a_malformed_line(raw, problem):
    first, (_, error), last = lines(b"1\n" + raw + b"\n3\n")
    assert (first, last) == ((1, 1), (3, 3))
    assert problem in error.problem
    assert error.place == Place("in.jsonl", 2)


@pytest.mark.parametrize(
    ("raw", "fix"),
    [
        (b'{"a": 1,}', "trailing comma"),
        (b'{"a": 1},', "trailing comma"),
        (b"// note", "comment"),
        (b"[", "no list around them"),
        (b"{}\r{}", "ended by LF"),
    ],
)
def test_a_common_slip_is_named(raw, fix):
    [(_, error)] = lines(raw)
    assert fix in error.fix


def test_a_long_line_is_skipped_whole(monkeypatch):
    monkeypatch.setattr(jsonl, "MAX_LINE_BYTES", 8)
    (_, error), *rest = lines(b"1" * 40 + b"\n12345678\n")
    assert "is over" in error.problem
    assert rest == [(2, 12345678)]


def test_a_missing_file_raises(tmp_path):
    with pytest.raises(InputError, match=r"^gone\.jsonl: there is no such file"):
        list(read_lines(tmp_path / "gone.jsonl", "gone.jsonl"))


def test_an_example_is_not_searched_for_marks():
    example = read_example({"inputs": {"speech": "[a](b)"}, "meaning": {"intent": "x"}}, PLACE)
    assert example.utterance.inputs["speech"][0].value == "[a](b)"
    assert (example.meaning, example.marks, example.place) == (Frame("x"), (), PLACE)


def test_a_null_meaning_rejects_and_a_missing_one_is_an_error():
    assert read_example({"inputs": {"speech": "a"}, "meaning": None}, PLACE).meaning is None
    with pytest.raises(InputError, match='line 3: the example has no "meaning"'):
        read_example({"inputs": {"speech": "a"}}, PLACE)


def test_a_point_can_be_taught():
    meaning = {"intent": "move", "slots": {"to": [{"point": [1, 2]}]}}
    example = read_example({"inputs": {"speech": "a"}, "meaning": meaning}, PLACE)
    assert example.meaning.to_dict() == meaning
