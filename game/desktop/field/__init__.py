"""The field on screen, for every scene that shows one."""
