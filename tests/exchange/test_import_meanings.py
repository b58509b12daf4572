"""An import carries a sentence over with its meaning, or leaves it out and says so."""

import pytest
import yaml

HOME = """
lists:
  name:
    values:
      - {in: back gate, out: gate, context: {domain: lock}}
      - {in: desk lamp, out: lamp, context: {domain: light}}
      - {in: fan, out: fan, context: {domain: fan}}
  area: {values: [attic, hall]}
  less: {range: {from: 0, to: 9, multiplier: -1}}
expansion_rules: {thing: "[the] {name}"}
intents:
  Stop:
    data:
      - sentences: ["switch off <thing>"]
        excludes_context: {domain: [lock]}
      - sentences: ["switch off the lamps in the {area}"]
        slots: {domain: light}
      - sentences: ["switch off the lamps [in this room]"]
        slots: {domain: light}
        requires_context: {area: {slot: true}}
  Unlock:
    data:
      - sentences: ["unlock <thing>"]
        requires_context: {domain: lock}
  Heat:
    data:
      - sentences: ["turn the heat up by {0..9:step}", "turn the heat down by {less:step}"]
"""


def test_conditions_narrow_the_lists_and_what_is_left_out_is_no_paraphrase(imported, learned):
    model = learned(imported("a.yaml", HOME).text)
    meanings = {
        "switch off the fan": "Stop(name='fan')",
        "switch off desk lamp": "Stop(name='lamp')",
        "unlock the back gate": "Unlock(name='gate')",
        "turn the heat up by 3": "Heat(step=3)",
        "switch off the back gate": "None",
        "switch off back gate": "None",
        "unlock the fan": "None",
        "switch off the lamps": "None",
        "switch off the lamps in this room": "None",
        "turn the heat down by 3": "None",
    }
    assert {text: str(model.interpret(text).meaning) for text in meanings} == meanings


def test_beside_a_sentence_that_is_left_out_a_paraphrase_needs_a_yes(imported, learned):
    model = learned(imported("a.yaml", HOME).text)
    assert model.interpret("switch off the fan").reason is None
    for text in ("switch off that back gate", "switch off lamps", "switch the lamps off in here"):
        assert model.interpret(text).reason, text


@pytest.mark.parametrize(
    "block",
    [
        {"sentences": ["shut {name}"]},
        {"sentences": ["shut <missing>", "shut <missing> now"]},
        {"sentences": ["shut by {less}"]},
        {"sentences": ["shut {door:@said}"]},
        {"sentences": ["shut it"], "slots": {"kind": ["blind", "shade"]}},
        {"sentences": ["shut it"], "requires_context": {"area": None}},
        {"sentences": ["shut it"], "excludes_context": {"area": "hall"}},
        {"sentences": ["shut [{door}]"], "requires_context": {"domain": "cover"}},
        {"sentences": ["shut {door}"], "requires_context": {"domain": "valve"}},
        {"sentences": ["shut {door}"], "requires_context": {"domain": {"slot": True}}},
        {"sentences": ["shut {door}"], "name_domains": ["valve"]},
    ],
)
def test_a_hassil_sentence_that_would_change_is_left_out(imported, block):
    source = {
        "lists": {
            "door": {"values": [{"in": "hatch", "out": "hatch", "context": {"domain": "cover"}}]},
            "less": {"range": {"from": 0, "to": 9, "multiplier": 0.5}},
        },
        "expansion_rules": {"missing": "the {name}"},
        "intents": {"Wave": {"data": [{"sentences": ["wave"]}]}, "Shut": {"data": [block]}},
    }
    result = imported("a.yaml", yaml.safe_dump(source))
    project = yaml.safe_load(result.text)
    assert "shut" not in project["rules"]
    assert "values" not in project
    assert project["reject"][0].startswith("shut")
    assert any("the sentence is left out" in note for note in result.notes)


def test_a_jsgf_wording_with_a_script_is_left_out(imported):
    result = imported("a.gram", "public <move> = move (up {step=1} | down {step=-1*n;});")
    assert '"up"' in result.text
    assert "down" not in yaml.safe_load(result.text)["rules"]
    assert yaml.safe_load(result.text)["intents"] == {"move": {"confirm": "inexact"}}
    assert "the sentences with the tag" in result.notes[0]


def test_rasa_examples_that_would_change_are_left_out(imported):
    result = imported(
        "a.yml",
        """
nlu:
- intent: order
  examples: |
    - a [tea](drink)
    - a [big]{"entity": "size", "group": "1"} one
    - from [Bath][{"entity": "town"}, {"entity": "shop"}]
- intent: out_of_scope/songs
  examples: |
    - sing
""",
    )
    project = yaml.safe_load(result.text)
    assert (project["intents"], project["reject"]) == ({"order": ["a [tea](drink)"]}, ["sing"])
    assert sum("the example is left out" in note for note in result.notes) == 2
