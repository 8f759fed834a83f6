"""Runs the lobby, which knows who is here, who sits and whose time is up."""
