import pytest

from deixis.lexicon.language import LANGUAGES, load_language
from deixis.lexicon.phrases import read_facts
from deixis.lexicon.senses import opposites, senses_of


def actions(text, code="en"):
    language = load_language(code)
    senses = senses_of(language).of(language.normaliser.words(text))
    return {action for sense in senses for action in sense.means}


@pytest.mark.parametrize(
    ("code", "text", "action", "never"),
    [
        ("en", "power the pump down", "off", "on"),
        ("en", "it's too dark", "up", "down"),
        ("en", "not bright enough", "up", "down"),
        ("en", "that's too far left", "right", "left"),
        ("en", "turn of the tap", "off", "on"),
        ("en", "stop the lights on the porch", "stop", "on"),
        ("en", "show who erases it", "show", "delete"),
        ("fr", "il fait trop froid", "up", "down"),
        ("de", "mach das licht aus", "off", "on"),
    ],
)
def test_a_phrase_names_its_action(code, text, action, never):
    assert action in actions(text, code)
    assert never not in actions(text, code)


def test_undoing_is_opposition_both_ways():
    assert actions("restore") & opposites(actions("erase"))
    assert actions("erase") & opposites(actions("restore"))


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_language_names_its_actions_and_scales_as_english_does(code):
    own, english = read_facts(code, "senses"), read_facts("en", "senses")
    assert own["actions"].keys() <= english["actions"].keys()
    assert own["scales"].keys() <= english["scales"].keys()
