"""Lays out the pages that a game is printed on, and turns them into a PDF or a preview."""
