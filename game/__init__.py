"""Everything that runs the rules for somebody: the window, the commands and the bots."""

VERSION = "0.1.0"
