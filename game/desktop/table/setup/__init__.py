"""The screens on which a table game is picked and its players are seated."""
