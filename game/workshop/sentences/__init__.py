"""Edits a game's goal and its rules as sentences, a word at a time, with no screen."""
