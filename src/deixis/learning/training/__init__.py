"""Trains the tagger's scorers on one project."""
