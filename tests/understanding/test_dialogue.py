"""Questions and their answers, recognisers' alternatives, and what the context changes."""

import base64
import pickle
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

import deixis

NOW = "2027-03-01T10:00:00"


def ask(model, speech, **context):
    inputs = speech if isinstance(speech, dict) and "nbest" not in speech else {"speech": speech}
    return model.interpret({"inputs": inputs, "context": {"now": NOW, **context}})


def text(result):
    return str(result.meaning) if result.meaning else result.reason.code


def answered(model, first, *answers, **context):
    result = ask(model, first)
    for answer in answers:
        result = ask(model, answer, pending=result.to_dict()["question"]["pending"], **context)
    return text(result)


@pytest.mark.parametrize(
    ("turns", "wanted"),
    [
        (["switch the fan", "off"], "fan(power='off')"),
        (["switch the fan", "um on please"], "fan(power='on')"),
        (["switch the fan", "not on"], "negated"),
        (["switch the fan", "never mind"], "cancelled"),
        (["switch the fan", "raise the heat"], "heat()"),
        (["page harriet", "ida berg"], "page(cook='Ida Berg')"),
        (["weigh out some grams", "forty grams"], "weigh(grams=40)"),
        (["flame at 140 percent", "ninety"], "flame(level=90)"),
        (["flame at 140 percent", "120"], "out_of_range"),
        (
            ["notify ida berg", "no, please raise the heat"],
            "note(cook='Ida Berg', message='no, please raise the heat')",
        ),
        (["void this", {"gesture": "t3"}], "void(ticket='t3')"),
        (["close the till", "yes please"], "close()"),
        (["close the till", "no"], "cancelled"),
        (["close the till", "yes no wait"], "out_of_scope"),
        (["close the till", "close the till"], "needs_confirmation"),
        (["raise the heat and close the till", "yes"], "heat(), then close()"),
    ],
)
def test_the_next_utterance_answers_a_question(kitchen, turns, wanted):
    assert answered(kitchen(), *turns) == wanted


def test_a_question_has_a_partial_frame_and_choices(kitchen):
    result = ask(kitchen(), "switch the fan").to_dict()
    assert (result["meaning"], result["match"], result["partial"]) == (
        None,
        None,
        {"intent": "fan", "slots": {}},
    )
    assert (result["reason"]["slot"], result["question"]["text"]) == ("power", "Which power?")
    assert {choice["value"] for choice in result["question"]["choices"]} == {"on", "off"}


@pytest.mark.parametrize(
    ("code", "command", "question", "yes"),
    [
        ("fr", "boucle la caisse", "Boucle la caisse : confirmez-vous ?", "oui"),
        ("de", "schließe die Kasse", "Schließe die Kasse: Sind Sie sicher?", "ja"),
    ],
)
def test_questions_are_in_the_models_language(kitchen, code, command, question, yes):
    assert ask(kitchen(code), command).question.text == question
    assert answered(kitchen(code), command, yes) == "close()"


def test_a_question_expires(kitchen):
    assert answered(kitchen(), "close the till", "yes", now="2027-03-01T10:05:00") == "expired"


@pytest.mark.parametrize("slots", [{"level": "high"}, {"other": 1}])
def test_a_pending_question_that_the_model_never_asked_is_refused(kitchen, slots):
    pending = {
        "kind": "confirmation",
        "meanings": [{"intent": "flame", "slots": slots}],
        "expires": 9e9,
    }
    with pytest.raises(deixis.InputError, match="pending"):
        ask(kitchen(), "yes", pending=pending)


AMBIGUOUS = """
values:
  song: [Help, Yesterday]
  film: [Help, Jaws]
  who: [{value: Ann Lee, names: [Ann]}, {value: Ann Roy, names: [Ann]}]
intents:
  listen: ['play [Yesterday](song)']
  watch: ['play [Jaws](film)']
  call: ['call [Ann Lee](who)']
"""


def test_a_tie_becomes_a_question_with_choices(learned):
    model = learned(AMBIGUOUS)
    result = ask(model, "call ann")
    assert (result.reason.ambiguity, result.question.text) == (
        "lexical",
        "Do you mean Ann Lee or Ann Roy?",
    )
    assert (
        answered(model, "call ann", "roy")
        == answered(model, "call ann", "the second one")
        == "call(who='Ann Roy')"
    )
    assert answered(model, "play help", "watch") == "watch(film='Help')"


def test_the_context_settles_a_tie_and_limits_the_intents(learned):
    model = learned(AMBIGUOUS)
    assert text(ask(model, "play help")) == "ambiguous"
    assert text(ask(model, "play help", expected=["watch"])) == "watch(film='Help')"
    assert text(ask(model, "play help", allowed=["listen", "call"])) == "listen(song='Help')"
    assert text(ask(model, "play jaws", allowed=["listen"])) == "not_allowed"
    with pytest.raises(deixis.InputError, match="'wach'"):
        ask(model, "play jaws", allowed=["wach"])


