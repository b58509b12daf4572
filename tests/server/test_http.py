import base64
import io
import json
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager

import httpx
import jsonschema
import pytest
import soundfile
import voice
from browser import eventually, serving
from fastapi import FastAPI
from scenes import scene, tap
from service import GRID, PATIENCE, session, tabletop

import deixis
from deixis.server.app import create_app
from deixis.server.lanes import Deadlines
from deixis.server.openapi import document
from deixis.server.requests import SLOW_ROOM
from deixis.server.routes import router


def conforms(data, name):
    schema = {"$ref": f"#/components/schemas/{name}", "components": document()["components"]}
    jsonschema.Draft202012Validator(schema).validate(data)
    return data


def flac(text):
    file = io.BytesIO()
    soundfile.write(file, voice.spoken(text), 16_000, format="FLAC")
    return file.getvalue()


@pytest.mark.parametrize(
    "inputs",
    [
        {"speech": "put that there", "gesture": [tap(100, 100, 0.4), tap(400, 250, 1)]},
        {"speech": {"nbest": [{"value": "um show the grid", "confidence": 0.6}]}},
        {"speech": "paint this red", "gaze": {"track": [[100, 300, 0], [None, None, 1]]}},
        {"speech": "lovely weather ☀"},
    ],
)
def test_it_answers_as_the_model_does_and_as_the_schemas_say(http, url, inputs):
    utterance = conforms({"id": 7, "inputs": inputs, "context": {"entities": scene()}}, "Utterance")
    result = conforms(http.post(f"{url}/interpret", json=utterance).json(), "Result")
    assert result == tabletop().interpret(utterance).to_dict()


def test_a_question_is_answered_by_sending_it_back(http, url):
    def say(words, **context):
        utterance = {"inputs": {"speech": words}, "context": {"entities": scene(), **context}}
        response = http.post(f"{url}/interpret", json=conforms(utterance, "Utterance"))
        return conforms(response.json(), "Result")

    pending = say("paint the mug green")["question"]["pending"]
    assert say("the blue one")["meaning"] is None
    assert say("the blue one", pending=pending)["meaning"]["slots"]["object"] == {"entity": "mug2"}


def test_strict(http, url):
    sloppy = {"inputs": {"speech": "um show the the grid"}}
    assert http.post(f"{url}/interpret", json=sloppy).json()["match"] == "repaired"
    assert http.post(f"{url}/interpret?strict=true", json=sloppy).json()["meaning"] is None
    assert http.post(f"{url}/interpret?strict=very", json=sloppy).status_code == 400


