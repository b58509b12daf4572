import random

import pytest

from deixis.data.errors import InputError, Place
from deixis.data.limits import MAX_RULES
from deixis.data.meaning import EntityRef, Frame, Point
from deixis.data.project import RuleText
from deixis.grammar.notation import read_grammar, read_rules, write_grammar
from deixis.grammar.rules import Blank, Grammar, Item, NonTerminal, Rule, Terminal
from deixis.grammar.validation import validate

HERE = Place("app.yaml", 10)
ODD = [
    "plain", "two words", 'a "quote"', "line\nbreak", "# hash", "weather/find", "back\\ slash",
    "\\", " ", "within", "means", "true", "_", "1st", "café", "\u2028", "\ud800", "a|b", "=>",
    "verb", "$x", "{}",
]  # fmt: skip


def read(text):
    return read_grammar(text, HERE)


def words(*vals):
    return tuple(Item(Terminal(val)) for val in vals)


def test_every_part_of_a_rule_is_read():
    text = 'Start -> "call" Who?0.2 to+=pen:$name{"ann"} $day within 2s => call(loud=true) [0.4]'
    body = (
        Item(Terminal("call")),
        Item(NonTerminal("Who"), optional=0.2),
        Item(Blank("name", "pen", ("ann",)), "to", many=True),
        Item(Blank("day"), "day"),
    )
    assert read(text).rules == (Rule("Start", body, 0.4, "call", (("loud", True),), None, 2.0),)


def test_a_printed_grammar_is_printed_the_same_again():
    text = (
        "Start -> Call [0.4] | Lights [0.6]\n"
        'Call -> "call this person" handwriting:$contact "please"? within 1.5s => call\n'
        'Lights -> "lights" state=OnOff Bit?0.1 => switch(domain="light")\n'
        'OnOff -> "on" means true | "off" means false\n'
        'Bit -> "a bit" => (level=0.2)\n'
        "\n"
        'deictic complementary: "this"\n'
        'verb: "call"\n'
    )
    assert write_grammar(read(text)) == text


def test_a_phrase_is_split_into_words_unless_the_space_is_escaped():
    assert read(r'A -> "add twenty\ one"').rules[0].body == words("add", "twenty one")


def test_comments_and_continuation_lines():
    grammar = read('# verbs\nA ->\n  | "x"  # first\n\n  | "#"\r\nA -> "z"')
    assert [rule.body for rule in grammar.rules] == [words("x"), words("#"), words("z")]


@pytest.mark.parametrize(
    ("text", "shares"),
    [
        ('A -> "x" | "y"', [0.5, 0.5]),
        ('A -> "x" [0.5] | "y" | "z"', [0.5, 0.25, 0.25]),
        ('A -> "x" [0.5] | "y" [0.5] | "z"', [0.5, 0.5, 1 / 3]),
    ],
)
def test_omitted_probabilities_share_what_is_left(text, shares):
    assert [rule.probability for rule in read(text).rules] == shares


def test_groups_and_optional_phrases_get_rules_of_their_own():
    assert write_grammar(read('Start -> "could you"? ("call" | "ring") $who => call')) == (
        "Start -> CouldYou? CallOrRing $who => call\n"
        'CouldYou -> "could you"\n'
        'CallOrRing -> "call" | "ring"\n'
    )


def test_a_command_that_nothing_uses_joins_start():
    grammar = read('Take -> "take" it=Thing => take\nThing -> $kind => thing\nPolite -> "please"')
    assert grammar.by_head()["Start"] == [Rule("Start", (Item(NonTerminal("Take")),))]


def test_blocks_of_rules_may_use_each_other():
    blocks = [RuleText("Go -> Verb => go", HERE), RuleText('Verb -> "go"', Place("more.yaml", 3))]
    assert [rule.head for rule in read_rules(blocks).rules] == ["Start", "Go", "Verb"]


def random_value(rng, depth=0):
    options = [rng.choice(ODD), -3, 2.5e-7, True, EntityRef(rng.choice(ODD)), Point(1.5, -2.0)]
    if depth < 2:
        options.append(Frame(rng.choice(ODD), {rng.choice(ODD): random_value(rng, depth + 1)}))
    return rng.choice(options)


