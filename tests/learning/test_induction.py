import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

from deixis.data.errors import Place
from deixis.data.meaning import Frame
from deixis.grammar.chart import parse
from deixis.grammar.generation import Generator
from deixis.grammar.moves import Step
from deixis.grammar.network import Network
from deixis.grammar.notation import read_grammar, write_grammar
from deixis.grammar.rules import Blank, Terminal
from deixis.grammar.validation import validate
from deixis.learning.induction import induce
from deixis.learning.induction.description_length import saving
from deixis.learning.induction.draft import Change, Draft
from deixis.learning.induction.guards import Guards
from deixis.learning.induction.merging import Merger
from deixis.learning.induction.steps import Journal
from deixis.learning.induction.templates import templates
from deixis.learning.sentences import Filled, Nested, Sentence

HERE = Place("test")


def sentence(intent, *pieces, **implied):
    """A piece is a nested frame or words. `slot=value` and `slot+=value` fill a slot."""
    parts = []
    for piece in pieces:
        for token in piece.split() if isinstance(piece, str) else ():
            slot, _, said = token.rpartition("=")
            mod, _, said = said.rpartition(":")
            filled = Filled(slot.rstrip("+"), said, said, mod or "speech", slot.endswith("+"))
            parts.append(filled if slot else Terminal(said, mod or "speech"))
        parts += [piece] if isinstance(piece, Nested) else []
    return Sentence(intent, tuple(parts), tuple(implied.items()))


class Line:
    """Moves over text in the form that `sentence` takes, in which only a value fills a blank."""

    def __init__(self, text):
        self.parts = sentence("", text).parts

    def words(self, at):
        words = (part for part in self.parts[at : at + 1] if isinstance(part, Terminal))
        return {(word.mod, word.val): [Step(at + 1)] for word in words}

    def fills(self, blank, at):
        values = (part for part in self.parts[at : at + 1] if isinstance(part, Filled))
        return [Step(at + 1, value=v.value) for v in values if (v.mod, v.slot) == blank]

    def joins(self, at):
        return []

    def finish(self, at):
        return Step(at) if at == len(self.parts) else None


def meanings(grammar, text):
    return [str(found.meaning) for found in parse(Network(grammar), Line(text), 20)]


def generated(grammar, count=300):
    """Sentences in the form that `sentence` takes. A blank with no `among` says "any"."""
    rng, generator = random.Random(0), Generator(grammar)

    def draw(blank, mod, intent):
        return (rng.choice(blank.among or ["any"]),) * 2

    def token(piece):
        mod = "" if piece.mod == "speech" else f"{piece.mod}:"
        return f"{piece.slot}={mod}{piece.text}" if piece.slot else mod + piece.text

    return {" ".join(map(token, generator.sample(rng, draw).pieces)) for _ in range(count)}


PERSON, COMPANY = "this person contact=pen:any", "this company contact=gesture:any"
PHONE_BOOK = [
    sentence("call", f"call {PERSON}"),
    sentence("call", f"call {COMPANY}"),
    *[sentence("set", f"the field=any of {PERSON} is")] * 2,
    *[sentence("set", f"the field=any of {COMPANY} is")] * 2,
    sentence("show", f"show the field=any of {PERSON}"),
]


def test_the_phone_book_is_learned_exactly_from_seven_examples():
    forms = ("call {}", "the field=any of {} is", "show the field=any of {}")
    language = {form.format(who) for form in forms for who in (PERSON, COMPANY)}
    assert generated(induce(PHONE_BOOK)) == language


def test_the_grammar_is_named_weighted_and_readable():
    lines = ["call who=x", "call who=x", "ring who=x", "please call who=x"]
    assert write_grammar(induce([sentence("phone/call", line) for line in lines])) == (
        "Start -> PhoneCall\n"
        'PhoneCall -> "please"?0.3 CallOrRing $who => "phone/call"\n'
        'CallOrRing -> "call" [0.75] | "ring" [0.25]\n'
    )


