"""The pages of the workshop's two editors."""
