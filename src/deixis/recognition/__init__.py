"""Recognisers of speech, sketches, handwriting and pointing."""
