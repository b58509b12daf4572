"""The chart against a slow, obvious enumerator, on small random grammars."""

import itertools
import math
import random
from functools import cache
from typing import NamedTuple

import pytest

from deixis.data.errors import InputError, Place
from deixis.data.lattice import Word
from deixis.data.meaning import Frame
from deixis.data.result import Repair
from deixis.grammar.chart import expected, parse
from deixis.grammar.moves import Step
from deixis.grammar.network import Network
from deixis.grammar.notation import read_grammar
from deixis.grammar.rules import Blank, Grammar, Item, NonTerminal, Rule, Terminal
from deixis.grammar.validation import validate

MODS = ("speech", "pen")
FILL_COST = 0.7
MISSING_COST = 1.3
LONGEST = 4


class Streams:
    """Moves over two streams, in which a blank takes any one word. Word n is said at n seconds."""

    def __init__(self, speech, pen=()):
        self.streams = dict(zip(MODS, (speech, pen), strict=True))

    def _next(self, position):
        for mod, stride in zip(MODS, (1, 100), strict=True):
            at = position // stride % 100
            for text in self.streams[mod][at : at + 1]:
                yield (
                    mod,
                    text,
                    Step(position + stride, words=(Word(text, text, start=at, end=at),)),
                )

    def words(self, position):
        return {(mod, text): [step] for mod, text, step in self._next(position)}

    def fills(self, blank, position):
        steps = (found for found in self._next(position) if found[0] == blank[0])
        return [step._replace(cost=FILL_COST, value=text) for _, text, step in steps]

    def joins(self, position):
        return []

    def finish(self, position):
        return None if any(self._next(position)) else Step(position)


class Derived(NamedTuple):
    leaves: tuple = ()  # each a modality, and a word or None for a blank
    cost: float = 0.0
    slots: tuple = ()  # each a slot and its leaf
    spans: tuple = ()  # each a first leaf, an end and a time limit

    def then(self, other):
        shift = len(self.leaves)
        return Derived(
            self.leaves + other.leaves,
            self.cost + other.cost,
            self.slots + tuple((slot, at + shift) for slot, at in other.slots),
            self.spans + tuple((a + shift, b + shift, most) for a, b, most in other.spans),
        )


def derivations(grammar):
    """Every derivation of at most LONGEST leaves, each with its intent."""

    @cache
    def of_item(item, inherited, size):
        symbol, mod = item.symbol, item.symbol.mod or inherited
        if size == 0:
            return [] if item.optional is None else [Derived(cost=-math.log(1 - item.optional))]
        if isinstance(symbol, NonTerminal):
            found = [d for r in grammar.by_head()[symbol.name] for d in of_rule(r, mod, size)]
        elif isinstance(symbol, Terminal):
            found = [Derived(((mod, symbol.val),))] * (size == 1)
        else:
            found = [Derived(((mod, None),), FILL_COST, ((item.slot, 0),))] * (size == 1)
        return [d._replace(cost=d.cost - math.log(item.optional or 1)) for d in found]

    def of_rule(rule, mod, size):
        for sizes in itertools.product(range(size + 1), repeat=len(rule.body)):
            shares = list(zip(rule.body, sizes, strict=True))
            if sum(sizes) == size and all(n or item.optional for item, n in shares):
                for parts in itertools.product(*(of_item(item, mod, n) for item, n in shares)):
                    spans = () if rule.within is None else ((0, size, rule.within),)
                    whole = Derived(cost=-math.log(rule.probability), spans=spans)
                    for part in parts:
                        whole = whole.then(part)
                    yield whole

    starts = itertools.product(grammar.by_head()["Start"], range(1, LONGEST + 1))
    return [(r.intent, d) for r, size in starts for d in of_rule(r, "speech", size)]


def meaning_of(intent, derived, streams):
    """The meaning that a derivation gives the input, if it fits."""
    mods = [mod for mod, _ in derived.leaves]
    if any(mods.count(mod) != len(words) for mod, words in streams.items()):
        return None
    times = [mods[:index].count(mod) for index, mod in enumerate(mods)]
    heard = [streams[mod][at] for mod, at in zip(mods, times, strict=True)]
    if any(want not in (None, got) for (_, want), got in zip(derived.leaves, heard, strict=True)):
        return None
    for start, end, most in derived.spans:
        a, b = ([times[i] for i in range(start, end) if mods[i] == mod] for mod in MODS)
        if a and b and max(min(a) - max(b), min(b) - max(a)) > most:
            return None
    values = tuple(heard[at] for _, at in derived.slots)
    return Frame(intent, {"s": values} if values else {})


