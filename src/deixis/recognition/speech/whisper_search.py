"""A beam search over Whisper's tokens in which the language model has a say at every step."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from deixis.data.arrays import Floats
from deixis.lexicon.language import Language
from deixis.recognition.speech.hypotheses import Hypothesis
from deixis.recognition.speech.language_model import LanguageModel
from deixis.recognition.speech.phrases import letters
from deixis.recognition.speech.steering import Prefix, Steering
from deixis.recognition.speech.whisper import Transcripts, Whisper
from deixis.recognition.speech.word_times import timed_words

BEAM = 5
TOKENS_TRIED = 48  # the likeliest ones after each hypothesis
# In nats.
TOKEN_REACH = 12.0  # below the likeliest token, which is more than steering can make up for
BEAM_REACH = 6.0  # below the best hypothesis
LETTER_BONUS = 0.2  # in noise every letter costs something, so stopping early would come cheapest
REPEAT_COST = 2.5  # for each token that is listened for in audio which earlier tokens accounted for
LOOKING_BACK = 0.5  # seconds; the attention for a new word wavers by less
STALL, LEAST_PROGRESS = 6, 0.1  # so many tokens within so few seconds are a loop over one word
TOKENS_A_SECOND, SPARE_TOKENS = 8, 8  # nobody speaks faster, so a longer text is a loop
_NOISE_MARKS = frozenset("[]()*♪<>{}#_")  # they open Whisper's notes on sounds, as in "[music]"


class _Beam(NamedTuple):
    heard: float  # Whisper's log probability, with the bonus and the cost above
    prefix: Prefix
    tokens: tuple[int, ...]
    node: int  # of its last token or, until that has been decoded, of the one before
    moments: tuple[float, ...] = (0.0, 0.0)  # where each token was listened for

    @property
    def score(self) -> float:
        return self.heard + self.prefix.score


def search(
    whisper: Whisper, tree: Transcripts, model: LanguageModel, seconds: float
) -> list[Hypothesis]:
    """The best first. One with no words says that there may have been no speech."""
    beams = [_Beam(0.0, Steering(model).start(), (), tree.root)]
    ended: dict[str, tuple[float, _Beam]] = {}
    for _ in range(round(TOKENS_A_SECOND * seconds) + SPARE_TOKENS):
        grown: list[_Beam] = []
        for beam, chances in zip(
            beams, tree.next_tokens([beam.node for beam in beams]), strict=True
        ):
            score = beam.heard + float(chances[whisper.end]) + beam.prefix.final_score
            earlier, best = ended.get(key := beam.prefix.final_text, (-math.inf, beam))
            ended[key] = (float(np.logaddexp(earlier, score)), beam if score > earlier else best)
            going = _moved_on(beam, tree.listening(beam.node))
            grown += _continuations(going, chances[: whisper.end], whisper, model.language)
        beams = _pruned(grown, max(score for score, _ in ended.values()))
        if not beams:
            break
        nodes = tree.grow([beam.node for beam in beams], [beam.tokens[-1] for beam in beams])
        beams = [beam._replace(node=node) for beam, node in zip(beams, nodes, strict=True)]
    ranked = sorted(ended.values(), key=lambda pair: -pair[0])[:BEAM]
    return [
        Hypothesis(timed_words(whisper, b.tokens, tree.attention(b.node), seconds), cost)
        for score, b in ranked
        if (cost := ranked[0][0] - score) < BEAM_REACH
    ]


def _moved_on(beam: _Beam, moment: float) -> _Beam:
    """In a short window Whisper tends to start again when it reaches the end."""
    reached = max(map(min, pairwise(beam.moments)))  # one token alone may look far ahead
    stalled = len(beam.moments) > STALL and abs(moment - beam.moments[-STALL]) < LEAST_PROGRESS
    cost = REPEAT_COST if stalled or moment < reached - LOOKING_BACK else 0.0
    return beam._replace(heard=beam.heard - cost, moments=(*beam.moments, moment))


def _continuations(
    beam: _Beam, chances: Floats, whisper: Whisper, language: Language
) -> Iterator[_Beam]:
    near = np.flatnonzero(chances > chances.max() - TOKEN_REACH)
    for token in near[np.argsort(-chances[near])[:TOKENS_TRIED]].tolist():
        piece = token_letters(whisper, token, language)
        # One mark after a word is punctuation. More would let a hypothesis wait at no cost.
        if piece and (piece.strip() or beam.prefix.text[-1:].strip()):
            heard = beam.heard + float(chances[token]) + LETTER_BONUS * len(piece.strip())
            prefix = beam.prefix.extended(piece)
            yield _Beam(heard, prefix, (*beam.tokens, token), beam.node, beam.moments)


def _pruned(grown: Sequence[_Beam], best_ended: float) -> list[_Beam]:
    """Spellings of the same words become one hypothesis, with the probability of them all."""
    merged: dict[str, _Beam] = {}
    for beam in sorted(grown, key=lambda beam: -beam.heard):
        first = merged.setdefault(beam.prefix.text, beam)
        if first is not beam:
            heard = first.heard + math.log1p(math.exp(beam.heard - first.heard))
            merged[beam.prefix.text] = first._replace(heard=heard)
    beams = sorted(merged.values(), key=lambda beam: -beam.score)[:BEAM]
    floor = max([best_ended, *(beam.score for beam in beams[:1])]) - BEAM_REACH
    return [beam for beam in beams if beam.score > floor]


@lru_cache(maxsize=65_536)
def token_letters(whisper: Whisper, token: int, language: Language) -> str:
    text: str = whisper.tokenizer.decode([token])
    if not _NOISE_MARKS.isdisjoint(text):
        return ""
    return letters(text.replace("\ufffd", "x"), language)  # part of a letter's bytes
