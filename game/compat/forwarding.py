"""Makes the methods, attributes and wrappers that pass an old name on to a new one."""

import inspect
from collections.abc import Callable, Mapping
from functools import wraps
from operator import attrgetter
from typing import Any


def add_members(kind: type, renamed: Mapping[str, str]) -> None:
    """Give a class its old methods and attributes back. `renamed` leads from old to new."""
    for old, new in renamed.items():
        member = getattr(kind, new, None)
        setattr(
            kind, old, _method(member, new) if inspect.isfunction(member) else attribute_at(new)
        )


def copy_members(kind: type, adapter: type) -> None:
    """Give a class the public members of an adapter."""
    for name, member in vars(adapter).items():
        if not name.startswith("_"):
            setattr(kind, name, member)


def with_old_arguments(thing: Any, renamed: Mapping[str, str]) -> Any:
    """Make a function or a class that takes its arguments by their old names."""
    if inspect.isclass(thing):
        init = with_old_arguments(thing.__init__, renamed)
        return type(thing.__name__, (thing,), {"__init__": init, "__module__": thing.__module__})

    @wraps(thing)
    def call(*arguments: Any, **named: Any) -> Any:
        return thing(*arguments, **{renamed.get(name, name): it for name, it in named.items()})

    signature, old_names = inspect.signature(thing), {new: old for old, new in renamed.items()}
    parameters = [
        parameter.replace(name=old_names.get(name, name))
        for name, parameter in signature.parameters.items()
    ]
    vars(call)["__signature__"] = signature.replace(parameters=parameters)
    return call


def _method(member: Callable[..., Any], name: str) -> Callable[..., Any]:
    @wraps(member)
    def call(self: object, *arguments: Any, **named: Any) -> Any:
        return getattr(self, name)(*arguments, **named)  # a subclass may have its own

    return call


def method_of(part: str, member: Callable[..., Any]) -> Callable[..., Any]:
    """Make a method that calls `member` on the object's attribute `part`."""

    @wraps(member)
    def call(self: object, *arguments: Any, **named: Any) -> Any:
        return member(getattr(self, part), *arguments, **named)

    return call


def attribute_at(path: str) -> property:
    """Make an attribute that reads and writes another, such as `session.lobby`."""
    owner, _, name = path.rpartition(".")

    def write(self: object, value: object) -> None:
        setattr(attrgetter(owner)(self) if owner else self, name, value)

    return property(attrgetter(path), write)
