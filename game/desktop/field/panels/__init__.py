"""The panels that stand beside the field."""
