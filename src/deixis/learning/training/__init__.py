"""Trains the scorers, the ranker and its confidence."""
