"""Makes the rows of Build-a-Game that each turn one setting of the game through its values."""

from collections.abc import Iterable, Sequence
from typing import Any

from game.desktop.ui.stepper import Stepper
from game.desktop.ui.widget import Widget
from game.desktop.workshop.game.draft import GameDraft
from resources.words import capital, say

Values = dict[str, Any]  # keys of one section of a game's TOML, and what to set them to


def value_label(key: str, value: object) -> str:
    if isinstance(value, bool):
        return say(f"settings.value.{str(value).lower()}")
    if isinstance(value, str):
        return capital(value)
    return say(f"editor.row.{key}.value", n=value) if value else say("editor.none")


def value_stepper(
    draft: GameDraft, section: str, key: str, value: Any, offered: Iterable[Any]
) -> Widget:
    """Make a stepper for one key of the TOML. A `section` of "" is the top level."""
    values = list(offered)
    if value not in values:  # the file was edited by hand
        values = sorted([*values, value])
    choices = [{key: each} for each in values]
    shown = value_label(key, value)
    return choice_stepper(draft, section, key, shown, choices, values.index(value))


def choice_stepper(
    draft: GameDraft, section: str, key: str, shown: str, choices: Sequence[Values], chosen: int
) -> Widget:
    """Make a stepper whose choices may each set several keys."""

    def turn(step: int) -> None:
        """Skip any choice that the game's rules could not work with."""
        for distance in range(1, len(choices)):
            if draft.set(section, **choices[(chosen + distance * step) % len(choices)]):
                return

    return Stepper(f"set {key}", say(f"editor.row.{key}.name"), shown, turn)
