"""Word errors with and without priming, on synthetic noisy speech about a scene."""

from __future__ import annotations

import random
from pathlib import Path

from rapidfuzz.distance import Levenshtein
from speech_audio import Voices, with_noise

import deixis
from deixis.data.arrays import Floats
from deixis.data.audio import Engine
from deixis.lexicon.text import Normaliser

OBJECTS = Path(__file__).with_name("objects.txt").read_text("utf-8").split()
COMMANDS = {
    "take": "pick up the {}",
    "bring": "bring me the {}",
    "find": "where is the {}",
    "drop": "put down the {}",
}
SENTENCES, VISIBLE = 40, 8
DECIBELS = 3


def priming(voices: Voices, noise: Floats, engine: Engine) -> None:
    examples = [
        {"inputs": {"speech": form.format(x)}, "meaning": {"intent": name, "slots": {"object": x}}}
        for name, form in COMMANDS.items()
        for x in OBJECTS[:3]
    ]
    model = deixis.learn(examples, values={"object": OBJECTS}).hearing(engine)
    rng, words = random.Random(0), Normaliser().words
    tally = {name: [0, 0, 0] for name in ("no context", "visible", "others visible")}
    for n in range(SENTENCES):
        target, *others = rng.sample(OBJECTS, VISIBLE + 1)
        text = rng.choice(list(COMMANDS.values())).format(target)
        audio = deixis.Audio(with_noise(voices.say(f"{text}.", n), noise, DECIBELS, text))
        for counts, scene in zip(tally.values(), ([], [*others[1:], target], others), strict=True):
            context = {"entities": [{"id": name, "type": name} for name in sorted(scene)]}
            result = model.interpret({"inputs": {"speech": audio}, "context": context})
            counts[0] += Levenshtein.distance(words(text), words(result.transcript))
            counts[1] += len(words(text))
            counts[2] += bool(result.meaning and result.meaning.slots.get("object") == target)
    for name, (errors, total, right) in tally.items():
        print(f"{name}: {errors} errors in {total} words, {right} of {SENTENCES} names right")
