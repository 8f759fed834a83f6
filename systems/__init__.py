"""The rules, as systems that run on a world."""
