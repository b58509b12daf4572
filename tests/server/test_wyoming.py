"""The server, as the `wyoming` package's client meets it on loopback."""

import asyncio
import subprocess
import sys

import pytest
from voice import spoken
from wyoming.asr import Transcribe, Transcript
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.client import AsyncTcpClient
from wyoming.event import Event, async_read_event
from wyoming.info import Describe, Info
from wyoming.intent import Intent, Recognize

import deixis
from deixis.cli.main import main
from deixis.data.limits import MAX_CONVERSATIONS, MAX_WYOMING_CLIENTS
from deixis.server.wyoming import serving

PROJECT = """
encoder: none
values: {area: [kitchen, bedroom, garage]}
intents:
  HassTurnOn: ["turn on the [kitchen](area) light", "switch on the [garage](area) light"]
  HassTurnOff: ["turn off the [bedroom](area) light"]
  Announce:
    confirm: true
    examples:
      - in the [kitchen](area) announce [dinner is ready](message)
      - in the [garage](area) announce [the parcel has arrived](message)
reject: [the garage]
"""
HOST = "127.0.0.1"


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    path = tmp_path_factory.mktemp("hub") / "hub.yaml"
    path.write_text(PROJECT, "utf-8")
    return deixis.learn(path).hearing("sphinx")


@pytest.fixture
def served(model):
    async def serve(scene):
        async with serving(model, HOST, 0) as port:
            return await scene(port)

    return lambda scene: asyncio.run(serve(scene))


async def ask(port, *events, replies=1):
    """On a connection of its own, as Home Assistant does."""
    async with AsyncTcpClient(HOST, port) as client:
        for event in events:
            await client.write_event(event)
        found = [await client.read_event() for _ in range(replies)]
    return found[0] if replies == 1 else found


def said(text, conversation="a"):
    return Transcript(text, {"conversation_id": conversation}).event()


def recording(text):
    pcm = (spoken(text) * 32767).astype("<i2").tobytes()
    chunks = [AudioChunk(16000, 2, 1, pcm[at : at + 2048]) for at in range(0, len(pcm), 2048)]
    return [e.event() for e in (Transcribe(), AudioStart(16000, 2, 1), *chunks, AudioStop())]


def meaning(event):
    intent = Intent.from_event(event)
    return intent.name, {entity.name: entity.value for entity in intent.entities}


def test_it_offers_speech_and_intents_and_ignores_unknown_events(served):
    info = Info.from_event(served(lambda port: ask(port, Event("new"), Describe().event())))
    assert info.asr[0].models[0].languages == info.intent[0].models[0].languages == ["en"]


@pytest.mark.parametrize("kind", [Transcript, Recognize])
def test_a_sentence_gives_its_intent(served, kind):
    reply = served(lambda port: ask(port, kind("Turn on the bedroom light.").event()))
    assert meaning(reply) == ("HassTurnOn", {"area": "bedroom"})


def test_two_commands_come_as_a_list(served):
    both = said("turn on the garage light and turn off the kitchen light")
    start, first, second, stop = served(lambda port: ask(port, both, replies=4))
    assert (start.type, stop.type) == ("intents-start", "intents-stop")
    assert meaning(first) == ("HassTurnOn", {"area": "garage"})
    assert meaning(second) == ("HassTurnOff", {"area": "kitchen"})


def test_a_question_is_answered_once_and_only_in_its_conversation(served):
    async def scene(port):
        assert (await ask(port, said("turn on the light"))).data["text"] == "Which area?"
        assert (await ask(port, said("the garage", "b"))).type == "not-recognized"
        assert meaning(await ask(port, said("the garage"))) == ("HassTurnOn", {"area": "garage"})
        assert (await ask(port, said("the garage"))).type == "not-recognized"

    served(scene)


def test_the_oldest_question_is_forgotten(served):
    async def scene(port):
        asking = [said("turn on the light", f"c{n}") for n in range(MAX_CONVERSATIONS + 1)]
        await ask(port, *asking, replies=len(asking))
        assert (await ask(port, said("the garage", "c1"))).type == "intent"
        assert (await ask(port, said("the garage", "c0"))).type == "not-recognized"

    served(scene)


