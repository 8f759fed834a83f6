"""How each event of a table game is animated."""
