import random

import pytest
from scenes import loop, result_of, said, scene, spoken, tap

import deixis

MOVED = "move(object=<mug1>, to=(400, 250))"


def after(*entities):
    slots = {"objects": [{"entity": entity} for entity in entities]}
    return {"history": [{"intent": "remove", "slots": slots}]}


@pytest.mark.parametrize(
    "gesture",
    [
        [tap(102, 96), tap(400, 250)],
        [tap(102, 96, 0.6), tap(400, 250, 1.1)],
        [tap(400, 250, 1.1), tap(102, 96, 0.6)],
        [tap(102, 96, -3), tap(400, 250, -2)],
        [tap(300, 100, -6), tap(102, 96, 0.6), tap(400, 250, 1.1), tap(200, 100, 3.5)],
        [tap(60, 135, 0.6), tap(400, 250, 1.1)],
        [{"entity": "mug1"}, tap(400, 250)],
        [loop(100, 100, 45, 45), tap(400, 250)],
        [{"strokes": [[[100, 100], [250, 170], [400, 250]], [[370, 215], [400, 250], [355, 255]]]}],
    ],
    ids=[
        "untimed",
        "timed",
        "unordered",
        "pen-first",
        "strays",
        "near-miss",
        "hit-test",
        "loop",
        "arrow",
    ],
)
def test_put_that_there(board, gesture):
    assert said(board, spoken("put that there"), gesture=gesture) == MOVED


@pytest.mark.parametrize("scale", [0.001, 1, 1000])
def test_the_scale_of_coordinates_does_not_matter(board, scale):
    context = {"entities": scene(scale)}
    near, far = tap(62 * scale, 135 * scale), tap(600 * scale, 600 * scale)
    assert (
        said(board, "paint this blue", context, gesture=[near])
        == "paint(object=<mug1>, colour='blue')"
    )
    assert said(board, "paint this blue", context, gesture=[far]) == "missing_value"


@pytest.mark.parametrize(
    ("speech", "gesture", "wanted"),
    [
        ("remove these", [loop(200, 100, 160, 60)], "remove(objects=[<mug1>, <mug2>, <pen1>])"),
        ("remove these mugs", [loop(200, 100, 160, 60)], "remove(objects=[<mug1>, <mug2>])"),
        ("remove these two", [loop(200, 100, 160, 60)], "missing_value"),
        ("remove these two", [tap(100, 100), tap(100, 300)], "remove(objects=[<mug1>, <key1>])"),
        ("remove this", [tap(100, 100), tap(100, 300)], "ambiguous"),
        ("paint this blue", [loop(200, 100, 160, 60)], "ambiguous"),
        ("remove this", [tap(150, 100)], "ambiguous"),
        ("remove this pen", [tap(150, 100)], "remove(objects=[<pen1>])"),
        ("remove this mug", [tap(172, 100)], "remove(objects=[<mug1>])"),
        ("remove this mug", [tap(100, 300)], "ambiguous"),
        ("remove", [tap(100, 300)], "remove(objects=[<key1>])"),
        ("remove the red mug", [], "remove(objects=[<mug1>])"),
        ("remove the mugs", [], "remove(objects=[<mug1>, <mug2>])"),
        ("remove the mug", [], "ambiguous"),
        ("remove the mug", [tap(300, 100)], "remove(objects=[<mug2>])"),
        ("remove the green mug", [], "unknown_value"),
        ("remove the lamp", [], "unknown_value"),
        ("remove these mugs", [], "unknown_value"),
        ("remove this", [], "missing_value"),
        ("remove it", [], "missing_value"),
        ("link this to that", [tap(100, 100)], "missing_value"),
        ("link the key to this", [tap(200, 100)], "join(from=<key1>, to_node=<pen1>)"),
        ("please put the key over there", [tap(5, 6)], "move(object=<key1>, to=(5, 6))"),
        ("show the grid", [tap(100, 100)], "grid()"),
        (
            "paint the key red and put it there",
            [tap(5, 6)],
            "paint(object=<key1>, colour='red'), then move(object=<key1>, to=(5, 6))",
        ),
    ],
)
def test_references(board, speech, gesture, wanted):
    assert said(board, speech, gesture=gesture) == wanted


