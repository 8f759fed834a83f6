"""Build-a-Shroom."""
