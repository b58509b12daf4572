"""Nothing is lost, overwritten unseen, opened on request or kept unasked."""

import json
import logging
import re
import subprocess
import sys
from contextlib import contextmanager, suppress

import httpx
import pytest
from browser import eventually
from studio.driver import LIGHTS, Client

from deixis.cli.main import main
from deixis.studio import training
from deixis.studio.saving import ConflictError, staged

# The real command, which stops dead at the moment when a save would take effect.
DYING = """\
import os, sys
from deixis.cli.main import main
sys.addaudithook(lambda event, on: event == "os.rename" and ".draft" in str(on) and os._exit(9))
main(sys.argv[1:])
"""


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@contextmanager
def command(folder, *program):
    arguments = [sys.executable, *program, "studio", str(folder), "--port", "0"]
    with subprocess.Popen(arguments, stderr=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+", server.stderr.readline())[0]
            with httpx.Client(base_url=url, trust_env=False, timeout=60) as http:
                yield server, Client(http)
        finally:
            server.kill()


def test_an_edit_keeps_the_file_and_undo_restores_it(project, client):
    path = project(LIGHTS)
    before = path.read_text()
    added = client.add("stop", "hold it").json()
    assert path.read_text() == before + "    - hold it\n"
    undone = client.post("undo", revision=added["revision"]).json()
    assert path.read_text() == before
    client.post("undo?redo=true", revision=undone["revision"])
    assert path.read_text() == before + "    - hold it\n"


def test_a_change_in_a_text_editor_or_another_tab_is_never_overwritten(project, client):
    path = project(LIGHTS)
    stale = client.state()["revision"]
    client.add("stop", "hold it")
    assert client.edit(stale, kind="remove", entry=0).status_code == 409
    seen = client.state()["revision"]
    path.write_text(by_hand := path.read_text() + "    - enough\n")
    assert client.add("stop", "quit", revision=seen).status_code == 409
    assert client.post("delete", revision=seen).status_code == 409
    assert client.post("undo", revision=client.state()["revision"]).status_code == 409
    assert path.read_text() == by_hand


def test_a_change_made_during_a_save_is_never_overwritten(project, tmp_path):
    path = project(LIGHTS)
    with pytest.raises(ConflictError), staged(path, path.read_bytes(), b"mine"):
        path.write_bytes(b"theirs")
    assert files_in(tmp_path) == {path: b"theirs"}


def test_dying_in_a_save_loses_nothing(project, tmp_path):
    path = project(LIGHTS)
    before = path.read_bytes()
    with command(tmp_path, "-c", DYING) as (server, client):
        with suppress(httpx.TransportError):
            client.add("stop", "hold it")
        assert server.wait() == 9
    assert path.read_bytes() == before
    with command(tmp_path, "-m", "deixis") as (_, client):
        assert client.state()["error"] is None
        assert client.add("stop", "hold it").status_code == 200
    assert path.read_bytes() == before + b"    - hold it\n"


def test_an_edit_that_cannot_be_learned_is_refused_with_the_reason(project, client, tmp_path):
    project(LIGHTS)
    before = files_in(tmp_path)
    refused = client.add(None, "halt")
    assert refused.status_code == 400
    assert "the same words mean stop() at project.yaml, line 11" in refused.json()["error"]
    assert files_in(tmp_path) == before


def test_a_broken_file_is_reported_and_left_alone(project, client):
    path = project("intents:\n  go:\n\t- go\n")
    assert client.state()["error"]["line"] == 4
    assert client.add("go", "run").status_code == 400
    assert path.read_text().endswith("\t- go\n")


@pytest.mark.parametrize("kind", ["audio", "ink", "lattice"])
def test_no_request_can_name_a_file(project, client, kind):
    path = project(LIGHTS)
    streams = {"speech": {kind: str(path)}}
    line = json.dumps({"inputs": streams, "meaning": None})
    for answer in (
        client.add("stop", streams),
        client.add("stop", "quit", recording={"inputs": streams}),
        client.post("propose", intent="stop", example=streams),
        client.post("interpret", inputs=streams),
        client.post("recognise", inputs=streams),
        client.post("evaluate", text=line),
    ):
        assert "no file may be opened here" in answer.json()["error"]


@pytest.mark.parametrize(
    "new", [{"name": "../out"}, {"name": ".git"}, {"name": "a", "example": "../examples/map"}]
)
def test_a_new_language_cannot_name_a_path(client, tmp_path, new):
    assert client.http.post("/api/languages", json=new).status_code == 400
    assert list(tmp_path.iterdir()) == []


def test_the_command_refuses_strangers(project, tmp_path, capsys, monkeypatch):
    project(LIGHTS)
    with command(tmp_path, "-m", "deixis") as (_, client):
        for header in ({"Origin": "http://other.example"}, {"Host": "other.example"}):
            assert client.http.get("/api/languages", headers=header).status_code == 403
        assert "default-src 'none'" in client.http.get("/").headers["content-security-policy"]
    monkeypatch.delenv("DEIXIS_TOKEN", raising=False)
    assert main(["studio", str(tmp_path), "--host", "0.0.0.0"]) == 2
    assert "needs a token" in capsys.readouterr().err


def test_what_is_only_tried_reaches_no_log_and_no_file(project, client, tmp_path, caplog, capfd):
    project(LIGHTS)
    before = files_in(tmp_path)
    caplog.set_level(logging.DEBUG)
    client.post("interpret", inputs={"speech": "turn the zanzibar on"})
    client.post("interpret", inputs={"speech": [{"zanzibar": 1}]})
    client.post("propose", intent="light", example="dim the zanzibar")
    client.post("evaluate", text='{"inputs": {"speech": "zanzibar"}, "meaning": null}')
    assert files_in(tmp_path) == before
    assert "zanzibar" not in caplog.text + "".join(capfd.readouterr())


def test_git_ignores_recordings_until_the_author_says_otherwise(project, client, tmp_path):
    def seen_by_git():
        listed = ["git", "ls-files", "--others", "--exclude-standard"]
        return subprocess.check_output(listed, cwd=tmp_path, text=True).split()

    project(LIGHTS)
    subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True)
    recording = {"inputs": {"gesture": [{"point": [1, 2]}]}}
    client.add("stop", "quit", recording=recording)
    (kept,) = tmp_path.glob("recordings/*.jsonl")
    assert json.loads(kept.read_text())["inputs"] == recording["inputs"]
    assert seen_by_git() == ["project.yaml"]
    (tmp_path / "recordings" / ".gitignore").unlink()
    client.add("stop", "enough", recording=recording)
    assert len(seen_by_git()) == 3