def test_taps_that_came_first_keep_their_order_between_things_of_one_kind(board):
    gesture = [tap(100, 100, -4), tap(300, 100, -2.8)]
    got = said(board, spoken("link this to that mug"), gesture=gesture)
    assert got == "join(from=<mug1>, to_node=<mug2>)"


def test_it_and_them_come_from_the_history(board):
    assert said(board, "paint it red", after("key1")) == "paint(object=<key1>, colour='red')"
    assert said(board, "remove them", after("key1", "pen1")) == "remove(objects=[<key1>, <pen1>])"
    assert said(board, "paint it red", after("key1", "pen1")) == "ambiguous"
    assert said(board, "paint it red", after("gone")) == "missing_value"


def test_salience_joins_what_is_visible_and_what_was_mentioned(board):
    assert said(board, "remove the mug", after("mug2")) == "remove(objects=[<mug2>])"
    entities = [e | {"salience": 0.9 if e["id"] == "mug1" else 0.1} for e in scene()]
    assert said(board, "remove the mug", {"entities": entities}) == "remove(objects=[<mug1>])"


def test_the_smaller_thing_on_top_is_the_one_pointed_at(board):
    mat = {"id": "mat", "polygon": [[0, 0], [500, 0], [500, 500], [0, 500]]}
    context = {"entities": [*scene(), mat]}
    assert (
        said(board, "remove this", context, gesture=[tap(100, 100)]) == "remove(objects=[<mug1>])"
    )
    assert said(board, "remove this", context, gesture=[tap(450, 450)]) == "remove(objects=[<mat>])"


def test_the_scene_settles_a_misheard_noun(board):
    heard = [
        *spoken("remove the"),
        {"value": "quay", "confidence": 0.6, "alternatives": [{"value": "key", "confidence": 0.3}]},
    ]
    assert said(board, heard) == "remove(objects=[<key1>])"


@pytest.mark.parametrize("seed", range(10))
def test_a_gaze_is_sampled_at_its_word_through_jitter_drift_and_blinks(board, seed):
    rng, track = random.Random(seed), []
    for n in range(-30, 90):
        t = n / 30
        x, y = (100, 300) if t < 0.2 else (100, 100) if t < 1.05 else (300, 100)
        blink = 0.5 < t < 0.7 or rng.random() < 0.1
        track.append(
            [None, None, t] if blink else [x + 25 + rng.gauss(0, 12), y - 25 + rng.gauss(0, 12), t]
        )
    got = said(board, spoken("link this to that"), gaze={"track": track})
    assert got == "join(from=<mug1>, to_node=<mug2>)"


def test_a_gaze_never_commands_and_yields_to_a_tap(board):
    gaze = {"track": [[100, 100, n / 10] for n in range(20)]}
    assert said(board, "", gaze=gaze) == "out_of_scope"
    assert said(board, spoken("remove"), gaze=gaze) == "missing_value"
    assert (
        said(board, spoken("remove this"), gaze=gaze, gesture=[tap(100, 300, 0.6)])
        == "remove(objects=[<key1>])"
    )


def test_a_tap_answers_a_question(board):
    where = result_of(board, "put that", gesture=[tap(100, 100)]).to_dict()["question"]
    assert where["text"] == "Where?"
    assert said(board, "", {"pending": where["pending"]}, gesture=[tap(400, 250)]) == MOVED
    which = result_of(board, "remove the mug").to_dict()["question"]
    assert which["text"] == "Do you mean red mug or blue mug?"
    context = {"pending": which["pending"]}
    assert said(board, "", context, gesture=[tap(300, 100)]) == "remove(objects=[<mug2>])"
    assert said(board, "this one", context, gesture=[tap(100, 100)]) == "remove(objects=[<mug1>])"
    assert said(board, "the blue one", context) == "remove(objects=[<mug2>])"


