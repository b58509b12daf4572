"""An edit changes only the project's own files, and only what it was asked to."""

import pytest
from browser import eventually
from studio.driver import LIGHTS

import deixis
from deixis.formats.ownership import is_foreign
from deixis.studio import training
from deixis.studio.workspace import Workspace

DOORS = """\
intents:
  # Never without a yes.
  unlock:
    confirm: true
    match: exact
    examples:
      - unlock the [back](dor) door
  # Always safe.
  lock:
    - lock up
  stop:
    - stop
"""
FOREIGN = {
    "docker-compose.yml": "services:\n  web:\n    image: nginx\n",
    "events.jsonl": '{"event": "start"}\n',
}


def write(folder, files):
    folder.mkdir(exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text)


def test_a_command_keeps_its_declarations_without_its_last_example(project, client):
    path = project(DOORS)
    before = path.read_text()
    state = client.edit(kind="remove", entry=0).json()
    assert state["untaught"] == [{"name": "unlock", "declared": ["confirm", "match"]}]
    client.add("unlock", "unlock the [back](door) door")
    assert path.read_text() == before.replace("(dor)", "(door)")
    assert deixis.learn(path).interpret("unlock the back door").meaning is None


def test_a_comment_stays_and_goes_with_its_command(project, client):
    path = project(DOORS)
    before = path.read_text()
    assert client.edit(kind="remove_command", intent="lock").status_code == 400
    client.edit(kind="remove", entry=1)
    assert path.read_text() == before.replace("    - lock up\n", "")
    client.edit(kind="remove_command", intent="lock")
    client.edit(kind="remove", entry=1)  # nothing else is written of `stop`
    assert path.read_text() == before[: before.index("  # Always safe")]


def test_foreign_files_are_not_read_changed_or_deleted(project, client, tmp_path, monkeypatch):
    monkeypatch.setattr(training, "REST", 0.5)
    path = project(LIGHTS)
    write(tmp_path, FOREIGN)
    state = client.add("stop", "hold it").json()
    assert (state["error"], state["foreign"]) == (None, list(FOREIGN))
    assert path.read_text().endswith("- hold it\n")
    eventually(lambda: client.state()["training"]["state"] != "training")
    assert client.state()["training"] == {"state": "ready"}
    client.post("delete", revision=state["revision"])
    assert {own.name: own.read_text() for own in tmp_path.glob("[!.]*")} == FOREIGN
    assert client.http.get("/api/languages").json()["languages"] == []


def test_an_inner_folder_that_holds_other_things_stays(client, tmp_path):
    write(tmp_path / "app", {"project.yaml": LIGHTS, "main.py": ""})
    client.post("delete", revision=client.state()["revision"])
    assert [own.name for own in (tmp_path / "app").iterdir()] == ["main.py"]


def test_a_foreign_file_cannot_be_opened_by_name(tmp_path):
    write(tmp_path, FOREIGN)
    with pytest.raises(deixis.InputError, match="no part of a project"):
        Workspace(tmp_path / "docker-compose.yml")


@pytest.mark.parametrize(
    ("name", "text", "foreign"),
    [
        ("a.yaml", "intents:\n\t- broken\n", False),
        ("a.yaml", "intents:\n  go: [go]\nstray: [key]\n", False),
        ("a.yaml", "intent:\n  go: [go]\n", False),
        ("a.yaml", '{"intents": {"go": ["go"]}}', False),
        ("a.yaml", "rules: |\n  Hi: no key\n", False),
        ("project.yaml", "", False),
        ("project.yaml", "name: other\n", True),
        ("a.yaml", "language: python\nscript: make\n", True),
        ("a.yaml", "version: 3\nintents:\n  - greet\n", True),
        ("a.yaml", "rules:\n  - id: a\n", True),
        ("a.yaml", "- hosts: all\n  values: 1\n  tasks: []\n", True),
    ],
)
def test_whose_a_file_is(tmp_path, name, text, foreign):
    write(tmp_path, {name: text})
    assert is_foreign(tmp_path / name) == foreign


def test_learning_names_foreign_files_and_inner_languages(tmp_path):
    write(tmp_path / "lights", {"project.yaml": LIGHTS, **FOREIGN})
    with pytest.raises(deixis.InputError, match=r"project: docker-compose\.yml, events\.jsonl"):
        deixis.learn(tmp_path / "lights")
    with pytest.raises(deixis.InputError, match=r"Name one of them: .*lights"):
        deixis.learn(tmp_path)


@pytest.mark.parametrize(
    ("example", "said"),
    [
        ("do the light", "becomes optional"),
        ("flick it [on](state) and [off](state)", "becomes a list"),
    ],
)
def test_a_change_to_what_is_inferred_waits_to_be_accepted(project, client, example, said):
    path = project(LIGHTS)
    held = client.add("light", example)
    assert held.status_code == 428
    assert said in held.json()["consequences"][0]
    assert example not in path.read_text()
    edit = {"kind": "example", "intent": "light", "example": example}
    client.post("edit", revision=client.state()["revision"], edit=edit, accepted=True)
    assert example in path.read_text()
