import pytest

from deixis.data.errors import InputError
from deixis.data.limits import MAX_DEPTH
from deixis.data.meaning import EntityRef, Frame, Point
from deixis.formats.meanings import read_meaning, read_value


def nested(depth):
    frame = {"intent": "leaf"}
    for _ in range(depth - 1):
        frame = {"intent": "node", "slots": {"child": frame}}
    return frame


def test_every_kind_of_value_is_read_and_written_back():
    slots = {"a": "x", "b": 2, "c": 0.5, "d": True, "e": {"entity": "e7"}, "f": {"point": [1, 2]}}
    data = {"intent": "all", "slots": {**slots, "g": [1, {"intent": "inner", "slots": {}}]}}
    meaning = read_meaning(data)
    assert list(meaning.slots.values()) == [
        "x", 2, 0.5, True, EntityRef("e7"), Point(1, 2), (1, Frame("inner")),
    ]  # fmt: skip
    assert meaning.to_dict() == data


def test_slots_may_be_absent_and_a_null_slot_is():
    assert read_meaning({"intent": "stop"}) == Frame("stop")
    assert read_meaning({"intent": "stop", "slots": {"when": None}}) == Frame("stop")


def test_a_sequence_keeps_its_order_and_one_command_is_no_sequence():
    def commands(*names):
        return {"intent": "@sequence", "slots": {"commands": [{"intent": n} for n in names]}}

    assert read_meaning(commands("b", "a")).commands == (Frame("b"), Frame("a"))
    assert read_meaning(commands("a")) == Frame("a")


def test_nesting_stops_at_the_limit():
    assert len(list(read_meaning(nested(MAX_DEPTH)).frames())) == MAX_DEPTH
    with pytest.raises(InputError, match="nested too deeply"):
        read_meaning(nested(MAX_DEPTH + 1))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (float("nan"), "not a finite number"),
        (10**400, "not a finite number"),
        ([[1]], r"value\[0\] is a list within a list"),
        ([None], r"value\[0\] is missing or null"),
        ({"entity": 7}, "Put the id in quotes"),
        ({"point": [1, True]}, r"point\[1\] is true, not a number"),
        ({"intent": "a", "slot": {}}, 'Write "slots"'),
        ({"intent": "go "}, "Remove the spaces"),
        ({"intent": " "}, "intent is empty"),
        ({"intent": "@sequense"}, "@sequence"),
        ({"intent": "@sequence"}, "commands of a sequence"),
        ({"intent": "@sequence", "slots": {"commands": ["a"]}}, "commands of a sequence"),
    ],
)
def test_a_malformed_value_is_refused(data, message):
    with pytest.raises(InputError, match=message):
        read_value(data)
