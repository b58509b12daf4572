"""Sentences that lean on the command before, and commands that share words."""

import pytest

import deixis
from deixis.dialogue.conversation import Conversation

STUDIO = """
values:
  room: [foyer, gallery, workshop, back]
  artist: [Ines, Kofi]
  state: ["on", "off"]
intents:
  lamps_on: ["turn on the [foyer](room) lamps", "switch the [gallery](room) lamps on"]
  lamps_off: ["turn off the [foyer](room) lamps", "switch the [gallery](room) lamps off"]
  lamps_status: ["are the [foyer](room) lamps on", "are the lamps off in the [gallery](room)"]
  fan: ["turn the [foyer](room) fan [on](state)", "switch [off](state) the [back](room) fan"]
  dim:
    - dim the [foyer](room) to [40](percent) percent
    - set the [gallery](room) brightness to [70](percent) percent
  hoist:
    slots: {cm: {type: number, unit: cm, default: 5}}
    examples:
      - move the hoist [up](way)
      - move the hoist [down](way) by [20](cm) centimetres
  sweep:
    slots: {room: {list: true}}
    examples: ["sweep the [foyer](room)", "sweep the [gallery](room) and the [workshop](room)"]
  pay:
    slots: {euros: {type: number, unit: EUR}}
    examples: ["pay [Ines](artist) [20](euros) euros", "send [90](euros) euros to [Kofi](artist)"]
  call: ["call [Ines](artist)", "phone [Kofi](artist)"]
  text:
    - text [Ines](artist) [the paint is dry](message)
    - tell [Kofi](artist) [we are closing](message)
  fetch:
    slots: {item: code}
    examples: ["fetch item [A12](item)", "bring me item [K7](item)"]
  tour:
    slots: {when: recurrence}
    examples: ["run a tour [daily](when)", "hold a tour [every Monday](when)"]
  wake:
    slots: {time: time}
    examples: ["wake me at [7 am](time)", "set an alarm for [9 pm](time)"]
"""
FRENCH = """
language: fr
encoder: none
values: {salle: [cave, cuisine], ami: [Léa, Noé]}
intents:
  lampe_allumer: ["allume la lampe de la [cave](salle)", "allume la [cuisine](salle)"]
  lampe_eteindre: ["éteins la lampe de la [cave](salle)", "éteins la [cuisine](salle)"]
  chauffer: ["chauffe la [cave](salle) à [12](degres) degrés"]
  appeler: ["appelle [Léa](ami)", "téléphone à [Noé](ami)"]
  inviter: ["invite [Noé](ami)"]
"""
GERMAN = """
language: de
encoder: none
values: {raum: [Keller, Flur]}
intents:
  lampe_an: ["mach die Lampe im [Keller](raum) an", "schalte die Lampe im [Flur](raum) ein"]
  lampe_aus: ["mach die Lampe im [Keller](raum) aus", "schalte die Lampe im [Flur](raum) aus"]
  heizen: ["heize den [Keller](raum) auf [12](grad) Grad"]
"""
LAMPS, HOIST = "turn on the foyer lamps", "move the hoist down by 20 centimetres"


@pytest.fixture(scope="module")
def learn(tmp_path_factory):
    def learned(text):
        path = tmp_path_factory.mktemp("project") / "project.yaml"
        path.write_text(text, encoding="utf-8")
        return deixis.learn(path)

    return learned


@pytest.fixture(scope="module")
def studio(learn):
    return learn(STUDIO)


def after(model, before, text, **context):
    history = [model.interpret(before).meaning.to_dict()] if before else []
    context = {"history": history, "now": "2027-05-04T12:00:00", **context}
    return model.interpret({"inputs": {"speech": text}, "context": context})


@pytest.mark.parametrize(
    ("before", "text", "meant"),
    [
        (LAMPS, "and the gallery too", "lamps_on(room='gallery')"),
        (LAMPS, "no, the workshop", "lamps_on(room='workshop')"),
        (LAMPS, "turn them off again", "lamps_off(room='foyer')"),
        ("are the foyer lamps on", "turn them on", "lamps_on(room='foyer')"),
        ("turn the foyer fan off", "turn it back on", "fan(room='foyer', state='on')"),
        ("dim the foyer to 40 percent", "make that half", "dim(room='foyer', percent=50)"),
        (HOIST, "again", "hoist(way='down', cm=20)"),
        (HOIST, "a bit more", "hoist(way='down', cm=5)"),
        (HOIST, "make that two metres", "hoist(way='down', cm=200)"),
        ("pay Ines 20 euros", "same for Kofi", "pay(artist='Kofi', euros=20)"),
        ("pay Ines 20 euros", "make that €12.50", "pay(artist='Ines', euros=12.5)"),
        ("pay Ines 20 euros", "call her", "call(artist='Ines')"),
        ("call Kofi", "tell him I miss him", "text(artist='Kofi', message='I miss him')"),
        ("fetch item A12", "and b four two as well", "fetch(item='B42')"),
        ("run a tour daily", "make that every Friday", "tour(when='FREQ=WEEKLY;BYDAY=FR')"),
        ("wake me at 7 am", "make that eight", "wake(time='08:00')"),
        (
            "turn on the foyer and gallery lamps",
            "switch them off",
            "lamps_off(room='foyer'), then lamps_off(room='gallery')",
        ),
    ],
)
def test_a_follow_up_is_a_whole_command(studio, before, text, meant):
    assert str(after(studio, before, text).meaning) == meant


