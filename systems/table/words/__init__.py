"""Holds the language's words. In each one, "you" is the player whom the rule is being read for."""
