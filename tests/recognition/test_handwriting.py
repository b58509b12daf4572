import itertools
import math
import random
import subprocess
import sys

import numpy as np
import pen
import pytest

from deixis.data.errors import DeixisError
from deixis.recognition import ocr
from deixis.recognition.ctc import log_likelihoods
from deixis.recognition.handwriting import read_handwriting

KNOWN = ["call", "email", "John Smith", "Joan Smart", "Maria", "Zoé", "O'Neil", "25", "1", "7"]


def first(text, known=KNOWN):
    reading = read_handwriting(pen.write(text), known)[0]
    return reading.text, reading.sure


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("Maria", "Maria"),
        ("MARIA", "Maria"),
        ("zoe", "Zoé"),
        ("ONeil", "O'Neil"),
        ("7", "7"),
        ("John Smith", "John Smith"),
        ("John\nSmith", "John Smith"),
        ("call john smith", "call John Smith"),
        ("email\nMaria\nJoan Smart", "email Maria Joan Smart"),
    ],
)
def test_known_phrases_come_back_as_given(written, expected):
    assert first(written) == (expected, True)


@pytest.mark.parametrize("text", ["Priya", "Mario", "call Priya", "2.5", "26"])
def test_what_is_not_known_is_read_freely_and_is_unsure(text):
    assert first(text) == (text, False)


def test_nothing_needs_to_be_known():
    assert first("window", []) == first("window", ["", "..."]) == ("window", False)


def test_a_long_list_is_shortlisted():
    rng = random.Random(0)
    names = ["".join(rng.choices("abcdehilmnorstu", k=7)) for _ in range(50_000)]
    assert first("harbour", [*names, "Harbour"]) == ("Harbour", True)


def test_scale_and_origin_do_not_matter():
    ink = tuple(tuple((x / 1e4 - 3, y / 1e4 + 8) for x, y in s) for s in pen.write("email"))
    readings = read_handwriting(ink, KNOWN)
    assert readings[0].text == "email"
    assert 0.9 < sum(reading.confidence for reading in readings) <= 1 + 1e-9


@pytest.mark.parametrize(
    "ink",
    [(), ((),), pen.tap((1, 1)), (((0, 0), (9, 0)),), *(pen.scribble(seed=s) for s in range(4))],
)
def test_blank_ink_and_scribbles_give_nothing_sure(ink):
    assert not any(reading.sure for reading in read_handwriting(ink, KNOWN))


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setattr(ocr, "find_spec", lambda name: None)
    with pytest.raises(DeixisError, match=r'pip install "deixis\[ink\]"'):
        ocr.reader.__wrapped__()


def test_neither_rapidocr_nor_opencv_is_imported():
    code = (
        "import sys; from deixis.recognition.ocr import reader; reader();"
        "assert not {'rapidocr', 'cv2'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_forward_algorithm_sums_every_alignment():
    frames = np.random.default_rng(0).dirichlet(np.ones(3), size=5)
    totals = {}
    for path in itertools.product(range(3), repeat=5):
        spelling = tuple(letter for letter, _ in itertools.groupby(path) if letter)
        totals[spelling] = totals.get(spelling, 0) + math.prod(frames[range(5), path])
    del totals[()]
    assert np.exp(log_likelihoods(frames, list(totals))) == pytest.approx(list(totals.values()))
