"""The formula page, in Chromium, with simulated input."""

from formulas.inking import written
from playwright.sync_api import expect
from studio.driver import Editor


def test_a_formula_is_said_chosen_edited_undone_copied_and_written(studio, page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    editor = Editor(page, studio)
    editor.go("Formulas")
    words, latex = editor.box("Formula or edit"), editor.box("LaTeX")
    words.fill("a plus b over c")
    expect(page.locator(".formula mfrac")).to_have_text("bc")
    editor.button(r"It meant \frac{a + b}{c}").click()
    page.locator(".formula mi", has_text="c").click()
    words.fill("square this")
    words.press("Enter")
    expect(words).to_have_value("")
    expect(latex).to_have_value(r"\frac{a + b}{c^{2}}")
    editor.button("Undo the last change").click()
    editor.button("Copy LaTeX").click()
    expect(page.locator(".notice")).to_contain_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == r"\frac{a + b}{c}"

    latex.fill("<img src=x>&")
    latex.press("Enter")
    expect(page.locator("p.fault")).to_contain_text("not supported")
    editor.button("Clear").click()
    editor.draw([[(x + 60, y + 150) for x, y in stroke] for stroke in written("2 + 3").ink])
    expect(latex).to_have_value("2 + 3")
