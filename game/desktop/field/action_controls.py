"""Names the buttons that stand for an action, so that the focused one can be previewed."""

from components.actions import Action
from game.rounds.move_picker import MovePicker


def option_name(number: int) -> str:
    """Name a button of the menu over a tile."""
    return f"option {number}"


def special_name(number: int) -> str:
    """Name the button of an action that has no tile."""
    return f"special {number}"


def focused_action(picker: MovePicker, focus: str) -> Action | None:
    """Find the action whose button has the focus, if one has."""
    named = {option_name(number): action for number, action in enumerate(picker.menu)}
    named |= {special_name(number): action for number, action in enumerate(picker.specials)}
    return named.get(focus)
