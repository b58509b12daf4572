"""The class bigrams as a finite-state network of words, which is what pocketsphinx searches.

A state stands for the last token. Free words become a loop of phones, which takes in whatever the
language's own words do not fit. No two empty arcs follow each other: the decoder takes only one.
"""

from __future__ import annotations

import heapq
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from deixis.grammar.ngrams import BEGIN, END, FREE
from deixis.recognition.speech.language_model import LanguageModel
from deixis.recognition.speech.phrases import WordClass

# The likeliest of one list, since the search takes time in proportion. A closed network's draft is
# only a second opinion, so it gets fewer.
MOST_MEMBERS, MOST_DRAFTED = 5000, 500
PHONE = "<phone>"  # an arc for each phone
PHONE_CHANCE = 0.02  # about that of one phone among them all
_ANY = ""  # the history that backing off leads to


class Arc(NamedTuple):
    source: int
    target: int
    chance: float
    word: str = ""


class Network:
    """A `closed` one has only the grammar's own bigrams, which is faster and better in noise."""

    def __init__(self, model: LanguageModel, closed: bool) -> None:
        self._numbers: dict[object, int] = {}
        self.start, self.final = self._state(BEGIN), self._state(END)
        self.arcs: list[Arc] = []
        self._most = MOST_DRAFTED if closed else MOST_MEMBERS
        bigrams, anywhere = model.bigrams, self._state(_ANY)
        tokens = (token for token in bigrams.unigrams if token in model.classes)
        entries = {token: self._class(token, model.classes[token]) for token in tokens}
        entries[FREE] = [Arc(0, self._state(FREE), PHONE_CHANCE, PHONE)]
        for token, arcs in entries.items():
            self.arcs += [arc._replace(source=self._state((token,))) for arc in arcs]
        for history, chances in bigrams.follow.items():
            self.arcs += self._leaving(
                history,
                chances if closed else {**chances, END: bigrams.chance(history, END)},
                entries,
            )
            self.arcs.append(Arc(self._state(history), anywhere, bigrams.backoff[history]))
        for token, chance in bigrams.unigrams.items():
            arcs = entries.get(
                token, [] if token == END else [Arc(0, self._state(token), 1, token)]
            )
            self.arcs += [Arc(anywhere, a.target, chance * a.chance, a.word) for a in arcs]
        self.arcs = [
            arc
            for arc in self.arcs
            if arc.chance > 0 and not (closed and (arc.word == PHONE or arc.target == anywhere))
        ]
        self.size = len(self._numbers)

    def _state(self, name: object) -> int:
        return self._numbers.setdefault(name, len(self._numbers))

    def _leaving(
        self, history: str, chances: Mapping[str, float], entries: dict[str, list[Arc]]
    ) -> Iterator[Arc]:
        for token, chance in chances.items():
            if token in entries:
                yield Arc(self._state(history), self._state((token,)), chance)
            else:
                word = "" if token == END else token
                yield Arc(self._state(history), self._state(token), chance, word)

    def _class(self, token: str, own: WordClass) -> list[Arc]:
        """Adds a tree of the members, and returns the arcs that enter it."""
        ending: dict[tuple[str, ...], float] = defaultdict(float)
        going: dict[tuple[str, ...], float] = defaultdict(float)
        for members, share in own.lists:
            for text in heapq.nlargest(self._most, members.weights, members.weights.__getitem__):
                words, chance = tuple(text.split()), share * members.weights[text] / members.total
                ending[words] += chance
                for n in range(1, len(words)):
                    going[words[:n]] += chance
        entering, after = [], self._state(token)
        for table in (ending, going):
            for words, chance in table.items():
                target = after if table is ending else self._state((token, *words))
                if len(words) == 1:
                    entering.append(Arc(0, target, chance, words[0]))
                elif words:
                    source = self._state((token, *words[:-1]))
                    self.arcs.append(Arc(source, target, chance / going[words[:-1]], words[-1]))
        if own.free:
            loop = self._state((token, PHONE))
            entering.append(Arc(0, loop, own.free * PHONE_CHANCE, PHONE))
            self.arcs += [Arc(loop, target, PHONE_CHANCE, PHONE) for target in (loop, after)]
        return entering
