"""Asks Whisper, with no prompt and no steering, whether it would have heard a given text.

A grammar hears commands in anything, so each result is compared with such a free hearing.
"""

from __future__ import annotations

import re
from difflib import SequenceMatcher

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
LONE_OPENING_LOSS = 8.0  # of a single word, which no later word bears out
# What a plain transcript may cost for each token, and once for doubts of case and punctuation.
PLAIN_LOSS, SPELLING_LOSS = 0.15, 1.2
# The same for a few words heard alone. What it makes of clatter and far-off talk costs more.
FRAGMENT_LOSS, FRAGMENT_OPENING_LOSS, FRAGMENT_TOKENS = 0.45, 0.6, 8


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


def has_words(whisper: Whisper, tree: Transcripts, language: Language) -> bool:
    """Whether it readily hears words in a fragment of sound."""
    node, loss, speech = tree.root, 0.0, 1 - tree.no_speech
    for count in range(FRAGMENT_TOKENS):
        (chances,) = tree.next_tokens([node])
        token = int(chances[: whisper.end + 1].argmax())
        if token == whisper.end or (count and chances[whisper.end] > ENDED):
            return count > 0
        loss -= float(chances[token])
        dear = loss > (FRAGMENT_OPENING_LOSS + FRAGMENT_LOSS * (count + 1)) * speech
        if dear or not token_letters(whisper, token, language):
            return False
        (node,) = tree.grow([node], [token])
    return True


def outweighs(
    whisper: Whisper, tree: Transcripts, plain: str, steered: str, language: Language
) -> bool:
    """Whether the words in which they differ are much likelier as `plain` has them. The rest is
    spelled alike in both, so that case and hyphens do not count."""
    ours, theirs = language.normaliser.tokens(plain), language.normaliser.tokens(steered)
    matcher = SequenceMatcher(None, [t.word for t in ours], [t.word for t in theirs], False)
    respelled = plain
    for kind, a, b, c, d in reversed(matcher.get_opcodes()):
        if kind == "replace":
            words = steered[theirs[c].start : theirs[d - 1].end]
            before = respelled[: ours[a].start].rstrip(" -")
            respelled = f"{before} {words}{respelled[ours[b - 1].end :]}".lstrip()
        elif kind != "equal":
            return True  # a word that was plainly said is never dropped, nor one added
    return _loss(whisper, tree, respelled) - _loss(whisper, tree, plain) > AGREEMENT


def made_up(whisper: Whisper, tree: Transcripts, text: str) -> bool:
    """Whether the text costs it more than speech does. A prompt makes it hear commands in noise."""
    opening = OPENING_LOSS if " " in text.strip() else LONE_OPENING_LOSS
    most = opening + TOKEN_LOSS * len(whisper.tokens(text))
    return _loss(whisper, tree, text) > most * (1 - tree.no_speech)


def _loss(whisper: Whisper, tree: Transcripts, text: str) -> float:
    tokens = whisper.tokens(text)
    parents = [tree.root, *range(len(tree), len(tree) + len(tokens) - 1)]
    tree.grow(parents, tokens)
    return -float(tree.next_tokens(parents)[np.arange(len(tokens)), tokens].sum())
