"""A running table game: what joins its rules to a screen or a program."""