@pytest.mark.parametrize(
    ("before", "text"),
    [
        (None, "and the gallery too"),
        (None, "make that 30"),
        (None, "a bit more"),
        (None, "call her"),
        (LAMPS, "and not the gallery"),
        (LAMPS, "and the gallery tomorrow"),
        (LAMPS, "and the garden too"),
        (LAMPS, "thanks again"),
        (HOIST, "no more"),
        ("turn the foyer fan off", "a bit more"),
        ("sweep the foyer", "turn it off"),
        ("pay Ines 20 euros", "a bit more"),
        ("pay Ines 20 euros", "no Kofi"),
    ],
)
def test_nothing_runs_unless_the_history_explains_every_word(studio, before, text):
    assert after(studio, before, text).meaning is None


def test_with_no_history_a_fragment_is_asked_about(studio):
    assert after(studio, None, "dim the workshop too").question
    assert after(studio, None, "same in the workshop").meaning is None


def test_an_unfit_currency_is_asked_about(studio):
    result = after(studio, "pay Ines 20 euros", "make that thirty dollars")
    assert (result.reason.code, result.reason.slot) == ("unknown_value", "euros")


def test_a_follow_up_that_fits_two_commands_is_a_choice(studio):
    result = after(studio, "turn on the foyer and gallery lamps", "turn it off")
    assert result.reason.code == "ambiguous"


def test_a_follow_up_keeps_to_the_allowed_intents(studio):
    assert after(studio, LAMPS, "again", allowed=["call"]).reason.code == "not_allowed"


def test_a_history_from_another_model_is_passed_over(studio):
    for foreign in ({"intent": "fly", "slots": {}}, {"intent": "call", "slots": {"x": 1}}):
        assert after(studio, None, "again", history=[foreign]).meaning is None


def test_a_conversation_follows_up_its_own_turns(studio):
    talk = Conversation(studio)
    for text in (LAMPS, "and the gallery"):
        talk.say(text)
    assert str(talk.say("turn them off").result.meaning) == "lamps_off(room='gallery')"


def test_an_open_question_hides_the_history(studio):
    talk = Conversation(studio)
    talk.say("call Ines")
    assert talk.say("pay Kofi").result.question
    assert talk.say("again").result.meaning is None


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("turn on the foyer and gallery lamps", "lamps_on(room='foyer') lamps_on(room='gallery')"),
        (
            "switch the foyer lamps on and the gallery lamps off",
            "lamps_on(room='foyer') lamps_off(room='gallery')",
        ),
        (
            "dim the foyer to 10 percent and the gallery to 20 percent",
            "dim(room='foyer', percent=10) dim(room='gallery', percent=20)",
        ),
        (
            "dim the foyer, the back and the gallery to half",
            "dim(room='foyer', percent=50) dim(room='back', percent=50) "
            "dim(room='gallery', percent=50)",
        ),
        (
            "text Ines and Kofi we are open",
            "text(artist='Ines', message='we are open') text(artist='Kofi', message='we are open')",
        ),
        ("call Ines and pay her 5 euros", "call(artist='Ines') pay(artist='Ines', euros=5)"),
        ("sweep the foyer and the back", "sweep(room=['foyer', 'back'])"),
    ],
)
def test_commands_share_words(studio, text, meant):
    assert " ".join(map(str, studio.interpret(text).meaning.commands)) == meant


@pytest.mark.parametrize(
    "text",
    [
        "turn on the foyer and garden lamps",
        "don't turn on the foyer and gallery lamps",
        "turn on the foyer and gallery lamps if it rains",
        "dim the foyer to 10 and 20 percent",
    ],
)
def test_shared_words_run_all_their_commands_or_none(studio, text):
    assert studio.interpret(text).meaning is None


def test_french(learn):
    model = learn(FRENCH)
    for before, text, meant in [
        ("allume la cave", "et la cuisine aussi", "lampe_allumer(salle='cuisine')"),
        ("allume la cave", "éteins-la", "lampe_eteindre(salle='cave')"),
        ("chauffe la cave à 12 degrés", "plutôt quinze", "chauffer(salle='cave', degres=15)"),
        ("invite Noé", "appelle-le", "appeler(ami='Noé')"),
        ("allume la cave", "pas la cuisine", "None"),
    ]:
        assert str(after(model, before, text).meaning) == meant


def test_german(learn):
    model, lamp = learn(GERMAN), "mach die Lampe im Keller an"
    for before, text, meant in [
        (lamp, "im Flur auch", "lampe_an(raum='Flur')"),
        (lamp, "wieder aus", "lampe_aus(raum='Keller')"),
        ("heize den Keller auf 12 Grad", "lieber 15", "heizen(raum='Keller', grad=15)"),
        (lamp, "nicht im Flur", "None"),
    ]:
        assert str(after(model, before, text).meaning) == meant


TAUGHT = """
values: {room: [foyer, gallery]}
intents:
  heat:
    - speech: "and the [gallery](room) too"
      slots: {degrees: 21}
      context: {history: [{intent: heat, slots: {room: foyer, degrees: 21}}]}
"""


def test_a_value_from_an_examples_history_is_not_memorised(learn):
    model = learn(TAUGHT + "    - heat the [foyer](room) to [18](degrees) degrees\n")
    for degrees in (21, 16):
        result = after(model, f"heat the foyer to {degrees} degrees", "and the gallery too")
        assert result.meaning.slots == {"room": "gallery", "degrees": degrees}
    assert after(model, None, "and the gallery too").meaning is None


def test_a_taught_follow_up_needs_a_whole_example_beside_it(learn):
    with pytest.raises(deixis.InputError, match="follows up its history"):
        learn(TAUGHT + "  stop: [stop]\n")
