"""The table on screen. It draws any game from its views, and knows none of them by name."""
