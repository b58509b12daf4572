import math
from typing import get_args

import pytest

from deixis.data.meaning import EntityRef, Frame
from deixis.data.utterance import Context, Entity, ListValue
from deixis.formats.model_file import load_model
from deixis.grammar.ngrams import BEGIN, END, FREE, Estimate, estimate
from deixis.lexicon.catalogue import Catalogue, Entry
from deixis.lexicon.language import load_language
from deixis.recognition.speech.language_model import SpokenLanguage
from deixis.recognition.speech.phrases import letters
from deixis.recognition.speech.priming import activations, primed
from deixis.recognition.speech.pronunciation import Dictionary, Pronouncer
from deixis.recognition.speech.sphinx import load_dictionary
from deixis.recognition.speech.steering import LETTER_NATS, Steering

ENGLISH = load_language("en")
COUNTS = {(BEGIN, "go"): 9, (BEGIN, "stop"): 1, ("go", END): 9, ("stop", END): 1}


@pytest.fixture(scope="module")
def language(home_file):
    known = load_model(home_file)

    def make(more=(), method="interpolated"):
        catalogue = Catalogue.of([*known.catalogue, *more], ENGLISH)
        return SpokenLanguage(known.grammar, known.schema, catalogue, [], ENGLISH, method)

    return make


def score(model, text):
    return Steering(model).start().extended(letters(text, ENGLISH)).final_score


@pytest.mark.parametrize("method", get_args(Estimate))
def test_each_estimate_is_a_distribution(method):
    bigrams = estimate(COUNTS, method, ["rare"])
    for history in bigrams.follow.keys() - {FREE}:
        assert sum(bigrams.chance(history, t) for t in bigrams.unigrams) == pytest.approx(1)


def test_how_the_estimates_differ():
    counts, uniform, turing, mixed = (estimate(COUNTS, method) for method in get_args(Estimate))
    assert (counts.chance(BEGIN, "go"), uniform.chance(BEGIN, "go")) == (0.9, 0.5)
    assert counts.chance("go", "stop") == uniform.chance("go", "stop") == 0
    assert turing.chance("go", "stop") > 0 == turing.chance("go", FREE)
    assert mixed.chance("go", "stop") > 0 < mixed.chance("go", FREE)


def test_steering_by_letters_equals_the_product_of_the_bigrams(language):
    model = language(method="counts").plain
    tokens = [BEGIN, "turn", "$state", "the", "$room", "light", END]
    chance = math.prod(map(model.bigrams.chance, tokens, tokens[1:])) / (2 * 4)
    expected = math.log(chance) + LETTER_NATS * len("turnonthegaragelight")
    assert score(model, " Turn on the Garage-light.") == pytest.approx(expected)


def test_a_long_list_leaves_other_commands_alone(language):
    long = language([Entry("contact", f"name {n}", f"name {n}", True) for n in range(2000)])
    text = "turn on the kitchen light"
    assert score(long.plain, text) == pytest.approx(score(language().plain, text))


@pytest.mark.parametrize(
    ("context", "raised", "other"),
    [
        (
            Context((Entity("e", names=("hallway",)),)),
            "turn on the hallway light",
            "turn on the garage light",
        ),
        (
            Context((Entity("e", "cup", attributes={"colour": "red"}),)),
            "put the red cup there",
            "put the blue lamp there",
        ),
        (Context(values={"contact": (ListValue("Mira"),)}), "call Mira", "call Ann"),
        (Context(expected=("timer",)), "set a timer for 5 minutes", "call Ann"),
        (Context(history=(Frame("call", {"contact": "Peter"}),)), "call Peter", "call Ann"),
    ],
)
def test_priming_raises_its_words_and_keeps_the_rest(language, context, raised, other):
    spoken = language(method="good_turing")  # it has no free words to blur the comparison
    model = primed(spoken, context)
    assert score(model, raised) > score(spoken.plain, raised) + 0.5
    assert 0 < score(spoken.plain, other) - score(model, other) < 3.5


def test_an_entity_activates_its_synonyms_less():
    nouns, _ = activations(Context((Entity("e", "sofa", salience=1),)), ENGLISH)
    assert (nouns["sofa"], nouns["couch"]) == (1, 0.1)


def test_a_mentioned_entity_outweighs_a_visible_one(language):
    history = (Frame("move", {"object": EntityRef("a")}),)
    model = primed(
        language(method="good_turing"),
        Context((Entity("a", "vase"), Entity("b", "vest")), history=history),
    )
    assert score(model, "put the vase there") > score(model, "put the vest there") + 1


@pytest.mark.parametrize(
    ("word", "phones"),
    [
        ("frappuccino", "F R AE P UW CH IY N OW"),
        ("U2", "Y UW T UW"),
        ("1999", "N AY N T IY N N AY N T IY N AY N"),
        ("XKCD", "EH K S K EY S IY D IY"),
        ("Café", "K AH F EY"),
    ],
)
def test_pronunciations_are_made(word, phones):
    assert phones in Pronouncer(load_dictionary(), {}).phones(word)


def test_a_guess_follows_similar_words():
    assert Dictionary("bat B AE T\nmad M AE D\nknit N IH T").guess("knat") == "N AE T"
