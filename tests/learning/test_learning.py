import os
import subprocess
import sys

import pytest

import deixis


def example(speech, intent, /, **slots):
    inputs = speech if isinstance(speech, dict) else {"speech": speech}
    return {"inputs": inputs, "meaning": frame(intent, **slots)}


def frame(intent, /, **slots):
    return {"intent": intent, "slots": slots}


@pytest.fixture
def taught(tmp_path):
    (tmp_path / "p.yaml").write_text("encoder: none\nintents: {}\n")
    return lambda *examples, **options: deixis.learn(tmp_path / "p.yaml", *examples, **options)


def meaning(model, utterance, **options):
    return model.interpret(utterance, **options).to_dict()["meaning"]


def test_slot_types_are_inferred(taught):
    model = taught(
        example("play jazz at volume three", "play", genre="jazz", volume=3),
        example("play rock and soul loudly", "mix", genres=["rock", "soul"], loud=True),
        example("play rock for two minutes", "play", genre="rock", seconds=120),
        values={"genre": ["jazz", "rock"]},
    )
    play, mix = (model.schema.intents[name].slots for name in ("play", "mix"))
    assert model.schema.sources["genre"].closed and model.schema.sources["genres"].open
    assert (play["volume"].types, play["seconds"].types) == (("number",), ("duration",))
    assert (play["genre"].required, play["volume"].required) == (True, False)
    assert mix["genres"].many and mix["loud"].implied


def test_text_that_follows_its_addressee_is_dictation_whatever_its_name(taught):
    model = taught(
        example("beep ann bring snacks", "beep", who="Ann", what="bring snacks"),
        example("beep bob hurry", "beep", who="Bob", what="hurry"),
        values={"who": ["Ann", "Bob"]},
    )
    assert meaning(model, "beep bob do not come please") == frame(
        "beep", who="Bob", what="do not come please"
    )


def test_values_said_in_other_words_come_back_as_stored(taught):
    model = taught(
        example("bring two lemonades", "order", drink="LEMONADE", count=2),
        example("bring one ginger ale", "order", drink="GINGER_ALE", count=1),
        example("i fancy a cuppa", "order", drink="TEA", count=1),
        values={"drink": ["LEMONADE", "GINGER_ALE", {"value": "TEA", "names": ["cuppa"]}]},
    )
    assert meaning(model, "bring 12 ginger ales") == frame("order", drink="GINGER_ALE", count=12)
    assert meaning(model, "bring three cuppa") == frame("order", drink="TEA", count=3)


def test_a_slot_can_be_implied_by_the_phrasing(taught):
    model = taught(
        example("brighten the hall", "dim", room="hall", change=10),
        example("darken the attic", "dim", room="attic", change=-10),
    )
    assert meaning(model, "darken the hall") == frame("dim", room="hall", change=-10)


def test_a_list_slot_is_always_a_list_of_any_length(taught):
    model = taught(
        example("add salt", "add", items="salt"),
        example("add rice and oil", "add", items=["rice", "oil"]),
        example("add oil and salt and rice", "add", items=["oil", "salt", "rice"]),
    )
    assert meaning(model, "add salt") == frame("add", items=["salt"])
    assert meaning(model, "add oil and oil and rice and salt") == frame(
        "add", items=["oil", "oil", "rice", "salt"]
    )


def test_frames_nest_and_a_taught_negation_is_understood(taught):
    def bowl(base, without=None):
        return frame(
            "bowl", base=base, **({"without": frame("skip", item=without)} if without else {})
        )

    model = taught(
        example("a rice bowl without nuts", "order", bowl=bowl("rice", "nuts")),
        example("a noodle bowl", "order", bowl=bowl("noodle")),
        example("one salad bowl without egg", "order", bowl=bowl("salad", "egg")),
    )
    assert meaning(model, "a noodle bowl without egg") == frame("order", bowl=bowl("noodle", "egg"))
    assert meaning(model, "i don't want a noodle bowl") is None


def test_a_taught_sequence_teaches_its_commands(taught):
    both = [frame("walk", to="door"), frame("grab", thing="cup")]
    model = taught(example("walk to the door and grab the cup", "@sequence", commands=both))
    assert meaning(model, "grab the cup") == both[1]
    assert meaning(model, "grab the cup then walk to the door") == frame(
        "@sequence", commands=both[::-1]
    )


def test_entities_are_found_by_name_or_type_and_words_are_kept_otherwise(taught):
    def scene(*entities):
        return {"entities": list(entities)}

    model = taught(
        example("find the mug", "find", thing={"entity": "c1"})
        | {"context": scene({"id": "c1", "type": "cup", "names": ["mug"]})},
        example("find my keys", "find", thing="my keys"),
    )
    context = scene({"id": "b7", "type": "book", "names": ["atlas"]})
    for words, thing in [
        ("the atlas", {"entity": "b7"}),
        ("the book", {"entity": "b7"}),
        ("a comb", "a comb"),
    ]:
        assert meaning(model, {"inputs": {"speech": f"find {words}"}, "context": context}) == frame(
            "find", thing=thing
        )