def test_lists_passed_with_an_utterance_work_at_once_and_only_then(kitchen):
    values = {"cook": [{"value": "u17", "names": ["Priya Nair"]}], "ingredient": ["Za'atar"]}
    assert text(ask(kitchen(), "page priya nair", values=values)) == "page(cook='u17')"
    assert (
        text(ask(kitchen(), "could you get priya nair paged", values=values)) == "page(cook='u17')"
    )
    assert text(ask(kitchen(), "look up zaatar", values=values)) == 'lookup(ingredient="Za\'atar")'
    assert text(ask(kitchen(), "page priya nair")) == "unknown_value"


def nbest(*pairs):
    return {"nbest": [{"value": value, "confidence": confidence} for value, confidence in pairs]}


def test_hypotheses_are_searched_with_the_grammar(kitchen):
    assert (
        text(ask(kitchen(), nbest(("beige ida berg", 0.5), ("page ida berg", 0.4))))
        == "page(cook='Ida Berg')"
    )
    assert (
        text(ask(kitchen(), nbest(("switch the fan on", 0.5), ("switch the fan off", 0.48))))
        == "ambiguous"
    )
    assert (
        ask(kitchen(), nbest(("don't erase the orders", 0.6), ("erase the orders", 0.4))).meaning
        is None
    )
    assert (
        ask(kitchen(), nbest(("he raced the borders", 0.99), ("erase the orders", 0.001))).meaning
        is None
    )


def test_hypotheses_that_differ_only_in_spelling_are_one(kitchen):
    heard = nbest(("Weigh about 5 grams.", 0.5), ("weigh about 5 grams", 0.4))
    assert text(ask(kitchen(), heard)) == "weigh(grams=5)"


def test_an_htk_lattice_is_searched_with_the_grammar(kitchen):
    words = [
        (0, 1, "measure", 1),
        (1, 2, "fifty", 0.2),
        (1, 2, "thrifty", 0.8),
        (2, 3, "grams", 1),
        (3, 4, "!NULL", 1),
    ]
    lines = [f"I={n} t={n}" for n in range(5)] + [
        f"J={j} S={s} E={e} W={w} p={p}" for j, (s, e, w, p) in enumerate(words)
    ]
    encoded = base64.b64encode("\n".join(["VERSION=1.0", "N=5 L=5", *lines]).encode()).decode()
    assert text(ask(kitchen(), {"speech": {"lattice": {"base64": encoded}}})) == "weigh(grams=50)"


def test_the_gesture_at_the_time_of_its_word_is_bound(kitchen):
    speech = [
        {"value": "void", "start": 3, "end": 3.3},
        {"value": "this", "start": 3.4, "end": 3.6},
    ]
    gestures = [
        {"value": name, "start": at, "end": at + 0.1}
        for name, at in (("t4", 1.5), ("t2", 3.5), ("t7", 6))
    ]
    result = ask(kitchen(), {"speech": speech, "gesture": gestures})
    assert text(result) == "void(ticket='t2')"
    assert [repair[:2] for repair in result.repairs] == [("stray", "t4"), ("stray", "t7")]
    stale = [{"value": "t4", "start": 30, "end": 30.1}]
    assert ask(kitchen(), {"speech": speech, "gesture": stale}).reason.code == "missing_value"
    assert ask(kitchen(), {"speech": "void this", "gesture": ["t4", "t7"]}).meaning is None


def test_the_result_shows_what_was_skipped_and_replaced(kitchen):
    result = ask(kitchen(), "um display the tomato soop")
    assert result.match == "repaired"
    assert result.repairs == (("filler", "um", ""), ("extra", "the", ""), ("sound", "soop", "soup"))


def test_strict_allows_no_repair_and_no_paraphrase(kitchen):
    assert kitchen().interpret("look up figs", strict=True).match == "exact"
    for speech in ("um raise the heat", "raise heat", "boost the heat"):
        assert (
            kitchen().interpret(speech).meaning
            and not kitchen().interpret(speech, strict=True).meaning
        )


def test_any_words_give_a_complete_meaning_or_a_reason(kitchen):
    rng, model = random.Random(0), kitchen()
    words = [w for line in model.generate(60) for w in line["inputs"]["speech"].split()]
    words += ["no", "um", "and", "not", "sorry", "or", "it", "-", "%", "9" * 400, "🙂"] * 8
    for _ in range(150):
        result = model.interpret(" ".join(rng.choices(words, k=rng.randint(1, 9))))
        assert (result.meaning is None) == (result.reason is not None) == (result.match is None)
        assert pickle.loads(pickle.dumps(result)).to_dict() == result.to_dict()


def test_threads_share_a_model(kitchen):
    sentences = [f"could you weigh about {n} grams" for n in range(40)]
    with ThreadPoolExecutor(8) as pool:
        results = list(pool.map(kitchen().interpret, sentences))
    assert [result.meaning.slots["grams"] for result in results] == list(range(40))
