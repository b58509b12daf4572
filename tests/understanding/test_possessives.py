import pytest

import deixis
from deixis.cli.init import EXAMPLES


@pytest.fixture(scope="module")
def phonebook():
    return deixis.learn(EXAMPLES / "phonebook")


@pytest.mark.parametrize(
    ("said", "contact"),
    [
        ("um what's Mary Jones's address", "Mary Jones"),
        ("show Ann Lee’s number", "Ann Lee"),
        ("show the number of Wendy's", "Wendy's"),
        ("give Wendy's a ring", "Wendy's"),
    ],
)
def test_a_possessive_is_no_part_of_its_owners_name(phonebook, said, contact):
    assert phonebook.interpret(said).meaning.slots["contact"] == contact
