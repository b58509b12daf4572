"""Malformed and explosive sources are refused, with their place."""

import json
import random
import sys
import zipfile
from pathlib import Path

import openpyxl
import pytest

from deixis import DeixisError, InputError
from deixis.formats.imports.sources import import_project
from deixis.formats.sources import read_project
from deixis.grammar.notation import read_rules

SOURCES = sorted((Path(__file__).parent / "sources").iterdir())


def templates(sentence, **rules):
    intents = {"a": {"data": [{"sentences": [sentence]}]}}
    return "a.yaml", json.dumps({"intents": intents, "expansion_rules": rules})


def doubling(joint):
    return {f"r{n}": f"<r{n + 1}>{joint}<r{n + 1}>" for n in range(25)} | {"r25": "a"}


REFUSED = {
    "leads back": templates("<a>", a="x <b>", b="[<a>]"),
    "nests over": templates("(" * 3000),
    "5,000 wordings": templates("(a|b)" * 40),
    "a permutation": templates("(" + ";".join("abcdefghijkl") + ")"),
    "over 300 words": templates("<r0>", **doubling(" ")),
    "steps": templates("<r0>", **doubling("")),
    "no rule defines": ("a.jsgf", "public <a> = <b>;"),
    "goes round": ("a.jsgf", "public <a> = <b> | x; <b> = <a>;"),
    "groups nest": ("a.jsgf", "public <a> = " + "(" * 3000),
    "never closed": ("a.jsgf", "public <a> = " + "/* " * 50_000),
    "aliases repeat": (
        "a.yml",
        "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
    ),
    "nested too deeply": ("a.json", "[" * 500 + "]" * 500),
    "row is malformed": ("a.csv", 'text,intent\n"stop,halt\ngo,move\n'),
    "no header": ("a.csv", "stop,halt\n"),
    "not a workbook": ("a.xlsx", "text,intent"),
}


@pytest.mark.parametrize("message", REFUSED)
def test_refusal(imported, message):
    name, text = REFUSED[message]
    with pytest.raises(InputError, match=message) as caught:
        imported(name, text)
    assert caught.value.place.source.endswith(name)


ENTITY = b'<!DOCTYPE worksheet [<!ENTITY a "aaaa">]>'


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda xml: xml + b" " * 2**26, "unpacks to over"),
        (lambda xml: ENTITY + xml[xml.index(b"<worksheet") :], "not a workbook"),
    ],
)
def test_a_workbook_that_would_explode(tmp_path, change, message):
    openpyxl.Workbook().save(tmp_path / "plain.xlsx")
    with (
        zipfile.ZipFile(tmp_path / "plain.xlsx") as plain,
        zipfile.ZipFile(tmp_path / "a.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as changed,
    ):
        for name in plain.namelist():
            changed.writestr(name, (change if "sheet1" in name else bytes)(plain.read(name)))
    with pytest.raises(InputError, match=message):
        import_project([str(tmp_path / "a.xlsx")])


def test_a_missing_extra_gives_its_command(imported, monkeypatch):
    monkeypatch.setitem(sys.modules, "openpyxl", None)
    with pytest.raises(DeixisError, match=r'pip install "deixis\[xlsx\]"'):
        imported("a.xlsx", "")


@pytest.mark.parametrize("source", SOURCES, ids=lambda path: path.name)
def test_a_damaged_source_is_refused_or_gives_a_readable_project(source, imported, tmp_path):
    rng, original = random.Random(0), source.read_text("utf-8")
    for _ in range(60):
        text = original
        for _ in range(rng.randint(1, 2)):
            at = rng.randrange(len(text))
            piece = rng.choice([*"[](){}<>|;:*+\"'\\,/#@-= \n\x85é0", "", "", "null"])
            text = text[:at] + piece + text[at + rng.choice([0, 1, 5]) :]
        try:
            result = imported(source.name, text)
        except InputError as error:
            assert error.place and error.fix, text
        else:
            (tmp_path / "out.yaml").write_text(result.text, "utf-8")
            read_rules(read_project([tmp_path / "out.yaml"], taught=False).rules)
