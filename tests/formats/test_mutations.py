"""However valid input is damaged, a reader returns or raises one well-formed InputError."""

import io
import json
import random
import re

from deixis.data.errors import InputError, Place
from deixis.formats.htk import read_lattice
from deixis.formats.jsonl import read_example, read_lines
from deixis.formats.sources import read_project
from deixis.formats.values import read_values_file

ROUNDS = 400

PROJECT = """\
format: 1
language: en
encoder: none
values:
  state: &states [on, {value: 0, names: [off]}]
intents:
  lamp:
    - turn it [on](state:on)  # why
    - speech: this [one](what:@entity)
      pen: [{value: "[a](b)", start: 0, end: 1}]
      slots: {n: [1, {intent: x, slots: {a: true}}]}
      context: {entities: [{id: a, size: [1, 2], attributes: {a: b}}], values: {a: [b]}}
  lift:
    confirm: true
    match: exact
    slots:
      n: {type: [number], min: 0, max: 5, default: 1, values: *states, question: How}
    examples: [up]
reject:
  - never
rules: |
  anything
"""
LATTICE = """\
base=10 lmscale=9 wdpenalty=-1 tscale=1 start=0
N=3 L=3
I=0 t=0 W=<s>
I=1 t=0.5 W="a"
I=2 t=1 W=caf\\303\\251
J=0 S=0 E=1 a=-1 l=-2 p=0.5
J=1 S=1 E=2 a=-1 l=-2 p=0.5
J=2 S=0 E=2 a=-1 l=-2 p=0.4
"""
FRAME = {"intent": "a", "slots": {"b": [1, {"entity": "e"}], "c": {"intent": "d"}}}
VALUES = {"a": ["b", {"value": 1, "names": ["one"]}]}
ENTITY = {"id": "e", "names": ["n"], "attributes": {"a": 1}, "polygon": [[0, 0], [0, 1], [1, 1]]}
EXAMPLE = {
    "id": 1,
    "user": "u",
    "inputs": {
        "speech": {"nbest": [{"value": "a", "confidence": 0.5}]},
        "pen": [{"value": "a", "start": 0, "end": 1, "role": "noun", "alternatives": ["b"]}],
        "radio": {"lattice": {"base64": "Sj0wIFM9MCBFPTE="}},
    },
    "context": {
        "entities": [ENTITY],
        "values": VALUES,
        "history": [FRAME],
        "now": "2025-03-09",
        "allowed": ["a"],
        "pending": {"kind": "value", "meanings": [FRAME], "slot": "b", "expires": 1},
    },
    "meaning": {"intent": "@sequence", "slots": {"commands": [FRAME, FRAME]}},
}
PIECES = [
    *"[]{}():#&*!|>'\"\\-,=@?%\t\n\r \0é0",
    *("", ": ", "- ", "[]", "{}", "{a: b}", "null", "-1", "1e999", "1e30", "nan", "9" * 400),
    *("\n---\n", "\\ud800", '"\\UFFFFFFFF"', "\u2028", "\ufeff", "*states", "values", "slots"),
]
ODD = [None, True, -1, 10**5000, float("nan"), "", "\ud800", "\0", b"x", [], {}, [[]], {1: 2}, {3}]


def damaged_text(text, rng):
    tokens = re.findall(r"\w+|.", text, re.DOTALL)
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(tokens))
        tokens[at : at + rng.choice([0, 1, 1, 3])] = [rng.choice(rng.choice([PIECES, tokens]))]
    return "".join(tokens)


def damaged_data(data, rng):
    if not isinstance(data, dict | list) or rng.random() < 0.15:
        return rng.choice(ODD)
    copy = data.copy()
    key = rng.choice(list(data) if isinstance(data, dict) else range(len(data)))
    copy[key] = damaged_data(data[key], rng)
    return copy


def check(read, valid, damage):
    read(valid)
    for seed in range(ROUNDS):
        try:
            read(damage(valid, random.Random(seed)))
        except InputError as error:
            assert error.place, seed
            assert error.fix[0].isupper(), seed
            assert not error.problem.endswith(".") and not error.fix.endswith("."), seed
            assert str(error).isprintable(), seed


def saved(path, text):
    path.write_text(text, encoding="utf-8")
    return path


def test_projects(tmp_path):
    check(lambda text: read_project([saved(tmp_path / "a.yaml", text)]), PROJECT, damaged_text)


def test_values_files(tmp_path):
    text = json.dumps(VALUES, indent=1)
    check(lambda text: read_values_file(saved(tmp_path / "a.json", text)), text, damaged_text)


def test_lattices():
    check(read_lattice, LATTICE, damaged_text)


def test_examples():
    check(lambda data: read_example(data, Place("example 1")), EXAMPLE, damaged_data)


def test_lines():
    def read(text):
        for place, data in read_lines(io.BytesIO(text.encode()), "a.jsonl"):
            if isinstance(data, InputError):
                raise data
            read_example(data, place)

    check(read, json.dumps(EXAMPLE), damaged_text)
