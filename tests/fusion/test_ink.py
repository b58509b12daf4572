"""Shapes and handwriting, drawn by program, through the whole interpreter."""

import base64

import pen
import pytest
from scenes import result_of, said, spoken, tap

import deixis


def drawn(shape, at=(600, 600), **more):
    return {"strokes": pen.as_json(pen.draw(shape, at, **more))}


def written(text, at=(600, 800)):
    return {"strokes": pen.as_json(pen.write(text, at))}


@pytest.mark.parametrize("shape", ["rectangle", "rhombus", "circle", "triangle"])
def test_built_in_shapes_fill_a_slot_that_was_taught_their_names(board, shape):
    assert said(board, "add this", sketch=[drawn(shape)]) == f"add(shape='{shape}')"


def test_a_scribble_is_no_shape(board):
    assert (
        said(board, "add this", sketch=[{"strokes": pen.as_json(pen.scribble((600, 600)))}])
        == "missing_value"
    )


def test_speech_settles_a_shape_and_the_value_appears_once(board):
    doubtful = {
        "value": "rectangle",
        "confidence": 0.6,
        "alternatives": [{"value": "rhombus", "confidence": 0.3}],
    }
    assert said(board, "add the rhombus", sketch=[doubtful]) == "add(shape='rhombus')"
    assert said(board, "add the rhombus", sketch="rectangle") == "add(shape='rhombus')"
    assert said(board, "add this", sketch=[doubtful]) == "add(shape='rectangle')"


def test_a_shape_settles_speech(board):
    heard = {
        "nbest": [
            {"value": "add the circle", "confidence": 0.5},
            {"value": "add the rhombus", "confidence": 0.4},
        ]
    }
    assert said(board, heard, sketch=[drawn("rhombus")]) == "add(shape='rhombus')"


def test_a_shape_that_contradicts_speech_gives_no_meaning(board):
    assert result_of(board, "add the rhombus", sketch=[drawn("star")]).meaning is None


def test_known_handwriting_is_read_and_a_new_word_is_confirmed(board):
    got = said(
        board,
        "add this called this",
        sketch=[drawn("rectangle")],
        handwriting=[written("lecture hall")],
    )
    assert got == "add(shape='rectangle', name='Lecture Hall')"
    asked = result_of(
        board, "caption this", gesture=[tap(100, 100)], handwriting=[written("garden")]
    )
    assert (asked.meaning, asked.reason.code) == (None, "needs_confirmation")
    assert asked.partial.slots["text"].lower() == "garden"


def test_the_context_lends_words_to_handwriting(board):
    context = {"values": {"text": ["Garden"]}}
    got = said(
        board, "caption this", context, gesture=[tap(100, 100)], handwriting=[written("garden")]
    )
    assert got == "caption(object=<mug1>, text='Garden')"


def test_one_pen_stream_is_sorted_into_shapes_words_and_taps(board):
    strokes = [*pen.draw("rectangle", (600, 600)), *pen.write("student", (600, 800))]
    each = [{"strokes": pen.as_json([stroke])} for stroke in strokes]
    wanted = "add(shape='rectangle', name='Student')"
    assert said(board, "add this called this", pen=each) == wanted
    inkml = base64.b64encode(deixis.write_inkml(tuple(strokes))).decode()
    assert said(board, "add this called this", pen={"ink": {"base64": inkml}}) == wanted
    mixed = [{"strokes": [[[100, 100]]]}, written("exit")]
    assert said(board, "caption this", pen=mixed) == "caption(object=<mug1>, text='exit')"


def test_a_circle_is_a_shape_or_a_loop_as_the_words_need(board):
    circle = [drawn("circle", (50, 50))]
    assert said(board, "add this", pen=circle) == "add(shape='circle')"
    assert said(board, "remove this", pen=circle) == "remove(objects=[<mug1>])"


def teach(tmp_path, *shapes):
    (tmp_path / "p.yaml").write_text("encoder: none\nintents: {}\n")
    examples = [
        {
            "inputs": {"sketch": [drawn(shape) | {"value": value}]},
            "meaning": {"intent": "stamp", "slots": {"mark": value}},
        }
        for shape, value in shapes
    ]
    deixis.learn([tmp_path / "p.yaml", *examples]).save(tmp_path / "m.deixis")
    return deixis.load(tmp_path / "m.deixis")


def test_taught_shapes_replace_the_built_in_ones(tmp_path):
    model = teach(tmp_path, ("star", "favourite"), ("triangle", "warning"))
    assert said(model, "", sketch=[drawn("star", size=400, seed=5)]) == "stamp(mark='favourite')"
    assert said(model, "", sketch=[drawn("line")]) == "out_of_scope"


def test_a_profile_learns_a_users_shape_and_forgets_it(tmp_path):
    model = teach(tmp_path, ("star", "favourite"), ("triangle", "warning"))
    habit = {"inputs": {"sketch": [drawn("cross", seed=1)]}}
    again = {"inputs": {"sketch": [drawn("cross", seed=2)]}}
    meaning = {"intent": "stamp", "slots": {"mark": "warning"}}
    profile = model.correct(deixis.Profile("../ann"), habit, meaning)
    store = deixis.Profiles(tmp_path / "profiles")
    store.save(profile)
    stored = store.load("../ann")
    assert stored.corrections == profile.corrections
    assert model.interpret(again, profile=stored).meaning.to_dict() == meaning
    for other in (None, stored.without(1), store.load("bob")):
        assert model.interpret(again, profile=other).to_dict()["meaning"] != meaning
    store.delete("../ann")
    assert list((tmp_path / "profiles").iterdir()) == []


def test_a_profile_learns_a_users_timing(board):
    from scenes import scene

    def utterance(*gesture):
        return {
            "inputs": {"speech": spoken("remove this"), "gesture": list(gesture)},
            "context": {"entities": scene()},
        }

    profile, meaning = (
        deixis.Profile("ann"),
        {"intent": "remove", "slots": {"objects": [{"entity": "key1"}]}},
    )
    for lag in (2.4, 2.6):
        profile = board.correct(profile, utterance(tap(100, 300, lag)), meaning)
    late = utterance(tap(100, 100, 0.9), tap(100, 300, 2.5))
    assert board.interpret(late).to_dict()["meaning"] != meaning
    assert board.interpret(late, profile=profile).to_dict()["meaning"] == meaning


def test_a_damaged_profile_is_an_error_that_names_its_file(tmp_path):
    store = deixis.Profiles(tmp_path)
    store.save(deixis.Profile("ann"))
    (path,) = tmp_path.iterdir()
    path.write_text(path.read_text()[:20])
    with pytest.raises(deixis.InputError, match=path.name):
        store.load("ann")
