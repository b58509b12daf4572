import json
from importlib.resources import files
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

import deixis
from deixis.cli.main import main
from deixis.formats import contexts, declarations, marks, project, utterances, values
from deixis.formats.sources import read_project

SCHEMA = json.loads(files("deixis.formats").joinpath("project.schema.json").read_text("utf-8"))
PROJECTS = [
    *sorted(Path(deixis.__file__).parent.glob("examples/*/*.yaml")),
    *sorted(Path(__file__).parents[1].glob("languages/*.yaml")),
]


def test_the_command_prints_a_valid_schema(capsys):
    assert main(["schema"]) == 0
    assert json.loads(capsys.readouterr().out) == SCHEMA
    Draft7Validator.check_schema(SCHEMA)


def test_it_has_the_keys_and_choices_of_the_reader():
    parts = SCHEMA["definitions"]
    for part, keys in [
        (SCHEMA, project.KEYS),
        (parts["intent"], project._INTENT_KEYS),
        (parts["slot"], declarations._SLOT_KEYS),
        (parts["entry"], values._ENTRY_KEYS),
        (parts["stream"], utterances._STREAM_KEYS | utterances._AUDIO_KEYS),
        (parts["element"], utterances._ELEMENT_KEYS),
        (parts["alternative"], utterances._ALTERNATIVE_KEYS),
        (parts["context"], contexts._KEYS),
        (parts["entity"], contexts._ENTITY_KEYS),
    ]:
        assert set(part["properties"]) == set(keys)
    for part, choices in [
        (SCHEMA["properties"]["language"]["anyOf"][0], project.LANGUAGES),
        (SCHEMA["properties"]["format"], (project.FORMAT, str(project.FORMAT))),
        (parts["type"], marks.SLOT_TYPES),
        (parts["element"]["properties"]["role"], utterances._ROLES),
        (parts["element"]["properties"]["coop"], utterances._COOPERATIONS),
    ]:
        assert tuple(part["enum"]) == choices


@pytest.mark.parametrize("path", PROJECTS, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_every_bundled_project_is_valid(path):
    Draft7Validator(SCHEMA).validate(yaml.safe_load(path.read_text("utf-8")))


@pytest.mark.parametrize(
    "text",
    [
        "intent: {go: [go]}",
        "{language: es, intents: {go: [go]}}",
        "intents: {go: go}",
        "intents: {go: {examples: [go], match: loose}}",
        "intents: {go: {examples: [go], confirm: maybe}}",
        "intents: {go: {examples: [go], min_confidence: 1.5}}",
        "{min_confidence: high, intents: {go: [go]}}",
        "intents: {go: {examples: [go], slots: {n: integer}}}",
        "intents: {go: {examples: [go], slots: {n: {minimum: 1}}}}",
        "intents: {go: [{speech: [{value: go, confidence: 2}]}]}",
        "{values: {a: [{names: [b]}]}, intents: {go: [go]}}",
    ],
)
def test_it_refuses_what_the_reader_refuses(text, tmp_path):
    assert not Draft7Validator(SCHEMA).is_valid(yaml.safe_load(text))
    (tmp_path / "a.yaml").write_text(text, "utf-8")
    with pytest.raises(deixis.InputError):
        read_project([tmp_path / "a.yaml"])
