"""How long the editor takes to show the new grammar, in a project of 200 examples.

    python benchmarks/editor.py [EXAMPLES.jsonl ...]

It runs `deixis studio` and Chromium. The page's own clock measures from the click on "Add example"
to the frame after the grammar is drawn. With no file, the examples are generated from a bundled
grammar. From a file it takes a random sample.
"""

import argparse
import json
import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

import deixis
from deixis.formats.yaml_writing import block
from deixis.studio.workspace import EXAMPLES

SIZE = 200
FLAGS = ("--disable-gpu", "--disable-background-networking", "--disable-component-update")
BETWEEN_MS = 1500  # long enough for training to have started behind the page
TIMED_CLICK = """() => new Promise((resolve) => {
  const start = performance.now();
  const done = () => resolve(performance.now() - start);
  const drawn = () => requestAnimationFrame(() => setTimeout(done));
  new MutationObserver(drawn).observe(document.querySelector(".examples"), { childList: true });
  document.querySelector("button.primary").click();
})"""


def generated(name):
    return list(deixis.learn(EXAMPLES / name).generate(20 * SIZE, seed=0))


def spoken(lines):
    """Distinct examples of speech alone, in a fixed random order."""
    worded = (line for line in lines if line["meaning"] and list(line["inputs"]) == ["speech"])
    texts = (line for line in worded if isinstance(line["inputs"]["speech"], str))
    found = list({line["inputs"]["speech"].lower(): line for line in texts}.values())
    random.Random(0).shuffle(found)
    return found


def write_project(lines, path):
    intents = {}
    for line in lines:
        words = re.sub(r"[][\\]", r"\\\g<0>", line["inputs"]["speech"])
        slots = line["meaning"].get("slots") or {}
        example = {"speech": words, "slots": slots} if slots else words
        intents.setdefault(line["meaning"]["intent"], []).append(example)
    path.write_text("\n".join(block({"intents": intents})) + "\n", encoding="utf-8")


def cpu_seconds(server):
    """On a busy machine this says more than the clock. It leaves out training, and needs Linux."""
    ticks = Path(f"/proc/{server.pid}/stat").read_text().split()[13:15]
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")


def add(page, line, server):
    """Types the example, marks each value that is one of its words, and times the adding."""
    page.get_by_role("textbox", name="Speech").fill(line["inputs"]["speech"])
    page.get_by_role("textbox", name="Command").fill(line["meaning"]["intent"])
    words = line["inputs"]["speech"].split()
    for slot, value in (line["meaning"].get("slots") or {}).items():
        if value in words:
            page.locator(".token").nth(words.index(value)).click()
            page.get_by_role("button", name="New slot").click()
            page.keyboard.type(slot)
    page.wait_for_timeout(BETWEEN_MS)
    before = cpu_seconds(server)
    return page.evaluate(TIMED_CLICK) / 1000, cpu_seconds(server) - before


def measure(page, lines, runs):
    with tempfile.TemporaryDirectory() as folder:
        write_project(lines[:SIZE], Path(folder, "project.yaml"))
        command = [sys.executable, "-m", "deixis", "studio", folder, "--port", "0"]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
            try:
                page.goto(re.search(r"http\S+", server.stderr.readline())[0])
                return [add(page, line, server) for line in lines[SIZE : SIZE + runs]]
            finally:
                server.terminate()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, metavar="EXAMPLES.jsonl")
    parser.add_argument("--runs", type=int, default=7)
    arguments = parser.parse_args()
    sets = {
        str(path): map(json.loads, path.read_text(encoding="utf-8").splitlines())
        for path in arguments.files
    }
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        for name, lines in (sets or {"flights, generated": generated("flights")}).items():
            page = browser.new_page(reduced_motion="reduce")
            page.set_default_timeout(120_000)
            waits, work = zip(*measure(page, spoken(lines), arguments.runs), strict=True)
            page.close()
            print(f"{name}, at a load of {os.getloadavg()[0]:.1f}")
            for what, times in (("click to grammar", waits), ("the server's CPU", work)):
                print(
                    f"  {what}: median {statistics.median(times):.2f} s, worst {max(times):.2f} s"
                )


if __name__ == "__main__":
    main()
