"""The settings dialog, and its table of controls."""
