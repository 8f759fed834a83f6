"""Smooths over how each system, and pyglet on it, differs from what the game expects."""
