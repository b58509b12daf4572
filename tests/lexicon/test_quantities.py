import random
from datetime import datetime

import dateutil.easter
import pytest

from deixis.lexicon.holidays import easter
from deixis.lexicon.phrases import read_facts
from deixis.lexicon.quantities import quantities, sample
from deixis.lexicon.text import Normaliser

NOW = datetime(2027, 1, 6, 10, 0)  # a Wednesday
TYPES = ["number", "ordinal", "percentage", "duration", "date", "time"]
NORMALISERS = {
    "en": Normaliser(symbols={"%": "percent"}),
    "fr": Normaliser(frozenset("ld"), {"%": "pourcent"}),
    "de": Normaliser(symbols={"%": "prozent"}),
}

# Texts that have exactly one reading, over all their words.
WHOLE = {
    ("en", "ordinal"): {"third": 3, "3rd": 3, "21st": 21, "one hundred and twenty-second": 122},
    ("fr", "ordinal"): {"troisième": 3, "1er": 1, "2e": 2, "vingt et unième": 21, "première": 1},
    ("de", "ordinal"): {"drittem": 3, "einundzwanzigste": 21, "hundertersten": 101},
    ("en", "percentage"): {"forty percent": 40, "2.5%": 2.5, "minus ten per cent": -10},
    ("fr", "percentage"): {"cent pour cent": 100, "un pour cent": 1},
    ("de", "percentage"): {"vierzig Prozent": 40},
    ("en", "duration"): {
        "an hour and a half": 5400,
        "half an hour": 1800,
        "three quarters of an hour": 2700,
        "one and a half minutes": 90,
        "2 hours 5 minutes and 30 seconds": 7530,
        "two hours and ten minutes": 7800,
        "twenty second": 20,
        "1h30": 5400,
        "1h30m15s": 5415,
        "1:30:00": 5400,
        "0.5 seconds": 0.5,
        "a couple of minutes": 120,
        "a third of an hour": 1200,
        "an hour and ten": 4200,
        "two and three quarter hours": 9900,
        "one and a third hours": 4800,
        "two nights": 172_800,
    },
    ("fr", "duration"): {"un quart d'heure": 900, "une demi-heure": 1800, "2 minutes 30": 150},
    ("de", "duration"): {
        "anderthalb Stunden": 5400,
        "eine Viertelstunde": 900,
        "eine dreiviertel Stunde": 2700,
        "zweieinhalb Minuten": 150,
    },
    ("en", "date"): {
        "today": "2027-01-06",
        "day after tomorrow": "2027-01-08",
        "wednesday": "2027-01-13",
        "this wednesday": "2027-01-06",
        "next friday": "2027-01-08",
        "last friday": "2027-01-01",
        "friday next week": "2027-01-15",
        "a week from friday": "2027-01-15",
        "in three days": "2027-01-09",
        "in two months": "2027-03-06",
        "two days ago": "2027-01-04",
        "march 3rd": "2027-03-03",
        "march 3 in 2028": "2028-03-03",
        "january fifth": "2028-01-05",
        "february 29": "2028-02-29",
        "may twenty second twenty twenty eight": "2028-05-22",
        "friday the 8th of january": "2027-01-08",
        "third of next month": "2027-02-03",
        "13/02/2028": "2028-02-13",
        "2027-01-02": "2027-01-02",
        "2028/sep/23": "2028-09-23",
        "12-31-2028": "2028-12-31",
        "15 april of 87": "1987-04-15",
        "a week on friday": "2027-01-15",
        "a week tomorrow": "2027-01-14",
        "in two weeks on monday": "2027-01-18",
        "two fridays from now": "2027-01-15",
        "last friday of march": "2027-03-26",
        "first monday of the month": "2027-02-01",
        "last day of next month": "2027-02-28",
        "sat january 9": "2027-01-09",
        "new year's eve": "2027-12-31",
        "last christmas": "2026-12-25",
        "thanksgiving 2030": "2030-11-28",
        "good friday": "2027-03-26",
        "monday after easter": "2027-03-29",
        "2 weeks before christmas": "2027-12-11",
    },
    ("fr", "date"): {
        "après-demain": "2027-01-08",
        "vendredi prochain": "2027-01-08",
        "1er mars": "2027-03-01",
        "01/02/2028": "2028-02-01",
        "il y a trois jours": "2027-01-03",
        "lendemain de Noël": "2027-12-26",
        "vendredi en quinze": "2027-01-22",
        "18/8/78": "1978-08-18",
    },
    ("de", "date"): {
        "3.3.2028": "2028-03-03",
        "3. März": "2027-03-03",
        "heute in einer Woche": "2027-01-13",
        "Freitagabend": "2027-01-08",
        "dritten vierten": "2027-04-03",
        "2. Weihnachtstag": "2027-12-26",
        "zweiten Advent": "2027-12-05",
        "ersten Montag im Mai": "2027-05-03",
    },
    ("en", "time"): {
        "5 pm": "17:00",
        "5 a.m.": "05:00",
        "7p": "19:00",
        "12 am": "00:00",
        "five thirty pm": "17:30",
        "five oh five am": "05:05",
        "5.30pm": "17:30",
        "05:30": "05:30",
        "05:30 pm": "17:30",
        "17:30:15": "17:30:15",
        "half past five": "17:30",
        "half past ten": "10:30",
        "ten o'clock": "22:00",
        "quarter to six": "17:45",
        "twenty five to one in the afternoon": "12:35",
        "ten minutes to midnight": "23:50",
        "noon": "12:00",
        "twelve noon": "12:00",
        "seven in the evening": "19:00",
        "two at night": "02:00",
        "in ten minutes": "10:10",
        "an hour and a half from now": "11:30",
    },
    ("fr", "time"): {
        "17h30": "17:30",
        "5 heures": "05:00",
        "cinq heures et quart": "05:15",
        "midi moins dix": "11:50",
        "une heure de l'après-midi": "13:00",
        "huit heures moins le quart du soir": "19:45",
        "dans deux heures": "12:00",
    },
    ("de", "time"): {
        "17 Uhr 30": "17:30",
        "17.30 Uhr": "17:30",
        "ein Uhr": "01:00",
        "halb sechs": "05:30",
        "halb sechs abends": "17:30",
        "fünf vor halb sechs": "05:25",
        "viertel vor acht": "07:45",
        "in einer halben Stunde": "10:30",
    },
}


