"""The other pages, in Chromium, with simulated input."""

import json

import pen
import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect
from studio.driver import LIGHTS, Editor

import deixis
from deixis.formats.project_editing import data_of

SCRIPT = "<script>alert(1)</script><img src=x onerror=alert(1)>"
SKETCHES = """\
intents:
  add:
    - speech: add this
      sketch: "[circle](shape)"
"""


def test_a_generated_sentence_is_rejected_with_one_click(project, studio, page):
    path = project(LIGHTS)
    Editor(page, studio).go("Grammar")
    expect(page.locator(".railroad").first).to_be_visible()
    sample = page.locator(".samples li").first
    words = sample.locator(".sentence").inner_text()
    sample.get_by_role("button").click()
    expect(page.locator(".notice")).to_contain_text("Added a rejected example")
    assert data_of(path.read_text())["reject"] == [words]
    assert deixis.learn(path).interpret(words).meaning is None


def test_rules_mark_their_errors_and_survive_a_change_made_elsewhere(project, studio, page):
    path = project(LIGHTS)
    editor = Editor(page, studio)
    editor.go("Grammar")
    editor.box("Hand-written rules").fill('Hi -> "hi" => greet\nBye -> "bye" Nobody => leave')
    expect(page.locator(".lines .wrong")).to_have_text("2")
    editor.box("Hand-written rules").fill('Hi -> "hi" => greet')
    project(f'{LIGHTS}rules: |\n  Yo -> "yo" => greet\n')
    expect(page.get_by_text('Yo -> "yo" => greet', exact=True).first).to_be_visible()
    expect(editor.button("Save rules")).to_be_disabled()
    editor.button("Keep mine").click()
    editor.button("Save rules").click()
    expect(page.locator(".changes")).to_contain_text('+ Hi -> "hi"')
    assert data_of(path.read_text())["rules"] == 'Hi -> "hi" => greet\n'


def test_the_lexicon_takes_values_synonyms_and_pronunciations(project, studio, page):
    path = project(LIGHTS)
    editor = Editor(page, studio)
    editor.go("Lexicon")
    editor.box("Slot").fill("state")
    editor.box("Value").fill("010")
    editor.button("Add value").click()
    expect(editor.box("Add a synonym of 010")).to_be_visible()
    editor.box("Add a synonym of off").fill("out")
    page.keyboard.press("Enter")
    expect(page.locator(".tag")).to_have_text("out")
    editor.box("Word").fill("lamp")
    editor.box("Sounds").fill("l aa m p")
    editor.button("Add pronunciation").click()
    expect(page.locator("code")).to_have_text("L AA M P")
    text = path.read_text()
    assert 'state: [on, {value: off, names: [out]}, "010"]  # never booleans' in text
    assert text.endswith("pronunciations:\n  lamp: L AA M P\n")


def test_the_lexicon_teaches_a_shape(project, studio, page):
    path = project(SKETCHES)
    editor = Editor(page, studio)
    editor.go("Lexicon")
    editor.draw(pen.draw("star", (250, 60), 200))
    editor.box("Name of the shape").fill("prize")
    editor.button("Teach this shape").click()
    expect(page.locator(".notice")).to_be_visible()
    assert page.locator(".shapes li").all_inner_texts() == ["prize"]
    sketch = [{"strokes": pen.as_json(pen.draw("star", seed=1))}]
    result = deixis.learn(path).interpret({"inputs": {"speech": "add this", "sketch": sketch}})
    assert str(result.meaning) == "add(shape='prize')"


def test_the_playground_explains_and_one_click_teaches_a_miss(project, studio, page):
    path = project(LIGHTS)
    editor = Editor(page, studio)
    editor.go("Playground")
    editor.box("Speech").fill("um turn the light off")
    page.keyboard.press("Enter")
    editor.expect_meaning("light state off")
    expect(page.get_by_text("Skipped “um”")).to_be_visible()
    expect(page.locator(".tree")).to_contain_text("turn")
    editor.box("Speech").fill("freeze everything")
    page.keyboard.press("Enter")
    expect(page.locator(".verdict")).to_contain_text("Heard: freeze everything")
    editor.button("It meant stop").click()
    expect(page.locator(".notice")).to_contain_text("Added an example of stop")
    assert data_of(path.read_text())["intents"]["stop"][-1] == "freeze everything"


def test_the_playground_uses_the_edited_scene(project, studio, page):
    project("intents:\n  lift:\n    - lift [this](thing:@entity)\n")
    editor = Editor(page, studio)
    editor.go("Playground")
    editor.button("Move things").click()
    editor.draw([[(90, 70), (200, 100), (360, 120)]])
    editor.button("Point").click()
    page.locator(".surface").press("Enter")  # the keyboard's pointer starts in the middle
    editor.button("Remove thing 2").click()
    editor.box("Speech").fill("lift this")
    editor.button("Try it").click()
    editor.expect_meaning("lift thing ‹cup›")
    editor.button("It meant lift").click()
    expect(page.locator(".drop.words")).to_have_text("this")


def lines_file(*pairs):
    meanings = ((words, intent and {"intent": intent, "slots": {}}) for words, intent in pairs)
    lines = (json.dumps({"inputs": {"speech": w}, "meaning": m}) for w, m in meanings)
    return {"name": "test.jsonl", "mimeType": "text/plain", "buffer": "\n".join(lines).encode()}


