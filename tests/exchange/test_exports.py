"""Each export is read back by a parser that is not ours."""

import json
import re
from functools import cache
from pathlib import Path

import jsonschema
import llguidance
import pocketsphinx
import pytest
from lxml import etree

import deixis
from deixis.cli.main import main

LANGUAGES = Path(__file__).parents[1] / "languages"
RECURSIVE = r"""
values:
  sign: ['R&D <b> "x" a|b;', back\slash]
intents:
  set: {slots: {level: {type: number, min: -5, max: 30}, at: time, day: date}}
rules: |
  Add -> "add" Sum => add
  Sum -> Part "plus" "one" | "one"
  Part -> "just"? Sum "again"?
  Open -> "open" Nest => "a/b~c"
  Nest -> "left" Nest? "right"
  Show -> "show" $sign gesture:Wave? => show
  Wave -> "wave"
  Set -> "set" $level ("at" $at)? ("on" $day)? "done" => set
"""


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    @cache
    def model(name):
        path = tmp_path_factory.mktemp("exports") / "project.yaml"
        text = RECURSIVE if name == "recursive" else (LANGUAGES / f"{name}.yaml").read_text("utf-8")
        path.write_text(text if "encoder:" in text else f"encoder: none\n{text}", "utf-8")
        learned = deixis.learn(path)
        return learned, list(learned.generate(40))

    return model


@pytest.fixture(params=["kitchen-en", "kitchen-fr", "kitchen-de", "board", "recursive", "values"])
def case(request, models):
    model, lines = models(request.param)
    return model, [line["inputs"]["speech"] for line in lines if "speech" in line["inputs"]], lines


def heard(text):
    """As a recogniser writes it."""
    return " ".join(re.sub(r"[,;!?](?= |$)", "", text.lower()).split())


def sphinx_grammar(model, tmp_path, **options):
    (tmp_path / "a.jsgf").write_text(model.export("jsgf", **options).text, "utf-8")
    grammar = pocketsphinx.Jsgf(str(tmp_path / "a.jsgf"))
    return grammar.build_fsg(grammar.get_rule("deixis.root"), pocketsphinx.LogMath(), 1.0)


def test_pocketsphinx_accepts_generated_sentences(case, tmp_path):
    model, texts, _ = case
    grammar = sphinx_grammar(model, tmp_path)
    # pocketsphinx keeps the quotes of a quoted token as a part of the word.
    plain = [heard(text) for text in texts if not re.search(r"[/\\|]", text)]
    assert [text for text in plain if not grammar.accept(text)] == []
    assert not grammar.accept(" ".join(reversed(max(plain, key=len).split())))


def test_pocketsphinx_can_decode_with_numbers_as_words(learned):
    model = learned("intents:\n  go:\n    - go forward [10](n) meters\n    - go back [two](n)")
    decoder = pocketsphinx.Decoder(lm=None, loglevel="FATAL")
    text = model.export("jsgf", digits=False).text
    assert [w for w in re.findall(r"(?<= )[\w-]+(?= \|)", text) if not decoder.lookup_word(w)] == []
    decoder.add_jsgf_string("commands", text)
    assert decoder.get_fsg("commands").accept("go forward ten meters")


def test_pocketsphinx_reads_the_bigrams(case, tmp_path):
    model, texts, _ = case
    text = model.export("arpa").text
    (tmp_path / "a.arpa").write_text(text, "utf-8")
    bigrams, logs = (
        pocketsphinx.NGramModel.readfile(str(tmp_path / "a.arpa")),
        pocketsphinx.LogMath(),
    )
    unigrams = text.split("\\1-grams:\n")[1].split("\n\n")[0]
    words = [line.split("\t")[1] for line in unigrams.split("\n")]
    said = [heard(text).split() for text in texts if "|" not in text]
    assert {word for sentence in said for word in sentence} <= set(words)
    for history in ("<s>", *said[0]):
        total = sum(logs.exp(bigrams.prob([word, history])) for word in words)
        assert total == pytest.approx(1, abs=0.01)


