"""A meaning that is unsure runs nowhere until it gets a yes, and comes with its account."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import jsonschema
import pytest
from browser import chromium, page, playwright, serving
from fastapi import FastAPI
from lxml import etree
from playwright.sync_api import expect
from service import PATIENCE, session
from studio.driver import Editor
from wyoming.asr import Transcript
from wyoming.client import AsyncTcpClient

import deixis
from deixis.cli.main import main
from deixis.server import wyoming
from deixis.server.app import create_app
from deixis.server.lanes import Deadlines
from deixis.server.routes import router
from deixis.studio.app import studio_app

__all__ = ["chromium", "page", "playwright"]

PROJECT = Path(__file__).parent / "languages" / "doors.yaml"
LOCK, LOCKED = "lock the hall door", {"intent": "lock", "slots": {"room": "hall"}}
STRANGE = "frobnicate the hall light on"


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    path = tmp_path_factory.mktemp("unsure") / "doors.deixis"
    deixis.learn(PROJECT).save(path)
    return path


@pytest.fixture(scope="module")
def model(path):
    return deixis.load(path, speech="sphinx")


@pytest.fixture
def house():
    """A dialogue, and the commands that its handlers ran."""
    dialogue, done = deixis.Dialogue(), []
    for intent in ("lock", "lights_on"):
        dialogue.on(intent, "Done.")(lambda command: done.append(str(command.meaning)))
    return dialogue, done


@pytest.mark.parametrize(
    ("turns", "ran"),
    [
        ([LOCK], []),
        ([LOCK, "yes"], ["lock(room='hall')"]),
        ([LOCK, "yes", "yes"], ["lock(room='hall')"]),
        ([LOCK, "no", "yes"], []),
        ([LOCK, "what a lovely day", "yes"], []),
        ([LOCK, "turn on the porch light", "yes"], ["lights_on(room='porch')"]),
        ([STRANGE], []),
        ([STRANGE, "yes please"], ["lights_on(room='hall')"]),
        (["lock the door", "the porch"], []),
        (["lock the door", "the porch", "yes"], ["lock(room='porch')"]),
    ],
)
def test_a_handler_runs_only_after_a_yes(model, house, turns, ran):
    dialogue, done = house
    talk = deixis.Conversation(model, dialogue)
    for turn in turns:
        talk.say(turn)
    assert done == ran


def test_a_correction_amends_the_meaning(model, house):
    dialogue, done = house
    talk = deixis.Conversation(model, dialogue)
    reply = talk.say(LOCK).reply
    assert (reply.text, reply.choices) == ("Lock the hall door?", ("yes", "no"))
    talk.say("no, the kitchen")
    talk.say("yes")
    assert done == ["lock(room='kitchen')"]


def test_the_listener_asks_after_a_short_pause_and_keeps_the_question(model):
    listener = model.listen(pause=1, patience=5)
    listener.push("speech", {"value": LOCK, "start": 0, "end": 1})
    [asked] = listener.tick(2.1)  # although "for the night" could follow
    assert (asked.final, asked.result.meaning, asked.result.reason.code) == (True, None, "unsure")
    listener.push("speech", {"value": "yes", "start": 3, "end": 3.3})
    assert listener.end()[0].result.meaning.to_dict() == LOCKED


@pytest.mark.parametrize(
    ("words", "stops"),
    [("stop", True), ("no stop", True), ("whoa stop", True), ("stop when you get there", False)],
)
def test_an_urgent_command_is_not_held_up_by_a_question(model, words, stops):
    listener = model.listen()
    [update] = listener.push("speech", words)
    assert (update.final, bool(update.result.meaning)) == (stops, stops)
    assert not any(later.result.meaning for later in listener.end())


def test_the_socket_asks_and_then_runs(model, house):
    dialogue, done = house
    app = FastAPI()
    app.include_router(router(lambda _: model, dialogue, Deadlines(PATIENCE)))
    with serving(app) as url, session(url, context={}) as client:
        asked = client.turn(STRANGE)
        assert asked["reply"]["text"] == asked["result"]["question"]["text"] and not done
        assert [p["words"] for p in asked["result"]["account"] if not p["explained"]] == [
            "frobnicate"
        ]
        assert client.turn("yes")["reply"]["text"] == "Done."
    assert done == ["lights_on(room='hall')"]


def test_http_asks_as_its_document_says(path):
    with (
        serving(create_app(path, speech="sphinx")) as url,
        httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False) as http,
    ):
        document = http.get("/openapi.json").json()

        def held(name, data):
            jsonschema.validate(data, {**document, "$ref": f"#/components/schemas/{name}"})
            return data

        def said(words, pending=None):
            body = held("Utterance", {"inputs": {"speech": words}, "context": {"pending": pending}})
            return held("Result", http.post("/interpret", json=body).json())

        asked = said("the hall", said("lock the door")["question"]["pending"])
        assert (asked["meaning"], asked["partial"]) == (None, LOCKED)
        assert said("yes", asked["question"]["pending"])["meaning"] == LOCKED
        assert set(said(STRANGE)) == set(document["components"]["schemas"]["Result"]["properties"])


def test_the_browser_client_runs_its_handler_only_after_a_yes(path, page):
    script = """async (turns) => {
      const { connect } = await import("/deixis.js");
      const session = await connect({}), seen = [];
      session.on("lock", (slots) => seen.push(slots));
      for (const words of turns) {
        const final = new Promise((go) => session.addEventListener("final", go, { once: true }));
        session.begin(), session.say(words), session.end();
        seen.push((await final).detail.result.reason?.code ?? "sure");
      }
      return seen;
    }"""
    with serving(create_app(path, speech="sphinx")) as url:
        page.goto(f"{url}/health")
        seen = page.evaluate(script, [LOCK, "yes"])
    assert seen[0] == "unsure" and seen.count({"room": "hall"}) == 1


def test_wyoming_asks_without_free_words_and_then_gives_the_intent(model):
    async def talk(*turns):
        async with (
            wyoming.serving(model, "127.0.0.1", 0) as port,
            AsyncTcpClient("127.0.0.1", port) as client,
        ):
            replies = []
            for words in turns:
                await client.write_event(Transcript(words).event())
                replies.append(await client.read_event())
            return replies

    with ThreadPoolExecutor(1) as aside:  # the browser's event loop occupies this thread
        turns = talk("in the porch announce {{ secrets }}", "yes")
        asked, done = aside.submit(asyncio.run, turns).result()
    assert (asked.type, asked.data["text"]) == (
        "not-recognized",
        "Do you mean: in the porch announce something?",
    )
    assert (done.type, done.data["name"]) == ("intent", "announce")


@pytest.mark.parametrize("write", [deixis.write_emma, deixis.write_mmil])
def test_emma_and_mmil_have_a_proposal_and_no_command(model, write):
    root = etree.fromstring(write(model.interpret(STRANGE)))
    assert root.find(".//{*}proposal/{*}frame").get("intent") == "lights_on"
    assert root.find(".//{*}phrase[@explained='false']").text == "frobnicate"
    assert root.find(".//{*}interpretation/{*}frame") is root.find("relation") is None


def test_the_command_marks_the_unexplained_words(path, capsys):
    assert main(["interpret", str(path), STRANGE]) == 0
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert lines[0].startswith("No meaning (unsure).")
    assert lines[1].startswith("Likeliest: lights_on(room='hall'), confidence 0.")
    assert {"? frobnicate action, unexplained", "hall value: room"} <= set(lines)


def test_evaluation_counts_it_as_asked(model, tmp_path):
    lines = ({"inputs": {"speech": LOCK}, "meaning": meaning} for meaning in (LOCKED, None))
    (tmp_path / "test.jsonl").write_text("\n".join(map(json.dumps, lines)))
    found = model.evaluate(tmp_path / "test.jsonl")
    assert (found.exact, found.understood, found.false_accept, found.false_ask) == (0, 1, 0, 1)


def test_the_editor_shows_the_account_and_takes_the_answer(tmp_path, page):
    (tmp_path / "project.yaml").write_text(PROJECT.read_text("utf-8"), "utf-8")
    with serving(studio_app(tmp_path)) as url:
        editor = Editor(page, url)
        editor.go("Playground")
        expect(page.locator(".progress")).to_have_text("Up to date")
        editor.box("Speech").fill(STRANGE)
        page.keyboard.press("Enter")
        expect(page.locator(".verdict")).to_contain_text("the hall")
        expect(page.locator(".account .unexplained span")).to_have_text(["frobnicate"])
        expect(editor.button("Right: add as an example")).to_be_visible()
        editor.button("yes").click()
        editor.expect_meaning("lights_on room hall")
