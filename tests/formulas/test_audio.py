"""Formulas from synthetic audio."""

from voice import silence, spoken

from deixis.data.audio import Audio
from deixis.data.utterance import Utterance
from deixis.formulas import FormulaModel


def test_a_formula_is_heard_and_other_sound_is_not():
    model = FormulaModel.installed()

    def hear(samples):
        return model.interpret(Utterance({"speech": Audio(samples)})).to_dict()["latex"]

    assert hear(spoken("the square root of x squared plus one")) == r"\sqrt{x^{2} + 1}"
    assert hear(spoken("please water the flowers in the garden")) is None
    assert hear(silence(1)) is None
