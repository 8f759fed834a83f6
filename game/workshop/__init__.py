"""Making Shroomiez and games: their files, their editing, their testing and their printing."""