def read(text, language, type):
    """Each reading as its words, with a question mark if it is weak, and its value."""
    words = NORMALISERS[language].words(text)
    found = quantities(words, language, [type], NOW)
    return {" ".join(words[q.start : q.end]) + "?" * q.weak: q.value for q in found}


@pytest.mark.parametrize(
    ("language", "type", "text", "value"),
    [(*key, text, value) for key, cases in WHOLE.items() for text, value in cases.items()],
)
def test_reads_an_expression_whole(language, type, text, value):
    assert read(text, language, type) == {" ".join(NORMALISERS[language].words(text)): value}


@pytest.mark.parametrize(
    ("language", "type", "text", "readings"),
    [
        ("de", "ordinal", "der 3. Stock", {"3?": 3}),
        ("en", "percentage", "a lamp to 40 or half", {"40?": 40, "half?": 50}),
        ("en", "percentage", "open it halfway", {"halfway?": 50}),
        ("en", "duration", "5 minutes and 10 minutes", {"5 minutes": 300, "10 minutes": 600}),
        ("en", "duration", "for an hour 50 percent", {"an hour": 3600}),
        ("en", "duration", "a second timer", {"a second?": 1}),
        ("fr", "date", "pour le 3 mars", {"le 3 mars": "2027-03-03", "3 mars": "2027-03-03"}),
        ("de", "date", "am dritten März", {"dritten marz": "2027-03-03"}),
        ("de", "date", "morgen um 17 Uhr", {"morgen": "2027-01-07"}),
        ("de", "time", "morgen um 17 Uhr", {"17 uhr": "17:00"}),
        ("de", "date", "am 3.", {"3?": "2027-02-03"}),
        ("de", "date", "heute morgen", {"heute": "2027-01-06"}),
        ("de", "date", "Freitag 17 Uhr", {"freitag": "2027-01-08"}),
        ("de", "time", "morgen Abend um 7", {"abend um 7": "19:00", "7": "19:00"}),
        ("en", "time", "at seven", {"seven?": "19:00"}),
        ("en", "time", "seven tomorrow morning", {"seven": "07:00"}),
        ("en", "time", "eleven tonight", {"eleven": "23:00", "eleven tonight": "23:00"}),
        ("en", "time", "from ten to six pm", {"ten?": "10:00", "six pm": "18:00"}),
        ("en", "time", "at 7 a table", {"7?": "19:00"}),
        ("en", "time", "at 11 every evening", {"11": "23:00"}),
        ("en", "time", "tomorrow morning wake me at 7", {"7?": "07:00"}),
        ("en", "time", "tomorrow morning and at 7", {"7?": "19:00"}),
        ("en", "time", "until 11 am from 9", {"11 am": "11:00", "9?": "09:00"}),
        ("en", "time", "from 8 to 21:00", {"8?": "08:00", "21:00": "21:00"}),
        ("en", "time", "10 to 11 am", {"10?": "10:00", "11 am": "11:00"}),
        ("de", "time", "von 8 bis 21 Uhr", {"8?": "08:00", "21 uhr": "21:00"}),
        ("de", "time", "von 7 bis 9 abends", {"7?": "19:00", "9 abends": "21:00"}),
        ("fr", "time", "de 9h à 5h", {"9 h": "09:00", "5 h": "17:00"}),
        ("en", "date", "last friday in town", {"last friday": "2027-01-01"}),
        ("en", "date", "for a week on friday", {"friday": "2027-01-08"}),
        ("en", "date", "we sat down", {}),
        ("en", "time", "march 3 11 am", {"11 am": "11:00"}),
    ],
)
def test_finds_readings_in_a_sentence(language, type, text, readings):
    assert read(text, language, type) == readings


