"""Analyse: what is worked out once for an utterance, whichever meaning it turns out to have."""
