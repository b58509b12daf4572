"""Grammar induction (D'Ulizia 2009, section 5.5), guided by the examples' meanings.

`templates` makes a flat rule of each example, `search` generalises the rules while that shortens
their description, and `export` names them. docs/grammar.md describes the steps.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from deixis.data.utterance import SPEECH
from deixis.grammar.rules import Blank, Grammar, Terminal
from deixis.grammar.validation import unary_cycle
from deixis.learning.induction.background import add_phrases, underived
from deixis.learning.induction.export import export
from deixis.learning.induction.search import search
from deixis.learning.induction.templates import Corpus, templates
from deixis.learning.sentences import Nested, Sentence

__all__ = ["induce"]


def induce(
    sentences: Sequence[Sentence],
    background: Grammar | None = None,
    derives_rejected: Callable[[Grammar], bool] | None = None,
    progress: Callable[[float], None] | None = None,
) -> Grammar:
    """A grammar that derives each sentence with its meaning, and holds the background rules.

    `derives_rejected` is kept false, unless it is true of the bare examples already. `progress`
    is told the share of the work that is done.
    """
    written = background or Grammar(())
    report = _rising(progress)
    sentences = underived(sentences, written)
    roles = _usual_roles(sentences, written)
    symbols = (item.symbol for rule in written.rules for item in rule.body)
    whole_slots = {symbol.source for symbol in symbols if isinstance(symbol, Blank)}

    def unfit(corpus: Corpus) -> bool:
        grammar = export(corpus, written, roles)
        return bool(unary_cycle(grammar.rules) or (derives_rejected and derives_rejected(grammar)))

    corpus = templates(sentences, whole_slots)
    if unfit(corpus):
        literal = templates(sentences, whole_slots, literal=True)
        if unfit(literal):
            derives_rejected = None
        if unfit(corpus):
            corpus = literal
    add_phrases(corpus.draft, written)
    search(corpus, lambda: unfit(corpus), report)
    report(1.0)
    return export(corpus, written, roles)


def _rising(progress: Callable[[float], None] | None) -> Callable[[float], None]:
    """The search may repeat a stage, but its progress must not go back."""
    reached = 0.0

    def report(done: float) -> None:
        nonlocal reached
        if progress and done > reached:
            progress(reached := done)

    return report


def _usual_roles(sentences: Sequence[Sentence], written: Grammar) -> dict[Terminal, Terminal]:
    """Each word with its commonest role and cooperation, or with those that the author gave it."""
    seen = Counter((w.val, w.mod, w.synrole, w.coop) for s in sentences for w in _words(s))
    roles: dict[Terminal, Terminal] = {}
    for (val, mod, role, coop), _ in seen.most_common():
        word = Terminal(val, None if mod == SPEECH else mod, role, coop)
        roles.setdefault(word, word)
    plain = Terminal("")
    for symbol in (item.symbol for rule in written.rules for item in rule.body):
        if isinstance(symbol, Terminal):
            declared = (symbol.synrole, symbol.coop) != (plain.synrole, plain.coop)
            roles[symbol] = symbol if declared else roles.get(symbol, symbol)
    return roles


def _words(sentence: Sentence) -> Iterator[Terminal]:
    for part in sentence.parts:
        if isinstance(part, Nested):
            yield from _words(part.sentence)
        elif isinstance(part, Terminal):
            yield part
