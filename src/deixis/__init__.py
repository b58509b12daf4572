"""Deixis learns a multimodal grammar from examples, and turns commands into meanings."""
