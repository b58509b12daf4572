from textwrap import dedent

import pytest
import yaml

from deixis.data.errors import InputError
from deixis.data.meaning import EntityRef, Frame, identity, sequence
from deixis.data.project import Mark
from deixis.data.utterance import Element, Entity, ListValue
from deixis.formats.sources import read_project


@pytest.fixture(params=["C", "Python"])
def read(request, tmp_path, monkeypatch):
    """Reads a project's text, with each of PyYAML's parsers."""
    if request.param == "Python":
        monkeypatch.delattr(yaml, "CBaseLoader", raising=False)

    def read(text):
        path = tmp_path / "app.yaml"
        path.write_text(dedent(text).removeprefix("\n"), encoding="utf-8")
        return read_project([path])

    return read


@pytest.fixture
def example(read):
    return lambda line: read(f"intents:\n  x:\n    - {line}\n").examples[0]


def words(example, modality="speech"):
    return example.utterance.inputs[modality][0].value


def test_a_whole_project(read):
    project = read("""
        format: 1
        language: en-US
        encoder: none
        values:
          state: [on, off]     # not booleans
        intents:
          lamp:
            - switch it [on](state)   # a comment
            - speech: ring them
              handwriting: "[Bo](who)"
          lift:
            confirm: true
            match: exact
            slots:
              height: {type: number, min: 0, max: 2.5, required: true, question: "How high?"}
              side: {values: [left], default: left, list: false}
              speed: number
            examples:
              - speech: up a bit
                slots: {height: 0.2}
        reject:
          - lift my spirits
        """)
    assert (project.language, project.encoder) == ("en", False)
    assert project.values == {
        "state": (ListValue("on"), ListValue("off")),
        "side": (ListValue("left"),),
    }
    assert [(words(e), e.meaning, e.place.line) for e in project.examples] == [
        ("switch it on", Frame("lamp"), 8),
        ("ring them", Frame("lamp"), 9),
        ("up a bit", Frame("lift", {"height": 0.2}), 19),
        ("lift my spirits", None, 22),
    ]
    assert project.examples[1].marks == (Mark("handwriting", 0, 0, 2, "who"),)
    lift = project.intents["lift"]
    height, side, speed = lift.slots.values()
    assert (lift.confirm, lift.exact, lift.question) == (True, True, {"height": "How high?"})
    assert (height.required, height.minimum, height.maximum) == (True, 0, 2.5)
    assert (side.default, side.many, side.required) == ("left", False, None)
    assert height.types == speed.types == ("number",)


@pytest.mark.parametrize("text", ["on", "no", "010", "12:30", "1.50", "true", "null", "C# now"])
def test_phrases_and_list_entries_stay_as_typed(read, text):
    project = read(f"values:\n  s:\n    - {text}\nintents:\n  {text}:\n    - {text}\n")
    assert (words(project.examples[0]), project.examples[0].meaning) == (text, Frame(text))
    assert project.values["s"] == (ListValue(text),)


@pytest.mark.parametrize(
    ("slot", "written", "value"),
    [
        ("free", "5", 5),
        ("free", "-0.5", -0.5),
        ("free", "true", True),
        ("free", '"5"', "5"),
        ("free", "[1, a]", (1, "a")),
        ("free", "{entity: 7}", EntityRef("7")),
        ("free", "{intent: x, slots: {code: 1, n: 1}}", Frame("x", {"code": "1", "n": 1})),
        *(("free", text, text) for text in ("010", "on", "no", "12:30", "1e3", "2025-03-09")),
        ("code", "5", "5"),
        ("room", "101", "101"),
        ("room", "7", 7),
    ],
)
def test_the_type_of_a_slot_value(read, slot, written, value):
    project = read(f"""
        intents:
          x:
            examples:
              - speech: go
                slots: {{{slot}: {written}}}
            slots: {{code: text}}
        values: {{room: [101]}}
        """)
    assert identity(project.examples[0].meaning.slots[slot]) == identity(value)


def test_defaults_and_named_values_are_typed_like_slots(read):
    project = read("""
        values:
          count: [{value: 12, names: [dozen, 12]}]
          code: [{value: 12, names: twelve}]
        intents:
          x:
            slots: {code: {default: 7, type: text}, count: {default: 7}}
            examples: [go]
        """)
    assert project.values["count"] == (ListValue(12, ("dozen", "12")),)
    assert project.values["code"] == (ListValue("12", ("twelve",)),)
    assert [slot.default for slot in project.intents["x"].slots.values()] == ["7", 7]


def test_marks(example):
    found = example(r"put \[1\] [ that ](what:@entity) at [noon](time:12:00) (please)")
    assert words(found) == "put [1]  that  at noon (please)"
    assert found.marks == (
        Mark("speech", 0, 9, 13, "what", type="entity"),
        Mark("speech", 0, 18, 22, "time", value="12:00"),
    )


def test_elements_and_a_context(example):
    found = example(
        '{pen: [5, {value: "[a](b)", start: 1, end: .5e1}],'
        " context: {entities: [{id: 7, position: [1, 2], attributes: {size: big, n: 2}}]}}"
    )
    assert found.utterance.inputs == {"pen": (Element("5"), Element("a", 1.0, 5.0))}
    assert found.marks == (Mark("pen", 1, 0, 1, "b"),)
    entity = Entity("7", attributes={"size": "big", "n": 2}, position=(1, 2))
    assert found.utterance.context.entities == (entity,)


