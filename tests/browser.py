"""A real server on loopback, and Chromium. A conftest imports the fixtures that it wants."""

import shutil
import threading
import time
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
import uvicorn
from playwright.sync_api import sync_playwright

from deixis.server.access import Access
from deixis.server.running import address, bind, configured

FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--use-fake-ui-for-media-stream",
    "--use-fake-device-for-media-stream",
    "--autoplay-policy=no-user-gesture-required",
)
PATIENCE = 60  # seconds; only a failing test waits that long


def eventually(condition):
    """Waits for a true value, and gives it."""
    end = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < end, "it never came about"
        time.sleep(0.02)
    return value


@contextmanager
def serving(app, **access):
    """Runs the app behind the guard, as the command would, and gives its address."""
    access = Access(port=0, **access)
    server = uvicorn.Server(configured(lambda: app, access))
    with bind(access) as bound:
        url, thread = address(bound), threading.Thread(target=server.run, args=([bound],))
        thread.start()
        try:
            eventually(lambda: server.started or not thread.is_alive())
            yield url
        finally:
            server.should_exit = True
            thread.join()


@pytest.fixture(scope="module")
def playwright():
    """Its event loop occupies the thread, so it is stopped before other modules' tests run."""
    with sync_playwright() as driver:
        yield driver


def launch(playwright, microphone=None):
    """`microphone` is a WAV file, which plays once from when a page opens the microphone."""
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("there is no chromium on PATH")
    sound = [f"--use-file-for-fake-audio-capture={microphone}%noloop"] if microphone else []
    return playwright.chromium.launch(executable_path=program, args=[*FLAGS, *sound])


@pytest.fixture(scope="module")
def chromium(playwright):
    with launch(playwright) as browser:
        yield browser


@contextmanager
def watched_page(browser, **options):
    """A page that fails the test on an uncaught error, or on a request that leaves loopback."""
    faults = []

    def is_outside(url):
        return url.startswith("http") and urlsplit(url).hostname not in ("127.0.0.1", "localhost")

    def stop(route):
        faults.append(route.request.url)
        route.abort()

    with browser.new_context(**options) as context:
        context.set_default_timeout(PATIENCE * 1000)
        context.route(is_outside, stop)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        yield page
    assert faults == []


@pytest.fixture
def page(chromium):
    with watched_page(chromium) as own:
        yield own
