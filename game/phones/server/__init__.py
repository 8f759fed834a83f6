"""The web server. It runs in a process of its own, and is all that uses the network."""
