"""Buttons for the actions that name no tile, which only mods have."""

from collections.abc import Callable, Sequence
from functools import partial

from components.actions import Action
from game.desktop.field.action_controls import special_name
from game.desktop.field.drawing.field_stage import FieldStage
from game.desktop.render.colours import GOLD
from game.desktop.ui.buttons import PlateButton
from game.desktop.ui.containers import Column, Row
from game.desktop.ui.pages import Pages
from game.desktop.ui.pictures import Art, Icon
from game.desktop.ui.spacing import Expand, Margin, Sized
from game.desktop.ui.text import Text
from game.desktop.ui.theme import SMALL_BUTTON, Gap, PictureSize
from game.desktop.ui.widget import Widget
from game.rounds.notes import action_name
from resources import art

PER_PAGE = 3


class ModActionButtons:
    """Lists the actions a few at a time. The scene keeps this, as it remembers the open page."""

    def __init__(self, play: Callable[[Action], object]) -> None:
        self._play = play
        self._pages = Pages(PER_PAGE)

    def layout(self, actions: Sequence[Action], stage: FieldStage, focus: str) -> Widget | None:
        """A hint can put the `focus` on any of the actions, and that opens its page."""
        if not actions:
            return None
        names = [special_name(number) for number in range(len(actions))]
        if focus in names:
            self._pages.page = names.index(focus) // PER_PAGE
        shown = self._pages.part(list(zip(names, actions, strict=True)))
        rows = [self._button(name, action, stage) for name, action in shown]
        if len(actions) > PER_PAGE:
            rows.append(self._pages.buttons())
        return Column(*(Sized(row, height=SMALL_BUTTON.height) for row in rows), gap=Gap.SMALL)

    def _button(self, name: str, action: Action, stage: FieldStage) -> Widget:
        picture: Widget = Icon("star", colour=GOLD)
        if art.exists(action.verb):
            picture = Art(action.verb, PictureSize.SMALL, stage.colours[stage.view.to_move or 0])
        label = Text(action_name(stage.view, action), cut=True)
        face = Row(Sized(picture, width=PictureSize.SMALL), Expand(label), gap=Gap.SMALL)
        press = partial(self._play, action)
        return PlateButton(
            name, press, Margin(face, across=Gap.SMALL), padding=Gap.NONE, careful=True
        )
