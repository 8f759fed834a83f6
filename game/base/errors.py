"""Defines the errors whose messages are fit to show to a player."""


class BadInputError(ValueError):
    """A file, a request or an argument cannot be used. The message names the cause."""


class UnreadableError(BadInputError):
    """The system would not read a file, which may well be sound."""

    def __init__(self, cause: str | None) -> None:
        super().__init__(cause)
        self.cause = cause

    def __str__(self) -> str:
        return f"it cannot be read: {self.cause}"


class NoWindowError(RuntimeError):
    """This machine cannot draw. The message says why."""
