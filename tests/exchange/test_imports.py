"""What is imported can be learned, and understands the sentences of its source."""

from pathlib import Path

import hassil
import openpyxl
import pytest
import yaml
from hassil.sample import sample_intents

from deixis.cli.main import main
from deixis.formats.imports.sources import import_project

SOURCES = Path(__file__).parent / "sources"


def project(*names):
    return import_project([str(SOURCES / name) for name in names])


def meant(model, text):
    return str(model.interpret(text, strict=True).meaning)


def lines(result):
    return [int(note.split(", line ")[1].split(":")[0]) for note in result.notes]


def test_rasa(learned):
    result = project("rasa.yml")
    model = learned(result.text)
    assert meant(model, "fly from Lima to the big apple") == (
        "travel(city_from='Lima', city_to='New York')"
    )
    assert model.interpret("book 4 seats to Lima").meaning.slots == {"seats": 4, "city_to": "Lima"}
    assert meant(model, "no") == meant(model, "press [the] # key") == "deny()"
    assert yaml.safe_load(result.text)["reject"] == ["sing me a song"]
    for line in (10, 15, 22, 25):  # metadata, a clash, a regex and the responses
        assert any(f"line {line}:" in note and "left out" in note for note in result.notes)


def test_snips_yaml(learned):
    result = project("snips.yaml")
    meaning = learned(result.text).interpret("heat the living room for 2 hours").meaning
    assert meaning.slots == {"place": "lounge", "length": 7200}
    assert sorted(lines(result)) == [16, 17]


def test_snips_json(learned):
    result = project("snips.json")
    assert meant(learned(result.text), "allume le séjour") == "allumer(lieu='salon')"
    assert "at entities.pièce.matching_strictness" in result.notes[0]


def test_hassil_and_the_project_agree(learned):
    result = project("hassil.yaml")
    model, intents = learned(result.text), hassil.Intents.from_files([SOURCES / "hassil.yaml"])
    said = sample_intents(intents, intent_names={"TurnOn", "Dim"}, language="en")
    texts = sorted({text for _, text in said})[::9]
    assert len(texts) > 40
    for text in [*texts, "in the hall lights on", "make it maximum", "rewrite my last letter"]:
        theirs = hassil.recognize(text, intents)
        ours = model.interpret(text, strict=True).meaning
        assert ours, text
        assert ours.intent == theirs.intent.name
        assert ours.slots == {name: entity.value for name, entity in theirs.entities.items()}
    assert model.interpret("set hall to 200 percent").reason.code == "out_of_range"
    assert sorted(lines(result)) == [9, 24, 30]


def test_hassil_with_elisions(imported, learned):
    result = imported(
        "a.yaml",
        """
language: fr
lists: {name: {values: [ventilateur, aquarium]}}
expansion_rules: {le: "(le |la |l')"}
intents:
  Allumer: {data: [{sentences: ["allume[r|z] [<le>]{name}"]}]}
  Chauffer: {data: [{sentences: ["chauffe <le>(entrée|salon) à {5..30:degrés}[°]"]}]}
  Souffler: {data: [{sentences: ["souffle à {1..3:percentage}"]}]}
""",
    )
    model = learned(result.text)
    assert meant(model, "chauffe l'entrée à 20°") == "Chauffer(degrés=20)"
    assert meant(model, "souffle à deux") == "Souffler(percentage=2)"
    assert model.interpret("allumez ventilateur").meaning.slots == {"name": "ventilateur"}
    assert model.interpret("allume l'aquarium").meaning.slots == {"name": "aquarium"}


def test_jsgf(learned):
    result = project("robot.jsgf")
    model = learned(result.text)
    assert meant(model, "please kindly please head off left") == "go(side='west')"
    assert meant(model, "go right") == "go(side='east')"
    assert meant(model, "fetch tea and brown sugar now") == "fetch(item=['tea', 'brown sugar'])"
    assert lines(result) == [6, 9]


def test_jsgf_files_import_each_other(tmp_path, learned):
    (tmp_path / "a.gram").write_text("grammar a; import <x.b.*>; public <buy> = buy <b.food>{it};")
    (tmp_path / "b.gram").write_text("grammar x.b; public <food> = rice | oats;")
    model = learned(import_project([str(tmp_path)]).text)
    assert list(model.schema.intents) == ["buy"]
    assert meant(model, "buy oats") == "buy(it='oats')"


def test_tables(learned):
    result = project("examples.csv", "values.csv")
    model = learned(result.text)
    assert meant(model, "bring me a cuppa") == meant(model, "the usual") == "order(drink='tea')"
    assert meant(model, "make it five cups") == "amount(count=5)"
    assert lines(result) == [6, 1]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffText;INTENT\r\n;\r\nstop, now;halt\r\n",
        'My commands,\n\nIntent,Examples\nhalt,"stop, now"\n,\n',
        "sep=\t\n Utterance \tintent\nstop, now\thalt",
    ],
)
def test_a_table_as_people_save_it(imported, text):
    assert yaml.safe_load(imported("a.csv", text).text)["intents"] == {"halt": ["stop, now"]}


def test_names_in_another_case_are_one(imported):
    result = imported("a.csv", "slot,value\nroom,hall\nROOM,attic\n,cellar\n")
    assert yaml.safe_load(result.text)["values"] == {"room": ["hall", "attic", "cellar"]}


def test_workbook(tmp_path):
    book = openpyxl.Workbook()
    for row in (["Commands"], [], [None, "Intent", "Text"], [None, "dial", 112]):
        book.active.append(row)
    sheet = book.create_sheet("state")
    for row in (["Value", "Synonym 1", "Synonym 2"], ["on", "lit", "up"], ["010"]):
        sheet.append(row)
    book.save(tmp_path / "a.xlsx")
    data = yaml.safe_load(import_project([str(tmp_path / "a.xlsx")]).text)
    assert data["intents"] == {"dial": ["112"]}
    assert data["values"] == {"state": [{"value": "on", "names": ["lit", "up"]}, "010"]}


def test_the_command_replaces_a_file_only_when_told(tmp_path, capsys):
    output = tmp_path / "project.yaml"
    output.write_text("mine")
    call = ["import", str(SOURCES / "robot.jsgf"), "-o", str(output)]
    assert main(call) == 2
    assert output.read_text() == "mine"
    assert main([*call, "--force"]) == 0
    assert "rules: |" in output.read_text()
    out, err = capsys.readouterr()
    assert not out
    assert "robot.jsgf, line 9: no public rule uses <spare>" in err
