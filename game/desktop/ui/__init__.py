"""The containers, controls and theme that every scene is built from."""
