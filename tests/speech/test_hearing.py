"""The real engines, on synthetic audio."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from voice import noisy, silence, spoken

import deixis
from deixis import Audio, EntityRef, Frame, Point
from deixis.recognition.speech import whisper_search
from deixis.recognition.speech.hypotheses import Hypothesis, Timed

LIGHT = "Turn off the garage light."
GARAGE_OFF = Frame("light", {"state": "off", "room": "garage"})


def heard(model, samples, **context):
    return model.interpret({"inputs": {"speech": Audio(samples)}, "context": context})


@pytest.mark.parametrize("engine", ["auto", "sphinx", "whisper"])
def test_each_engine_hears_a_new_command(home, engine):
    assert heard(home.hearing(engine), spoken(LIGHT)).meaning == GARAGE_OFF


@pytest.mark.parametrize("engine", ["auto", "sphinx", "whisper"])
def test_other_speech_has_no_meaning(home, engine):
    assert heard(home.hearing(engine), spoken("My sister bought a yellow bicycle.")).meaning is None


def test_clear_speech_needs_no_search_by_whisper(home, monkeypatch):
    monkeypatch.setattr(whisper_search, "search", None)
    assert heard(home, spoken(LIGHT)).meaning == GARAGE_OFF


def test_a_command_is_heard_in_noise(home):
    assert heard(home, noisy(spoken(LIGHT), 5)).meaning == GARAGE_OFF


def test_a_negation_is_not_lost(home):
    result = heard(home, spoken("Don't turn off the garage light."))
    assert (result.meaning, result.reason.code) == (None, "negated")


@pytest.mark.parametrize("text", ["Turn off the bathroom light.", "Lock the front door."])
def test_a_near_miss_is_not_forced_into_the_language(home, text):
    result = heard(home, spoken(text))
    assert (result.meaning, f"{result.transcript}.") == (None, text)


def test_silence_and_noise_have_no_meaning(home):
    hiss = np.random.default_rng(0).normal(0, 0.1, 48_000)
    bursts = hiss * (np.arange(48_000) % 16_000 < 5000)
    for samples in (silence(0), silence(2), hiss, bursts):
        assert heard(home, samples).reason.code == "out_of_scope"


def test_dictation_comes_through(home):
    meaning = heard(home, spoken("Tell Ann I am running late.")).meaning
    assert meaning.slots["contact"] == "Ann"
    assert meaning.slots["message"].lower() == "i am running late"


@pytest.mark.parametrize("engine", ["auto", "sphinx"])
def test_a_number_that_no_example_has(home, engine):
    result = heard(home.hearing(engine), spoken("Set a timer for forty seven minutes."))
    assert result.meaning == Frame("timer", {"minutes": 47})


def test_the_authors_pronunciation_is_used(home):
    result = heard(home.hearing("sphinx"), spoken("Call Shivawn."))
    assert result.meaning == Frame("call", {"contact": "Siobhan"})


@pytest.mark.parametrize("engine", ["auto", "sphinx"])
def test_a_name_from_the_context_is_heard(home, engine):
    samples, values = spoken("Call Zorbek Tandry."), {"contact": ["Zorbek Tandry", "Mira Holt"]}
    result = heard(home.hearing(engine), samples, values=values)
    assert result.meaning == Frame("call", {"contact": "Zorbek Tandry"})


@pytest.mark.parametrize("engine", ["auto", "whisper"])
def test_put_that_there(home, engine):

    cups = [{"id": f"cup{x}", "position": [x, 0], "size": [20, 20]} for x in (100, 200)]
    samples = np.concatenate([silence(2), spoken("Put that there.")])
    taps = [{"point": [100, 0], "start": 52.55}, {"point": [400, 300], "start": 52.9}]
    inputs = {"speech": {"audio": samples, "rate": 16_000, "start": 50}, "gesture": taps}
    result = home.hearing(engine).interpret({"inputs": inputs, "context": {"entities": cups}})
    assert result.meaning == Frame("move", {"object": EntityRef("cup100"), "to": Point(400, 300)})


def test_the_engines_agree_on_word_times(home_file):
    from dataclasses import replace

    from deixis.formats.model_file import load_model

    times = []
    for engine in ("sphinx", "whisper"):
        ear = replace(load_model(home_file), engine=engine).speech_recogniser()
        links = ear.recognise(Audio(spoken(LIGHT), start=10), deixis.Context()).links[:5]
        times.append([(link.start, link.end) for link in links])
    assert 10.2 < times[0][0][0] < 10.5
    assert np.abs(np.subtract(*times)).max() < 0.3


def test_threads_share_a_model(home):
    clips = [spoken(LIGHT), spoken("Call Peter.")] * 3
    with ThreadPoolExecutor(3) as pool:
        meanings = [result.meaning for result in pool.map(lambda x: heard(home, x), clips)]
    assert meanings == [GARAGE_OFF, Frame("call", {"contact": "Peter"})] * 3


def test_a_listener_cuts_a_stream_into_turns_and_hears_an_answer(home):
    parts = [LIGHT, "Unlock the front door.", "Yes."]
    stream = np.concatenate([x for part in parts for x in (spoken(part), silence(1))])
    listener = home.listen()
    updates = [
        u for n in range(0, len(stream), 1000) for u in listener.hear(Audio(stream[n:][:1000]))
    ]
    results = [update.result for update in updates if update.final]
    assert [r.meaning for r in results] == [GARAGE_OFF, None, Frame("unlock", {})]
    assert listener.end() == []


def test_push_to_talk_hears_only_while_held(home):
    listener = home.listen(push_to_talk=True)
    assert listener.hear(Audio(spoken("Call Peter."))) == []
    listener.begin()
    listener.hear(Audio(spoken(LIGHT)))
    assert listener.end()[-1].result.meaning == GARAGE_OFF


def test_text_loads_nothing_of_speech(home_file):
    script = f"""import deixis, sys
