"""Each quick test that spares a search is checked against the search itself."""

import random
import string

import pytest

import deixis
from deixis.cli.init import EXAMPLES
from deixis.formats.utterances import read_utterance
from deixis.lexicon import nearness
from deixis.lexicon.language import load_language
from deixis.lexicon.nearness import Neighbours
from deixis.understanding.parsing.cursor import Cursor

STRAYS = ["um", "please", "and", "the", "no", "zorvath", "Blue", "Moon", "two", "too", "kitchin"]
PLAYER = """
intents:
  play:
    {option}
    examples:
      - play [yesterday](song)
      - play [jolene](song)
      - play [imagine](song) loudly
  stop:
    examples:
      - stop the music
"""


def garbled(model, count):
    """Sentences of the grammar, with a few words added, dropped or replaced."""
    rng = random.Random(0)
    for line in model.generate(count, seed=1):
        if isinstance(said := line["inputs"].get("speech"), str):
            words = said.split()
            for _ in range(rng.randrange(3)):
                at = rng.randrange(len(words) + 1)
                words[at : at + rng.randrange(2)] = rng.sample(STRAYS, rng.randrange(2))
            yield " ".join(words) or "um"


@pytest.fixture(scope="module", params=["kitchen", "phonebook"])
def model(request, kitchen):
    return kitchen() if request.param == "kitchen" else deixis.learn(EXAMPLES / "phonebook")


@pytest.mark.parametrize("freedom", ["known", "open", "marked", "fluent", "repair"])
def test_a_pass_that_is_skipped_would_have_found_nothing(model, freedom, monkeypatch):
    pipeline, texts = model._pipeline, list(garbled(model, 80))

    def parses():
        heard = (pipeline.hear(read_utterance(text), None) for text in texts)
        return [[(c.meaning, c.cost) for c in pipeline._parses(a, freedom)] for a in heard]

    quick = parses()
    monkeypatch.setattr(Cursor, "passable", lambda *_: True)
    monkeypatch.setattr(Cursor, "fillable", lambda self, _: self.stream.vocabulary.schema.sources)
    assert quick == parses()
    assert any(quick)
    assert not all(quick)


def test_the_lenient_lattice_leaves_the_strict_one_as_it_was(kitchen):
    pipeline = kitchen()._pipeline
    for text in garbled(kitchen(), 60):
        used, fresh = (pipeline.hear(read_utterance(text), None) for _ in range(2))
        assert used.lenient
        for part in ("stretches", "matches"):
            assert getattr(used.streams["speech"], part) == getattr(fresh.streams["speech"], part)


def test_ruling_words_out_by_their_letters_loses_no_neighbour(monkeypatch):
    rng, english = random.Random(0), load_language("en")
    letters = string.ascii_lowercase[:12] + "é1"
    words = ["".join(rng.choices(letters, k=rng.randint(3, 9))) for _ in range(1600)]
    known, asked = words[:1500], [word[:2] + rng.choice(letters) + word[3:] for word in words[::8]]
    quick = list(map(Neighbours((), known, english).near, asked))
    monkeypatch.setattr(nearness, "MANY_WORDS", len(words))
    assert quick == list(map(Neighbours((), known, english).near, asked))
    assert any(quick)


@pytest.mark.parametrize("code", ["en", "fr", "de"])
def test_a_words_inflections_include_all_that_share_a_form(code):
    language = load_language(code)
    words = {word for text in language.unrelated() for word in language.normaliser.words(text)}
    words |= {"stop", "stops", "stopping", "stopped", "party", "parties"}
    for word in words:
        sharing = {other for other in words if language.forms(word) & language.forms(other)}
        assert sharing <= language.inflections(word)


def test_the_chart_reads_a_new_name_beside_a_tagger(learned):
    result = learned(PLAYER.format(option="")).interpret("play zorvath")
    assert (result.meaning.slots, result.match) == ({"song": "zorvath"}, "exact")


def test_an_exact_intent_takes_a_name_made_of_the_grammars_words(learned):
    pipeline = learned(PLAYER.format(option="match: exact"))._pipeline
    (parse,) = pipeline._parses(pipeline.hear(read_utterance("play music"), None), "marked")
    assert parse.meaning.slots == {"song": "music"}
