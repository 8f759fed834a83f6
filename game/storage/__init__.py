"""The player's folder, and every file that is kept in it."""
