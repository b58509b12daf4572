"""Hand-written rules as background knowledge (D'Ulizia 2009, section 5.4)."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from deixis.data.errors import InputError
from deixis.data.meaning import Frame, Value, singles
from deixis.data.utterance import SPEECH
from deixis.grammar.chart import parse
from deixis.grammar.moves import Step
from deixis.grammar.network import Key, Network
from deixis.grammar.rules import START, Blank, Grammar, Item, NonTerminal, Rule, Terminal
from deixis.learning.induction.draft import Change, Draft, Production, Slots
from deixis.learning.sentences import Filled, Nested, Sentence

READINGS = 8  # of one example, among which its own meaning is looked for


def underived(sentences: Sequence[Sentence], background: Grammar) -> list[Sentence]:
    """The sentences that the hand-written commands do not already derive with their meaning."""
    if all(rule.head != START for rule in background.rules):
        return list(sentences)
    network = Network(background, lambda val: (val.lower(),))
    return [sentence for sentence in sentences if not _derives(network, sentence)]


def add_phrases(draft: Draft, background: Grammar) -> None:
    """Make known to the search the hand-written phrases that hold only words and blanks."""
    heads = {name: rules for name, rules in background.by_head().items() if name != START}
    while odd := [
        name for name, rules in heads.items() if not all(_plain(r, heads) for r in rules)
    ]:
        heads = {name: rules for name, rules in heads.items() if name not in odd}
    symbols = {name: draft.phrase([()]) for name in heads}
    change = Change()
    for name, rules in heads.items():
        draft.written[symbols[name]] = name
        draft.slots[symbols[name]] = Slots(0, -1)
        for rule in rules:
            body = tuple(_symbol(draft, item, symbols) for item in rule.body)
            change.add(Production(symbols[name], 0, body), (1,) * (len(body) + 1))
    draft.apply(change)
    settled = False
    while not settled:  # phrases may call each other in a cycle
        settled = True
        for head, _, body in change:
            wider = draft.slots[head].union(draft.filled(body))
            settled &= wider == draft.slots[head]
            draft.slots[head] = wider


def _plain(rule: Rule, heads: Mapping[str, object]) -> bool:
    """Whether a rule means no more than an example's words and blanks would in its place."""
    for item in rule.body:
        symbol = item.symbol
        if item.slot != (symbol.source if isinstance(symbol, Blank) else None):
            return False
        if isinstance(symbol, NonTerminal) and (symbol.mod or symbol.name not in heads):
            return False
    return rule.intent is None and not rule.sets and rule.value is None


def _symbol(draft: Draft, item: Item, phrases: Mapping[str, int]) -> int:
    symbol = item.symbol
    mod = None if symbol.mod == SPEECH else symbol.mod
    if isinstance(symbol, NonTerminal):
        number = phrases[symbol.name]
    elif isinstance(symbol, Blank):
        number = draft.atom(Item(Blank(symbol.source, mod), item.slot, item.many))
    else:
        number = draft.atom(Item(replace(symbol, val=symbol.val.lower(), mod=mod)))
    return number if item.optional is None else -number


def _derives(network: Network, sentence: Sentence) -> bool:
    try:
        parses = parse(network, _Streams(sentence), READINGS)
    except InputError:
        return False
    return _meaning(sentence) in [found.meaning for found in parses]


def _meaning(sentence: Sentence) -> Frame:
    slots: dict[str, Value] = dict(sentence.implied)
    for part in sentence.parts:
        if not isinstance(part, Terminal):
            value = part.value if isinstance(part, Filled) else _meaning(part.sentence)
            slots[part.slot] = (*singles(slots.get(part.slot, ())), value) if part.many else value
    return Frame(sentence.intent, slots)


def _leaves(sentence: Sentence) -> Iterator[Terminal | Filled]:
    for part in sentence.parts:
        yield from _leaves(part.sentence) if isinstance(part, Nested) else (part,)


class _Streams:
    """An example as the parser's moves. A value can be read as a blank, or word by word."""

    def __init__(self, sentence: Sentence) -> None:
        self._words: dict[str, list[str]] = {}
        self._values: dict[tuple[str, str, int], tuple[Filled, int]] = {}
        for leaf in _leaves(sentence):
            mod = leaf.mod or SPEECH
            stream = self._words.setdefault(mod, [])
            if isinstance(leaf, Filled):
                words = leaf.said.lower().split() or [""]
                self._values[mod, leaf.slot, len(stream)] = leaf, len(words)
                stream += words
            else:
                stream.append(leaf.val)
        self._strides: dict[str, int] = {}
        self._positions = 1
        for mod, stream in self._words.items():
            self._strides[mod] = self._positions
            self._positions *= len(stream) + 1

    def _cursor(self, mod: str, position: int) -> int:
        return position // self._strides[mod] % (len(self._words[mod]) + 1)

    def words(self, position: int) -> Mapping[Key, Sequence[Step]]:
        return {
            (mod, word): [Step(position + self._strides[mod])]
            for mod, stream in self._words.items()
            for word in stream[self._cursor(mod, position) :][:1]
        }

    def fills(self, blank: Key, position: int) -> Sequence[Step]:
        mod = blank[0]
        if mod in self._words and (
            found := self._values.get((*blank, self._cursor(mod, position)))
        ):
            return [Step(position + found[1] * self._strides[mod], value=found[0].value)]
        return ()

    def joins(self, position: int) -> Sequence[Step]:
        return ()

    def finish(self, position: int) -> Step | None:
        return Step(position) if position == self._positions - 1 else None