def test_the_users_words_are_in_no_text_and_no_log(served, caplog, capfd):
    async def scene(port):
        question = await ask(port, said("in the bedroom announce we {{ secret }} win"))
        assert question.data["text"] == "In the bedroom announce something: are you sure?"
        done = await ask(port, said("yes"))
        assert meaning(done) == ("Announce", {"area": "bedroom", "message": "we {{ secret }} win"})
        assert "text" not in done.data
        for text in ("{{ secret }}", "turn on the secret light", "secret " * 999, "secret" * 9999):
            assert "secret" not in (await ask(port, said(text))).data["text"]

    caplog.set_level("DEBUG")
    served(scene)
    assert "secret" not in caplog.text + "".join(capfd.readouterr())


def test_speech_goes_to_text_and_on_to_an_intent_through_a_question(served):
    async def scene(port):
        heard = await ask(port, *recording("turn off the kitchen light"))
        assert heard.data["text"] == "turn off the kitchen light"
        await ask(port, said("in the kitchen announce dinner is ready"))
        answer = (await ask(port, *recording("yes"))).data["text"]
        assert meaning(await ask(port, said(answer)))[0] == "Announce"
        assert (await ask(port, AudioStop().event())).data["text"] == ""

    served(scene)


@pytest.mark.parametrize(
    "chunks",
    [
        [(8000, 2, 1, bytes(31 * 16000))],
        [(16000, 3, 1, b"abc")],
        [(0, 2, 1, b"ab")],
        [(16000, 2, 0, b"ab")],
        [("fast", 2, 1, b"ab")],
        [(16000, 2, 1, b"ab"), (8000, 2, 1, b"ab")],
    ],
    ids=["long", "width", "rate", "channels", "type", "changed"],
)
def test_unusable_audio_is_refused(served, chunks):
    reply = served(lambda port: ask(port, *(AudioChunk(*chunk).event() for chunk in chunks)))
    assert (reply.type, reply.data["code"]) == ("error", "bad-audio")


@pytest.mark.parametrize(
    ("header", "code"),
    [
        (b'{"type": "audio-chunk", "payload_length": 99999999999}', "too-large"),
        (b'{"type": "transcript", "data_length": 99999999999}', "too-large"),
        (b'{"type": "transcript", "data": []}', "bad-event"),
        (b'{"type": "transcript"}', "bad-text"),
        (b"[]", "bad-event"),
        (b"[" * 9999, "bad-event"),
    ],
    ids=range(6),
)
def test_a_malformed_event_is_refused_and_the_server_goes_on(served, header, code):
    async def scene(port):
        reader, writer = await asyncio.open_connection(HOST, port)
        writer.write(header + b"\n")
        assert (await async_read_event(reader)).data["code"] == code
        writer.close()
        assert (await ask(port, Describe().event())).type == "info"

    served(scene)


def test_connections_are_limited(served):
    async def scene(port):
        clients = [AsyncTcpClient(HOST, port) for _ in range(MAX_WYOMING_CLIENTS)]
        for client in clients:
            await client.connect()
            await client.write_event(Describe().event())
            assert (await client.read_event()).type == "info"
        assert (await ask(port)).data["code"] == "busy"
        for client in clients:
            await client.disconnect()

    served(scene)


def test_the_command_listens_on_loopback_and_warns(model, tmp_path, capsys):
    model.save(path := str(tmp_path / "hub.deixis"))
    command = [sys.executable, "-m", "deixis", "wyoming", path, "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            line = server.stderr.readline()
            assert line.startswith(f"Listening on {HOST}") and "no authentication" in line
            port = line.split()[4].rstrip(".")
            assert asyncio.run(ask(int(port), said("turn off the garage light"))).type == "intent"
            assert main(["wyoming", path, "--port", port]) == 2
            assert "Choose another --host or --port" in capsys.readouterr().err
        finally:
            server.terminate()


def test_a_missing_extra_gives_its_command(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "wyoming", None)
    assert main(["wyoming", "any.deixis"]) == 2
    assert 'pip install "deixis[wyoming]"' in capsys.readouterr().err
