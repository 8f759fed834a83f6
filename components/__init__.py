"""Frozen data with no behaviour: what things are, what players do and what happened."""
