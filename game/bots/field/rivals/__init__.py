"""The rivals of a solo game: how each one plays, and how strong it was measured to be."""
