"""The manual's files, commands and Python sessions run as written."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from deixis.cli.main import main

ROOT = Path(__file__).parents[1]
BLOCK = re.compile(r"(?:<!-- file: (\S+) -->\n)?```(\w*)\n(.*?)```", re.DOTALL)
PAGES = [
    p
    for p in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))
    if re.search("```(console|pycon)", p.read_text("utf-8"))
]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_page_runs(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    names, checker = {}, doctest.OutputChecker()
    for file, kind, body in BLOCK.findall(page.read_text("utf-8")):
        if file:
            Path(file).parent.mkdir(exist_ok=True)
            Path(file).write_text(body, "utf-8")
        elif kind == "pycon":
            session = doctest.DocTestParser().get_doctest(body, names, page.name, None, 0)
            outcome = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(
                session, clear_globs=False
            )
            assert not outcome.failed, capsys.readouterr().out
            names = session.globs
        for line, wanted in (
            re.findall(r"^\$ deixis (.*)\n((?:[^$].*\n|\n)*)", body, re.MULTILINE)
            if kind == "console"
            else ()
        ):
            command, _, target = line.partition(" > ")
            assert main(shlex.split(command)) == 0
            out = capsys.readouterr().out
            if target:
                Path(target).write_text(out, "utf-8")
            elif wanted:
                assert checker.check_output(wanted.rstrip(), out.rstrip(), doctest.ELLIPSIS), out


def test_links_lead_somewhere():
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md")):
        text = BLOCK.sub("", page.read_text("utf-8"))
        for file, anchor in re.findall(r"\]\(([\w./-]+\.(?:md|png))?(?:#([\w-]+))?\)", text):
            target = page.parent / file if file else page
            assert target.is_file(), (page.name, file)
            headings = (
                re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE) if anchor else []
            )
            assert not anchor or anchor in [
                re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings
            ], (page.name, anchor)
