"""Answers, the wording of questions and replies, and the context's defaults."""

import json
from pathlib import Path

import pytest
from scenes import tap

import deixis

NOW = "2027-03-01T10:00:00"
MUGS = [
    {"id": name, "type": "mug", "position": [x, 100], "size": [40, 40]}
    for name, x in (("a", 100), ("b", 300))
]


@pytest.fixture(scope="module")
def model():
    return deixis.learn(Path(__file__).parents[1] / "languages" / "concierge.yaml")


def last(model, *turns, **context):
    """The result of the last turn. Each question goes back as JSON, as a client would send it."""
    pending = None
    for turn in turns:
        inputs = {"speech": turn} if isinstance(turn, str) else turn
        own = {"now": NOW, "pending": pending, **context}
        result = model.interpret({"inputs": inputs, "context": own})
        pending = result.question and json.loads(json.dumps(result.question.to_dict()))["pending"]
    return result


def outcome(model, *turns, **context):
    result = last(model, *turns, **context)
    return str(result.meaning or (result.question and result.question.text) or result.reason.code)


def tapped(x, y):
    return {"gesture": [{"point": [x, y]}]}


@pytest.mark.parametrize(
    ("turns", "wanted"),
    [
        (["set a timer", "ten"], "Do you mean 10 minutes or 10 hours?"),
        (["set a timer", "sixty", "minutes"], "timer(length=3600)"),
        (["set a timer", "ten", "the second one"], "timer(length=36000)"),
        (["set a timer", "19 degrees"], "For how long?"),
        (["set a timer", "the second one", "about ten minutes"], "timer(length=600)"),
        (["set a timer", "call Sarah"], "call(contact='Sarah')"),
        (["lower the blind", "a"], "Lower the blind by 1 centimetre: are you sure?"),
        (["call Tom"], "Do you mean Tom Baker or Tom Reilly?"),
        (["call Tom", "Reilly"], "call(contact='Tom Reilly')"),
        (["call Tom", "the last one"], "call(contact='Tom Reilly')"),
        (["call Tom", "number one"], "call(contact='Tom Baker')"),
        (["call Tom", "the third one"], "Do you mean Tom Baker or Tom Reilly?"),
        (["call Tom", "Sarah"], "call(contact='Sarah')"),
        (["call Reilly"], "Call Tom Reilly?"),
        (["call Reilly", "yes"], "call(contact='Tom Reilly')"),
        (["call Bob", "Harriet", "Tom", "Baker"], "call(contact='Tom Baker')"),
        (["page Ann"], "Do you mean Ann Lee or Ann Roy?"),
        (["page Bo"], "Do you mean Bo number 1 or Bo number 2?"),
        (["page Bo", "number two"], "page(guest='u4')"),
        (["page Bo", {"choice": 0}], "page(guest='u3')"),
        (["lights off", {"choice": 2}], "lights_off(area='Porch')"),
        (["lights off", "porch lights on"], "lights_on(area='Porch')"),
        (["wake me at 7 am", {"choice": 0}], "wake(time='07:00')"),
        (["wake me at 7 am", {"choice": 1}], "cancelled"),
        ([{"choice": 0}], "expired"),
        (["lower the blind"], "How many centimetres?"),
        (["lower the blind", "five kilos", "half a metre"], "blind(drop=50)"),
        (["pay Sarah", "twelve euros fifty"], "pay(contact='Sarah', sum=12.5)"),
        (["unlock", "the pin is zero zero nine three"], "unlock(pin='0093')"),
        (["water the plants"], "How often?"),
        (["water the plants", "on Tuesdays"], "water(repeat='FREQ=WEEKLY;BYDAY=TU')"),
        (["book the room", "from 9 to 11 am"], "book(start='09:00', end='11:00')"),
        (["book the room", "until 5 pm"], "Start: at what time?"),
        (["book the room", "to 5 pm"], "Start: at what time?"),
        (["book the room from 2 pm", "five"], "book(start='14:00', end='17:00')"),
        (["book the room from 2 pm", "eleven"], "Do you mean 11 am or 11 pm?"),
    ],
)
def test_an_answer_is_read_against_its_question(model, turns, wanted):
    assert outcome(model, *turns) == wanted


@pytest.mark.parametrize(
    ("turns", "reason", "question"),
    [
        (["pay Sarah", "£20"], "'£20' cannot be given in euros.", "How many euros?"),
        (["wake me", "25:70"], "'25:70' is no time of day.", "At what time?"),
        (["wake me at 7 am", "no, May 32nd"], "is no day of the calendar.", "On which day?"),
    ],
)
def test_a_flawed_answer_gets_its_reason_and_the_question(model, turns, reason, question):
    result = last(model, *turns)
    assert (result.reason.code, result.question.text) == ("unknown_value", question)
    assert result.reason.text.endswith(reason)


