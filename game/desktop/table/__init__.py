"""The scenes of a table game: setting up, playing, passing the device and the end."""
