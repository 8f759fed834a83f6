"""Gives the editors' pages a way to ask the player something, without knowing their scene."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from game.desktop.core.app import App
from game.desktop.core.scene import Scene
from game.desktop.dialogs.pick_list_scene import Option

Options = Sequence[Option] | Mapping[str, Sequence[Option]]  # a long list comes in topics

OpenScene = Callable[[Callable[[App], Scene]], object]  # it is given a way to make the scene


class OpenPickList(Protocol):
    """Opens a list to pick from, which has a Remove button if it is given `remove`."""

    def __call__(
        self, title: str, options: Options, remove: Callable[[], object] | None = None
    ) -> None: ...


class OpenTextEntry(Protocol):
    """Opens the keyboard on `text`, and calls `done` with what was typed."""

    def __call__(
        self, title: str, text: str, longest: int, done: Callable[[str], object]
    ) -> None: ...


class OpenNumber(Protocol):
    """Opens the dial on `value`, and calls `done` with the one of `numbers` that was chosen."""

    def __call__(
        self, title: str, value: int, numbers: range, done: Callable[[int], object]
    ) -> None: ...


class DialogOpeners(NamedTuple):
    """Holds a callback for each dialog that a page may open."""

    pick_list: OpenPickList
    text_entry: OpenTextEntry
    number: OpenNumber
