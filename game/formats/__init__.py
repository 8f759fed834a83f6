"""The shape of everything that is stored, and how older versions of it are read."""
