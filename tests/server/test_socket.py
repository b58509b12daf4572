import struct
import threading
import time
from contextlib import contextmanager, suppress

import numpy as np
import pytest
import voice
from browser import serving
from fastapi import FastAPI
from scenes import spoken, tap
from service import PATIENCE, Client, opened, session, tabletop
from websockets.exceptions import ConnectionClosed

import deixis
from deixis.data.limits import MAX_WAITING_MESSAGES
from deixis.server.lanes import Deadlines
from deixis.server.routes import router

MOVED = {"intent": "move", "slots": {"object": {"entity": "mug2"}, "to": {"point": [400, 250]}}}


def play(client, samples, start):
    for at in range(0, len(samples) - 1599, 1600):
        sound = (samples[at : at + 1600] * 32767).astype("<i2").tobytes()
        client.socket.send(struct.pack("<dI", start + at / 16_000, 16_000) + sound)


class Table:
    """An application whose `grid` handler waits until it is let go."""

    def __init__(self):
        self.done, self.busy, self.free = [], threading.Event(), threading.Event()
        self.model, self.dialogue = tabletop().hearing("sphinx"), deixis.Dialogue()
        self.dialogue.on("grid")(self.grid)
        for intent in ("paint", "remove"):
            self.dialogue.on(intent, "Done: {object}.")(lambda c: self.done.append(str(c.meaning)))

    def grid(self, command):
        self.busy.set()
        self.free.wait(PATIENCE)

    def occupy(self, client):
        client.push("speech", "show the grid")
        client.send("end")
        assert self.busy.wait(PATIENCE)

    @contextmanager
    def serving(self, deadline=PATIENCE):
        app = FastAPI()
        app.include_router(router(lambda _: self.model, self.dialogue, Deadlines(deadline)))
        with serving(app) as url:
            yield url


@pytest.fixture
def table():
    table = Table()
    yield table
    table.free.set()


def test_interim_results_come_and_then_a_pause_ends_the_turn(url):
    with session(url, pause=0.2, patience=PATIENCE) as client:
        client.push("speech", *spoken("put that there"))
        assert client.next("interim")["result"]["transcript"] == "put"
        client.push("gesture", tap(300, 100, 0.6), tap(400, 250, 1.1))
        final = client.next("final")
    assert (final["turn"], final["result"]["meaning"], final["reply"]) == (1, MOVED, None)


def test_a_turn_follows_up_the_one_before(url):
    with session(url) as client:
        first = client.turn("show the grid")["result"]["meaning"]
        assert first and client.turn("do that again")["result"]["meaning"] == first


def test_a_tap_answers_a_question_and_a_yes_lets_the_handler_run(table):
    with table.serving() as url, session(url, presents=["speech", "highlight"]) as client:
        assert client.turn("remove the mug")["reply"]["highlight"] == ["mug1", "mug2"]
        reply = client.turn(tap(300, 100), "gesture")["reply"]
        assert (reply["speech"], table.done) == ("Remove the blue mug: are you sure?", [])
        reply = client.turn("yes")["reply"]
    assert reply == {"text": "", "speech": "Done: blue mug.", "highlight": ["mug2"], "choices": []}
    assert table.done == ["remove(object=<mug2>)"]


def test_a_clients_replies_are_its_own(table):
    with table.serving() as url, session(url, replies={"paint": "{colour}!"}) as one:
        assert one.turn("paint the key red")["reply"]["text"] == "red!"
        with session(url) as other:
            assert other.turn("paint it red")["result"]["meaning"] is None
            assert other.turn("paint the key red")["reply"]["text"] == "Done: green key."


def test_a_bad_message_is_refused_and_the_turn_goes_on(url):
    bad = [
        "{", "[]", '{"type": "shout"}', '{"type": "start"}', '{"type": "event"}',
        '{"type": "event", "modality": "speech"}', '{"type": "context", "context": 3}',
        '{"type": "event", "modality": "speech", "event": {"audio": "clip.wav"}}',
        b"x", struct.pack("<dI", 0, 0) + bytes(320), struct.pack("<dI", np.nan, 8000) + bytes(320),
    ]  # fmt: skip
    with session(url) as client:
        client.send("begin")
        client.push("speech", "show the")
        for message in bad:
            client.socket.send(message)
            assert client.next("error")["error"].endswith(".")
        client.push("speech", "grid")
        client.send("end")
        assert client.next("final")["result"]["meaning"]["intent"] == "grid"


def test_a_turn_that_cannot_be_read_is_cancelled(url):
    with session(url) as client:
        client.send("begin")
        client.push("speech", "show the grid")
        client.send("context", context={"allowed": ["nothing"]})
        client.send("end")
        assert "no intent" in client.next("error")["error"]
        assert client.next("final")["result"]["reason"]["code"] == "cancelled"


@pytest.mark.parametrize(
    "start", [{"pause": -1}, {"presents": ["smell"]}, {"replies": {"mvoe": ""}}, {"colour": 1}]
)
def test_a_bad_start_closes_the_socket_with_a_message(url, start):
    with opened(url) as socket, pytest.raises(ConnectionClosed, match="1008"):
        Client(socket).send("start", **start)
        Client(socket).next("error")
        socket.recv(PATIENCE)


def test_a_stale_command_is_neither_run_nor_remembered(table):
    with table.serving(deadline=1.0) as url, session(url) as client:
        table.occupy(client)
        client.push("speech", "paint the key red")
        time.sleep(1.2)
        table.free.set()
        client.next("final")
        result = client.next("final")["result"]
        assert (result["meaning"], result["reason"]["code"]) == (None, "expired")
        assert client.turn("paint it blue")["result"]["meaning"] is None
    assert table.done == []


def test_a_dropped_connection_cancels_its_turn(table):
    with table.serving() as url:
        with session(url) as client:
            table.occupy(client)
            client.push("speech", "paint the key red")
            client.send("end")
        with session(url) as other:
            table.free.set()
            other.turn("paint the pen blue")
    assert table.done == ["paint(object=<pen1>, colour='blue')"]


def test_a_flood_closes_the_socket(table):
    with table.serving() as url, session(url) as client:
        table.occupy(client)
        with suppress(ConnectionClosed):
            client.push("speech", *["paint the key red"] * (MAX_WAITING_MESSAGES + 1))
        assert "busy" in client.next("error")["error"]
    assert table.done == []


def test_sound_keeps_its_own_times_when_the_microphone_restarts(url):
    with session(url) as client:
        for start in (10, 500):
            client.send("begin")
            client.push("gesture", tap(300, 100, start + 0.6), tap(400, 250, start + 1.0))
            play(client, voice.spoken("Put that there."), start)
            client.send("mute")
            client.send("end")
            result = client.next("final")["result"]
            assert result["meaning"] == MOVED
            assert {fusion["time"] for fusion in result["fusions"]} <= {"overlap", "contains"}


def test_a_new_model_hears_the_whole_of_a_sentence_that_was_under_way(table):
    sound = np.concatenate([voice.silence(1), voice.spoken("Paint the key red."), voice.silence(2)])
    with table.serving() as url, session(url) as client:
        play(client, sound[:32_000], 0)
        client.socket.send("{")
        client.next("error")
        table.model = table.model.hearing("sphinx")
        play(client, sound[32_000:], 2)
        assert client.next("final")["result"]["transcript"] == "paint the key red"
