"""Says the rule language in the player's language. A game's file is always in English."""
