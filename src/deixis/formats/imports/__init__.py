"""The files of other tools, as a project."""
