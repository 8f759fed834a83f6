"""The title screen, the hall of fame and the list of mods."""
