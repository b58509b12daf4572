import math
import random

import pytest
from unicode_rbnf import RbnfEngine

from deixis.lexicon.numbers import Quantity, find_numerals, numbers
from deixis.lexicon.text import Normaliser

LANGUAGES = ["en", "fr", "de"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_reads_what_an_independent_speller_writes(language):
    speller, rng = RbnfEngine.for_language(language), random.Random(0)
    large = [rng.randrange(10 ** rng.randint(4, 14)) for _ in range(300)]
    for number in [*range(1001), *large]:
        for text in speller.format_number(number).text, str(number):
            words = Normaliser().words(text)
            assert [q[:4] for q in numbers(words, language)] == [(0, len(words), "number", number)]


@pytest.mark.parametrize(
    ("language", "text", "values"),
    [
        ("en", "one two", [1, 2]),
        ("en", "2 million", [2_000_000]),
        ("en", "2.5 million", [2_500_000]),
        ("en", "a hundred", [100]),
        ("en", "two thousand three hundred and five", [2305]),
        ("en", "twenty five hundred", [2500]),
        ("en", "three point one four", [3.14]),
        ("en", "one point oh five", [1.05]),
        ("en", "minus three or -5", [-3, -5]),
        ("en", "five minus three", [5, 3]),
        ("en", "five and a half", [5.5]),
        ("en", "1 1/2 or ½", [1.5, 0.5]),
        ("en", "a million and a half", [1_500_000]),
        ("en", "a dozen or half a dozen", [12, 6]),
        ("en", "two hundred and three hundred", [200, 300]),
        ("en", "between two hundred and three hundred", [200, 300]),
        ("en", "between two hundred and three thousand", [200, 3000]),
        ("en", "between one hundred and five and two hundred", [105, 200]),
        ("en", "1,200 or 1,200.50 or 2.0 or .5", [1200, 1200.5, 2, 0.5]),
        ("en", "1,20 1,2,3 1,2000 12:30 1/0 2027-01-02 24/7", []),
        ("en", "the twenty first", []),
        ("en", "thirty second timer", [30]),
        ("en", "naught point five", [0.5]),
        ("en", "a couple of or a couple hundred or three dozens", [2, 200, 36]),
        ("en", "a few hundred", []),
        ("en", "40 000 or 1 234 567.89 or 2 100", [40_000, 1_234_567.89, 2, 100]),
        ("en", "three and one fourth or 2 and 1/2", [3.25, 2.5]),
        ("en", "a hundred and three fifths", [100.6]),
        ("en", "five sixty fourths or minus three fifths", [5 / 64, -0.6]),
        ("en", "a fifth of a million", [200_000]),
        ("en", "one billion and a half million", [1_000_500_000]),
        ("en", "a third chair", [1]),
        ("en", "120 over 80", [120, 80]),
        ("fr", "trois cinquièmes ou un et un demi ou une dizaine", [0.6, 1.5, 10]),
        ("fr", "3 sur 5", [3, 5]),
        ("de", "drei Fünftel oder 2,5 Mio oder drei halbe", [0.6, 2_500_000, 1.5, 3]),
        ("fr", "soixante et onze", [71]),
        ("fr", "quatre-vingt-dix-sept", [97]),
        ("fr", "septante", [70]),
        ("fr", "deux virgule zéro cinq", [2.05]),
        ("fr", "1 200 ou 1 200,5 ou 2,5", [1200, 1200.5, 2.5]),
        ("fr", "quarante pour cent", [40]),
        ("fr", "au moins trois", [3]),
        ("de", "dreihundertfuenfundzwanzig", [325]),
        ("de", "drei hundert fünf und zwanzig", [325]),
        ("de", "zwischen zwei und zwanzig", [2, 20]),
        ("de", "zwei Komma fünf", [2.5]),
        ("de", "anderthalb oder zweieinhalb oder zwo", [1.5, 2.5, 2]),
        ("de", "1.200 2,5 2.5 0.125 1.200,5", [1200, 2.5, 2.5, 0.125, 1200.5]),
        ("de", "Achtung Zweifel und einund dritte", []),
    ],
)
def test_reads_maximal_numbers(language, text, values):
    found = [q.value for q in numbers(Normaliser().words(text), language)]
    assert found == values
    assert list(map(type, found)) == list(map(type, values))


@pytest.mark.parametrize(
    ("language", "word", "value"),
    [("en", "a", 1), ("en", "half", 0.5), ("fr", "une", 1), ("de", "einen", 1)],
)
def test_articles_and_bare_fractions_are_weak(language, word, value):
    assert [q[:5] for q in numbers(["x", word, "x"], language)] == [(1, 2, "number", value, True)]


@pytest.mark.parametrize(
    ("text", "readings"),
    [("2k", [(2000, False), (2, True)]), ("3000 K", [(3000, False)]),
     ("5 quarters", [(1.25, False), (5, True)])],
)  # fmt: skip
def test_a_part_that_may_stand_by_itself_is_weak(text, readings):
    assert [(q.value, q.weak) for q in numbers(Normaliser().words(text), "en")] == readings


@pytest.mark.parametrize(("language", "ending"), [("en", "s"), ("fr", "s"), ("de", "l")])
def test_reads_the_fractions_of_an_independent_speller(language, ending):
    speller, rng = RbnfEngine.for_language(language), random.Random(0)
    rules = "spellout-ordinal" + "-masculine" * (language == "fr")
    for below in [*range(5, 17), 20, 100]:
        above = rng.randrange(2, min(below, 10))
        part = speller.format_number(below, ruleset_names=[rules]).text.removeprefix("ein")
        words = Normaliser().words(f"{speller.format_number(above).text} {part}{ending}")
        assert numbers(words, language)[0][:4] == (0, len(words), "number", above / below), words


def test_formulas_and_codes_get_the_parts_of_a_fraction():
    assert [n.value for n in find_numerals(["one", "over", "three", "k"], "en")] == [1, 3]


def test_a_point_may_be_a_noun():
    assert numbers(["point", "five"], "en") == [
        Quantity(0, 2, "number", 0.5),
        Quantity(1, 2, "number", 5, weak=True),
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_huge_numbers_stay_finite(language):
    for words in ["9" * 5000], ["9" * 400 + ".5"], ["999"] * 400, ["9" * 190 + ".5", "billion"]:
        assert all(math.isfinite(q.value) for q in numbers(words, language))
