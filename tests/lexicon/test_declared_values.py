"""Amounts, codes and recurrences, as each language says them."""

import random
from datetime import datetime
from fractions import Fraction
from itertools import permutations

import pint
import pytest
from dateutil.rrule import rrulestr

from deixis.lexicon.codes import capitals_of
from deixis.lexicon.language import LANGUAGES, load_language
from deixis.lexicon.quantities import SOME_MOMENT, quantities, sample
from deixis.lexicon.units import MONEY, Sense, converted, kinds, unit_at, unit_names


def whole(text, language, kind, unit=""):
    """The values that cover all of the text."""
    tokens = load_language(language).normaliser.tokens(text)
    words, capitals = [t.word for t in tokens], capitals_of([text[t.start : t.end] for t in tokens])
    found = quantities(words, language, [kind], SOME_MOMENT, unit, capitals)
    return [q.value for q in found if q.end - q.start == len(words)]


@pytest.mark.parametrize(
    ("language", "unit", "text", "value"),
    [
        ("en", "cm", "two metres", 200), ("en", "cm", "15", 15), ("en", "cm", "an inch", 2.54),
        ("en", "cm", "five foot six", 167.64), ("en", "cm", "half a metre", 50),
        ("en", "cm", "a metre and a half", 150), ("en", "mm", "50 microns", 0.05),
        ("en", "mm", "2.3cm", 23), ("en", "m", "1.1 km", 1100), ("en", "kg", "300g", 0.3),
        ("en", "g", "two pounds", 907.18474), ("en", "ml", "a quarter of a litre", 250),
        ("en", "degC", "68 Fahrenheit", 20), ("en", "degC", "70°F", 21.111111),
        ("en", "degC", "minus five degrees", -5), ("en", "delta_degC", "9 degrees F", 5),
        ("en", "deg", "half a turn", 180), ("en", "deg", "90°", 90), ("en", "min", "an hour", 60),
        ("en", "km/h", "50 miles an hour", 80.4672), ("en", "USD", "$7.50", 7.5),
        ("en", "USD", "twelve dollars and fifty cents", 12.5), ("en", "GBP", "two pounds", 2),
        ("en", "EUR", "2k", 2000), ("en", "JPY", "¥300", 300), ("en", "CHF", "CHF 20", 20),
        ("fr", "EUR", "12,50 €", 12.5), ("fr", "EUR", "douze euros cinquante", 12.5),
        ("fr", "cm", "un mètre cinquante", 150), ("fr", "ml", "un demi-litre", 500),
        ("de", "EUR", "zwölf Euro fünfzig", 12.5), ("de", "cm", "anderthalb Meter", 150),
        ("de", "g", "ein halbes Kilo", 500), ("de", "degC", "21,5 Grad", 21.5),
    ],
)  # fmt: skip
def test_an_amount_is_converted_to_the_unit_of_its_slot(language, unit, text, value):
    assert [repr(found) for found in whole(text, language, "number", unit)] == [repr(value)]


@pytest.mark.parametrize(
    ("unit", "text"),
    [("cm", "five kilos"), ("cm", "20 percent"), ("cm", "ten minutes"), ("EUR", "$20"),
     ("USD", "twelve euros fifty"), ("deg", "20 degrees Celsius"), ("EUR", "five metres")],
)  # fmt: skip
def test_another_kind_or_currency_gives_no_number_at_all(unit, text):
    words = load_language("en").normaliser.words(text)
    assert quantities(words, "en", ["number"], SOME_MOMENT, unit) == []


def test_a_unit_is_found_with_the_length_of_its_name():
    english, keys = load_language("en"), ["go", "5", "miles", "per", "hour", "m"]
    assert [unit_at(keys, at, english) for at in (0, 2, 5, 6)] == [None, ("mph", 3), None, None]


def test_every_conversion_agrees_with_pint():
    registry, amount = pint.UnitRegistry(non_int_type=Fraction), Fraction(37, 10)
    for said, unit in permutations(kinds(), 2):
        if kinds()[said] == kinds()[unit] != MONEY:
            expected = registry.Quantity(amount, said).to(unit).magnitude
            assert float(converted(amount, Sense(said), unit)) == pytest.approx(float(expected))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_unit_reads_its_own_name_and_those_that_it_offers(language):
    for unit in kinds():
        own = unit_names(language).name(unit)
        assert whole(f"3 {own}", language, "number", unit) == [3], unit
        for name in unit_names(language).fitting(unit):
            assert whole(f"3 {name}", language, "number", unit), (unit, name)


@pytest.mark.parametrize(
    ("language", "text", "code"),
    [
        ("en", "zero zero nine three", "0093"), ("en", "double oh 93", "0093"),
        ("en", "c f three oh seven", "CF307"), ("en", "charlie foxtrot 307", "CF307"),
        ("en", "one eight hundred five five five", "1800555"), ("en", "b as in bravo 2", "B2"),
        ("en", "555.010.0123", "5550100123"),
        ("en", "CF-307", "CF307"), ("en", "T12", "T12"), ("en", "t twelve", "T12"),
        ("en", "555 0177", "5550177"), ("en", "twenty one forty", "2140"),
        ("fr", "zéro six douze", "0612"), ("fr", "b k quarante-deux", "BK42"),
        ("de", "null null neun drei", "0093"), ("de", "Berta zwo sieben", "B27"),
    ],
)  # fmt: skip
def test_a_code_is_read_as_written_or_spelled_out(language, text, code):
    assert whole(text, language, "code") == [code]


@pytest.mark.parametrize(
    ("language", "text", "rule"),
    [
        ("en", "daily", "DAILY"), ("en", "on Thursdays and Tuesdays", "WEEKLY;BYDAY=TU,TH"),
        ("en", "every first Monday", "MONTHLY;BYDAY=1MO"),
        ("en", "every Mon, Wed and Fri", "WEEKLY;BYDAY=MO,WE,FR"),
        ("en", "every other week", "WEEKLY;INTERVAL=2"),
        ("en", "every weekday except Friday", "WEEKLY;BYDAY=MO,TU,WE,TH"),
        ("en", "on the last Friday of every month", "MONTHLY;BYDAY=-1FR"),
        ("en", "every half an hour", "MINUTELY;INTERVAL=30"),
        ("en", "monthly on the 15th", "MONTHLY;BYMONTHDAY=15"),
        ("fr", "tous les mardis et jeudis", "WEEKLY;BYDAY=TU,TH"),
        ("fr", "un jour sur deux", "DAILY;INTERVAL=2"),
        ("de", "dienstags und donnerstags", "WEEKLY;BYDAY=TU,TH"),
        ("de", "alle drei Tage", "DAILY;INTERVAL=3"),
    ],
)  # fmt: skip
def test_a_recurrence_is_a_rule_that_dateutil_can_follow(language, text, rule):
    assert whole(text, language, "recurrence") == [f"FREQ={rule}"]
    assert rrulestr(f"FREQ={rule}", dtstart=SOME_MOMENT).after(datetime(2001, 2, 1))


def test_one_day_is_no_recurrence():
    assert whole("on Monday", "en", "recurrence") == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("kind", "unit"), [("code", ""), ("recurrence", ""), ("number", "cm"), ("number", "EUR")]
)
def test_every_sample_is_read_back_whole(language, kind, unit):
    rng = random.Random(0)
    texts = [sample(kind, language, rng, unit=unit) for _ in range(400)]
    assert [text for text in texts if not whole(text, language, kind, unit)] == []
