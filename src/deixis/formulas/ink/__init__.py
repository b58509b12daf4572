"""Handwritten formulas: strokes are grouped, read, and laid out by their offsets."""
