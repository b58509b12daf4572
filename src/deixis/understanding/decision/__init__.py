"""Decide: act, confirm, ask for what is missing, or refuse."""