def test_a_sequence(read):
    project = read("""
        intents:
          "@sequence":
            - speech: stop and go
              slots: {commands: [{intent: stop}, {intent: go}]}
        """)
    assert project.examples[0].meaning == sequence([Frame("stop"), Frame("go")])
    assert project.intents == {}


def test_rules_need_no_examples_and_keep_their_line(read):
    project = read("intents:\n  x: {confirm: true}\nrules: |\n  one\n  # two\n")
    assert [(rules.text, rules.place.line) for rules in project.rules] == [("one\n# two\n", 4)]


@pytest.mark.parametrize("line", ["go # why", "go   #why", "'go' #5", "!!str go"])
def test_real_comments_are_comments(example, line):
    assert words(example(line)) == "go"


def test_a_lone_modality_of_the_authors_own(read, example):
    assert words(example('keypad: "5"'), "keypad") == "5"
    project = read("intents:\n  x:\n    - keypad: 5\n    - {speech: dial, keypad: 6}\n")
    assert words(project.examples[0], "keypad") == "5"


@pytest.mark.parametrize(
    "line",
    [
        "play track #5", "post to #general", "press the # key", "press #", "#general please",
        "[Ann](who) please", "[Ann]", "speech: [Ann](who)", "note: buy milk", "tell Ann: hello",
        "speech: note: milk", "say this:", "*sigh* stop", "*star", "&more please", "!stop now",
        "@ann hello", "{name} hello", "{name}", '"stop" it', "'tis time", "% done",
        "speech: track #5",
    ],
)  # fmt: skip
def test_a_phrase_that_yaml_misreads_is_to_be_quoted(example, line):
    with pytest.raises(InputError, match=r"line 3: .*quote it"):
        example(line)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        *((f"a {mark}", "malformed mark") for mark in ("[on] (s)", "[on](s", "(s)[on]", "[](s)")),
        *((f"a {mark}", "malformed mark") for mark in ("[on]()", "[on](s:)", "[[a](b)](c)")),
        ("a [on](s:@numbr)", 'Write "@number"'),
        ("speach: a", 'Write "speech"'),
        ("{speech: a, slot: {b: c}}", 'Write "slots"'),
        ("slots: {b: c}", "no words"),
        ("pen: [{value: a, strat: 1}]", r'pen\[0\].strat .* Write "start"'),
        ("", "the example is empty"),
    ],
)
def test_a_malformed_example(example, line, message):
    with pytest.raises(InputError, match=f"line 3: .*{message}"):
        example(line)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# nothing\n", "line 1: the file is empty"),
        ("intent:\n  x: [a]", 'line 1: .* Write "intents"'),
        ("future: 1\nformat: 2", "line 2: .*newer.* Upgrade"),
        ("language: no", "line 1: .*en, fr, de"),
        ("intents:\n  x: [a]\n  y:\n", 'line 3: the intent "y" has no examples'),
        ("intents:\n  x: [a]\n  x: [b]", "line 3: .*twice, here and on line 2"),
        ("language:\xa0en\nintents: {}", "line 1: .*no-break space"),
        ("```yaml\nintents: {}\n```", "line 1: .*Markdown fence"),
        ("intents:\n\tx: [a]", "line 2: .*tab"),
        ("intents:\n  x:\n    - a\n      - b", "line 4: .*Line up the dashes"),
        ("intents:\n  x: [a]\n---\nreject: [b]", "line 4: a second YAML document"),
        ("intents:\n  x:\n    confrim: true", 'line 3: .*Write "confirm"'),
        ("intents:\n  x:\n    confirm: maybe", "line 3: .*true or false"),
        ("intents:\n  x:\n    slots:\n      a: numbr", 'line 4: .*Write "number"'),
        ("intents:\n  x:\n    slots:\n      a: {min: 2, max: 1}", "line 4: .*below"),
        ("intents:\n  x:\n    slots:\n      a: {max: 1, default: 2}", "line 4: .*out of its range"),
        ("intents:\n  x:\n    - speech: a\n      slots:\n        c: #fff", "line 5: .*quote it"),
        ("values:\n  a:\n    - b\n    - {value: c, name: d}", 'line 4: .*Write "names"'),
        ("reject:\n  - a [b](c)", "line 2: .*cannot fill slots"),
        ("rules:\n  one\n  two", r"line 2: .*rules: \|"),
        pytest.param("reject: " + "[" * 100_000, "line 1: .*nested too deeply", id="deep"),
        ("reject: &a [*a]", "line 1: .*alias"),
    ],
)
def test_a_malformed_project(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_aliases_work_and_a_bomb_does_not(read):
    project = read("values: {a: &both [x], b: *both}\nintents: {x: [go]}")
    assert project.values["b"] == (ListValue("x"),)
    levels = (f"k{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]" for n in range(12))
    with pytest.raises(InputError, match="aliases repeat"):
        read("k0: &a0 [x]\n" + "\n".join(levels))
