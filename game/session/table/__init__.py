"""Some people at the table, playing one card or dice game after another."""