assert deixis.load({str(home_file)!r}).interpret("call Peter").meaning
assert not {{"pocketsphinx", "soundfile", "av", "onnxruntime"}} & set(sys.modules)"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_pocketsphinx_is_only_for_english(learned):
    with pytest.raises(deixis.InputError, match="only English"):
        learned("language: fr\nintents:\n  stop: [arrête]").hearing("sphinx")


@pytest.mark.parametrize("opening", ["Don't", "Do not", "Never"])
def test_pocketsphinx_alone_hears_a_negation(home, opening):
    samples = spoken(f"{opening} turn off the garage light.")
    assert heard(home.hearing("sphinx"), samples).meaning is None


def test_a_rival_hearing_that_was_not_said_is_no_command(home, monkeypatch):
    def hypothesis(text, cost):
        words = (Timed(word, n / 4, (n + 1) / 4) for n, word in enumerate(text.split()))
        return Hypothesis(tuple(words), cost)

    said = "My sister bought a yellow bicycle."
    found = [hypothesis(said, 0.0), hypothesis("Turn off the garage light.", 0.1)]
    monkeypatch.setattr(whisper_search, "search", lambda *_: found)
    result = heard(home.hearing("whisper"), noisy(spoken(said), 20))
    assert (result.meaning, result.transcript) == (None, said.strip("."))


def test_units_codes_and_recurrences_are_heard():
    model = deixis.learn(Path(__file__).parents[1] / "languages" / "values.yaml").hearing("sphinx")
    for text, value in [
        ("Lift the desk thirty millimetres.", 3),
        ("Open locker C, F, three, oh, seven.", "CF307"),
        ("Water the plants every Tuesday and Thursday.", "FREQ=WEEKLY;BYDAY=TU,TH"),
    ]:
        assert list(heard(model, spoken(text)).meaning.slots.values()) == [value]


def joined(*parts):
    return np.concatenate([spoken(x) if isinstance(x, str) else silence(x) for x in parts])


@pytest.mark.parametrize("engine", ["auto", "sphinx", "whisper"])
def test_a_second_command_after_a_long_pause_is_heard(home, engine):
    result = heard(home.hearing(engine), joined(LIGHT, 4, "Call Peter."))
    assert list(result.meaning.commands) == [GARAGE_OFF, Frame("call", {"contact": "Peter"})]


@pytest.mark.parametrize("engine", ["auto", "sphinx"])
@pytest.mark.parametrize(
    "parts",
    [
        ("Turn off the garage light tomorrow.",),
        (LIGHT, 2, "Tomorrow."),
        (LIGHT, 3, "No, cancel that."),
    ],
)
def test_trailing_words_are_not_dropped(home, engine, parts):
    assert heard(home.hearing(engine), joined(*parts)).meaning is None


def test_what_a_search_stopped_short_of_is_heard_by_itself(home, monkeypatch):
    search = whisper_search.search

    def stopping(*given):
        words = search(*given)[0].words
        return [Hypothesis(words[:5])]

    monkeypatch.setattr(whisper_search, "search", stopping)
    result = heard(home.hearing("whisper"), noisy(joined(LIGHT, 1, "No, cancel that."), 15))
    assert (result.reason.code, result.transcript.split()[-2]) == ("cancelled", "cancel")


def hum(seconds):
    """Voiced, and no word."""
    times = np.arange(round(seconds * 16_000)) / 16_000
    return sum(0.1 / n * np.sin(2 * np.pi * 180 * n * times) for n in range(1, 6))


def test_voiced_sound_that_gives_no_words_is_asked_about(home):
    result = heard(home, np.concatenate([joined(LIGHT, 1), hum(0.8), silence(0.5)]))
    assert (result.reason.code, result.partial) == ("unsure", GARAGE_OFF)


def test_a_hiss_after_a_command_is_no_speech(home):
    hiss = np.random.default_rng(0).normal(0, 0.05, 8000)
    assert heard(home, np.concatenate([joined(LIGHT, 1), hiss, silence(0.5)])).meaning == GARAGE_OFF


def test_pocketsphinx_alone_asks_about_a_near_word(home):
    model = home.hearing("sphinx")
    bedroom = Frame("light", {"state": "off", "room": "bedroom"})
    assert heard(model, spoken("Turn off the bedroom light.")).meaning == bedroom
    result = heard(model, spoken("Turn off the bathroom light."))
    assert (result.reason.code, result.partial) == ("unsure", bedroom)
    assert "'bedroom'" in result.reason.text
    pending = result.to_dict()["question"]["pending"]
    assert heard(model, spoken("Yes."), pending=pending).meaning == bedroom
