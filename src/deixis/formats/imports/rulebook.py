"""The rules that templates and grammars become."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from deixis.data.errors import InputError, Place
from deixis.data.limits import MAX_RULES, MAX_WORDS, MAX_WRITTEN_OUT
from deixis.formats.exports.rewriting import heads_where, name_of, reference, used, without_silence
from deixis.grammar.rules import START, Grammar, Item, Rule, Terminal
from deixis.grammar.validation import validate
from deixis.lexicon.text import Normaliser, name_words

Body = tuple[Item, ...]
LONGEST_NAME = 40


def terminals(text: str) -> Body:
    """Punctuation by itself is no word."""
    return tuple(Item(Terminal(word)) for word in text.split() if Normaliser().tokens(word))


class Rulebook:
    """Its rules may be empty, or have only optional items, until `grammar` rewrites them."""

    def __init__(self) -> None:
        self.rules: list[Rule] = []
        self.places: dict[str, Place] = {}
        self.commands: dict[str, str] = {}  # the head of each intent
        self.weighted: set[str] = set()
        self._groups: dict[tuple[Body, ...], str] = {}
        self._counts = Counter([START])
        self._steps = 0

    def spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > MAX_WRITTEN_OUT:
            problem = f"writing the templates out takes over {MAX_WRITTEN_OUT:,} steps"
            raise InputError(problem, "Use fewer permutations and choices within words")

    def head(self, hint: str, place: Place) -> str:
        """A new name, like the hint."""
        stem = "".join(word.capitalize() for word in name_words(hint))[:LONGEST_NAME]
        name = stem = stem if stem[:1].isalpha() else f"Phrase{stem}"
        while name in self.places or name == START:
            self._counts[stem] += 1
            name = f"{stem}{self._counts[stem] + 1}"
        self.places[name] = place
        return name

    def command(self, intent: str, place: Place) -> str:
        if intent not in self.commands:
            self.commands[intent] = self.head(intent, place)
        return self.commands[intent]

    def add(self, rule: Rule) -> None:
        self.rules.append(rule)
        if len(self.rules) > MAX_RULES:
            problem = f"the import needs over {MAX_RULES:,} rules"
            raise InputError(problem, "Move long lists of words to values", self.places[rule.head])

    def group(self, bodies: Iterable[Body], place: Place) -> Body:
        """Items that stand for any one of the bodies."""
        distinct = dict.fromkeys(bodies)
        own, optional = tuple(filter(None, distinct)), () in distinct
        if len(distinct) == 1:
            return next(iter(distinct))
        item = own[0][0] if len(own) == 1 and len(own[0]) == 1 else self.named(own, place)
        return (replace(item, optional=0.5) if optional else item,)

    def named(self, bodies: tuple[Body, ...], place: Place) -> Item:
        if bodies not in self._groups:
            hints = (" ".join(map(_hint, body[:3])) for body in bodies[:2])
            self._groups[bodies] = self.head(" or ".join(hints), place)
            for body in bodies:
                self.add(Rule(self._groups[bodies], body))
        return reference(self._groups[bodies])

    def grammar(self) -> Grammar:
        """Raises InputError for rules that go round without a word, or only give huge sentences."""
        needed = dict.fromkeys(used(without_silence(self.rules), self.commands.values()))
        # Repeating what can be empty leaves a rule that is only its own head, and adds nothing.
        rules = [rule for rule in needed if rule.body != (reference(rule.head),)]
        shared: list[Rule] = []
        for head, own in Grammar(tuple(rules)).by_head().items():
            total = sum(rule.probability for rule in own)
            for rule in own:
                share = max(round(rule.probability / total, 4), 0.0001)
                chance = share if head in self.weighted else 1 / len(own)
                shared.append(replace(rule, probability=chance))
        if shared:
            places = [self.places[rule.head] for rule in shared]
            validate(Grammar(tuple(shared)), places[0], places)
            self._check_lengths(shared)
        return Grammar(tuple(shared))

    def _check_lengths(self, rules: Sequence[Rule]) -> None:
        lengths: dict[str, int] = {}

        def fits(rule: Rule, short: set[str]) -> bool:
            names = [name_of(item) for item in rule.body if not item.optional]
            if not all(name is None or name in short for name in names):
                return False
            lengths[rule.head] = sum(1 if name is None else lengths[name] for name in names)
            return lengths[rule.head] <= MAX_WORDS

        short = heads_where(rules, fits)
        for head in lengths.keys() - short:
            problem = f"the sentences of {head} have over {MAX_WORDS} words"
            raise InputError(problem, "Shorten the rule", self.places[head])


def _hint(item: Item) -> str:
    return (
        item.symbol.val if isinstance(item.symbol, Terminal) else item.slot or name_of(item) or ""
    )