def test_an_optional_phrase_is_shared_with_an_intent_that_never_showed_it():
    commands = {"a": "open the door", "b": "dim the lights", "c": "play some music"}
    openings = ("", "", "please", "could you")
    examples = [sentence(i, f"{o} {text}") for i, text in commands.items() for o in openings]
    grammar = induce([*examples, sentence("d", "stop it")])
    assert meanings(grammar, "could you stop it") == ["d()"]
    assert not meanings(grammar, "please could you stop it")


def test_words_that_go_together_are_not_mixed():
    lines = ["add item=x to the list", "put item=x on the list"] * 10
    assert generated(induce([sentence("add", line) for line in lines])) == {
        "add item=any to the list",
        "put item=any on the list",
    }


def test_words_that_tell_meanings_apart_never_stand_in_for_each_other():
    grammar = induce(
        [
            sentence("switch", "turn the device=x on", state="on"),
            sentence("switch", "turn the device=x off", state="off"),
            sentence("ask", "tell me whether the device=x is on"),
            sentence("ask", "tell me whether the device=x is off"),
            sentence("start", "keep the device=x on"),
        ]
    )
    assert meanings(grammar, "turn the device=x off") == ["switch(device='x', state='off')"]
    assert not meanings(grammar, "keep the device=x off")


def test_a_list_of_two_teaches_any_length():
    grammar = induce([sentence("buy", "buy item+=a and item+=b now")])
    assert meanings(grammar, "buy item=a now") == ["buy(item=['a'])"]
    assert meanings(grammar, "buy item=c and item=a and item=b now") == [
        "buy(item=['c', 'a', 'b'])"
    ]


def thing(rng, slot, deep):
    """The words before a nested frame, and the frame from its first value on."""
    if rng.random() < 0.4:
        return "this one", Nested(slot, sentence("thing", "at=gesture:x"))
    near = ("near", *thing(rng, "by", deep)) if deep and rng.random() < 0.5 else ()
    return "the", Nested(slot, sentence("thing", "kind=x", *near))


def robot(count=80):
    rng = random.Random(0)
    return [
        sentence("take", "take", *thing(rng, "what", True))
        if n % 2
        else sentence("put", "put", *thing(rng, "what", False), "onto", *thing(rng, "goal", True))
        for n in range(count)
    ]


def test_frames_nest_to_any_depth_but_only_where_examples_nest_them():
    grammar = induce(robot())
    assert len(meanings(grammar, "take" + " the kind=x near" * 9 + " this one at=gesture:x")) == 1
    assert not meanings(grammar, "put the kind=x near the kind=x onto the kind=x")
    assert not meanings(grammar, "take this one kind=x")
    assert not meanings(grammar, "take the at=gesture:x")


def test_the_word_that_announces_a_bare_frame_is_kept():
    banned = Nested("no", sentence("not", "topping=x"))
    grammar = induce(
        [
            sentence("order", "a pizza with topping=x"),
            sentence("order", "a pizza without", banned),
            sentence("order", "a pizza with size=x crust"),
            sentence("order", "a pizza without size=x crust"),
            sentence("order", "one pizza with size=x crust"),
        ]
    )
    assert meanings(grammar, "a pizza with topping=x") == ["order(topping='x')"]


def test_values_that_examples_keep_apart_are_not_mixed():
    lines = [f"call mister who={name}" for name in ("li", "roy")]
    lines += [f"call company who={name}" for name in ("acme", "atos")]
    assert generated(induce([sentence("call", line) for line in lines * 6])) == set(lines)


def test_values_seen_once_each_restrict_nothing():
    grammar = induce([sentence(verb, f"{verb} song={verb}{n}") for verb in "ab" for n in range(20)])
    symbols = [item.symbol for rule in grammar.rules for item in rule.body]
    assert [symbol.among for symbol in symbols if isinstance(symbol, Blank)] == [(), ()]


def test_the_commands_of_a_sequence_are_sentences_too():
    go, stop = (Nested("commands", sentence(word, word), True) for word in ("go", "stop"))
    grammar = induce([sentence("@sequence", go, "then", stop)])
    assert meanings(grammar, "stop") == ["stop()"]
    assert meanings(grammar, "stop then go then go") == ["stop(), then go(), then go()"]


def test_a_rejected_sentence_stays_out():
    rejected = f"show the field=any of {COMPANY}"
    grammar = induce(PHONE_BOOK, derives_rejected=lambda g: bool(meanings(g, rejected)))
    assert generated(grammar) == generated(induce(PHONE_BOOK)) - {rejected}


