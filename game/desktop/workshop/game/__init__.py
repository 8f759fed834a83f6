"""Build-a-Game edits a table game. Each of its pages has a file of the same name."""