def test_evaluation_shows_confusions_and_failing_lines(project, studio, page):
    project(LIGHTS)
    editor = Editor(page, studio)
    editor.go("Evaluation")
    file = lines_file(("stop", "stop"), ("turn the light on", "stop"), ("what a day", None))
    page.locator("[type=file]").set_input_files(file)
    expect(page.locator(".tile b")).to_have_text(["3", "50%", "0%", "50%", "0%", "0%", "0%"])
    expect(page.locator(".confusions td")).to_have_text(["stop", "light", "1"])
    expect(page.locator(".failures li")).to_contain_text("turn the light on line 2")
    editor.button("Test on my examples").click()
    expect(page.locator(".tile b").first).to_have_text("4")


def test_a_deleted_language_comes_back(project, studio, page):
    path = project(LIGHTS)
    editor = Editor(page, studio)
    editor.go("Languages")
    editor.button(f"Delete {path.parent.name}").click()
    expect(page.get_by_text("None yet")).to_be_visible()
    assert not path.exists()
    page.locator(".notice").get_by_text("Undo").click()
    editor.go("Teach")
    assert path.read_text() == f"encoder: none\n{LIGHTS}"


def test_the_tabletop_obeys_put_that_there(studio, page):
    editor = Editor(page, studio)
    editor.go("Tabletop demo")
    expect(page.get_by_text("Ready for a command")).to_be_visible()
    editor.tap(110, 90)
    editor.tap(600, 300)
    editor.button("Say put that there").click()
    expect(page.locator(".verdict")).to_contain_text("‹red-cup›")
    moved = page.locator('[data-id="red-cup"]').evaluate("cup => cup.style.translate")
    assert [float(n) for n in moved.replace("px", "").split()] == pytest.approx([600, 300], abs=3)
    editor.button("Say paint the book yellow").click()
    expect(page.locator('[data-id="book"]')).to_have_text("yellow book")


def test_the_diagram_is_drawn_named_and_connected(studio, page):
    editor = Editor(page, studio)
    editor.go("Diagram demo")
    expect(page.get_by_text("Ready for a command")).to_be_visible()
    editor.draw(pen.draw("rectangle", (400, 240)))
    editor.button("Say this is the entity Student").click()
    expect(page.locator(".node.entity")).to_have_text(["Professor", "Student"])
    editor.tap(360, 90)
    editor.tap(450, 270)
    editor.button("Say connect this to that").click()
    expect(page.locator(".edge")).to_have_count(2)


def filled_pages(editor, words, sketch="circle"):
    """Visits each page of a language, with something in it."""
    page = editor.page
    editor.box("Speech").fill(words)
    editor.box("Sketch").fill(sketch)
    expect(page.locator(".linear")).to_be_visible()
    editor.word(sketch.split()[0]).last.click()
    editor.button("New slot").click()
    yield
    editor.go("Grammar")
    expect(page.locator(".samples, .empty")).to_be_visible()
    yield
    editor.go("Lexicon")
    yield
    editor.go("Playground")
    editor.box("Speech").fill(words)
    page.keyboard.press("Enter")
    expect(page.locator(".verdict")).to_be_visible()
    yield
    editor.go("Evaluation")
    page.locator("[type=file]").set_input_files(lines_file((words, "stop")))
    expect(page.locator(".failures")).to_be_visible()
    yield


def test_script_tags_stay_text(project, studio, page):
    project(
        f"{SKETCHES}  '{SCRIPT}':\n    - speech: say {SCRIPT}\n      slots: {{'{SCRIPT}': x}}\n"
        f"values:\n  '{SCRIPT}': [{{value: '{SCRIPT}', names: ['{SCRIPT} too']}}]\n"
    )
    dialogs = []
    page.on("dialog", lambda dialog: dialogs.append(dialog.dismiss()))
    for _ in filled_pages(Editor(page, studio), f"say {SCRIPT}", SCRIPT):
        expect(page.locator("main")).to_contain_text("<script>alert(1)</script>")
        assert page.locator("body script, main img").count() == 0
    assert dialogs == []


def test_axe_finds_nothing_serious_in_light_or_dark(project, studio, page):
    def check():
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
            grave = [own for own in found if own["impact"] in ("serious", "critical")]
            assert [(own["id"], node["html"]) for own in grave for node in own["nodes"]] == []

    project(LIGHTS + SKETCHES.removeprefix("intents:\n"))
    editor = Editor(page, studio)
    page.evaluate(AXE_SCRIPT)
    for _ in filled_pages(editor, "turn the light on"):
        check()
    for name in ("Languages", "Tabletop demo", "Diagram demo"):
        editor.go(name)
        check()


def test_warnings_show_until_they_are_mended(project, studio, page):
    project(
        "intents:\n  heat:\n    - set it to [20](degrees)\n  fan:\n    - set it to [5](speed)\n"
    )
    Editor(page, studio).go("Grammar")
    page.get_by_text("1 warning about your examples").click()
    expect(page.locator(".warnings li")).to_contain_text("project.yaml, line 4")
    expect(page.locator(".warnings li")).to_contain_text("fits both 'heat' and 'fan'")
    project(LIGHTS)
    expect(page.locator(".warnings")).to_be_hidden()
