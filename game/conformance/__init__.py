"""Checks what every game must do, with mods or without, for `sporefield check`."""
