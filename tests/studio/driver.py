"""The editor as its user and its page see it. All input here is simulated."""

import re

from playwright.sync_api import expect

expect.set_options(timeout=60_000)

LIGHTS = """\
# The lights of a house.
values:
  state: [on, off]  # never booleans
intents:
  light:
    - turn the light [on](state)
    - switch the lamp [off](state)
  stop:
    - stop
    - halt
"""
SURFACE_WIDTH = 720
MOST_MOVES = 12  # of the mouse in one stroke


class Client:
    """Makes the page's requests, for the first language."""

    def __init__(self, http):
        self.http = http

    @property
    def path(self):
        return f"/api/languages/{self.http.get('/api/languages').json()['languages'][0]['id']}"

    def state(self):
        return self.http.get(self.path).json()

    def post(self, action, **body):
        return self.http.post(f"{self.path}/{action}", json=body)

    def edit(self, revision=None, **edit):
        return self.post("edit", revision=revision or self.state()["revision"], edit=edit)

    def add(self, intent, example, **more):
        return self.edit(kind="example", intent=intent, example=example, **more)


class Editor:
    """Drives the page by the names that a screen reader would give."""

    def __init__(self, page, url):
        self.page = page
        page.set_viewport_size({"width": 1280, "height": 1100})
        page.emulate_media(reduced_motion="reduce")  # with no GPU, animations are dear
        page.goto(url)

    def go(self, name):
        self.page.get_by_role("link", name=name, exact=True).click()
        expect(self.page.locator("h1")).to_have_text(name)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def box(self, name):
        return self.page.get_by_label(name, exact=True).and_(self.page.locator("input, textarea"))

    def word(self, text):
        exact = self.page.locator("span", has_text=re.compile(f"^{re.escape(text)}$"))
        return self.page.locator(".token", has=exact)

    def mark(self, words, slot):
        """Selects the words, and drags them into the tree: onto the slot, or else a new one."""
        for word in words.split():
            self.word(word).click()
        known = self.button(slot).and_(self.page.locator(".drop"))
        is_new = not known.count()
        self.word(words.split()[0]).drag_to(self.button("New slot").last if is_new else known)
        if is_new:
            self.page.keyboard.type(slot)

    def add(self):
        self.button("Add example").click()
        expect(self.box("Speech")).to_have_value("")

    def _on_screen(self, points):
        box = self.page.locator(".surface").bounding_box()
        scale = box["width"] / SURFACE_WIDTH
        return [(box["x"] + point[0] * scale, box["y"] + point[1] * scale) for point in points]

    def tap(self, *point):
        self.page.mouse.click(*self._on_screen([point])[0])

    def draw(self, ink):
        self.page.locator(".surface").scroll_into_view_if_needed()
        for stroke in ink:
            first, *rest = self._on_screen([*stroke[:: 1 + len(stroke) // MOST_MOVES], stroke[-1]])
            self.page.mouse.move(*first)
            self.page.mouse.down()
            for point in rest:
                self.page.mouse.move(*point)
            self.page.mouse.up()

    def expect_meaning(self, text):
        meaning = self.page.locator('.verdict[data-state="right"] > .meaning')
        expect(meaning).to_have_text(re.compile(r"\s*".join(map(re.escape, text.split())) + "$"))
