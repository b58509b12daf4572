import json
import math
import random

import pen
import pytest

from deixis.recognition.shape_names import shape_names
from deixis.recognition.shapes import Shapes
from deixis.recognition.strokes import thinned


def best(ink, shapes=None, among=None):
    readings = (shapes or Shapes.built_in()).read(ink, among)
    return readings[0].label if readings else None


@pytest.mark.parametrize("shape", pen.SHAPES)
def test_built_in_shapes_are_read_in_any_hand(shape):
    expected = "rectangle" if shape == "square" else shape
    assert {best(pen.draw(shape, seed=seed, turn=3 * seed - 6)) for seed in range(5)} == {expected}


@pytest.mark.parametrize("shape", ["arrow", "line"])
def test_arrows_and_lines_point_anywhere(shape):
    assert {best(pen.draw(shape, turn=turn)) for turn in range(0, 360, 13)} == {shape}


def test_order_direction_and_count_of_strokes_do_not_matter():
    sides = pen.draw("rectangle", sides=True)
    assert best(sides) == best((sides[2], sides[0][::-1], sides[3], sides[1][::-1])) == "rectangle"


def test_a_shape_gone_round_twice_is_the_shape():
    assert best(pen.draw("circle") + pen.draw("circle", seed=1)) == "circle"


@pytest.mark.parametrize(("scale", "origin"), [(1e-5, 0), (1000, -7e6), (1e306, 0)])
def test_scale_and_origin_do_not_matter(scale, origin):
    ink = pen.draw("hexagon", jitter=0.03)
    moved = tuple(tuple((x * scale + origin, y * scale + origin) for x, y in s) for s in ink)
    expected = dict(Shapes.built_in().read(ink))
    assert dict(Shapes.built_in().read(moved)) == pytest.approx(expected, abs=1e-4)


def test_an_ambiguous_drawing_keeps_its_runner_up():
    readings = Shapes.built_in().read(pen.draw("ellipse", height=71, jitter=0))
    assert {reading.label for reading in readings[:2]} == {"circle", "ellipse"}
    assert readings[0].confidence >= readings[1].confidence > 0.1
    assert sum(reading.confidence for reading in readings) <= 1


def test_among_leaves_other_labels_out():
    assert best(pen.draw("circle"), among={"ellipse", "cross"}) == "ellipse"
    assert best(pen.draw("circle"), among=()) is None


def test_one_example_teaches_a_shape_and_sets_join():
    taught = Shapes.of([("letter", pen.write("R")), ("nothing", ((),))])
    both = Shapes.built_in() + taught
    assert taught.labels == ("letter",)
    assert best(pen.write("R", size=400, jitter=0.03, seed=4), both) == "letter"
    assert best(pen.draw("star"), both) == "star"
    assert "letter" not in Shapes.built_in().labels


def test_directions_can_be_taught_apart():
    turns = {"right": 0, "down": 90, "left": 180, "up": 270}
    shapes = Shapes.of((label, pen.draw("arrow", turn=turn)) for label, turn in turns.items())
    for label, turn in turns.items():
        assert best(pen.draw("arrow", turn=turn + 8, seed=3), shapes) == label


def test_scribbles_are_refused():
    zigzag = (tuple((8 * k, 60 * (k % 2)) for k in range(14)),)
    assert {best(ink) for ink in [zigzag, *(pen.scribble(seed=s) for s in range(10))]} == {None}


def test_a_tangled_shape_can_be_taught():
    def spiral(turns):
        angles = [turns * math.tau * k / 200 for k in range(200)]
        return (tuple((a * math.cos(a), a * math.sin(a)) for a in angles),)

    assert best(spiral(4.6), Shapes.of([("spiral", spiral(4))])) == "spiral"


@pytest.mark.parametrize("ink", [(), ((),), (((3, 4),),), (((3, 4),) * 50,), (((0, 0),),) * 5000])
def test_ink_without_size_is_no_shape(ink):
    assert Shapes.built_in().read(ink) == []
    assert Shapes.of([]).read(ink) == []


def test_a_million_points_are_thinned_first():
    ring = tuple((math.cos(k / 159_155), math.sin(k / 159_155)) for k in range(1_000_000))
    assert best((ring,)) == "circle"
    assert len(thinned((ring,))[0]) < 70


def test_thinned_noise_is_still_small():
    rng = random.Random(0)
    assert len(thinned((tuple((rng.random(), rng.random()) for _ in range(50_000)),))[0]) <= 2100


@pytest.mark.parametrize("shape", pen.SHAPES)
def test_thinned_ink_is_short_and_reads_the_same(shape):
    ink = pen.timed(pen.draw(shape))
    thin = thinned(ink)
    assert len(json.dumps(thin)) < 1000
    assert best(thin) == best(ink)


@pytest.mark.parametrize("language", ["en", "fr", "de"])
def test_every_built_in_shape_has_names(language):
    assert set(shape_names(language)) == set(Shapes.built_in().labels)
