"""The tabletop language, and a client of the socket."""

import json
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from scenes import scene
from websockets.sync.client import connect

import deixis

PATIENCE = 60  # seconds; only a failing test waits that long
GRID = {"inputs": {"speech": "show the grid"}}


@cache
def tabletop():
    return deixis.learn(Path(__file__).parent / "languages" / "tabletop.yaml")


def documented(language):
    """The code blocks of the service's page."""
    page = (Path(__file__).parents[1] / "docs" / "service.md").read_text("utf-8")
    return [block.split("```")[0] for block in page.split(f"```{language}\n")[1:]]


def opened(url, query="", **options):
    address = f"{url.replace('http', 'ws')}/listen{query}"
    return connect(address, proxy=None, open_timeout=PATIENCE, **options)


class Client:
    def __init__(self, socket):
        self.socket = socket

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def push(self, modality, *events):
        for event in events:
            self.send("event", modality=modality, event=event)

    def next(self, kind):
        """The next message of that type. Only interim ones may come before it."""
        while (message := json.loads(self.socket.recv(PATIENCE)))["type"] != kind:
            assert message["type"] == "interim", message
        return message

    def turn(self, event, modality="speech"):
        self.send("begin")
        self.push(modality, event)
        self.send("end")
        return self.next("final")


@contextmanager
def session(url, **start):
    with opened(url) as socket:
        client = Client(socket)
        client.send("start", **{"context": {"entities": scene()}, **start})
        client.next("ready")
        yield client