def test_a_rejected_list_stays_out():
    examples = [sentence("buy", "buy item+=a and item+=b")]
    grammar = induce(examples, derives_rejected=lambda g: bool(meanings(g, "buy item=a")))
    assert generated(grammar) == {"buy item=any and item=any"}


def test_a_rejection_that_an_example_contradicts_is_ignored():
    assert induce(PHONE_BOOK, derives_rejected=lambda grammar: True) == induce(PHONE_BOOK)


def test_hand_written_phrases_are_used_and_kept():
    background = read_grammar('Call -> "call" | "ring" | "get hold of"', HERE)
    grammar = induce([sentence("call", "ring who=x now")], background)
    assert meanings(grammar, "get hold of who=x now") == ["call(who='x')"]
    assert tuple(grammar.by_head()["Call"]) == background.rules


def test_an_example_that_hand_written_rules_derive_adds_nothing():
    background = read_grammar('Lights -> "lights" state=("on" | "off") => switch', HERE)
    assert induce([sentence("switch", "lights state=on")], background) == background


def test_a_word_keeps_its_commonest_role():
    words = [Terminal("this", "speech", role) for role in ("noun", "deictic", "deictic")]
    grammar = induce([Sentence("pick", (word,)) for word in words])
    assert write_grammar(grammar).endswith('deictic: "this"\n')


def test_progress_rises_to_one():
    shares = []
    induce(robot(), progress=shares.append)
    assert shares == sorted(set(shares))
    assert shares[-1] == 1


def scramble(rng):
    """Examples from a tiny vocabulary, which tempt the search into every kind of step."""
    tokens = ["a", "b", "c", "d", "e", "f", "s=x", "t=pen:y"]
    lines = (" ".join(rng.sample(tokens, rng.randint(1, 5))) for _ in range(50))
    return {line: rng.choice("pq") for line in lines}


@pytest.mark.parametrize("seed", range(15))
def test_every_example_keeps_its_meaning_and_gains_no_other(seed):
    examples = scramble(random.Random(seed))
    grammar = induce([sentence(intent, line) for line, intent in examples.items()])
    validate(grammar, HERE)
    assert read_grammar(write_grammar(grammar), HERE) == grammar
    network = Network(grammar)
    for line, intent in examples.items():
        slots = {p.slot: p.value for p in Line(line).parts if isinstance(p, Filled)}
        assert {p.meaning for p in parse(network, Line(line), 5)} == {Frame(intent, slots)}


def test_the_saving_of_a_step_is_the_difference_of_two_whole_descriptions():
    corpus = templates([sentence(i, line) for line, i in scramble(random.Random(0)).items()], ())
    draft = corpus.draft
    journal = Journal(draft, Guards(corpus))
    Merger(journal).run()
    assert len(journal.taken) > 5

    def length():
        return -saving(Draft(), Change({rule: list(n) for rule, n in draft.usage.items()}))

    for step in reversed(journal.taken):
        after = length()
        draft.apply(step.change, -1)
        assert saving(draft, step.change) == pytest.approx(length() - after)


def test_the_hash_seed_changes_nothing():
    code = (
        f"import runpy; t = runpy.run_path({str(Path(__file__))!r});"
        "lines = t['scramble'](t['random'].Random(1)).items();"
        "examples = [*t['robot'](), *(t['sentence'](i, line) for line, i in lines)];"
        "print(t['write_grammar'](t['induce'](examples)))"
    )
    texts = [
        subprocess.check_output(
            [sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": s}
        )
        for s in "12"
    ]
    assert texts[0] == texts[1]


def test_mere_words_and_a_bare_value_do_not_stand_in_for_each_other():
    taught = [
        f"{verb} thing=pen from {end}"
        for verb in ("get", "fetch me")
        for end in ("upstairs", "shelf=top")
    ]
    grammar = induce([sentence("get", text) for text in (*taught, "get thing=pen near upstairs")])
    assert meanings(grammar, "get thing=pen near upstairs")
    assert not meanings(grammar, "get thing=pen near shelf=top")
