"""Describes a round of the field game for the phone of one of its players."""
