"""The canvas that scenes draw on, and the renderer that turns it into sprites."""
