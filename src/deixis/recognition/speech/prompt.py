"""A few likely sentences for Whisper to read first, so that it expects their words."""

from __future__ import annotations

import random
from collections.abc import Iterator

from deixis.grammar.ngrams import BEGIN, END, FREE
from deixis.recognition.speech.language_model import LanguageModel

DRAWS = 60
LONGEST = 20  # tokens of one sentence
MOST_LETTERS = 240  # Whisper reads them for every utterance


def prompt_for(model: LanguageModel) -> str:
    """Of some random sentences, those that show the most different words in the least room."""
    rng = random.Random(0)
    drawn = [" ".join(_walk(model, rng)).replace("' ", "'") for _ in range(DRAWS)]
    shown: set[str] = set()
    prompt = ""
    while fitting := [s for s in drawn if s and len(prompt) + len(s) < MOST_LETTERS]:
        best = max(fitting, key=lambda s: len(set(s.split()) - shown) / (len(s) + LONGEST))
        if shown.issuperset(best.split()):
            break
        shown.update(best.split())
        prompt += f"{best[0].upper()}{best[1:]}. "
    return prompt.strip()


def _walk(model: LanguageModel, rng: random.Random) -> Iterator[str]:
    token = BEGIN
    for _ in range(LONGEST):
        chances = model.bigrams.follow[token] or {END: 1.0}
        (token,) = rng.choices(list(chances), list(chances.values()))
        if token in (END, FREE):
            return
        if token not in model.classes:
            yield token
        elif lists := model.classes[token].lists:
            ((members, _),) = rng.choices(lists, [share for _, share in lists])
            yield members.drawn(rng)
