"""Formulas from synthetic audio."""

import numpy as np
from voice import silence, spoken

from deixis.data.audio import RATE, Audio
from deixis.data.utterance import Utterance
from deixis.formulas import FormulaModel


def test_a_formula_is_heard_and_other_sound_is_not():
    model = FormulaModel.installed()

    def hear(samples):
        return model.interpret(Utterance({"speech": Audio(samples)})).to_dict()["latex"]

    assert hear(spoken("the square root of x squared plus one")) == r"\sqrt{x^{2} + 1}"
    assert hear(spoken("please water the flowers in the garden")) is None
    assert hear(silence(1)) is None
    for hertz, seconds in ((440, 0.3), (1000, 0.5), (2000, 0.15)):
        beep = 0.3 * np.sin(2 * np.pi * hertz * np.arange(int(seconds * RATE)) / RATE)
        assert hear(np.concatenate([silence(0.5), beep, silence(0.5)]).astype(np.float32)) is None
    assert hear(spoken("x squared")) == "x^{2}"
