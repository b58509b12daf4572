import pytest
from rapidfuzz.distance import Levenshtein

from deixis.lexicon.sound import sound


def pairs(**by_language):
    return [
        (language, *pair.replace("_", " ").split("/"))
        for language, text in by_language.items()
        for pair in text.split()
    ]


@pytest.mark.parametrize(
    ("language", "a", "b"),
    pairs(
        en="stashun/station nite/night write/right fone/phone four/for two/too eight/ate "
        "meat/meet blew/blue kitchin/kitchen colour/color bed_room/bedroom weight/wait",
        fr="lumiaire/lumiere vert/verts allumer/allumez salon/sallon eau/au cuisine/kuizine",
        de="kueche/kuche meier/mayer stadt/statt wieder/wider uhr/ur rad/rat fenster/fensta",
    ),
)
def test_like_sounds_share_a_key(language, a, b):
    assert sound(a, language) == sound(b, language)


@pytest.mark.parametrize(
    ("language", "a", "b"),
    pairs(
        en="lights/lite tempreture/temperature wether/weather",
        fr="ver/verre temperature/tamperatur",
        de="warmer/wermer tur/tier",
    ),
)
def test_near_sounds_are_an_edit_apart(language, a, b):
    assert Levenshtein.distance(sound(a, language), sound(b, language)) <= 1


@pytest.mark.parametrize(
    ("language", "a", "b"),
    pairs(
        en="on/in on/off lock/look bit/bite no/new 1/11",
        fr="le/la dessus/dessous deux/douze un/en",
        de="an/aus ein/an auf/aus zwei/drei",
    ),
)
def test_different_short_words_stay_apart(language, a, b):
    assert sound(a, language) != sound(b, language)


def test_a_silent_word_still_has_a_key():
    assert sound("h", "fr") == "h"
