"""What one nested frame teaches serves the others. The menu is model-written."""

import pytest

import deixis

VALUES = {
    "flavour": ["vanilla", "mango", "pistachio", "lemon", "rum and raisin", "salted caramel"],
    "topping": ["sprinkles", "nuts", "wafers", "fudge", "cherries", "honeycomb"],
    "sauce": ["chocolate sauce", "raspberry sauce", "toffee sauce"],
    "drink": ["tea", "espresso", "lemonade", "hot chocolate"],
    "amount": ["extra", {"value": "little", "names": ["a little"]}],
}


def frame(intent, **slots):
    return {"intent": intent, "slots": slots}


def item(intent):
    return lambda count=1, **slots: frame(intent, count=count, **slots)


cone, tub, cup = item("CONE"), item("TUB"), item("BEVERAGE")


def order(*items):
    slots = {}
    for own in items:
        slots.setdefault(own["intent"].lower(), []).append(own)
    return frame("order", **{name: own if own[1:] else own[0] for name, own in slots.items()})


def no(**slots):
    return frame("NO", **slots)


def adjusted(amount, **slots):
    return frame("ADJUSTED", amount=amount, **slots)


EXAMPLES = {
    "a vanilla cone with sprinkles please": order(cone(flavour="vanilla", topping="sprinkles")),
    "two mango cones with nuts and wafers": order(
        cone(2, flavour="mango", topping=["nuts", "wafers"])
    ),
    "can I get a lemon cone with chocolate sauce and no nuts": order(
        cone(flavour="lemon", sauce="chocolate sauce", without=no(topping="nuts"))
    ),
    "I'd like a pistachio tub with fudge": order(tub(flavour="pistachio", topping="fudge")),
    "mango tub with extra sprinkles": order(
        tub(flavour="mango", adjusted=adjusted("extra", topping="sprinkles"))
    ),
    "three vanilla tubs with raspberry sauce and a tea": order(
        tub(3, flavour="vanilla", sauce="raspberry sauce"), cup(drink="tea")
    ),
    "one espresso and two teas": order(cup(drink="espresso"), cup(2, drink="tea")),
    "I'll have a lemonade": order(cup(drink="lemonade")),
}


@pytest.fixture(scope="module")
def parlour():
    examples = [{"inputs": {"speech": text}, "meaning": own} for text, own in EXAMPLES.items()]
    return deixis.learn(examples, values=VALUES)


def plain(value):
    """With a list of one as its item, since any slot may have become a list."""
    if isinstance(value, list):
        return plain(value[0]) if len(value) == 1 else list(map(plain, value))
    return {name: plain(own) for name, own in value.items()} if isinstance(value, dict) else value


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("a lemon tub with no wafers", order(tub(flavour="lemon", without=no(topping="wafers")))),
        (
            "a mango tub with nuts and no toffee sauce",
            order(tub(flavour="mango", topping="nuts", without=no(sauce="toffee sauce"))),
        ),
        (
            "a vanilla cone with extra chocolate sauce",
            order(cone(flavour="vanilla", adjusted=adjusted("extra", sauce="chocolate sauce"))),
        ),
        (
            "a lemon tub with fudge and nuts and wafers",
            order(tub(flavour="lemon", topping=["fudge", "nuts", "wafers"])),
        ),
        ("pistachio cone with fudge", order(cone(flavour="pistachio", topping="fudge"))),
        (
            "a salted caramel cone with honeycomb and a hot chocolate",
            order(cone(flavour="salted caramel", topping="honeycomb"), cup(drink="hot chocolate")),
        ),
        (
            "two rum and raisin tubs and a mango tub with cherries",
            order(tub(2, flavour="rum and raisin"), tub(flavour="mango", topping="cherries")),
        ),
        (
            "a mango cone with no nuts or cherries",
            order(cone(flavour="mango", without=[no(topping="nuts"), no(topping="cherries")])),
        ),
    ],
)
def test_a_pairing_that_no_example_has_is_understood(parlour, text, meaning):
    result = parlour.interpret(text)
    assert result.meaning or result.reason.code == "unsure"
    assert plain((result.meaning or result.partial).to_dict()) == plain(meaning)


def test_each_example_still_gives_its_own_meaning(parlour):
    for text, meaning in EXAMPLES.items():
        assert plain(parlour.interpret(text).meaning.to_dict()) == plain(meaning)


@pytest.mark.parametrize(
    "text", ["a lemon with sprinkles", "a tea with sprinkles", "a vanilla cone with gravy"]
)
def test_an_item_is_not_made_up_nor_a_value_dropped(parlour, text):
    assert parlour.interpret(text).meaning is None


def test_frames_that_are_unlike_keep_their_own_slots(parlour):
    intents = parlour._knowledge.schema.intents
    assert set(intents["BEVERAGE"].slots) == {"count", "drink"}
    assert set(intents["CONE"].slots) == set(intents["TUB"].slots)
