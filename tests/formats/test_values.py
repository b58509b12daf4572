import pytest

from deixis.data.errors import InputError, Place
from deixis.data.utterance import ListValue
from deixis.formats.values import read_values, read_values_file


def test_entries_are_strings_or_values_with_names():
    data = {"size": ["small", " ", {"value": 12, "names": ["a dozen"]}, 3], "who": ["Zoë", ""]}
    assert read_values(data) == {
        "size": (ListValue("small"), ListValue(12, ("a dozen",)), ListValue(3)),
        "who": (ListValue("Zoë"),),
    }


def test_a_file_may_come_from_windows(tmp_path):
    path = tmp_path / "values.json"
    path.write_bytes('{\r\n"who": ["Zoë"]\r\n}'.encode("utf-8-sig"))
    assert read_values_file(path) == {"who": (ListValue("Zoë"),)}


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ('{\n"a": ["x"]\n"b": []}', 3, "malformed"),
        ('{\n"a": [],\n"a": []}', 3, "given twice"),
        ('{\n"a": [\nNaN]}', 3, "NaN"),
        ('{\n\t"a": "x"}', 2, "values.a is the text .* not a list"),
        ('{"a": [\n"x",\n{"value": 1, "name": []}]}', 3, r'a\[1\].name .* Write "names"'),
        ("", 1, "malformed"),
    ],
)
def test_an_error_in_a_file_has_its_line(tmp_path, text, line, message):
    path = tmp_path / "values.json"
    path.write_text(text)
    with pytest.raises(InputError, match=message) as caught:
        read_values_file(path)
    assert caught.value.place == Place(str(path), line)


def test_half_a_character_is_refused():
    with pytest.raises(InputError, match=r"values\.a\[1\] holds half of a surrogate pair"):
        read_values({"a": ["é", "\ud800"]})


def test_a_folder_is_not_a_file(tmp_path):
    with pytest.raises(InputError, match=r"folder|cannot be read"):
        read_values_file(tmp_path)
