"""A party: round after round of the field game, where the winner stays on."""
