"""Rebuilds the weights that Deixis ships. See README.md beside this file."""
