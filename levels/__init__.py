"""Fields and lessons, as data, with their loaders."""
