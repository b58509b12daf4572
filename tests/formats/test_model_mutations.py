"""A model file whose members were altered gives answers or a DeixisError, at load or at use."""

import io
import json
import os
import random
import struct
import tracemalloc
import zipfile

import numpy as np
import pytest

import deixis
from deixis.cli.display import schema_lines

ROUNDS = int(os.environ.get("DEIXIS_FUZZ_ROUNDS", "30"))
PROJECT = """
encoder: none
values: {room: [hall, den]}
intents:
  light:
    slots: {level: {type: number, min: 0, max: 9, default: 5, question: How bright}}
    examples:
      - light the [hall](room)
      - set the [den](room) to [7](level)
      - {speech: it is dark, slots: {room: den}}
  order:
    - {speech: bring two teas, slots: {items: [{intent: item, slots: {name: tea, count: 2}}]}}
  note: ["note [buy some milk](message)"]
  move: ["put [that](object:@entity) away"]
reject: [light rain]
"""
SENTENCES = [
    *("light the den", "um set the hall to 30", "light the", "it is dark", "note call Ann"),
    *("could I have three teas", "make the hal brighter", "so dark in here", "put that away"),
]
ODD = [None, True, False, 0, -1, 2.5, 10**12, 10**400, 1e308, float("nan"), "", "x", "\ud800"]
ODD += [[], {}, [[]], ["x"], [0], {"x": 1}, {"intent": "x"}, "room", "light", "frame", ["date"]]


@pytest.fixture(scope="module")
def members(tmp_path_factory):
    folder = tmp_path_factory.mktemp("model")
    (folder / "a.yaml").write_text(PROJECT, "utf-8")
    deixis.learn(folder / "a.yaml").save(folder / "a.deixis")
    with zipfile.ZipFile(folder / "a.deixis") as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def written(path, members, compression=zipfile.ZIP_STORED):
    with zipfile.ZipFile(path, "w", compression) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return path


def altered_data(data, rng):
    key = rng.choice(list(data) if isinstance(data, dict) else range(len(data)))
    if isinstance(data[key], dict | list) and data[key] and rng.random() < 0.85:
        altered_data(data[key], rng)
    elif rng.random() < 0.2:
        del data[key]
    else:
        data[key] = rng.choice(ODD)
    return data


def altered_json(content, rng):
    return json.dumps(altered_data(json.loads(content), rng))


def altered_grammar(content, rng):
    words = content.split(b" ")
    strangers = [b"$x", b"x=$room", b"room+=$level", b"=> x", b"=> light(x=1)", b"x:$room", b""]
    words[rng.randrange(len(words))] = rng.choice(rng.choice([words, strangers]))
    return b" ".join(words)


def altered_array(content, rng):
    array, file = np.load(io.BytesIO(content)), io.BytesIO()
    filled = [np.full_like(array, value) for value in (np.nan, np.inf, 60000, -60000, 0)]
    shaped = [array[1:], array[..., 1:], array[:0], array.T.copy(), array[None], array.ravel()]
    np.save(file, rng.choice(filled + shaped))
    return rng.choice([file.getvalue()] * 5 + [content.replace(b"(", b"((", 1), content[:50]])


def use(path):
    model = deixis.load(path)
    list(schema_lines(model.schema))
    for sentence in SENTENCES:
        result = model.interpret(sentence)
        json.dumps([result.to_dict(), result.tree], allow_nan=False)
    json.dumps(list(model.generate(3)), allow_nan=False)
    model.save(path)


@pytest.mark.parametrize(
    ("ending", "alter"),
    [
        *((f"{name}.json", altered_json) for name in ("model", "values", "examples", "scorers")),
        ("grammar.txt", altered_grammar),
        (".npy", altered_array),
    ],
)
def test_an_altered_member_gives_answers_or_a_deixis_error(members, tmp_path, ending, alter):
    use(written(tmp_path / "m", members))
    for seed in range(ROUNDS):
        rng = random.Random(seed)
        name = rng.choice([name for name in members if name.endswith(ending)])
        try:
            use(written(tmp_path / "m", members | {name: alter(members[name], rng)}))
        except deixis.DeixisError as error:
            assert error.fix, seed


@pytest.mark.parametrize("wrong", [b"Nowhere", b"$nothing"])
def test_a_grammar_that_names_what_is_not_there_is_refused(members, tmp_path, wrong):
    grammar = members["grammar.txt"].replace(b"$message", wrong)
    with pytest.raises(deixis.ModelError, match="damaged"):
        deixis.load(written(tmp_path / "m", members | {"grammar.txt": grammar}))


def test_a_rule_that_fills_another_intents_slot_gives_no_meaning(members, tmp_path):
    grammar = members["grammar.txt"] + b'\nStart -> "see" pen:$room => move\n'
    model = deixis.load(written(tmp_path / "m", members | {"grammar.txt": grammar}))
    assert model.interpret({"inputs": {"speech": "see", "pen": "den"}}, strict=True).meaning is None


def test_an_empty_list_is_no_implied_value(members, tmp_path):
    index = json.dumps(json.loads(members["scorers.json"]) | {"implied": {"room": [[]]}})
    model = deixis.load(written(tmp_path / "m", members | {"scorers.json": index}))
    assert model.interpret("so dark in here").meaning is None


def test_weights_of_another_width_are_refused_at_the_first_paraphrase(members, tmp_path):
    np.save(file := io.BytesIO(), np.load(io.BytesIO(members["spans0-words.npy"]))[..., 1:])
    model = deixis.load(written(tmp_path / "m", members | {"spans0-words.npy": file.getvalue()}))
    with pytest.raises(deixis.ModelError, match="do not fit"):
        model.interpret("make the den brighter")


@pytest.mark.parametrize("honest", [True, False])
@pytest.mark.parametrize("compression", [zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2])
def test_a_bomb_is_refused_unopened(members, tmp_path, compression, honest):
    size = 20 * 2**20
    path = written(tmp_path / "m", members | {"padding": bytes(size)}, compression)
    if not honest:
        path.write_bytes(path.read_bytes().replace(struct.pack("<I", size), struct.pack("<I", 9)))
    tracemalloc.start()
    try:
        with pytest.raises(deixis.ModelError):
            deixis.load(path)
        assert tracemalloc.get_traced_memory()[1] < size / 2
    finally:
        tracemalloc.stop()