def test_one_language_of_several_is_edited_and_deleted_alone(client, tmp_path):
    (tmp_path / "a-shared.yaml").write_text("encoder: none\n")
    for code, word in (("de", "halt"), ("fr", "arrête")):
        text = f"language: {code}\nintents:\n  stop: [{word}]\n"
        (tmp_path / f"{code}.yaml").write_text(text, encoding="utf-8")
    german = client.path
    revision = client.add("stop", "anhalten").json()["revision"]
    before = files_in(tmp_path)
    assert before[tmp_path / "de.yaml"].endswith(b"[halt, anhalten]\n")
    client.post("delete", revision=revision)
    assert sorted(path.name for path in tmp_path.glob("*.yaml")) == ["a-shared.yaml", "fr.yaml"]
    client.http.post(f"{german}/restore")
    assert before.items() <= files_in(tmp_path).items()


def test_the_grammar_comes_first_and_training_follows(project, client, monkeypatch):
    monkeypatch.setattr(training, "REST", 0.5)
    project(LIGHTS)
    added = client.add("stop", "hold it").json()
    assert added["training"]["state"] == "training"
    assert any("hold it" in rule["text"] for rule in added["grammar"]["rules"] if rule["added"])
    eventually(lambda: client.state()["training"]["state"] == "ready")
    result = client.post("interpret", inputs={"speech": "turn off the lamp"}).json()
    assert result["meaning"] == {"intent": "light", "slots": {"state": "off"}}
