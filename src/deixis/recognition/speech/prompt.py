"""A few likely sentences for Whisper to read first, so that it expects their words."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterator, Sequence

from deixis.grammar.ngrams import BEGIN, END, FREE
from deixis.recognition.speech.language_model import LanguageModel
from deixis.recognition.speech.phrases import WordClass

DRAWS = 100
LONGEST = 20  # tokens of one sentence
# In letters. Whisper reads them for every utterance.
SENTENCE_ROOM, MEMBER_ROOM = 450, 150


def prompt_for(model: LanguageModel) -> str:
    """Random sentences that show many words in little room, after members that they lack."""
    rng = random.Random(0)
    walks = [list(_walk(model, rng)) for _ in range(DRAWS)]
    shown: set[str] = set()
    sentences = _covering([" ".join(walk) for walk in walks], shown, SENTENCE_ROOM)
    classes = [model.classes[token] for token in model.bigrams.unigrams if token in model.classes]
    members = [_member(own, rng) for own in classes if own.lists for _ in range(DRAWS // 2)]
    names = _covering([text for text, _ in Counter(members).most_common(DRAWS)], shown, MEMBER_ROOM)
    parts = filter(None, [", ".join(names), *sentences])
    return " ".join(f"{part[0].upper()}{part[1:]}." for part in parts).replace("' ", "'")


def _covering(texts: Sequence[str], shown: set[str], room: int) -> list[str]:
    """Adds the words of the texts that it chooses to `shown`."""
    chosen = []
    new = {text: {w for w in text.split() if not w.isdecimal()} - shown for text in texts}
    while new := {t: words - shown for t, words in new.items() if words - shown and len(t) < room}:
        best = max(new, key=lambda text: len(new[text]) / (len(text) + LONGEST))
        shown |= new[best]
        chosen.append(best)
        room -= len(best) + 2
    return chosen


def _member(own: WordClass, rng: random.Random) -> str:
    ((members, _),) = rng.choices(own.lists, [share for _, share in own.lists])
    return members.drawn(rng)


def _walk(model: LanguageModel, rng: random.Random) -> Iterator[str]:
    token = BEGIN
    for _ in range(LONGEST):
        chances = model.bigrams.follow[token] or {END: 1.0}
        (token,) = rng.choices(list(chances), list(chances.values()))
        if token in (END, FREE):
            return
        if token not in model.classes:
            yield token
        elif model.classes[token].lists:
            yield _member(model.classes[token], rng)
