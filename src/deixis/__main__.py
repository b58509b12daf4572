"""`python -m deixis`."""

from deixis.cli.main import run

run()
