"""Propose, by the chart: the meanings that the grammar derives."""