@pytest.mark.parametrize(
    ("turns", "wanted"),
    [
        (["wake me at six thirty"], "Wake me at 6:30 pm"),
        (["wake me at six thirty", "no, tomorrow"], "Wake me tomorrow at 6:30 am"),
        (["wake me at six thirty pm", "no, tomorrow"], "Wake me tomorrow at 6:30 pm"),
        (["wake me tomorrow at six thirty", "no, today"], "Wake me today at 6:30 pm"),
        (["wake me at two", "no, tomorrow"], "Do you mean 2 am or 2 pm?"),
        (["wake me at two", "no, tomorrow", "am", "no, Friday"], "Friday, March 5 at 2 am"),
        (["wake me at two", "no, tomorrow at 9 am"], "Wake me tomorrow at 9 am"),
    ],
)
def test_another_day_reopens_a_bare_hour(model, turns, wanted):
    assert wanted in outcome(model, *turns)


@pytest.mark.parametrize("inputs", [{"choice": 2}, {"choice": -1}, {"choice": 0, "speech": "no"}])
def test_an_index_is_one_of_the_choices_and_stands_alone(model, inputs):
    with pytest.raises(deixis.InputError, match="`choice`"):
        last(model, "call Tom", inputs)


def test_things_of_one_name_are_told_apart_and_a_missed_tap_keeps_the_question(board):
    question = "Do you mean mug on the left or mug on the right?"
    assert outcome(board, "put the mug there", tapped(900, 900), entities=MUGS) == question
    for answer in ("the right one", tapped(300, 100)):
        result = last(board, "put the mug there", answer, tapped(7, 500), entities=MUGS)
        assert "<b>" in str(result.meaning) and "(7, 500)" in str(result.meaning)
    named = [{**mug, "names": ["Mug"], "attributes": {"size": mug["id"] * 2}} for mug in MUGS]
    assert (
        outcome(board, "put the mug there", entities=named) == "Do you mean Mug (aa) or Mug (bb)?"
    )


def test_several_taps_answer_for_a_list(learned):
    model = learned("""
intents:
  wash: {slots: {things: {type: entity, list: true}}, examples: ["wash [these](things:@entity)"]}
""")
    taps = {"gesture": [{"point": mug["position"]} for mug in MUGS]}
    assert outcome(model, "wash these", taps, entities=MUGS) == "wash(things=[<a>, <b>])"


def test_a_listener_takes_a_tap_for_each_of_two_questions(board):
    listener = board.listen({"entities": MUGS})
    listener.push("speech", {"value": "put that there", "start": 0, "end": 1})
    updates = listener.tick(10)
    for event in (tap(300, 100, 11), tap(7, 500, 13)):
        updates += listener.push("gesture", event)
    *asked, done = (u.result for u in updates + listener.tick(15) if u.final)
    assert len(asked) == 2 and "<b>" in str(done.meaning)


def test_a_listener_takes_an_index(model):
    listener = model.listen()
    listener.push("speech", "page Bo")
    listener.end()
    listener.push("choice", 1)
    assert str(listener.end()[-1].result.meaning) == "page(guest='u4')"


@pytest.mark.parametrize(
    ("said", "wanted"),
    [
        ("lights off", "lights_off(area='Cellar')"),
        ("fan off", "fan_off(area='Cellar')"),
        ("turn on the lights", "lights_on(area='Cellar')"),
        ("porch lights off", "lights_off(area='Porch')"),
        ("all the lights in the house off", "lights_off()"),
        ("turn on the lights in the garage", "unknown_value"),
    ],
)
def test_a_default_fills_only_what_is_needed_and_left_out(model, said, wanted):
    assert outcome(model, said, defaults={"area": "Cellar", "floor": 2}) == wanted


def test_a_new_word_may_be_a_value_so_a_default_beside_it_needs_a_yes(learned):
    verbs = ["clean", "mop", "sweep", "scrub", "hoover", "vacuum"]
    verbs += ["dust", "polish", "wipe", "tidy", "wash", "rinse"]
    rooms = ["hall", "porch", "cellar"]
    examples = [f"{verb} the floor in the [{rooms[n % 3]}](area)" for n, verb in enumerate(verbs)]
    project = {"values": {"area": rooms}, "intents": {"clean": examples, "stop": ["stop"]}}
    model = learned("min_confidence: 0\n" + "\n".join(f"{k}: {v}" for k, v in project.items()))
    assert outcome(model, "mop the floor", defaults={"area": "hall"}) == "clean(area='hall')"
    for said in ("mop the attic floor", "attic mop the floor", "mop the floor upstairs"):
        assert last(model, said, defaults={"area": "hall"}).meaning is None


