import os
import signal
import subprocess
import sys

import pytest
import voice
from service import GRID, PATIENCE, session

from deixis.cli.main import main

SECRET = "zanzibar"
HANDLERS = """
import os, sys, deixis

def watch(event, arguments):
    if event == "open" and not isinstance(arguments[0], int) and arguments[0] != os.devnull:
        if arguments[2] & (os.O_WRONLY | os.O_RDWR):
            print("WRITES", arguments[0], file=sys.stderr)

sys.addaudithook(watch)
dialogue = deixis.Dialogue()
dialogue.on("grid")(lambda command: str(os.getppid()))

@dialogue.on("note")
def note(command):
    raise ValueError(command["text"])
"""


def test_two_workers_answer_and_nothing_that_was_said_is_logged_or_stored(
    http, model_file, tmp_path
):
    (handlers := tmp_path / "handlers.py").write_text(HANDLERS)
    (home := tmp_path / "home").mkdir()
    command = [sys.executable, "-c", "from deixis.cli.main import run; run()", "serve", model_file]
    flags = ["--port", "0", "--workers", "2", "--engine", "sphinx", "--dialogue", handlers]
    places = {"HOME": str(home), "TMPDIR": str(home), "PYTHONDONTWRITEBYTECODE": "1"}
    with subprocess.Popen(
        [*command, *flags], cwd=home, env=os.environ | places, text=True,
        stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
    ) as server:  # fmt: skip
        try:
            use(http, server.stdout.readline().split()[-1], server.pid)
        finally:
            server.send_signal(signal.SIGINT)
            log = server.communicate(timeout=PATIENCE)[0]
    assert server.returncode == 0
    assert "ValueError" in log and "in note" in log
    assert SECRET not in log and "grid" not in log and "WRITES" not in log
    assert list(home.iterdir()) == []


def use(http, url, parent):
    sound = {"audio": voice.spoken("Show the grid.").tolist(), "rate": 16_000}
    heard = http.post(f"{url}/interpret", json={"inputs": {"speech": sound}})
    assert heard.json()["transcript"] == "show the grid"
    for body in ({"inputs": {"speech": SECRET}}, {"inputs": SECRET}, {**GRID, "id": SECRET}):
        assert SECRET in http.post(f"{url}/interpret?{SECRET}", json=body).text
    assert http.get(f"{url}/{SECRET}").status_code == 404
    with session(url) as client:
        assert client.turn("show the grid")["reply"]["text"] == str(parent)
        client.send("begin")
        client.push("speech", "note this")
        client.push("handwriting", SECRET)
        client.send("end")
        assert client.next("final")["result"]["meaning"] is None
        client.socket.send(SECRET.encode() + b"\xff", text=True)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--host", "0.0.0.0"], "needs a token"),
        (["--workers", "0"], "1 or more"),
        (["--deadline", "0"], "above 0"),
        (["--dialogue", "absent.py"], "no such file"),
        ([], "the model cannot be read"),
    ],
)
def test_a_wrong_call_exits_2_with_one_message(capsys, monkeypatch, flags, message):
    monkeypatch.delenv("DEIXIS_TOKEN", raising=False)
    assert main(["serve", "absent.deixis", *flags]) == 2
    assert message in capsys.readouterr().err


def test_a_port_that_is_taken(capsys, url, model_file):
    assert main(["serve", str(model_file), "--port", url.rpartition(":")[2]]) == 2
    assert "another --port" in capsys.readouterr().err


def test_a_missing_extra_gives_the_install_command(capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "fastapi", None)
    assert main(["serve", "absent.deixis"]) == 2
    assert "pip install" in capsys.readouterr().err
