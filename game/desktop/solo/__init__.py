"""Playing alone: the puzzles, and a quick game against a bot."""
