"""The lessons and the illustrated rulebook."""
