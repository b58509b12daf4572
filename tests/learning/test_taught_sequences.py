"""What examples of several commands teach, and what they must not."""

import json

import pytest

import deixis


def frame(intent, **slots):
    return {"intent": intent, "slots": slots}


def several(*commands):
    return frame("@sequence", commands=list(commands))


def scene(*names):
    return {"entities": [{"id": name, "type": name} for name in names]}


@pytest.fixture
def taught(tmp_path):
    def learn(*examples, **context):
        lines = [
            {"inputs": {"speech": speech}, "meaning": meaning, "context": context}
            for speech, meaning in examples
        ]
        (tmp_path / "a.jsonl").write_text("".join(json.dumps(x) + "\n" for x in lines), "utf-8")
        (tmp_path / "project.yaml").write_text("encoder: none\nintents: {}\n", "utf-8")
        return deixis.learn([tmp_path / "project.yaml", tmp_path / "a.jsonl"])

    return learn


def parsed(model, speech, **context):
    result = model.interpret({"inputs": {"speech": speech}, "context": context}, strict=True)
    return result.to_dict()["meaning"]


def test_each_verb_stays_with_its_intent(taught):
    things = scene("shed", "gate", "pond", "rake", "hose")

    def do(verb, name):
        intent, slot = {"walk to": ("walk", "goal"), "lift": ("lift", "load")}[verb]
        return frame(intent, **{slot: {"entity": name}})

    def both(*steps):
        speech = " and ".join(f"{verb} the {name}" for verb, name in steps)
        return speech, several(*(do(*step) for step in steps))

    model = taught(
        both(("walk to", "shed"), ("lift", "rake")),
        both(("walk to", "gate"), ("walk to", "pond")),
        both(("lift", "hose"), ("walk to", "pond")),
        **things,
    )
    for first in ("walk to", "lift"):
        assert parsed(model, f"{first} the gate", **things) == do(first, "gate")
        for second in ("walk to", "lift"):
            speech, meaning = both((first, "pond"), (second, "hose"))
            assert parsed(model, speech, **things) == meaning


def test_commands_with_no_values_keep_their_order(taught):
    stop, play = frame("stop"), frame("play", song="jazz")
    model = taught(("stop everything and play jazz", several(stop, play)))
    assert str(model.interpret("stop everything", strict=True).meaning) == "stop()"
    turned = model.interpret("play jazz and stop everything", strict=True).meaning
    assert [command.intent for command in turned.commands] == ["play", "stop"]


def test_a_command_with_no_verb_of_its_own_is_no_command_elsewhere(taught):
    lamp, fan = frame("start", device="lamp"), frame("start", device="fan")
    model = taught(
        ("start the lamp and the fan", several(lamp, fan)),
        ("stop the lamp", frame("stop", device="lamp")),
    )
    assert parsed(model, "start the fan and the lamp") == several(fan, lamp)
    assert parsed(model, "the fan") is None
    assert parsed(model, "stop the lamp and the fan") != several(frame("stop", device="lamp"), fan)


def test_a_project_may_have_only_such_commands(taught):
    lamp, fan = frame("start", device="lamp"), frame("start", device="fan")
    model = taught(("start the lamp and the fan", several(lamp, fan)))
    assert parsed(model, "start the fan and the lamp") == several(fan, lamp)


def test_a_value_that_two_commands_share_is_not_implied_by_the_second(taught):
    meaning = several(frame("sweep", room="hall"), frame("air", room="hall"))
    model = taught(("sweep the hall and open the windows", meaning))
    assert parsed(model, "sweep the hall and open the windows") == meaning
    assert model.interpret("open the windows").meaning is None


def test_commands_said_out_of_order_are_not_run_as_said(taught):
    meaning = several(frame("wash", thing="cup"), frame("fill", vessel="pot"))
    model = taught(
        ("fill the pot after you wash the cup", meaning),
        ("wash the bowl", frame("wash", thing="bowl")),
    )
    assert parsed(model, "fill the pot after you wash the cup") == meaning
    assert parsed(model, "fill the pot after you wash the bowl") is None


def test_a_pronoun_before_a_determiner_is_a_value_of_its_own(taught):
    things = scene("tea", "cake")
    model = taught(
        ("pass her some tea", frame("pass", to="her", thing={"entity": "tea"})), **things
    )
    assert parsed(model, "pass some cake", **things) is None
    assert parsed(model, "pass her the cake", **things) == frame(
        "pass", to="her", thing={"entity": "cake"}
    )


def test_the_article_of_a_hedge_is_no_count(taught):
    model = taught(
        ("soup with a bit of pepper", frame("order", count=1, spice="pepper")),
        ("two soups with salt", frame("order", count=2, spice="salt")),
    )
    assert parsed(model, "soup with three bit of pepper") is None
    assert parsed(model, "soup with a bit of salt") == frame("order", count=1, spice="salt")


def test_what_a_slots_things_are_called_settles_a_tie(taught):
    rooms = ["awing", "bwing"] * 12
    things = scene("me", "tray", "awing", "bwing")

    def carry(slot, name):
        return frame("carry", load={"entity": "tray"}, **{slot: {"entity": name}})

    model = taught(
        *((f"carry the tray to the {room}", carry("goal", room)) for room in rooms),
        *((f"{verb} the tray to me", carry("person", "me")) for verb in ["carry", "haul"] * 6),
        ("haul the tray to the awing", carry("goal", "awing")),
        **things,
    )
    assert parsed(model, "carry the tray to the bwing", **scene("tray", "bwing")) == carry(
        "goal", "bwing"
    )
    assert parsed(model, "haul the tray to me", **scene("tray", "me")) == carry("person", "me")


def test_words_that_name_a_thing_of_the_scene_are_not_kept_as_text(taught):
    model = taught(
        ("wipe the mirror", frame("wipe", thing="the mirror")),
        ("wipe the desk", frame("wipe", thing={"entity": "desk"})),
        **scene("desk"),
    )
    assert parsed(model, "wipe the mirror") == frame("wipe", thing="the mirror")
    found = model.interpret(
        {"inputs": {"speech": "please wipe the mirror"}, "context": scene("mirror")}
    )
    assert found.to_dict()["meaning"] == frame("wipe", thing={"entity": "mirror"})
