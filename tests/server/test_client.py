import numpy as np
import pytest
import soundfile
import voice
from browser import launch, serving, watched_page
from playwright.sync_api import expect
from scenes import scene
from service import PATIENCE, documented
from starlette.responses import HTMLResponse
from starlette.routing import Route, Router

from deixis.server.app import create_app

TAKES = 4
LEAD = 2.0  # seconds of silence before the fake microphone speaks


@pytest.fixture(scope="module")
def site(model_file):
    """The documented page, on an origin of its own."""
    [html] = documented("html")

    def index(request):
        return HTMLResponse(html.replace("http://127.0.0.1:8000", service))

    with serving(Router([Route("/", index)])) as origin:
        app = create_app(model_file, speech="sphinx")
        with serving(app, origins=(origin,)) as service:
            yield origin


@pytest.fixture(scope="module")
def speaking(playwright, tmp_path_factory):
    path = tmp_path_factory.mktemp("sound") / "put.wav"
    sound = [voice.silence(LEAD), voice.spoken("Put that there."), voice.silence(3)]
    soundfile.write(path, np.concatenate(sound), 16_000)
    with launch(playwright, path) as browser:
        yield browser


def within_takes(take, wanted):
    """The fake microphone plays in real time, and loses sound when the machine is busy."""
    got = []
    while len(got) < TAKES and wanted not in got:
        got.append(take())
    assert wanted in got


def test_the_documented_page_obeys_put_that_there(speaking, site):
    def take():
        with watched_page(speaking) as page:
            with page.expect_websocket() as opening:
                page.goto(site)
            page.wait_for_function("document.querySelector('button').onclick !== null")
            box = page.locator("svg").bounding_box()
            with opening.value.expect_event("framesent", lambda frame: isinstance(frame, bytes)):
                page.click("button")
            with opening.value.expect_event("framereceived", lambda frame: '"final"' in frame):
                page.wait_for_timeout(1000 * LEAD)
                for x, y in ((300, 100), (450, 320)):
                    page.mouse.click(box["x"] + 1 + x, box["y"] + 1 + y, delay=150)
            place = [page.get_attribute("#blue", name) for name in ("cx", "cy")]
            return page.text_content("output"), place

    assert len(documented("html")[0].splitlines()) <= 20
    within_takes(take, ("Moved the blue disc.", ["450", "320"]))


def test_a_recording_is_on_the_pages_clock_and_can_be_posted(speaking, url):
    script = """async (seconds) => {
      const { now, captureMicrophone, audioStream, interpret } = await import("/deixis.js");
      const chunks = [], before = now();
      let stop;
      await new Promise(async (enough) => {
        stop = await captureMicrophone((chunk) => chunks.push(chunk) > 10 * seconds && enough());
      });
      await stop();
      const speech = audioStream(chunks), after = now();
      const { transcript } = await interpret({ inputs: { speech } });
      return [before < speech.start + 0.1 && chunks.at(-1).start < after, transcript];
    }"""
    with watched_page(speaking) as page:
        page.goto(f"{url}/health")
        within_takes(lambda: page.evaluate(script, LEAD + 2), [True, "put that there"])


def test_a_loop_of_the_pen_picks_an_entity_and_the_reply_is_spoken(speaking, url):
    script = """async (entities) => {
      const { connect } = await import("/deixis.js");
      document.body.innerHTML = '<div style="position: fixed; inset: 50px"></div>';
      speechSynthesis.speak = ({ text, lang }) => (window.spoken = [text, lang]);
      const replies = { paint: { text: "The {object} is {colour}.", brief: "Done." } };
      window.deixis = await connect({ context: { entities }, presents: ["speech"], replies });
      deixis.pen(document.querySelector("div"));
      deixis.begin();
      deixis.say("paint this blue");
    }"""
    with watched_page(speaking) as page:
        page.goto(f"{url}/health")
        page.evaluate(script, scene())
        page.mouse.move(195, 350)
        page.mouse.down()
        for turn in np.linspace(0, 2 * np.pi, 16):
            page.mouse.move(150 + 45 * np.cos(turn), 350 + 45 * np.sin(turn))
        page.mouse.up()
        page.evaluate("deixis.end()")
        spoken = page.wait_for_function("window.spoken").json_value()
        assert spoken == ["The green key is blue.", "en"]


def test_the_docs_work_with_no_outside_request(speaking, url):
    with watched_page(speaking) as page:
        page.goto(url)
        page.wait_for_selector("#Result")
        page.fill("textarea", '{"inputs": {"speech": "show the grid"}}')
        page.click("button")
        expect(page.locator("pre")).to_contain_text('"intent": "grid"', timeout=1000 * PATIENCE)
