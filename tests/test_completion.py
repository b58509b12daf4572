import shutil
import subprocess

import pytest

from deixis.cli.main import main


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("wyo", "wyoming"),
        ("evaluate --min", "--min-accuracy"),
        ("interpret --engine sp", "sphinx"),
        ("grammar ho", "home.deixis"),
    ],
)
def test_bash_completes(typed, offered, tmp_path, capsys):
    (tmp_path / "home.deixis").touch()
    assert main(["completion", "bash"]) == 0
    script = (
        f"{capsys.readouterr().out}\nCOMP_WORDS=(deixis {typed}); COMP_CWORD={len(typed.split())}\n"
        '_shtab_deixis; echo "${COMPREPLY[@]}"'
    )
    done = subprocess.run(["bash"], input=script, cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout.split() == [offered]


@pytest.mark.parametrize("shell", ["zsh", "fish"])
def test_other_shells_get_a_script(shell, capsys):
    assert main(["completion", shell]) == 0
    assert "min-accuracy" in capsys.readouterr().out
