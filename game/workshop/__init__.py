"""Edits, tests and prints the Shroomiez and the games that players make. It opens no window."""
