"""Phones as private hands: a local web server, the room that it serves, and its page."""
