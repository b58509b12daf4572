from math import prod

from deixis.fusion.linearization import Group, by_category, by_cooperation, by_proximity
from deixis.grammar.rules import Terminal


def test_the_thesis_example_has_18_then_6_then_1_orders():
    def spoken(deictic, noun):
        return Terminal(deictic, "speech", "deictic"), Terminal(noun, "speech", "noun")

    written = (Terminal("John", "handwriting", "noun"), Terminal("Smith", "handwriting", "noun"))
    groups = [
        Group(spoken("this", "person"), written),
        Group(spoken("that", "company"), (Terminal("Atos", "gesture", "noun"),)),
    ]
    cooperating = [by_cooperation(group) for group in groups]
    near = [by_proximity(orders) for orders in cooperating]
    chosen = [by_category(orders, group) for orders, group in zip(near, groups, strict=True)]
    assert (prod(map(len, cooperating)), prod(map(len, near))) == (18, 6)
    assert [" ".join(t.val for t in order) for order in chosen] == [
        "this person John Smith",
        "that company Atos",
    ]
