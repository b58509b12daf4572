import pen
import pytest

from deixis.recognition.grouping import split
from deixis.recognition.ink_kinds import is_tap, looks_written
from deixis.recognition.shapes import Shapes

BOX = pen.draw("rectangle", size=200, sides=True)
SCENES = {
    "a box in four strokes": [BOX],
    "a cross": [pen.draw("cross")],
    "two boxes": [BOX, pen.draw("rectangle", (230, 0), 200, sides=True, seed=1)],
    "a row of circles": [pen.draw("circle", (130 * k, 0), seed=k) for k in range(4)],
    "a word beside a box": [BOX, pen.write("start", (230, 40))],
    "a word in a box": [BOX, pen.write("Anna", (50, 45))],
    "a word, then a ring round it": [pen.write("stop", (60, 25)), pen.draw("ellipse", size=200)],
    "a line of words": [pen.write("call John Smith")],
    "taps in and by a box": [BOX, pen.tap((100, 60)), pen.tap((300, 60))],
    "two taps": [pen.tap((0, 0)), pen.tap((300, 60))],
    "an arrow from a box": [BOX, pen.draw("arrow", (205, 40), 120)],
}


@pytest.mark.parametrize("scale", [0.001, 500])
@pytest.mark.parametrize("scene", SCENES)
def test_strokes_fall_into_their_groups(scene, scale):
    groups = [
        tuple(tuple((x * scale + 9, y * scale - 9) for x, y in stroke) for stroke in group)
        for group in SCENES[scene]
    ]
    assert split(sum(groups, ()), Shapes.built_in()) == groups


def test_a_long_pause_parts_strokes_that_would_be_one_shape():
    cross = pen.draw("cross")
    assert len(split(pen.timed(cross, pause=0.5), Shapes.built_in())) == 1
    assert len(split(pen.timed(cross, pause=5), Shapes.built_in())) == 2


def test_a_taught_shape_keeps_its_separate_parts():
    def sign(seed):
        return pen.draw("circle", seed=seed) + pen.draw("plus", (30, 30), 40, seed=seed)

    assert split(sign(1), Shapes.built_in() + Shapes.of([("aid", sign(0))])) == [sign(1)]


@pytest.mark.parametrize(
    "ink", [(), ((),), ((), ((1, 1),)), (((1, 1), (1, 1)),) * 3, (((2, 2),),) * 5000]
)
def test_degenerate_ink_loses_no_stroke(ink):
    for shapes in (Shapes.built_in(), Shapes.of([])):
        assert sum(split(ink, shapes), ()) == tuple(filter(None, ink))
    assert looks_written(ink) == 0


def test_a_tap_is_small_for_its_scale():
    slip = (((10, 10), (12, 11)),)
    assert is_tap(pen.tap((4, 4)), None)
    assert is_tap(slip, 100)
    assert not is_tap(slip, 5)
    assert not is_tap(slip, None)
    assert is_tap(pen.timed(slip, each=0.05), None)
    assert not is_tap((), 100)


def test_words_look_written_and_shapes_do_not():
    assert min(looks_written(pen.write(word)) for word in ("window", "Anna", "call John")) > 0.5
    assert max(looks_written(pen.draw(shape)) for shape in pen.SHAPES if shape != "star") < 0.1
