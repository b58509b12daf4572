"""Languages are taught through the page alone, in Chromium, with simulated input."""

import re
import wave

import pen
import voice
from browser import launch, watched_page
from playwright.sync_api import expect
from studio.driver import LIGHTS, Editor

import deixis
from deixis.formats.project_editing import data_of

# D'Ulizia 2009, chapter 8: the words, the command, and the detail that is asked for.
PHONE_BOOK = [
    ("Call this person", "call", None),
    ("Call this company", "call", None),
    ("The number of this person is", "show", "number"),
    ("The e-mail of this person is", "show", "e-mail"),
    ("The e-mail of this company is", "show", "e-mail"),
    ("The address of this company is", "show", "address"),
    ("Show the address of this person", "show", "address"),
]
CUP, ATOS = (90, 70), (630, 110)  # in the scene that a language starts with


def examples(path, intent):
    return data_of(path.read_text())["intents"][intent]


def test_the_phone_book_is_taught_and_an_unseen_sentence_understood(studio, page, tmp_path):
    editor = Editor(page, studio)
    editor.box("Name").fill("phone book")
    editor.button("Create").click()
    editor.button("Pointing").click()
    editor.button("Handwriting").click()
    for n, (words, intent, field) in enumerate(PHONE_BOOK):
        editor.box("Speech").fill(words)
        editor.box("Command").fill(intent)
        if n == 0:
            editor.draw(pen.write("John Smith", (330, 180)))
            expect(editor.box("Handwriting")).to_have_value(re.compile("john smith", re.I))
            editor.button("Point").click()
        if "person" in words:
            editor.box("Handwriting").fill("John Smith")
        elif n == 1:
            editor.box("Pointing").fill("Atos")
        else:
            editor.tap(*ATOS)  # by now the language is known to take names by pointing
        editor.mark("John Smith" if "person" in words else "Atos", "contact")
        if field:
            editor.mark(field, "field")
        if n == 2:
            linear = r"the number\s*field of this person Handwriting: John Smith\s*contact is"
            expect(page.locator(".linear .sentence")).to_have_text(re.compile(linear))
        editor.add()
    editor.go("Playground")
    editor.box("Speech").fill("Show the number of this company")
    editor.tap(*ATOS)
    editor.button("Try it").click()
    editor.expect_meaning("show field number contact Atos")
    expect(page.locator(".verdict")).to_contain_text("Understood exactly")
    assert examples(tmp_path / "phone book" / "project.yaml", "call") == [
        {"speech": "Call this person", "handwriting": "[John Smith](contact)"},
        {"speech": "Call this company", "gesture": "[Atos](contact)"},
    ]


def test_the_simplest_example_takes_three_actions_and_can_be_undone(project, studio, page):
    path = project(LIGHTS)
    editor = Editor(page, studio)
    editor.box("Speech").fill("dim the lights")
    editor.box("Command").fill("dim")
    page.keyboard.press("Enter")
    expect(page.locator(".changes")).to_contain_text('"dim the lights" => dim')
    assert examples(path, "dim") == ["dim the lights"]
    editor.button("Clear").press("Control+z")
    expect(page.locator(".notice")).to_contain_text("Undone")
    assert path.read_text() == f"encoder: none\n{LIGHTS}"


def test_an_example_is_recorded_by_synthetic_voice_and_taps(project, studio, playwright, tmp_path):
    path, sound = project("intents:\n"), tmp_path / "microphone.wav"
    with wave.open(str(sound), "wb") as file:
        file.setparams((1, 2, voice.RATE, 0, "NONE", ""))
        file.writeframes((voice.spoken("Put that there.") * 30_000).astype("<i2").tobytes())
    with launch(playwright, sound) as browser, watched_page(browser) as page:
        editor = Editor(page, studio)
        editor.button("Pointing").click()
        editor.button("Record").click()
        expect(editor.button("Stop")).to_be_visible()
        editor.tap(*CUP)
        editor.tap(520, 190)
        page.wait_for_timeout(2500)  # the file plays in real time
        editor.button("Stop").click()
        expect(editor.box("Speech")).to_have_value("Put that there")
        expect(page.locator(".drop.words")).to_have_text(["that", "there"])
        expect(page.locator(".track")).to_contain_text("0.5 s")
        editor.box("Command").fill("move")
        editor.add()
        editor.go("Playground")
        editor.box("Speech").fill("put the green book there")
        editor.tap(400, 200)
        editor.button("Try it").click()
        expect(page.locator('.verdict[data-state="right"]')).to_contain_text("‹book›")
    assert examples(path, "move") == ["Put [that](thing:@entity) [there](place:@point)"]
    assert '"audio"' in next(tmp_path.glob("recordings/*.jsonl")).read_text()


def test_roles_and_links_are_proposed_and_can_be_changed(project, studio, page):
    path = project("intents:\n")
    editor = Editor(page, studio)
    editor.button("Sketch").click()
    editor.box("Speech").fill("place this beside that")
    editor.draw(pen.draw("triangle", (300, 60)))
    expect(editor.word("place")).to_contain_text("verb")
    editor.word("triangle").click()
    page.get_by_label("Goes with").select_option(label="that")
    linear = page.locator(".linear .sentence")
    expect(linear).to_have_text("place this beside that Sketch: triangle")
    page.get_by_label("Goes with").select_option(label="this")
    expect(linear).to_have_text("place this Sketch: triangle beside that")
    editor.word("beside").click()
    page.get_by_label("Role").select_option("adverb")
    editor.box("Command").fill("place")
    editor.add()
    grammar = deixis.learn(path).grammar
    assert '"place this" sketch:"triangle" "beside that"' in grammar
    assert 'adverb: "beside"' in grammar


def test_a_nested_meaning_is_marked_by_keyboard(project, studio, page):
    path = project("intents:\n")
    editor = Editor(page, studio)
    editor.box("Speech").fill("bring two teas")
    editor.box("Command").fill("order")
    editor.button("New group of slots").press("Enter")
    page.keyboard.type("items")
    editor.box("Group").fill("item")
    for word, slot in (("two", "count"), ("teas", "drink")):
        editor.word(word).press("Space")
        editor.button("New slot").first.press("Enter")
        page.keyboard.type(slot)
    editor.add()
    meaning = deixis.learn(path).interpret("bring five teas").meaning
    assert str(meaning) == "order(items=item(count=5, drink='teas'))"


def test_words_are_dragged_by_touch(project, studio, chromium):
    path = project(LIGHTS)
    with watched_page(chromium, has_touch=True) as page:
        editor = Editor(page, studio)
        editor.box("Speech").fill("lights off")
        with page.expect_response(lambda own: '"light"' in (own.request.post_data or "")):
            editor.button("light").tap()
        editor.word("off").tap()
        boxes = [own.bounding_box() for own in (editor.word("off"), editor.button("state"))]
        start, end = ({"x": box["x"] + 15, "y": box["y"] + 15} for box in boxes)
        screen = page.context.new_cdp_session(page)
        for kind, points in (("Start", [start]), ("Move", [end]), ("End", [])):
            screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        expect(page.locator(".drop.words")).to_have_text("off")
        editor.add()
    assert examples(path, "light")[-1] == "lights [off](state)"
