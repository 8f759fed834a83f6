"""The window, and everything drawn or heard in it."""
