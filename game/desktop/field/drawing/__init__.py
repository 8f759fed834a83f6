"""The things that are drawn on the field."""