def gbnf_acceptor(model):
    tokenizer = llguidance.LLTokenizer("byte")
    grammar = llguidance.grammar_from("gbnf", model.export("gbnf").text)
    start = llguidance.LLMatcher(tokenizer, grammar, log_level=0)
    assert not start.is_error(), start.get_error()

    def accepts(text):
        matcher = start.deep_copy()
        return matcher.consume_tokens(tokenizer.tokenize_str(text)) and matcher.is_accepting()

    return accepts


def test_llguidance_accepts_generated_sentences(case):
    model, texts, _ = case
    accepts = gbnf_acceptor(model)
    assert [text for text in texts if not accepts(text)] == []
    assert not accepts("zebra")


def test_recursion_keeps_its_sentences(models, tmp_path):
    model, _ = models("recursive")
    gbnf, jsgf = gbnf_acceptor(model), sphinx_grammar(model, tmp_path).accept
    for accepts in (gbnf, jsgf):
        assert accepts("add just just one plus one again plus one")
        assert accepts("open left left left left left right right right right right")
        assert not accepts("add one plus")
        assert not accepts("set 31 done")
    assert not gbnf("open left left right")
    notes = "\n".join(model.export("jsgf").notes)
    assert "Nest nests" in notes
    assert '"gesture" is left out' in notes


def srgs_ends(element, rules, words, starts):
    """Where the words that an element matches can end, straight from the specification."""
    tag = etree.QName(element).localname
    if not starts or element.get("special") == "GARBAGE":
        return set(range(min(starts, default=len(words) + 1), len(words) + 1))
    if tag == "ruleref":
        return srgs_ends(rules[element.get("uri")[1:]], rules, words, starts)
    if tag == "one-of":
        return {end for item in element for end in srgs_ends(item, rules, words, starts)}
    ends = starts
    for node in element.xpath("node()"):
        if not isinstance(node, str):
            ends = srgs_ends(node, rules, words, ends)
        elif own := node.split():
            ends = {end + len(own) for end in ends if words[end : end + len(own)] == own}
    return ends | starts if element.get("repeat") == "0-1" else ends


def test_srgs_derives_generated_sentences(case):
    model, texts, _ = case
    root = etree.fromstring(model.export("srgs").text.encode())
    assert root.tag == "{http://www.w3.org/2001/06/grammar}grammar"
    rules = {rule.get("id"): rule for rule in root}
    assert len(rules) == len(root)
    for words in [heard(text).split() for text in texts if "|" not in text][:10]:
        assert len(words) in srgs_ends(rules[root.get("root")], rules, words, {0}), words


def test_the_schema_takes_generated_meanings(case):
    model, _, lines = case
    schema = json.loads(model.export("json-schema").text)
    jsonschema.Draft202012Validator.check_schema(schema)
    validator, meanings = jsonschema.Draft202012Validator(schema), [n["meaning"] for n in lines]
    for meaning in [*meanings, {"intent": "@sequence", "slots": {"commands": meanings[:2]}}]:
        validator.validate(meaning)
    assert not validator.is_valid({**meanings[0], "slots": {"unheard of": 1}})


def test_the_schema_holds_lists_and_ranges(models):
    schema = json.loads(models("recursive")[0].export("json-schema").text)
    valid = jsonschema.Draft202012Validator(schema).is_valid
    assert valid({"intent": "set", "slots": {"level": 30}})
    assert not valid({"intent": "set", "slots": {"level": 31}})
    assert not valid({"intent": "show", "slots": {"sign": "other"}})


def test_the_command_parts_the_document_from_the_notes(models, tmp_path, capsys):
    models("recursive")[0].save(tmp_path / "m")
    assert main(["export", str(tmp_path / "m"), "--format", "srgs"]) == 0
    out, err = capsys.readouterr()
    assert "r&d <b> x a|b" in "".join(etree.fromstring(out.encode()).itertext())
    assert "the grammar is recursive" in err
