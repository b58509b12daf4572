"""Each bundled example learns, gives its own examples back, and understands new sentences."""

import pytest
from scenes import scene, tap

import deixis
from deixis.cli.init import EXAMPLES

NEW = {
    "starter": [
        ({"speech": "could you make the lamp green"}, "colour(colour='green')"),
        ({"speech": "set a timer for a quarter of an hour"}, "timer(length=900)"),
    ],
    "phonebook": [
        ({"speech": "call this person", "handwriting": "Ann Lee"}, "call(contact='Ann Lee')"),
        (
            {"speech": "what's the email of this company", "gesture": "Initech"},
            "show(field='e-mail', contact='Initech')",
        ),
    ],
    "driver": [
        ({"speech": "turn the air con on"}, "switch(state='on', device='air conditioning')"),
        ({"speech": "switch this on", "gesture": "wipers"}, "switch(state='on', device='wipers')"),
    ],
    "flights": [
        (
            {"speech": "does this airline fly there", "gesture": ["Northwind", "Rome"]},
            "serves(airline='Northwind', destination='Rome')",
        ),
    ],
    "map": [
        (
            {"speech": "find this in Naples", "sketch": "park"},
            "find(feature='park', city='Naples')",
        ),
        (
            {"speech": "measure from here to here", "gesture": [tap(1, 2), tap(3, 4)]},
            "measure(from=(1, 2), to=(3, 4))",
        ),
    ],
    "diagram": [
        (
            {"speech": "the rhombus is the relation Owns", "sketch": "rectangle"},
            "add_relation(name='Owns', shape='rhombus')",
        ),
        (
            {"speech": "connect the key with this", "gesture": [tap(200, 100)]},
            "connect(from=<key1>, to=<pen1>)",
        ),
    ],
    "tabletop": [
        (
            {"speech": "place the blue mug over there", "gesture": [tap(7, 8)]},
            "move(object=<mug2>, to=(7, 8))",
        ),
    ],
}


@pytest.mark.parametrize("name", NEW)
def test_example(name):
    model = deixis.learn(EXAMPLES / name)
    for inputs, wanted in NEW[name]:
        result = model.interpret({"inputs": inputs, "context": {"entities": scene()}})
        assert str(result.meaning) == wanted, result.reason
    for line in model.generate(40, seed=1):
        result = model.interpret(line, strict=True)
        assert (result.meaning or result.partial).to_dict() == line["meaning"], line
