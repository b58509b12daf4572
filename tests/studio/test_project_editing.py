"""An edit changes its own entry of the YAML, and no other character."""

import random

import pytest

from deixis.data.errors import InputError
from deixis.formats.project_editing import append, data_of, put, remove
from deixis.formats.sources import read_project

TEXT = """\
# A café's language.
values:
    code: [010, on,  'no']   # kept as text
intents:

    order:   # the main one
    - a coffee  # the shortest
    # Said to a person:
    - speech: "track #5"
      handwriting: 'tea'  # written

    # Next comes paying.
    pay: [bill please]
rules: |
  Hi -> "hi" => greet  # a greeting

reject:
"""


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("edit", "old", "new"),
    [
        (lambda t: append(t, ["intents", "order"], "a tea"), "written\n", "written\n    - a tea\n"),
        (lambda t: append(t, ["intents", "pay"], "[a](b)"), "please]", 'please, "[a](b)"]'),
        (
            lambda t: append(t, ["intents", "go"], "go"),
            "please]\n",
            "please]\n    go:\n      - go\n",
        ),
        (lambda t: append(t, ["values", "code"], "020"), "'no']", "'no', \"020\"]"),
        (lambda t: append(t, ["reject"], "hello"), "reject:\n", "reject:\n  - hello\n"),
        (lambda t: remove(t, ["values", "code", 0]), "010, ", ""),
        (lambda t: remove(t, ["values", "code", 2]), ",  'no'", ""),
        (lambda t: remove(t, ["intents", "order", 0]), "- a coffee  # the", "# the"),
        (
            lambda t: remove(t, ["intents", "order", 1]),
            "- speech: \"track #5\"\n      handwriting: 'tea'  # written",
            "# written",
        ),
        (lambda t: put(t, ["values", "code", 1], {"value": "on"}), "on,  ", "{value: on},  "),
        (lambda t: put(t, ["rules"], "A\n\nB\n"), 'Hi -> "hi" => greet  # a greeting', "A\n\n  B"),
    ],
)
def test_only_the_entry_changes(edit, old, new, newline):
    assert edit(TEXT.replace("\n", newline)) == TEXT.replace(old, new).replace("\n", newline)


@pytest.mark.parametrize("text", ["", "# soon", "intents:", "intents: {}  # soon", "{intents: {}}"])
def test_the_first_example_of_an_empty_file(text):
    edited = append(text, ["intents", "go"], "go")
    assert data_of(edited) == {"intents": {"go": ["go"]}}
    assert ("# soon" in edited) == ("# soon" in text)


def test_an_edit_that_would_also_change_an_alias_is_refused():
    with pytest.raises(InputError, match="text editor"):
        append("values:\n  a: &both [x]\n  b: *both\n", ["values", "a"], "y")


def test_any_text_is_read_back_as_it_was_given(tmp_path):
    rng, path = random.Random(0), tmp_path / "project.yaml"
    signs = [*"a1 #:-,?&*!|>'\"%@`{}~\\\t\né😀\u2028\x85", "true", "null", ": ", " #", "010"]
    names = {"".join(rng.choices(signs, k=rng.randint(1, 4))).strip() for _ in range(150)} - {""}
    text = "values:\n  flow: [z]\nintents:\n  go:\n    - go\n"
    for name in sorted(names):
        text = append(append(text, ["values", "flow"], name), ["values", "block"], name)
    path.write_text(text, encoding="utf-8")
    values = read_project([path]).values
    assert [entry.value for entry in values["block"]] == sorted(names)
    assert [entry.value for entry in values["flow"]] == ["z", *sorted(names)]