def random_grammar(rng):
    def item():
        mod, optional = rng.choice([None, None, *MODS]), rng.choice([None, None, 0.3, 0.8])
        if rng.random() < 0.2:
            return Item(Blank("s", mod), "s", True, optional)
        symbol = rng.choice([Terminal(rng.choice("xy"), mod), NonTerminal(rng.choice("AB"), mod)])
        return Item(symbol, optional=optional)

    def rule(head):
        body = tuple(item() for _ in range(rng.randint(1, 3)))
        intent = rng.choice("pq") if head == "Start" else None
        return Rule(head, body, rng.uniform(0.1, 1), intent, within=rng.choice([None, None, 0.5]))

    while True:
        grammar = Grammar(tuple(map(rule, ["Start", "Start", "Start", "A", "A", "B", "B"])))
        try:
            validate(grammar, Place("random"))
        except InputError:
            continue
        return grammar


def inputs(longest):
    for size in range(1, longest + 1):
        for words, cut in itertools.product(itertools.product("xy", repeat=size), range(size + 1)):
            yield Streams(words[:cut], words[cut:])


@pytest.mark.parametrize("seed", range(40))
def test_the_k_best_are_those_of_the_enumerator(seed):
    grammar = random_grammar(random.Random(seed))
    network, every = Network(grammar), derivations(grammar)
    for moves in inputs(LONGEST):
        best = {}
        for intent, derived in every:
            if meaning := meaning_of(intent, derived, moves.streams):
                best[meaning] = min(best.get(meaning, math.inf), derived.cost)
        for k in (1, 3, 50):
            found = parse(network, moves, k)
            assert [p.cost for p in found] == pytest.approx(sorted(best.values())[:k])
            assert [p.cost for p in found] == pytest.approx([best[p.meaning] for p in found])


@pytest.mark.parametrize("seed", range(20))
def test_whatever_can_come_next_is_expected(seed):
    grammar = random_grammar(random.Random(seed))
    grammar = Grammar(tuple(Rule(r.head, r.body, r.probability, r.intent) for r in grammar.rules))
    network = Network(grammar)
    sentences = {derived.leaves for _, derived in derivations(grammar)}
    for leaves in sorted(sentences, key=str)[:40]:
        for cut in range(len(leaves) + 1):
            said = ([w or "z" for m, w in leaves[:cut] if m == mod] for mod in MODS)
            found = expected(network, Streams(*said))
            if cut == len(leaves):
                assert found.complete
            else:
                mod, word = leaves[cut]
                assert (mod, word) in found.words if word else (mod, "s") in found.blanks


def network_of(text, **options):
    return Network(read_grammar(text, Place("test")), **options)


def test_nothing_else_is_expected():
    network = network_of('A -> "call" "now"? Who "please"? => call\nWho -> "me" | pen:$name')
    words, blanks = {("speech", "now"), ("speech", "me")}, {("pen", "name")}
    assert expected(network, Streams(["call"])) == (words, blanks, False)
    assert expected(network, Streams(["call", "me"])) == ({("speech", "please")}, set(), True)
    assert expected(network, Streams(["me"])) == (set(), set(), False)


def test_left_recursion_keeps_a_list_in_order():
    network = network_of('Start -> L => add\nL -> L "and" s+=$s | s+=$s')
    (found,) = parse(network, Streams(["a", "and", "b", "and", "c"]), 5)
    assert found.meaning == Frame("add", {"s": ("a", "b", "c")})


@pytest.mark.parametrize("heard", list(itertools.product([False, True], repeat=4)))
def test_each_missing_word_costs_the_same_up_to_two_in_a_row(heard):
    text = 'A -> "a" B "c" $s "d" => go\nB -> "b"'
    network = network_of(text, missing=lambda word: MISSING_COST)
    said = [word for word, kept in zip("abcd", heard, strict=True) if kept]
    said.insert(sum(heard[:3]), "value")
    found = [p for p in parse(network, Streams(said), 9) if p.meaning.slots == {"s": "value"}]
    missing = [word for word in "abcd" if word not in said]
    if not any(heard[:3]):
        assert not found
    else:
        assert found[0].penalty == pytest.approx(FILL_COST + MISSING_COST * len(missing))
        assert [repair.read for repair in found[0].events if isinstance(repair, Repair)] == missing
        assert not parse(network, Streams(said), 9, budget=found[0].penalty - 0.01)
