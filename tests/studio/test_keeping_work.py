"""No click, key or reload loses work or changes a meaning unseen. In Chromium."""

import pytest
from playwright.sync_api import expect
from studio.driver import LIGHTS, Editor

import deixis
from deixis.formats.project_editing import data_of
from deixis.formats.sources import read_project

CUP, NOWHERE = (90, 70), (520, 190)  # in the scene that a language starts with
SCENE = {"entities": [{"id": "cup", "position": list(CUP), "size": [40, 40]}]}


def examples(path, intent):
    return data_of(path.read_text())["intents"][intent]


def slow_double_click(page, control, notice):
    """The second click comes when the list has closed the gap that the first one left."""
    control.hover()
    page.mouse.down()
    page.mouse.up()
    expect(page.locator(".notice")).to_contain_text(notice)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.wait_for_timeout(500)


def test_a_double_click_removes_one_thing(studio, page, tmp_path):
    for name in "ab":
        (tmp_path / name).mkdir()
        (tmp_path / name / "project.yaml").write_text("intents:\n  go: [go, run, walk]\n")
    editor = Editor(page, studio)
    slow_double_click(page, page.get_by_role("button", name="Remove go"), "Removed")
    assert examples(tmp_path / "a" / "project.yaml", "go") == ["run", "walk"]
    editor.go("Languages")
    slow_double_click(page, editor.button("Delete a"), "Moved a")
    assert (tmp_path / "b").exists()


def test_undo_in_an_emptied_field_is_the_fields_own(project, studio, page):
    path = project(LIGHTS)
    editor = Editor(page, studio)
    editor.box("Speech").fill("enough")
    editor.box("Command").fill("stop")
    editor.add()
    for key in ("a", "Backspace", "Control+z"):
        page.keyboard.press(key)
    expect(editor.box("Speech")).to_have_value("a")
    assert examples(path, "stop")[-1] == "enough"


def test_each_tap_gets_its_word_and_a_reload_keeps_the_draft(project, studio, page):
    path = project("intents:\n")
    editor = Editor(page, studio)
    editor.button("Pointing").click()
    editor.box("Speech").fill("put it there")
    editor.tap(*CUP)
    expect(page.locator(".drop.words")).to_have_count(1)
    editor.tap(*NOWHERE)
    expect(page.locator(".drop.words")).to_have_text(["it", "there"])
    editor.box("Command").fill("move")
    page.reload()
    expect(editor.box("Speech")).to_have_value("put it there")
    expect(page.locator(".token.tap")).to_have_count(2)
    editor.add()
    assert examples(path, "move") == ["put [it](thing:@entity) [there](place:@point)"]
    page.reload()
    expect(editor.box("Speech")).to_have_value("")


def test_a_tap_with_no_word_is_taught_and_copied(project, studio, page):
    path = project("intents:\n")
    editor = Editor(page, studio)
    editor.button("Pointing").click()
    editor.box("Speech").fill("delete")
    editor.box("Command").fill("delete")
    editor.tap(*CUP)
    editor.add()
    page.get_by_role("button", name="Start from a copy").click()
    editor.box("Speech").fill("erase")
    editor.add()
    model = deixis.learn(path)
    assert not model.warnings
    for word in ("delete", "erase"):
        inputs = {"speech": word, "gesture": [{"point": list(CUP)}]}
        meaning = model.interpret({"inputs": inputs, "context": SCENE}).meaning
        assert str(meaning) == "delete(thing=<cup>)"


def test_a_miss_keeps_its_tap(project, studio, page):
    path = project("intents:\n  lift:\n    - lift [this](thing:@entity)\n")
    editor = Editor(page, studio)
    editor.go("Playground")
    editor.box("Speech").fill("hoist")
    editor.tap(*CUP)
    editor.button("Try it").click()
    editor.button("It meant lift").click()
    expect(editor.box("Command")).to_have_value("lift")
    editor.add()
    assert examples(path, "lift")[-1]["slots"] == {"thing": {"entity": "?"}}


def test_an_incomplete_meaning_is_not_saved_unasked(project, studio, page):
    path = project(LIGHTS)
    editor = Editor(page, studio)
    editor.go("Playground")
    editor.box("Speech").fill("turn the light")
    editor.button("Try it").click()
    editor.button("It meant light").click()
    expect(editor.box("Slot name")).to_have_value("state")
    editor.button("Remove the slot state").click()
    editor.button("Add example").click()
    expect(page.get_by_role("dialog")).to_contain_text("“state” of light becomes optional")
    editor.button("Cancel").click()
    expect(page.locator(".progress")).not_to_have_text("Saving")
    assert len(examples(path, "light")) == 2
    editor.button("Add example").click()
    editor.button("Save anyway").click()
    expect(editor.box("Speech")).to_have_value("")
    assert examples(path, "light")[-1] == "turn the light"


def test_a_command_without_examples_is_shown_and_can_be_removed(project, studio, page):
    path = project(f"{LIGHTS}  unlock:\n    confirm: true\n    examples: [unlock]\n")
    (path.parent / "compose.yml").write_text("services: {}\n")
    editor = Editor(page, studio)
    page.get_by_role("button", name="Remove unlock").click()
    expect(page.locator(".examples")).to_contain_text("Still declared: confirm")
    page.get_by_text("1 warning about your project").click()
    expect(page.locator(".warnings li")).to_contain_text("compose.yml")
    editor.button("Remove the command unlock").click()
    expect(page.locator(".notice")).to_contain_text("Removed the command")
    assert path.read_text() == f"encoder: none\n{LIGHTS}"


@pytest.mark.parametrize("slots", ["{item: [tea], code: '600', size: 5}", "{'time:hour': tea}"])
def test_a_copy_means_what_its_original_does(project, studio, page, slots):
    path = project(f"intents:\n  order:\n    - speech: tea 600 5\n      slots: {slots}\n")
    editor = Editor(page, studio)
    page.get_by_role("button", name="Start from a copy").click()
    editor.box("Speech").fill("tea 600 5 please")
    editor.add()
    model = deixis.learn(path)
    original = read_project([path]).examples[0].meaning
    assert len(examples(path, "order")) == 2
    assert not model.warnings
    assert model.interpret("tea 600 5 please").meaning == original


def test_a_value_beside_numbers_is_a_number(project, studio, page):
    path = project(
        "values:\n  level: [{value: 100, names: [full]}]\n"
        "intents:\n  dim:\n    - dim to [full](level)\n"
    )
    editor = Editor(page, studio)
    editor.go("Lexicon")
    editor.box("Slot").fill("level")
    editor.box("Value").fill("50")
    editor.button("Add value").click()
    expect(editor.box("Add a synonym of 50")).to_be_visible()
    assert [entry.value for entry in read_project([path]).values["level"]] == [100, 50]
