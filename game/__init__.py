"""Everything that runs the rules for somebody: the window, the commands and the bots."""

import game.compat  # noqa: F401 - it makes released names importable

VERSION = "0.1.0"
SOUND_PROCESS_OPTION = "--sound-process"  # how the game starts its own sound process