def random_item(rng, optional):
    name, mod, slot = rng.choice(ODD), rng.choice([None, *ODD]), rng.choice([None, None, *ODD])
    word = Terminal(name, mod, *(("deictic", "complementary") if len(name) % 2 else ()))
    blank = Blank(name, mod, tuple(rng.sample(ODD, rng.randrange(3))))
    symbol = rng.choice([word, blank, NonTerminal(name, mod)])
    if rng.random() < 0.3:
        return Item(Terminal(name))
    return Item(symbol, slot, bool(slot) and rng.random() < 0.5, optional)


@pytest.mark.parametrize("seed", range(40))
def test_any_grammar_round_trips(seed):
    rng, rules = random.Random(seed), []
    for head in rng.choices(["Start", *ODD], k=8):
        body = tuple(random_item(rng, odds) for odds in (rng.choice([0.5, 1e-5]), None, None))
        sets = ((rng.choice(ODD), rng.choice([random_value(rng), (random_value(rng),), ()])),)
        intent = rng.choice(ODD) if head == "Start" else None
        value = None if intent else rng.choice([None, "true", 0, False, 1.0])
        chance, within = rng.choice([1.0, 0.5, 0.123]), rng.choice([None, 0.0, 10.0, 0.25])
        rules.append(Rule(head, body, chance, intent, rng.choice([(), sets]), value, within))
    text = write_grammar(Grammar(tuple(rules)))
    assert read(text).rules == tuple(rules)
    assert write_grammar(read(text)) == text  # which also compares roles, and tells 0 from false


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ('A -> "x"\nB "y"', 11, "expected a name and `->`"),
        ('A -> "x', 10, "never closed"),
        ("A -> 'x'", 10, 'expected "words"'),
        ('A -> "x" |', 10, "the end of the line"),
        ('A -> ""', 10, "holds no word"),
        (r'A -> "\q"', 10, "unknown escape"),
        ('A -> ("x" | "y"', 10, "expected `)`"),
        ('A -> "x" =>', 10, "an intent"),
        ('A -> "x" => a(n=1e999)', 10, "too large"),
        ('A -> "x" means (1, 2)', 10, "`means` takes"),
        ('A -> "x" => a means 1', 10, "both an intent and `means`"),
        ("A -> " + "(" * 500, 10, "nest more than"),
        ('A -> "x" [1.5]', 10, "probability 1.5"),
        ('A -> "x" [0]', 10, "probability 0"),
        ('A -> "x" "y"?1', 10, "optional item"),
        ('\nA -> "x"? "y"?', 11, "can be empty"),
        ('Who -> "me"\nA -> "call" Whom => call', 11, "no rule defines Whom. Use Who"),
        ("A -> call $who => call", 10, 'write it as "call"'),
        ('A -> B "x"? | "y"\nB -> A', 10, "A -> B -> A goes round"),
        ('A -> "x"\nB -> "x" B', 11, "B never ends"),
        ('Start -> "x"', 10, "no sentence of Start has a meaning"),
        ('Start -> a=A\nA -> "x" => a', 10, "no sentence of Start has a meaning"),
    ],
)
def test_a_fault_is_reported_with_its_line_and_a_fix(text, line, said):
    with pytest.raises(InputError) as caught:
        read_rules([RuleText(text, HERE)])
    assert said in str(caught.value)
    assert caught.value.place == Place("app.yaml", line)
    assert caught.value.fix


def test_too_many_rules_are_refused():
    with pytest.raises(InputError, match="the limit is 20,000"):
        validate(Grammar((Rule("A", words("x")),) * (MAX_RULES + 1)), HERE)


def test_damaged_text_gives_a_grammar_or_an_input_error():
    text = 'A -> s+=m:("x y"?0.1 | $b{"c"}) <"A">? within 2s => i(k=[f(p=(1, 2)), <e>]) [0.5]'
    rng = random.Random(0)
    for _ in range(2000):
        at = rng.randrange(len(text))
        damaged = text[:at] + rng.choice(["", *'"\\()[]|?=:$\n']) + text[at + rng.randrange(3) :]
        try:
            read_rules([RuleText(damaged, HERE)])
        except InputError as error:
            assert error.place.source == "app.yaml"
