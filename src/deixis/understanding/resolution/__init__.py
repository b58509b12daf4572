"""Resolve: gestures, descriptions, defaults and a pending question."""
