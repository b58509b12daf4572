"""Cyclic and explosive hand-written rules are refused, or answered within the limits."""

import json
import random
from textwrap import indent

import pytest

from deixis.data.errors import InputError, Place
from deixis.data.limits import MAX_DEPTH, MAX_GENERATION_STEPS
from deixis.grammar.generation import Generator
from deixis.grammar.network import Network
from deixis.grammar.notation import read_grammar


def ladder(rung, count, last='"a"'):
    rungs = (f"A{n} -> {rung.format(next=f'A{n + 1}')}\n" for n in range(count))
    return f"{''.join(rungs)}A{count} -> {last}\n"


@pytest.fixture
def ruled(learned):
    return lambda rules: learned(f"rules: |\n{indent(rules, '  ')}")


@pytest.mark.parametrize(
    ("rules", "problem"),
    [
        ('S -> A => s\nA -> B | "a"\nB -> "b"? A', "goes round"),
        ('S -> A => s\nA -> "a" A', "never ends"),
        ("S -> A0 => s\n" + ladder("{next}", 3000), "over 32 rules"),
        ("S -> A0 => s\n" + ladder("{next} {next}", 40), "no sentence"),
    ],
    ids=["cycle", "endless", "chain", "doubling"],
)
def test_learning_refuses(ruled, rules, problem):
    with pytest.raises(InputError, match=problem):
        ruled(rules)


def test_a_run_of_optional_words_is_not_multiplied_out():
    rules = 'Start -> "a" ' + '"a"? ' * 1500 + "=> s"
    with pytest.raises(InputError, match="combine in too many ways"):
        Network(read_grammar(rules, Place("rules")))


def test_repairs_search_no_endless_ladder_for_missing_words():
    rules = 'Start -> "go" A0 => s\n' + ladder('{next} "the"', 1100)
    with pytest.raises(InputError, match="combine in too many ways"):
        Network(read_grammar(rules, Place("rules")), missing=lambda terminal: 1.0)


def test_repairs_supply_no_phrase_of_endless_length():
    rules = 'Start -> "go" A0 => s | "go" => s\n' + ladder("{next} {next}", 30)
    grammar = read_grammar(rules, Place("rules"))
    assert ("speech", "go") in Network(grammar, missing=lambda terminal: 1.0).vocabulary


def test_examples_are_learned_beside_a_phrase_that_repeats_itself(learned):
    rules = f'S -> "say" A => s\n  A -> "a" | {"A " * 60}'
    model = learned(f"intents: {{hi: [hello there, a a b]}}\nrules: |\n  {rules}")
    assert model.interpret("a a b", strict=True).meaning.intent == "hi"


def test_generation_gives_up_after_its_steps():
    rules = "Start -> A0 => s\n" + ladder("{next}", 3000, "A0")
    generator = Generator(read_grammar(rules, Place("rules")))
    with pytest.raises(InputError, match="no sentence"):
        generator.sample(random.Random(0), None)
    assert generator.steps == MAX_GENERATION_STEPS


def test_deep_and_ambiguous_input_is_bounded(ruled):
    model = ruled(
        'Nest -> "go" x=A => nest\nA -> "a" x=A => n | "b" => n\n'
        'Pair -> "mix" x=B => mix\nB -> x+=B y+=B => pair | "c" => leaf\n'
        'Long -> "run" C => run\nC -> "d" D?\nD -> E\nE -> F\nF -> G\nG -> C'
    )
    deepest = model.interpret("go " + "a " * (MAX_DEPTH - 2) + "b", strict=True)
    assert len(deepest.meaning.frames()) == MAX_DEPTH
    assert model.interpret("go " + "a " * MAX_DEPTH + "b", strict=True).meaning is None
    tree = json.dumps(model.interpret("run " + "d " * 220, strict=True).tree.to_dict())
    assert tree.count('"d"') == 220
    with pytest.raises(InputError, match="too many ways"):
        model.interpret("mix " + "c " * 250, strict=True)
    assert len(list(model.generate(2))) == 2


def test_repairs_past_the_limit_are_left_to_the_similar_step(ruled, monkeypatch):
    model = ruled('Pair -> "mix" x=B => mix\nB -> x+=B y+=B => pair | "c" => leaf')
    monkeypatch.setattr("deixis.grammar.chart.MAX_CHART_ITEMS", 300)
    with pytest.raises(InputError, match="too many ways"):
        model.interpret("mix " + "c " * 20, strict=True)
    assert model.interpret("um mix " + "c " * 20).match == "similar"
