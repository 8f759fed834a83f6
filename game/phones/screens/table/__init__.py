"""Describes a table game for the phone of one of its players."""
