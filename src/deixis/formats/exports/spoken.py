"""What can be said to a model, as rules of plain words, with no slots and no other modality."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from deixis.data.errors import InputError
from deixis.data.schema import QUANTITIES
from deixis.data.utterance import SPEECH
from deixis.formats.exports.quantities import UNSPOKEN, WIDEST, Quantities
from deixis.formats.exports.rewriting import (
    reference,
    used,
    without_left_recursion,
    without_silence,
)
from deixis.formats.shapes import quoted
from deixis.grammar.rules import START, Blank, Item, NonTerminal, Rule, Terminal
from deixis.lexicon.text import fold, name_words
from deixis.recognition.speech.numerals import in_words
from deixis.understanding.knowledge import Knowledge

FREE = Blank("")  # any words
FREE_SHARE = 0.1  # of an open slot, so that its known values are preferred
_EDGES = re.compile(r'^[,;:!?"“”«»¿¡(]+|(?:[,;:!?"“”«»)]|(?<!\d)\.)+$')


@dataclass(frozen=True, slots=True)
class Export:
    """The document, and a note on each thing that it could not hold."""

    text: str
    notes: tuple[str, ...] = ()

    def __str__(self) -> str:
        return self.text


class Style(NamedTuple):
    """What a format can hold."""

    written: bool  # text keeps its case and punctuation, which a recogniser's words do not
    free: bool  # it has a way to say "any words"
    digits: bool


class Spoken:
    """The `rules` start at `START`. None is empty or left-recursive, and a terminal is a word."""

    def __init__(self, knowledge: Knowledge, style: Style) -> None:
        self._knowledge, self._style, self.language = knowledge, style, knowledge.language
        self._quantities = Quantities(knowledge.language, style.digits)
        self._wordings: dict[str, list[str]] = {}
        for entry in knowledge.catalogue:
            self._wordings.setdefault(entry.slot, []).append(entry.name)
        for said in knowledge.said:
            self._wordings.setdefault(said.slot, []).append(said.text)
        self.notes: list[str] = []
        rules = list(self._projected())
        rules += [rule for part in self._quantities.parts.values() for rule in part]
        rules = without_silence([replace(r, body=tuple(self._split(r.body))) for r in rules])
        self.rules = used(without_left_recursion(rules), [START])
        if not self.rules:
            fix = "Export it as json-schema, or add examples with speech"
            raise InputError("the model has no spoken command", fix)

    def _projected(self) -> Iterator[Rule]:
        """Each name in each modality that it is used in, with only the items that are spoken."""
        by_head, waiting = self._knowledge.grammar.by_head(), [(START, SPEECH)]
        seen, sources, others = set(waiting), dict[str, None](), set[str]()
        for head, inherited in waiting:
            for rule in by_head.get(head, ()):
                body = []
                for item in rule.body:
                    symbol, mod = item.symbol, item.symbol.mod or inherited
                    if isinstance(symbol, NonTerminal):
                        waiting += [] if (symbol.name, mod) in seen else [(symbol.name, mod)]
                        seen.add((symbol.name, mod))
                        symbol = NonTerminal(_head(symbol.name, mod))
                    elif mod != SPEECH:
                        others.add(mod)
                        continue
                    elif isinstance(symbol, Blank):
                        sources[symbol.source] = None
                        symbol = NonTerminal(f"\0${symbol.source}")
                    body.append(Item(symbol, optional=item.optional))
                yield Rule(_head(head, inherited), tuple(body), rule.probability)
        for mod in sorted(others):
            self.notes.append(f"the modality {quoted(mod)} is left out; the words with it are kept")
        for name in sources:
            yield from self._values(name)

    def _values(self, name: str) -> Iterator[Rule]:
        source, head = self._knowledge.schema.sources[name], f"\0${name}"
        kinds = [kind for kind in source.types if kind in QUANTITIES]
        texts = self._wordings.get(name) or ([] if kinds else [name])
        if kinds and not self._style.digits:
            texts = [text.replace("-", " ") for text in texts if not UNSPOKEN.search(text)]
        known = dict.fromkeys(" ".join(self._words(text)) for text in texts)
        known.pop("", None)
        yield from (Rule(head, (Item(Terminal(text)),), 1 / len(known)) for text in known)
        slot = f"the slot {quoted(name)}"
        for kind in kinds:
            forms = f"{head} {kind}"
            yield Rule(head, (reference(forms),))
            yield from self._quantities.rules(forms, kind, *self._range(name), source.unit)
            limit = f", with numbers up to {WIDEST:,}" if kind == "number" else ""
            self.notes.append(f"{slot} has only the usual wordings of its {kind}{limit}")
        pointed = not {"entity", "point"}.isdisjoint(source.types)
        if (source.open or pointed) and self._style.free:
            yield Rule(head, (Item(FREE),), FREE_SHARE)
        if pointed:
            takes = "takes any words" if self._style.free else "has only its examples' wordings"
            self.notes.append(f"{slot} {takes}, since entities and places come with the context")
        elif source.open and not self._style.free:
            self.notes.append(f"{slot} is open, but has only its known values here")

    def _range(self, name: str) -> tuple[float, float]:
        """The widest range of the slots of this name."""
        slots = [s.slots[name] for s in self._knowledge.schema.intents.values() if name in s.slots]
        lows = (-math.inf if slot.minimum is None else slot.minimum for slot in slots)
        highs = (math.inf if slot.maximum is None else slot.maximum for slot in slots)
        return min(lows, default=-math.inf), max(highs, default=math.inf)

    def _split(self, body: Iterable[Item]) -> Iterator[Item]:
        for item in body:
            if isinstance(item.symbol, Terminal):
                words = self._words(item.symbol.val)
                yield from (Item(Terminal(word), optional=item.optional) for word in words)
            else:
                yield item

    def _words(self, text: str) -> list[str]:
        words = "".join(c if c.isprintable() else " " for c in text).split()
        if not self._style.written:
            words = [bare for word in words if (bare := _EDGES.sub("", word.lower()))]
        if not self._style.digits:
            spelled = (  # dictionaries have the parts of "twenty-six", and not the whole
                in_words(w, self.language).replace("-", " ") if w.isdecimal() else w for w in words
            )
            words = " ".join(spelled).split()
        return words


def _head(name: str, mod: str) -> str:
    return name if mod == SPEECH else f"{name}\0{mod}"


def rule_names(rules: Sequence[Rule], joint: str) -> dict[str, str]:
    """A distinct name in lower-case ASCII for each head, which every notation accepts."""
    names: dict[str, str] = {}
    counts = Counter(["root", "sp", "free", "word", "start"])  # the notations' own
    for head in dict.fromkeys(rule.head for rule in rules):
        words = re.findall("[a-z0-9]+", " ".join(map(fold, name_words(head))))
        stem = joint.join(words if words and words[0][0].isalpha() else ["rule", *words])
        name = stem
        while counts[name]:
            counts[stem] += 1
            name = f"{stem}{joint}{counts[stem]}"
        counts[name] += 1
        names[head] = name
    return names | {START: "root"}


def weights(rules: Sequence[Rule]) -> list[str]:
    """Each alternative's share as a plain decimal, or empty strings if all are the same."""
    if len({rule.probability for rule in rules}) == 1:
        return [""] * len(rules)
    total = sum(rule.probability for rule in rules)
    return [f"{max(rule.probability / total, 1e-6):.6f}".rstrip("0").rstrip(".") for rule in rules]