def test_any_modality_name_works_and_an_absent_stream_is_asked_for(taught):
    model = taught(example({"speech": "dial this", "keypad": "42"}, "dial", line=42))
    assert meaning(model, {"inputs": {"keypad": "7", "speech": "dial this"}}) == frame(
        "dial", line=7
    )
    assert model.interpret("dial this").reason.code == "missing_value"


def test_the_authors_roles_and_cooperation_override_the_proposed_ones(learned):
    text = """
intents:
  mark:
    - speech: [flag, {value: yonder, role: deictic}, now]
      gesture: "[a1](cell)"
  tag:
    - speech: [tag, {value: this, coop: none}, today]
      gesture: "[b2](cell)"
"""
    grammar = learned(text).grammar
    assert '"flag yonder" gesture:$cell "now"' in grammar
    assert '"tag this today" gesture:$cell' in grammar


def test_marks_say_which_of_two_equal_words_is_the_value(learned):
    model = learned(
        "values: {state: [on, off]}\nintents:\n  set: ['on the porch turn it [on](state)']"
    )
    assert meaning(model, "on the porch turn it off", strict=True) == frame("set", state="off")
    assert meaning(model, "off the porch turn it on", strict=True) is None


def test_hand_written_rules_mix_with_examples(learned):
    model = learned("""
values: {city: [Oslo, Lima]}
intents:
  greet: [hello there]
rules: |
  Fly -> "fly" "to" to=$city ("for" seats=$number)? => fly
  Lamp -> "lamp" state=State => lamp
  State -> "on" | "bright" means "on" | "off"
""")
    assert meaning(model, "fly to lima for twelve") == frame("fly", to="Lima", seats=12)
    assert meaning(model, "um lamp bright please") == frame("lamp", state="on")
    assert meaning(model, "hello there") == frame("greet")
    assert meaning(model, "fly to mars") is None


def test_a_printed_grammar_can_be_a_projects_rules(learned, kitchen):
    first = learned(
        "values: {tint: [red, teal]}\nintents:\n"
        "  dye: ['dye it [red](tint)', 'go [teal](tint) now']"
    )
    rules = "".join(f"  {line}\n" for line in first.grammar.splitlines())
    second = learned(f"values: {{tint: [red, teal]}}\nrules: |\n{rules}")
    assert meaning(second, "dye it teal", strict=True) == frame("dye", tint="teal")


def test_a_rejected_example_is_neither_understood_nor_generated(learned):
    model = learned("""
intents:
  call: ['call [Ann](who)', 'ring [Bob](who)', 'call [Bob](who) now', 'ring [Ann](who) now']
reject: [call it a day, ring Ann]
""")
    assert meaning(model, "Call it a day!") is None and meaning(model, "ring ann") is None
    assert all(line["inputs"]["speech"] != "ring Ann" for line in model.generate(100))


@pytest.mark.parametrize("second", ["  stop: [Lights on!]", "reject: [lights on]"])
def test_contradicting_examples_are_reported_with_both_places(learned, second):
    with pytest.raises(
        deixis.InputError, match=r"project.yaml, line 4: .* at .*project.yaml, line 3"
    ):
        learned(f"intents:\n  start: [lights on]\n{second}\n")


@pytest.mark.parametrize(
    ("slot", "mark", "message"),
    [
        ("number", "[many](n)", "does not read as a number"),
        ("{type: number, max: 5}", "[nine](n)", "outside its range"),
    ],
)
def test_an_example_must_fit_its_declaration(learned, slot, mark, message):
    with pytest.raises(deixis.InputError, match=f"line 6: .*{message}"):
        learned(f"intents:\n  go:\n    slots:\n      n: {slot}\n    examples: ['go {mark}']\n")


def test_learning_gives_the_same_bytes_under_any_hash_seed(tmp_path):
    from conftest import LANGUAGES

    for seed in ("1", "2"):
        command = [
            sys.executable,
            "-m",
            "deixis",
            "learn",
            LANGUAGES / "kitchen-en.yaml",
            "-o",
            tmp_path / seed,
        ]
        subprocess.run(
            command, check=True, capture_output=True, env=os.environ | {"PYTHONHASHSEED": seed}
        )
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes()


def test_a_mark_gives_a_declared_duration_in_seconds(learned):
    model = learned("intents: {wait: {slots: {t: duration}, examples: ['wait [a tick](t:2)']}}")
    assert model.interpret("wait a tick").meaning.slots == {"t": 2}
    assert model.interpret("wait two minutes").meaning.slots == {"t": 120}