def test_without_its_default_a_wording_is_a_question(model):
    result = last(model, "lights off")
    assert (result.reason.code, str(result.partial)) == ("missing_value", "lights_off()")
    assert not model.warnings
    with pytest.raises(deixis.InputError, match="'area'"):
        last(model, "lights off", defaults={"area": 7})


@pytest.mark.parametrize(
    ("intent", "slots", "wanted"),
    [
        ("lights_off", {"area": "Porch"}, "turn off the lights in the Porch"),
        ("lights_off", {}, "all the lights in the house off"),
        ("fan_off", {"area": "Porch"}, "fan off in the Porch"),
        ("timer", {"length": 6000}, "set a timer for 1 hour and 40 minutes"),
        ("pay", {"contact": "Sarah", "sum": 7.5}, "pay Sarah 7.50 euros"),
        ("unlock", {"pin": "0093"}, "unlock with 0 0 9 3"),
        (
            "water",
            {"repeat": "FREQ=WEEKLY;BYDAY=TU,TH"},
            "water the plants every Tuesday and Thursday",
        ),
    ],
)
def test_a_meaning_is_said_in_the_projects_own_words(model, intent, slots, wanted):
    meaning = {"intent": intent, "slots": slots}
    assert model.describe(meaning) == wanted
    assert model.interpret(wanted).meaning.to_dict() == meaning


@pytest.mark.parametrize(
    ("code", "example", "names", "turns", "questions"),
    [
        (
            "fr",
            "réserve à [Léa Roy](who) [une heure](length) à [9 h](time)",
            "Léa Roy, Léa Blanc",
            ["réserve à Léa Roy à 18 h 30", "dix", "minutes", "non, Blanc", "oui"],
            ["Pendant combien de temps ?",
             "Voulez-vous dire 10 secondes, 10 minutes ou 10 heures ?",
             "Réserve à Léa Roy 10 minutes à 18 h 30 : confirmez-vous ?",
             "Réserve à Léa Blanc 10 minutes à 18 h 30 : confirmez-vous ?"],
        ),
        (
            "de",
            "buche für [Lea Roy](who) den Saal [eine Stunde](length) um [9 Uhr](time)",
            "Lea Roy, Lea Weiß",
            ["buche für Lea Roy den Saal um 18:30", "zehn", "die zweite", "nein, Weiß", "ja"],
            ["Wie lange?", "Meinen Sie 10 Sekunden, 10 Minuten oder 10 Stunden?",
             "Buche für Lea Roy den Saal 10 Minuten um 18:30 Uhr: Sind Sie sicher?",
             "Buche für Lea Weiß den Saal 10 Minuten um 18:30 Uhr: Sind Sie sicher?"],
        ),
    ],
)  # fmt: skip
def test_a_dialogue_in_french_and_german(learned, code, example, names, turns, questions):
    talk = deixis.Conversation(
        learned(f"""
language: {code}
values: {{who: [{names}]}}
intents:
  book: {{confirm: true, slots: {{length: duration, time: time}}, examples: ["{example}"]}}
""")
    )
    *asked, done = (talk.say(turn).result for turn in turns)
    assert [result.question.text for result in asked] == questions
    assert done.meaning.slots["length"] == 600


@pytest.mark.parametrize(
    ("intent", "template", "said", "wanted"),
    [
        ("timer", "Timer for {length}.", "set a timer for ten minutes", "Timer for 10 minutes."),
        ("timer", "{length} seconds", "set a timer for ten minutes", "600 seconds"),
        ("timer", "t={length:raw}", "set a timer for ten minutes", "t=600"),
        ("book", "Until {end}.", "book the room from 9 am until 5:30 pm", "Until 5:30 pm."),
        ("pay", "Sent {sum}.", "pay Sarah 7.5 euros", "Sent 7.50 euros."),
        ("pay", "Sent €{sum}.", "pay Sarah 20 euros", "Sent €20."),
    ],
)
def test_a_template_says_a_quantity_as_a_person_would(model, intent, template, said, wanted):
    talk = deixis.Conversation(model, deixis.Dialogue({intent: template}))
    assert talk.say(said).reply.text == wanted
