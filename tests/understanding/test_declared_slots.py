"""Slots with a unit, codes and recurrences, from the project file to the result."""

from pathlib import Path

import pytest

import deixis

PROJECT = Path(__file__).parents[1] / "languages" / "values.yaml"


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    path = tmp_path_factory.mktemp("values") / "model.deixis"
    deixis.learn(PROJECT).save(path)
    return deixis.load(path)


def slots(result):
    return result.meaning and dict(result.meaning.slots)


def answered(model, first, answer):
    pending = model.interpret(first).to_dict()["question"]["pending"]
    return model.interpret({"inputs": {"speech": answer}, "context": {"pending": pending}})


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("lift the desk one metre", {"height": 100}),
        ("raise the desk by 15", {"height": 15}),
        ("raise the desk by an inch", {"height": 2.54}),
        ("move the desk up by 30 millimetres", {"height": 3}),
        ("heat the room to 68 Fahrenheit", {"warmth": 20}),
        ("pay Ben €12.50", {"person": "Ben", "amount": 12.5}),
        ("send twelve euros fifty to Ada", {"person": "Ada", "amount": 12.5}),
        ("open locker c f three oh seven", {"locker": "CF307"}),
        ("release locker 0093", {"locker": "0093"}),
        ("release locker one two", {"locker": "12"}),
        ("water the plants on Tuesdays and Thursdays", {"repeat": "FREQ=WEEKLY;BYDAY=TU,TH"}),
        ("water the plants on gym days", {"repeat": "FREQ=WEEKLY;BYDAY=MO,TH"}),
    ],
)
def test_the_grammar_reads_any_value_of_the_declared_kind(model, text, expected):
    assert slots(model.interpret(text, strict=True)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("could you lift my desk up by half a metre", {"height": 50}),
        ("unlock the locker T12 for me", {"locker": "T12"}),
        ("every other day water the plants", {"repeat": "FREQ=DAILY;INTERVAL=2"}),
        ("raise the desk by two metres no three metres", {"height": 300}),
    ],
)
def test_so_does_a_paraphrase(model, text, expected):
    result = model.interpret(text)
    assert dict((result.meaning or result.partial).slots) == expected


@pytest.mark.parametrize(
    "text",
    ["raise the desk by five kilos", "pay Ada 20 dollars", "pay Ada £20", "send $5 to Ben",
     "heat the room to 100 Fahrenheit"],
)  # fmt: skip
def test_another_kind_or_currency_or_range_gives_no_meaning(model, text):
    assert model.interpret(text).meaning is None


@pytest.mark.parametrize(
    ("first", "answer", "expected"),
    [
        ("raise the desk", "two inches", {"height": 5.08}),
        ("raise the desk", "two kilos", None),
        ("pay Ada", "five dollars", None),
        ("open locker", "k nine", {"locker": "K9"}),
        ("water the plants", "weekly", {"repeat": "FREQ=WEEKLY"}),
    ],
)
def test_an_answer_is_read_in_the_same_way(model, first, answer, expected):
    assert slots(answered(model, first, answer)) == expected


def test_a_homophone_is_a_number_only_where_nothing_else_fits(model):
    result = model.interpret("go down too lines")
    assert slots(result) == {"lines": 2}
    assert [(repair.kind, repair.heard) for repair in result.repairs] == [("sound", "too")]
    assert model.interpret("go down too lines", strict=True).meaning is None
    assert model.interpret("heat the room to").meaning is None
    assert model.interpret("send euros to Ben").meaning is None


def test_generated_sentences_mean_what_they_say(model):
    for line in model.generate(100):
        assert model.interpret(line["inputs"]["speech"]).to_dict()["meaning"] == line["meaning"]


@pytest.mark.parametrize(
    ("intents", "problem"),
    [
        ("a: {slots: {n: {unit: furlong}}}", "not a known unit"),
        ("a: {slots: {n: {unit: degc}}}", 'Write "degC"'),
        ("a: {slots: {n: {type: date, unit: cm}}}", "is no number"),
        ("a: {slots: {n: {unit: cm}}}, b: {slots: {n: {unit: kg}}}", "another name"),
        ("a: {slots: {n: {unit: cm}}, examples: ['go [5](n) kilos']}", "a number in cm"),
        ("a: {slots: {n: code}, examples: [{speech: go a-1, slots: {n: a-1}}]}", "is no code"),
        ("a: {slots: {n: recurrence}, examples: ['go [often](n)']}", "read as a recurrence"),
    ],
)
def test_a_fault_in_a_declaration_is_named(learned, intents, problem):
    with pytest.raises(deixis.InputError, match=problem):
        learned(f"intents: {{{intents}, stop: [stop]}}")


def test_a_rule_takes_the_unit_of_its_slot(learned):
    project = 'intents: {go: {slots: {far: {unit: m}}}}\nrules: |\n  Go -> "go" $far => go\n'
    assert slots(learned(project).interpret("go two kilometres")) == {"far": 2000}


def test_a_default_does_not_stand_in_for_an_amount_of_another_kind(learned):
    slots = "slots: {far: {unit: cm, default: 10}}"
    model = learned(
        f"intents: {{nudge: {{{slots}, examples: [nudge it, 'nudge it [5](far) cm']}}}}"
    )
    assert model.interpret("nudge it 3 inches").meaning.slots == {"far": 7.62}
    assert model.interpret("nudge it 3 kilos").meaning is None


@pytest.mark.parametrize(
    ("language", "said", "asked"),
    [
        ("en", "2 litres daily", "2000 millilitres every day"),
        ("en", "1 on Mondays and Fridays", "1 millilitre every Monday and Friday"),
        ("en", "5 on the last Friday of every month", "every month (last Friday)"),
        ("fr", "2,5 tous les trois jours", "2,5 millilitres tous les 3 jours"),
        ("de", "5 dienstags", "5 Milliliter jeden Dienstag"),
    ],
)
def test_a_question_says_units_and_recurrences_in_words(learned, language, said, asked):
    example = "dose [5](amount) [x](repeat:FREQ=DAILY)"
    slots = "{amount: {unit: ml}, repeat: recurrence}"
    intent = f"{{confirm: true, slots: {slots}, examples: ['{example}']}}"
    model = learned(f"language: {language}\nintents: {{dose: {intent}}}")
    assert asked in model.interpret(f"dose {said}").question.text
