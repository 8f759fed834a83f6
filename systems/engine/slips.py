"""Catches a mod's common slips, and says what to write instead."""

from collections.abc import Callable
from dataclasses import is_dataclass
from typing import Any


class SlipError(TypeError):
    """The mistake is where `culprit`, a class or a function, is defined, and not where it shows."""

    def __init__(self, message: str, culprit: object = None) -> None:
        super().__init__(message)
        self.culprit = culprit


def check_component(component: object) -> None:
    """Refuse anything that cannot be kept on a tile."""
    if isinstance(component, type):
        raise SlipError(f"Give a component, not its class: write {component.__name__}().")
    check_component_kind(type(component))


def check_component_kind(kind: type) -> None:
    if kind is type:
        raise SlipError("Give a component, not its class: add brackets, as in api.Frozen().")
    if kind.__module__ == "builtins":
        raise SlipError(f"A {kind.__name__} is not a component. Give one, such as api.Blocked().")
    if not is_dataclass(kind):
        raise SlipError(f"{kind.__name__} needs @api.component on the line above it.", kind)


def answering(function: Callable[..., Any], what: str) -> Callable[..., Any]:
    """Wrap a mod's function, so that a forgotten `return` is put down to it."""

    def checked(*arguments: Any) -> Any:
        if (answer := function(*arguments)) is None:
            raise SlipError(f"It returned nothing. It must return {what}.", function)
        return answer

    return checked
