"""Defines the errors whose messages are fit to show to a player."""


class BadInputError(ValueError):
    """A file, a request or an argument cannot be used. The message names the cause."""


class NoWindowError(RuntimeError):
    """This machine cannot draw. The message says why."""
