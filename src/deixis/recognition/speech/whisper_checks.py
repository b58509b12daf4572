"""Asks Whisper, with no prompt and no steering, whether it would have heard a given text.

A grammar hears commands in anything, so each result is compared with such a free hearing.
"""

from __future__ import annotations

import re

import numpy as np

from deixis.lexicon.language import Language
from deixis.recognition.speech.hypotheses import Hypothesis
from deixis.recognition.speech.phrases import spellings_of
from deixis.recognition.speech.whisper import Transcripts, Whisper
from deixis.recognition.speech.whisper_search import token_letters
from deixis.recognition.speech.word_times import timed_words

AGREEMENT = 3.0  # nats that a token of the text may lie below the one that Whisper prefers
ENDED = -2.5  # a log probability; in a short window it often prefers to say everything again
TOKENS_TRIED = 32
MOST_TOKENS = 200
# The most that real speech costs: at its start, which nothing predicts, and for each token.
OPENING_LOSS, TOKEN_LOSS = 12.0, 2.0
# What a plain transcript may cost for each token, and once for doubts of case and punctuation.
PLAIN_LOSS, SPELLING_LOSS = 0.15, 1.2


def confirms(whisper: Whisper, tree: Transcripts, text: str, language: Language) -> bool:
    """Whether it finds every token likely, in whichever way it likes to spell the text."""
    ways, written, node = spellings_of(text, language), "", tree.root
    for _ in range(MOST_TOKENS):
        (chances,) = tree.next_tokens([node])
        near = np.flatnonzero(chances[: whisper.end + 1] > chances.max() - AGREEMENT)
        for token in near[np.argsort(-chances[near])[:TOKENS_TRIED]].tolist():
            if token == whisper.end and f"{written.strip()} " in ways:
                return True
            longer = re.sub(" +", " ", written + token_letters(whisper, token, language)).lstrip()
            if longer != written and any(way.startswith(longer) for way in ways):
                written, (node,) = longer, tree.grow([node], [token])
                break
        else:
            return False
    return False


def plainly_heard(
    whisper: Whisper, tree: Transcripts, seconds: float, language: Language
) -> Hypothesis | None:
    """Its own transcript, if it has next to no doubt of it."""
    tokens: list[int] = []
    node, loss = tree.root, 0.0
    while len(tokens) < MOST_TOKENS and loss < PLAIN_LOSS * len(tokens) + SPELLING_LOSS:
        (chances,) = tree.next_tokens([node])
        token = int(chances[: whisper.end + 1].argmax())
        if token == whisper.end or chances[whisper.end] > ENDED:
            return Hypothesis(timed_words(whisper, tokens, tree.attention(node), seconds))
        if not token_letters(whisper, token, language):
            return None  # a note on a sound, such as "[music]"
        tokens.append(token)
        loss, (node,) = loss - float(chances[token]), tree.grow([node], [token])
    return None


def made_up(whisper: Whisper, tree: Transcripts, text: str) -> bool:
    """Whether the text costs it more than speech does. A prompt makes it hear commands in noise."""
    tokens = whisper.tokens(text)
    parents = [tree.root, *range(len(tree), len(tree) + len(tokens) - 1)]
    tree.grow(parents, tokens)
    chances = tree.next_tokens(parents)[np.arange(len(tokens)), tokens]
    return -float(chances.sum()) > (OPENING_LOSS + TOKEN_LOSS * len(tokens)) * (1 - tree.no_speech)
