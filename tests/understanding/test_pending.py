import pytest

import deixis

LIGHTS = """
encoder: none
intents:
  light: ["light the [hall](room)", "light the [porch](room)"]
"""


@pytest.mark.parametrize("slots", [{"room": []}, {"room": ["hall", "porch"]}, {"colour": []}])
def test_a_list_that_the_signature_lacks_is_no_question_of_this_model(learned, slots):
    meanings = [{"intent": "light", "slots": slots}]
    pending = {"kind": "confirmation", "meanings": meanings, "expires": 9e12}
    with pytest.raises(deixis.InputError, match="not a question that this model asked"):
        learned(LIGHTS).interpret({"inputs": {"speech": "yes"}, "context": {"pending": pending}})