def test_audio_and_ink_come_as_bytes(http, url):
    sound = flac("Show the grid.")
    stream = {"audio": {"base64": base64.b64encode(sound).decode()}}
    utterance = conforms({"inputs": {"speech": stream}}, "Utterance")
    for body in (
        {"json": utterance},
        {"content": sound, "headers": {"Content-Type": "audio/flac"}},
    ):
        assert http.post(f"{url}/interpret", **body).json()["meaning"]["intent"] == "grid"
    ink = b'<ink xmlns="http://www.w3.org/2003/InkML"><trace>100 300, 101 300</trace></ink>'
    inputs = {
        "speech": "paint this red",
        "gesture": {"ink": {"base64": base64.b64encode(ink).decode()}},
    }
    answer = http.post(
        f"{url}/interpret", json={"inputs": inputs, "context": {"entities": scene()}}
    )
    assert answer.json()["meaning"]["slots"]["object"] == {"entity": "key1"}


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (b"", "not an utterance"),
        (b"[1]", "not an utterance"),
        (b"{'inputs'", "malformed"),
        (b"\xff\xfe\xfd", "UTF-"),
        (b"[" * 100_000, "too deeply"),
        (b'{"inputs": {"speech": NaN}}', "NaN"),
        (b'{"inputs": {"speech": "\\ud800"}}', "surrogate"),
        (b'{"inputs": {"speech": [{"valeu": "x"}]}}', 'Write "value"'),
        (b'{"inputs": {"speech": "x"}, "context": {"allowed": ["\\u00e9"]}}', "no intent"),
        (b'{"inputs": {"speech": {"audio": {"base64": "AAAA"}}}}', "no sound file"),
        (b'{"inputs": {"speech": {"audio": [[1], "x"], "rate": 16000}}}', "audio"),
        (b'{"inputs": {"speech": {"audio": [1], "rate": 0}}}', "rate"),
        (b'{"inputs": {"dial": {"data": 1}}}', "no recogniser"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_request_gets_400_and_a_message(http, url, body, message):
    response = http.post(f"{url}/interpret", content=body)
    assert response.status_code == 400
    assert message in conforms(response.json(), "Error")["error"]


def test_a_failure_within_the_model_is_logged_without_its_message(http, caplog):
    class Broken:
        def recognise(self, data, hints):
            raise KeyError(data)

    app, model = FastAPI(), tabletop().using("speech", Broken())
    app.include_router(router(lambda _: model))
    with serving(app) as url:
        response = http.post(f"{url}/interpret", json={"inputs": {"speech": {"data": "zanzibar"}}})
    assert response.status_code == 422
    assert "KeyError" in caplog.text and "zanzibar" not in caplog.text


@pytest.mark.parametrize("kind", ["audio", "ink", "lattice"])
def test_no_request_can_name_a_file(http, url, model_file, kind):
    utterance = {"inputs": {"speech": {kind: str(model_file)}}, "base_dir": str(model_file.parent)}
    response = http.post(f"{url}/interpret", json=utterance)
    assert (response.status_code, "no file may be opened" in response.text) == (400, True)


def test_health_and_unknown_routes(http, url):
    assert conforms(http.get(f"{url}/health").json(), "Health")["status"] == "ok"
    assert http.get(f"{url}/openapi.json").json() == json.loads(json.dumps(document()))
    for path, status in (("/interpret", 405), ("/static/docs.html", 404)):
        response = http.get(url + path)
        assert (response.status_code, conforms(response.json(), "Error")["meaning"]) == (
            status,
            None,
        )


def test_a_new_model_takes_over_and_a_damaged_one_does_not(http, learned, tmp_path):
    path, newer = tmp_path / "app.deixis", learned("intents: {lines: [show the grid]}")
    tabletop().save(path)
    with serving(create_app(path)) as url, session(url) as live:

        def intent():
            return http.post(f"{url}/interpret", json=GRID).json()["meaning"]["intent"]

        path.write_bytes(path.read_bytes()[:500])
        eventually(lambda: intent() == "grid" and http.get(f"{url}/health").json()["reload_failed"])
        live.send("begin")
        live.push("speech", "show the")
        live.next("interim")
        newer.save(path)
        eventually(lambda: intent() == "lines")
        live.push("speech", "grid")
        live.send("end")
        finals = [live.next("final"), live.turn("show the grid")]
        turns = [(final["turn"], final["result"]["meaning"]["intent"]) for final in finals]
        assert turns == [(1, "grid"), (2, "lines")]
        assert not http.get(f"{url}/health").json()["reload_failed"]


class Stuck:
    """A recogniser that answers when it is let."""

    def __init__(self):
        self.free, self.calls = threading.Event(), 0

    def recognise(self, data, hints):
        self.calls += 1
        self.free.wait(PATIENCE)
        return [deixis.Element("show the grid")]


@contextmanager
def stuck_server(deadlines):
    stuck, app = Stuck(), FastAPI()
    model = tabletop().using("speech", stuck)
    app.include_router(router(lambda _: model, deadlines=deadlines))
    with serving(app) as url:
        try:
            yield f"{url}/interpret", stuck
        finally:
            stuck.free.set()


SLOW = {"inputs": {"speech": {"data": {"audio": 1}}}}


def test_a_full_queue_of_audio_gets_503_and_holds_up_no_text(http):
    count = 1 + SLOW_ROOM + 1
    with (
        stuck_server(Deadlines(PATIENCE, PATIENCE)) as (url, stuck),
        ThreadPoolExecutor(count) as pool,
    ):
        calls = [pool.submit(http.post, url, json=SLOW) for _ in range(count)]
        refused = next(as_completed(calls)).result()
        text = http.post(url, json=GRID)
        stuck.free.set()
    assert (refused.status_code, refused.headers["retry-after"], text.status_code) == (
        503,
        "1",
        200,
    )
    assert sorted(call.result().status_code for call in calls) == [200] * (count - 1) + [503]


def test_a_late_answer_is_dropped_and_late_work_is_never_started(http):
    with stuck_server(Deadlines(audio=0.3)) as (url, stuck):
        answers = [http.post(url, json=SLOW) for _ in range(2)]
        assert [(a.status_code, a.json()["meaning"]) for a in answers] == [(503, None)] * 2
    assert stuck.calls == 1


def test_a_request_whose_client_has_left_is_never_started(http):
    with stuck_server(Deadlines(PATIENCE, PATIENCE)) as (url, stuck), ThreadPoolExecutor() as pool:
        pool.submit(http.post, url, json=SLOW)
        eventually(lambda: stuck.calls)
        with pytest.raises(httpx.TimeoutException):
            http.post(url, json=SLOW, timeout=0.2)
        http.post(url, json=GRID)  # by its answer, the server has seen the other connection close
        stuck.free.set()
        assert http.post(url, json=SLOW).status_code == 200
    assert stuck.calls == 2


def test_a_question_is_answered_by_an_index_and_a_default_fills_a_slot(http, url):
    def posted(inputs, **context):
        utterance = {"inputs": inputs, "context": {"entities": scene(), **context}}
        response = http.post(f"{url}/interpret", json=conforms(utterance, "Utterance"))
        return conforms(response.json(), "Result")

    question = posted({"speech": "paint the mug red"})["question"]
    answered = posted({"choice": 1}, pending=question["pending"])
    assert answered["meaning"] == question["choices"][1]["value"]
    assert posted({"speech": "paint the key"}, defaults={"colour": "red"})["meaning"]
