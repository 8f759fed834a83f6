"""Small scenes that ask for one thing: an answer, a pick from a list, or some words."""
