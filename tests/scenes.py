"""A small scene, and simulated timed input over it."""

import math

THINGS = [
    ("mug1", "mug", "red", (100, 100)),
    ("mug2", "mug", "blue", (300, 100)),
    ("pen1", "pen", "red", (200, 100)),
    ("key1", "key", "green", (100, 300)),
]


def scene(scale=1):
    return [
        {
            "id": name,
            "type": kind,
            "attributes": {"colour": colour},
            "position": [x * scale, y * scale],
            "size": [60 * scale, 60 * scale],
        }
        for name, kind, colour, (x, y) in THINGS
    ]


def spoken(text, start=0.0):
    """A word every half second."""
    return [
        {"value": word, "start": start + n / 2, "end": start + n / 2 + 0.4}
        for n, word in enumerate(text.split())
    ]


def tap(x, y, at=None):
    return {"point": [x, y]} | ({} if at is None else {"start": at, "end": at + 0.1})


def loop(x, y, across, down):
    turns = [n * math.tau / 24 for n in range(23)]
    return {"strokes": [[[x + across * math.cos(t), y + down * math.sin(t)] for t in turns]]}


def said(model, speech, context=None, **streams):
    """The meaning as text, or the reason for none."""
    result = result_of(model, speech, context, **streams)
    return str(result.meaning) if result.meaning else result.reason.code


def result_of(model, speech, context=None, **streams):
    inputs = {"speech": speech, **streams}
    return model.interpret({"inputs": inputs, "context": {"entities": scene(), **(context or {})}})
