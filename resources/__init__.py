"""Art, sound, fonts, interface text and the input map, with their loaders."""
