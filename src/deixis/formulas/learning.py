"""Adapts the formula language to labelled examples, corrections and the user's own phrasings."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from os import PathLike
from pathlib import Path
from typing import TypeAlias

from deixis.data.errors import InputError, Place
from deixis.data.utterance import Element
from deixis.formats.jsonl import read_lines
from deixis.formulas.ink.expectation import Expectation
from deixis.formulas.ink.hand import Hand
from deixis.formulas.ink.reader import read_ink
from deixis.formulas.ink.spelling import Mark, Written, label_of, tokens_of
from deixis.formulas.ink.training import adapted
from deixis.formulas.lines import Labelled, UnreadLabel, read_labelled
from deixis.formulas.model import FormulaModel
from deixis.formulas.phrasing import Said, reweighted, with_new_words, with_rules
from deixis.formulas.spoken import SpokenFormulas

Source: TypeAlias = "str | PathLike[str] | Mapping[str, object]"


def learn(
    examples: Source | Iterable[Source] = (),
    *,
    language: str = "en",
    base: FormulaModel | None = None,
    rules: str = "",
    rules_name: str = "the rules",
    report: Callable[[str], None] = lambda message: None,
) -> FormulaModel:
    """A new model, from JSON Lines files or mappings. It starts from `base`, or as installed.

    `rules` are further phrasings, in the notation of the grammar.
    """
    base = base or FormulaModel.installed(language)
    spoken, hand, language = base.spoken, base.learned_hand, base.language
    if rules:
        grammar = with_rules(spoken.grammar, rules, Place(rules_name))
        spoken = SpokenFormulas(grammar, language, spoken.costs)
    sources = [examples] if isinstance(examples, str | PathLike | Mapping) else examples
    labelled = list(_labelled(sources, report))
    if not labelled and not rules:
        raise InputError("there is nothing to learn from", "Give examples with their LaTeX")
    if said := [Said(words, own.row) for own in labelled if (words := _words(base, own))]:
        known = len(spoken.grammar.rules)
        spoken = SpokenFormulas(with_new_words(spoken, said), language, spoken.costs)
        spoken, used = reweighted(spoken, said)
        new = len(spoken.grammar.rules) - known
        report(f"Speech: {used} of {len(said)} examples have a reading that fits; {new} new words.")
    if inked := [own for own in labelled if own.turn.ink]:
        written = [w for own in inked if (w := _written(own, base.hand)).marks]
        report(f"Ink: the symbols of {len(written)} of {len(inked)} examples were found.")
        hand = adapted(base.hand, written) if written else hand
    return FormulaModel(spoken, hand)


def _labelled(sources: Iterable[Source], report: Callable[[str], None]) -> Iterator[Labelled]:
    unread: list[str] = []
    for n, source in enumerate(sources, 1):
        path = None if isinstance(source, Mapping) else Path(source)
        lines = read_lines(path, str(path)) if path else [(Place(f"example {n}"), source)]
        for place, data in lines:
            try:
                if isinstance(data, InputError):
                    raise data
                yield read_labelled(data, path.parent if path else None, confined=False)
            except UnreadLabel as error:
                unread.append(f"{place}: {error.problem}")
            except InputError as error:
                raise error.at(place) from None
    if unread:
        report(f"Left out {len(unread)} examples for their labels. The first is {unread[0]}.")


def _words(model: FormulaModel, example: Labelled) -> tuple[Element, ...]:
    hypotheses = model.hearing.hypotheses(example.turn.speech)
    return hypotheses[0].words if hypotheses else ()


def _written(example: Labelled, hand: Hand) -> Written:
    """Where an example does not say which strokes are which symbol, its formula does."""
    ink, row = example.turn.ink, example.row
    if example.marks:
        return Written(ink, row, example.marks)
    wanted = [label for token in tokens_of(row) if (label := label_of(token))]
    fitting = [
        s.marks for s in read_ink(ink, hand, Expectation([row])) if len(s.marks) == len(wanted)
    ]

    def agreeing(marks: tuple[Mark, ...]) -> int:
        return sum(mark.label == label for mark, label in zip(marks, wanted, strict=True))

    best = max(fitting, key=agreeing, default=())
    # Right symbols in the wrong places keep their own labels. A few wrong ones are the lesson.
    if Counter(mark.label for mark in best) == Counter(wanted):
        return Written(ink, row, best)
    if not best or 2 * agreeing(best) < len(wanted) - 1:
        return Written(ink, row)
    return Written(
        ink, row, tuple(Mark(label, m.strokes) for label, m in zip(wanted, best, strict=True))
    )
