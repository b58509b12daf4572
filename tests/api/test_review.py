"""`learn` checks its own work."""

import warnings
from pathlib import Path

import pytest

import deixis
from deixis.cli.main import main

EXAMPLES = Path(deixis.__file__).parent / "examples"
FEED = """
intents:
  feed:
    - feed at [200](rate)
    - speech: feed rate 400
      slots: {rate: 400}
    - speech: set the feed to 600
      slots: {rate: "600"}
"""


def only_warning(learned, project):
    with pytest.warns(deixis.LearningWarning) as caught:
        (warning,) = learned(project).warnings
    assert [own.message for own in caught] == [warning]
    return warning


def test_a_quoted_number_among_numbers_is_named(learned):
    warning = only_warning(learned, FEED)
    assert (warning.kind, warning.place.line) == ("mixed_types", 8)
    assert "'600'" in warning.problem and "without quotes" in warning.fix


def test_a_marked_number_among_names_is_no_fault(learned):
    assert not learned("intents: {a: ['see [Heat](t)', 'see [Up](t)', 'see [1917](t)']}").warnings


def test_a_marked_word_among_numbers_is_named(learned):
    project = "intents: {add: ['add [2](n)', 'add [six](n) more', 'add [a few](n)']}"
    assert "[a few](n:3)" in only_warning(learned, project).fix
    assert not learned(project.replace("few](n)", "few](n:3)")).warnings


@pytest.mark.parametrize(
    ("intents", "new"),
    [
        ("heat: ['set it to [20](degrees)'], volume: ['set it to [5](level)']", False),
        ("song: ['play [Yesterday](title)'], film: ['play [Heat](film)']", True),
    ],
)
def test_intents_with_one_wording_are_named_once(learned, intents, new):
    warning = only_warning(learned, f"intents: {{{intents}}}")
    assert warning.kind == "confusable" and ("new value" in warning.problem) == new


@pytest.mark.parametrize(
    ("intent", "fix"),
    [
        (
            "{slots: {room: {required: true}}, examples: ['light the [den](room)', lights]}",
            "default",
        ),
        ("['light [this](lamp:@entity)', 'light [what we had before](lamp:@entity)']", "Refer to"),
        (
            "[{speech: light the brightest, slots: {lamp: {entity: a}},"
            " context: {entities: [{id: a, type: lamp}, {id: b, type: lamp}]}}]",
            "Refer to",
        ),
    ],
)
def test_an_example_that_cannot_be_resolved_is_named(learned, intent, fix):
    warning = only_warning(learned, f"intents: {{light: {intent}, stop: [stop]}}")
    assert warning.kind == "unresolved" and fix in warning.fix and "light" in warning.problem


def test_many_warnings_of_a_kind_are_counted(learned):
    intents = (f"a{n}: ['verb{n} [1](x)'], b{n}: ['verb{n} [2](y)']" for n in range(12))
    with pytest.warns(deixis.LearningWarning):
        found = learned(f"intents: {{{', '.join(intents)}}}").warnings
    assert len(found) == 11 and "2 more" in found[-1].problem


@pytest.mark.parametrize(
    "path", sorted(EXAMPLES.glob("*/project.yaml")), ids=lambda p: p.parent.name
)
def test_the_bundled_examples_draw_no_warning(learned, path):
    assert not learned(path.read_text("utf-8")).warnings


def test_the_command_prints_warnings_and_still_writes_the_model(tmp_path, capsys):
    (tmp_path / "p.yaml").write_text(f"encoder: none{FEED}")
    with warnings.catch_warnings(action="error", category=deixis.LearningWarning):
        assert main(["learn", str(tmp_path / "p.yaml"), "-o", str(tmp_path / "m")]) == 0
    assert f"deixis: warning: {tmp_path / 'p.yaml'}, line " in capsys.readouterr().err
    assert not deixis.load(tmp_path / "m").warnings