@pytest.mark.parametrize(
    ("speech", "gesture", "wanted"),
    [
        ("remove this", tap(100, 100, 0.6), ("complementary", "contains")),
        ("remove this", tap(100, 100, 0.85), ("complementary", "overlap")),
        ("remove this", tap(100, 100, 1.0), ("complementary", "sequential")),
        ("remove this", tap(100, 100, -2), ("complementary", "disjoint")),
        ("remove the key", tap(100, 300, 0.6), ("redundant", "contains")),
        ("remove this mug", tap(172, 100, 0.6), ("transfer", "contains")),
        ("show the grid", tap(100, 100, 0.6), ("concurrent", "contains")),
        ("remove", tap(100, 100, 0.1), ("specialised", "contains")),
    ],
)
def test_the_result_tells_how_the_modalities_cooperated(board, speech, gesture, wanted):
    assert [f[:2] for f in result_of(board, spoken(speech), gesture=[gesture]).fusions] == [wanted]


@pytest.mark.parametrize(
    "strokes",
    [[], [[]], [[[1, 1]]], [[[1, 1]] * 50], [[[n % 977, n % 13] for n in range(1_000_000)]]],
)
@pytest.mark.parametrize("modality", ["gesture", "sketch", "pen"])
def test_odd_ink_gets_a_result(board, modality, strokes):
    assert said(board, "add this", **{modality: [{"strokes": strokes}]}) == "missing_value"


@pytest.mark.parametrize(
    "stream",
    [
        [{"point": [float("nan"), 1]}],
        [{"strokes": [[[1, 2], [float("nan"), 3]]]}],
        [{"strokes": [[[1, 2], [1e300, 3]]]}],
        [{"strokes": [[1, 2]]}],
        [{"point": [1, 2], "start": 2, "end": 1}],
        {"track": [[1, 2]]},
    ],
)
def test_malformed_ink_is_an_error_that_names_its_place(board, stream):
    with pytest.raises(deixis.InputError, match=r"inputs\.gesture"):
        said(board, "remove this", gesture=stream)


def test_examples_with_real_gestures_teach_pointing(tmp_path):
    def example(speech, gesture, intent, **slots):
        inputs = {"speech": spoken(speech), "gesture": gesture}
        return {
            "inputs": inputs,
            "context": {"entities": scene()},
            "meaning": {"intent": intent, "slots": slots},
        }

    (tmp_path / "p.yaml").write_text("encoder: none\nintents: {}\n")
    mug, key = {"entity": "mug1"}, {"entity": "key1"}
    model = deixis.learn(
        tmp_path / "p.yaml",
        example(
            "here goes that",
            [tap(9, 9, 0.1), tap(100, 100, 1.1)],
            "move",
            what=mug,
            where={"point": [9, 9]},
        ),
        example("bin those", [loop(100, 200, 70, 160)], "bin", things=[mug, key]),
        example("", [tap(100, 300, 0.1)], "select", what=key),
    )
    gesture = [tap(200, 100, 0.1), tap(300, 100, 1.1)]
    assert (
        said(model, spoken("here goes that"), gesture=gesture)
        == "move(what=<mug2>, where=(200, 100))"
    )
    assert said(model, "bin that", gesture=[tap(200, 100)]) == "bin(things=[<pen1>])"
    assert said(model, "", gesture=[tap(200, 100)]) == "select(what=<pen1>)"


def test_a_second_reading_that_names_a_thing_beats_a_first_that_names_none():
    examples = [
        {
            "inputs": {"speech": f"lift the {kind}"},
            "context": {"entities": [{"id": kind, "type": kind}]},
            "meaning": {"intent": "lift", "slots": {"load": {"entity": kind}}},
        }
        for kind in ("crate", "barrel", "pallet")
    ]
    misheard = {"value": "sock", "confidence": 0.6}
    misheard["alternatives"] = [{"value": "sack", "confidence": 0.35}]
    said = {
        "inputs": {"speech": [{"value": "lift"}, {"value": "the"}, misheard]},
        "context": {"entities": [{"id": "s", "type": "sack"}]},
    }
    result = deixis.learn(examples).interpret(said)
    assert (result.meaning or result.partial).to_dict()["slots"] == {"load": {"entity": "s"}}
