"""However their input is damaged, the notation, marks, InkML and quantities fail only politely."""

import json
import os
import random
import re
from datetime import datetime

import pytest

from deixis.data.errors import InputError, Place
from deixis.formats.htk import read_lattice
from deixis.formats.inkml import read_inkml
from deixis.formats.marks import read_marks
from deixis.grammar.notation import read_grammar, write_grammar
from deixis.lexicon.language import load_language
from deixis.lexicon.quantities import quantities, sample

ROUNDS = int(os.environ.get("DEIXIS_FUZZ_ROUNDS", "400"))
RULES = r"""
Call -> Polite?0.2 ("call" | "ring") Who => call(a=[1, "b"], c=d(e=<"e7">), p=(1, 2.5)) [0.4]
Polite -> "please" means true | "twenty\ one" means 21 => (n=1)
Who ->
  | to=$contact{"Ann", "Bo"}
  | "this" "start time"+=gesture:$contact <"odd name">? within 2s  # why
<"odd name"> -> "and" _=$x Who
deictic complementary: "this" sketch:"cross"
"""
MARKED = r"put [that \] one](object:@entity) \[in\] [the den](room:lounge\)) at [5](n)"
INK = """<ink xmlns="http://www.w3.org/2003/InkML"><definitions><timestamp xml:id="z" time="5"/>
<context xml:id="c"><traceFormat><channel name="X" type="decimal" units="mm"/>
<channel name="Y" orientation="-ve"/><channel name="T" units="ms" respectTo="#z"/>
<intermittentChannels><channel name="F" default="1"/></intermittentChannels></traceFormat>
</context></definitions><traceGroup contextRef="#c">
<trace xml:id="t" timeOffset="3" duration="9">1 2 3, '1 '2.5 '3 ?, "1 "-1 "0 *, !#1F 2 9</trace>
</traceGroup><traceView traceDataRef="#t" from="1" to="2"/></ink>"""
LATTICE = """base=10 lmscale=9 acscale=1 wdpenalty=-1 tscale=1 start=0 end=2
N=3 L=3
I=0 t=0
I=1 t=0.5
I=2 t=1
J=0 S=0 E=1 W=a a=-1 l=-2
J=1 S=1 E=2 W="b" a=-1 l=-2
J=2 S=0 E=2 W=caf\\303\\251 a=-1 l=-2
"""
NUMERALS = [
    *("0", "00", "1", "-1", "13", "24", "31", "60", "9999", "1e308", "-1e308", "1e999", "1e-320"),
    *("nan", "inf", "9" * 20, "9" * 400, "9" * 5000, "0." + "0" * 400 + "1", "9" * 400 + ".5"),
    *("²", "½", "٣", "①", "1/0", "1_0"),
]
SIGNS = [
    *"[]{}()<>:#&*!|'\"\\-+,.=@?$/%\t\n\r \0é\u2028\ud800",
    "",
    "->",
    "=>",
    "\\ud800",
    "(" * 999,
]
TYPES = ["number", "ordinal", "percentage", "duration", "date", "time"]


def damaged(text, rng, more=()):
    """Numbers are where a parser that has its syntax right still overflows, so they get half."""
    tokens = re.findall(r"\w+|.", text, re.DOTALL)
    for _ in range(rng.randint(1, 3)):
        numeric = [n for n, token in enumerate(tokens) if token[:1].isdigit()]
        if numeric and rng.random() < 0.5:
            tokens[rng.choice(numeric)] = rng.choice(NUMERALS)
        else:
            at, pool = rng.randrange(len(tokens)), rng.choice([SIGNS, NUMERALS, more or tokens])
            tokens[at : at + rng.choice([0, 1, 1, 3])] = [rng.choice(pool)]
    return "".join(tokens)


def grammar_reads_back(text):
    written = write_grammar(read_grammar(text, Place("rules", 1)))
    assert write_grammar(read_grammar(written, Place("rules", 1))) == written


def marks_lie_within(text):
    plain, marks = read_marks(text, "speech", 0, ("speech",))
    assert all(0 <= mark.start < mark.end <= len(plain) and mark.slot for mark in marks)


def ink_is_finite(text):
    json.dumps(read_inkml(text.encode("utf-8", "surrogatepass"), "a.inkml"), allow_nan=False)


def lattice_is_finite(text):
    links = read_lattice(text).links
    assert all(link.source < link.target for link in links)
    json.dumps([(link.cost, link.start, link.end) for link in links], allow_nan=False)


@pytest.mark.parametrize(
    ("read", "valid"),
    [
        (grammar_reads_back, RULES),
        (marks_lie_within, MARKED),
        (ink_is_finite, INK),
        (lattice_is_finite, LATTICE),
    ],
    ids=["notation", "marks", "inkml", "htk"],
)
def test_damaged_text_is_read_soundly_or_refused(read, valid):
    read(valid)
    for seed in range(ROUNDS):
        try:
            read(damaged(valid, random.Random(seed)))
        except InputError as error:
            assert error.fix, seed


@pytest.mark.parametrize("code", ["en", "fr", "de"])
def test_damaged_numbers_and_times_give_only_finite_values(code):
    rng, normaliser = random.Random(0), load_language(code).normaliser
    phrases = [sample(kind, code, rng) for kind in TYPES * 40]
    phrases += ["2027-03-05", "1.2.2028", "1/2/28", "12:30:15", "1h30m15s", "1,200.5", "3rd", "2e"]
    words = " ".join(phrases).split()
    moments = [datetime(2027, 1, 31, 10), datetime.min, datetime.max]
    for _ in range(ROUNDS * 2):
        text = damaged(" ".join(rng.sample(phrases, rng.randint(1, 2))), rng, words)
        said = normaliser.words(text)
        for found in quantities(said, code, TYPES, rng.choice(moments)):
            assert 0 <= found.start < found.end <= len(said), text
            json.dumps(found.value, allow_nan=False)