@pytest.mark.parametrize(
    ("language", "type", "text"),
    [
        ("en", "duration", "a month and two days"),
        ("en", "duration", "-5 minutes"),
        ("en", "date", "february 30th"),
        ("en", "date", "the thirty first of april"),
        ("en", "date", "01/02/2028"),
        ("en", "date", "2027-13-01"),
        ("en", "date", "monday the 8th of january"),
        ("en", "date", "the fifth friday of march 2027"),
        ("en", "date", "in 99999999999 days"),
        ("de", "date", "guten Morgen"),
        ("en", "time", "17 am"),
        ("en", "time", "5:75 pm"),
        ("en", "time", "ten minutes"),
        ("en", "time", "in three days"),
        ("fr", "time", "cet après-midi"),
        ("de", "time", "25 Uhr 30"),
    ],
)
def test_offers_no_part_of_what_it_cannot_read(language, type, text):
    assert read(text, language, type) == {}


@pytest.mark.parametrize("language", NORMALISERS)
@pytest.mark.parametrize("type", TYPES)
def test_samples_read_back_whole_and_in_range(language, type):
    rng = random.Random(0)
    ranges = [(None, None), (None, None), (0, 5), (200, None), (None, 90), (7, 7)]
    if type in ("number", "percentage"):
        ranges += [(0.25, 0.3), (-20, -3), (None, -1)]
    seen = set()
    for low, high in ranges * 50:
        text = sample(type, language, rng, low, high)
        words = NORMALISERS[language].words(text)
        found = quantities(words, language, [type], NOW)
        [value] = [q.value for q in found if (q.start, q.end) == (0, len(words))] or [None]
        assert value is not None, text
        if type not in ("date", "time"):
            assert (low is None or low <= value) and (high is None or value <= high), text
        seen.add(text)
    assert len(seen) > 30


def test_easter_agrees_with_dateutil():
    assert all(easter(year) == dateutil.easter.easter(year) for year in range(1583, 3000))


@pytest.mark.parametrize("language", NORMALISERS)
def test_every_holiday_is_read_whole_as_a_coming_day(language):
    for rule, names in read_facts(language, "holidays").items():
        for name in names.split(", "):
            found = read(name, language, "date")
            assert list(found) == [name] * (rule != "regional")
            assert all("2027-01-06" <= day < "2028-01-06" for day in found.values())


def test_a_period_with_one_sure_bound_does_not_depend_on_the_moment():
    rng = random.Random(0)
    for _ in range(200):
        first, length = rng.randrange(24), rng.randint(1, 8)
        hours, bare = (first, (first + length) % 24), rng.randrange(2)
        said = [
            f"{h % 12 or 12} {'ap'[h // 12] + 'm' if n != bare else ''}"
            for n, h in enumerate(hours)
        ]
        form = rng.choice(["from {} to {}", "between {} and {}", "from {} until about {}"])
        now = NOW.replace(hour=rng.randrange(24))
        found = quantities(form.format(*said).split(), "en", ["time"], now)
        assert [(q.value, q.hour) for q in found] == [(f"{h:02}:00", None) for h in hours], said


def vocabulary(facts):
    if isinstance(facts, dict):
        return vocabulary([*facts, *facts.values()])
    if isinstance(facts, list):
        return [word for fact in facts for word in vocabulary(fact)]
    return facts.split() if isinstance(facts, str) else []


@pytest.mark.parametrize("language", NORMALISERS)
def test_any_jumble_gives_spans_within_the_sentence(language):
    rng = random.Random(0)
    pool = vocabulary([read_facts(language, "numbers"), read_facts(language, "times")])
    pool += ["fifths", "third", "easter", "ostern", "noel", "0000", "99/99/0000", "20271301"] * 10
    pool += ["0", "5", "-5", "30", "2028", "2.5", "5:30", "1/2", "h30", "9" * 150] * 20
    for _ in range(1500):
        words = rng.choices(pool, k=rng.randint(0, 7))
        for found in quantities(words, language, TYPES, NOW):
            assert 0 <= found.start < found.end <= len(words)
