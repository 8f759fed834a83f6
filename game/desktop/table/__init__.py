"""The scenes of a table game: playing, passing the device and the end. `setup` comes first."""
