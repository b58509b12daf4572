import os
import subprocess
import sys

import numpy as np
import pytest
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from deixis.lexicon.encoder import GRAPH, POSITIONS, TABLE, load_encoder
from deixis.lexicon.language import load_language
from deixis.understanding.knowledge import SHIPPED


def encoder_of(code):
    choice = load_language(code).encoder
    return load_encoder(choice, SHIPPED / choice.folder, None)


@pytest.mark.parametrize(("folder", "megabytes"), [("english", 25), ("multilingual", 10)])
def test_what_ships_is_small(folder, megabytes):
    assert (SHIPPED / folder / GRAPH).exists()
    assert sum(path.stat().st_size for path in (SHIPPED / folder).iterdir()) < megabytes * 1e6


@pytest.mark.parametrize(
    ("code", "said", "alike", "unlike"),
    [
        ("en", "water the roses", "give the flowers a drink", "print the invoice"),
        ("fr", "arrose les roses", "donne de l eau aux fleurs", "imprime la facture"),
        ("de", "die rosen brauchen wasser", "gib den blumen wasser", "druck die rechnung"),
    ],
)
def test_sentences_of_one_meaning_are_near(code, said, alike, unlike):
    first, *others = (encoder_of(code).encode(s.split()).sentence for s in (said, alike, unlike))
    assert first @ others[0] > first @ others[1] + 0.1


def test_it_knows_where_a_value_is_and_which_name_it_suits():
    encoder = encoder_of("en")
    encoded = encoder.encode(["ship", "it", "to", "buenos", "aires", "on", "friday"])
    assert np.argmax(encoded.edges, axis=0).tolist()[2:5] == [0, 2, 4]
    suits = encoded.words @ np.stack([encoder.suiting([name]) for name in ("town", "day")]).T
    assert suits[[3, 6]].argmax(axis=1).tolist() == [0, 1]


def test_each_word_has_a_vector_however_many_pieces_there_are():
    words = ["xqzjvkw" * 3] * (POSITIONS // 2) + ["\u200b"]
    assert encoder_of("en").encode(words).words.shape[0] == len(words)


@pytest.mark.parametrize("word", ["lamp", "lampshades", "Lamp", "zoë", "北京", "7:30", "##ing"])
def test_a_word_has_the_pieces_that_the_tokenizer_gives(word):
    tokenizer = Tokenizer.from_file(str(SHIPPED / "english" / "tokenizer.json"))
    tokenizer.no_padding()
    table = load_file(SHIPPED / "english" / "model.safetensors")[TABLE]
    expected = table[tokenizer.encode(word, add_special_tokens=False).ids]
    assert np.array_equal(encoder_of("en").pieces(word), expected)


def test_english_needs_no_download_and_builds_nothing(tmp_path):
    program = """
import sys, deixis
model = deixis.learn([{"inputs": {"speech": "open the gate"}, "meaning": {"intent": "open"}}])
assert model.interpret("please would you open up that gate").meaning
assert not {"huggingface_hub", "onnx", "torch"} & set(sys.modules)
"""
    env = os.environ | {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path)}
    subprocess.run([sys.executable, "-c", program], env=env, check=True)
