"""The window, and everything drawn or heard in it."""

import os

# Importing arcade would open a sound device. The game's sound has a process of its own.
os.environ["PYGLET_AUDIO"] = "silent"
