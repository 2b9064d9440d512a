"""Asking the chart and the tables."""
