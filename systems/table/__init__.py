"""Runs table games, with the rule language's words, its reader and its interpreter."""
