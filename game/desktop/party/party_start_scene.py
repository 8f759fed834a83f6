"""The few choices that come before a party's lobby."""

from dataclasses import replace
from functools import partial

from components.lobby import SEATS, Secrecy
from components.presets import PRESETS, QUICK, preset_of
from game.desktop.core.app import App
from game.desktop.party.choice_card import choice_card, ribbon
from game.desktop.party.choice_pictures import HOUSE, ChoicePicture
from game.desktop.party.lobby_scene import LobbyScene
from game.desktop.party.round_length import round_length
from game.desktop.ui.beside_picture import BesidePicture
from game.desktop.ui.buttons import Button, back_button
from game.desktop.ui.containers import Column, Grid, Overlay, Row
from game.desktop.ui.panels import MenuPage
from game.desktop.ui.spacing import Align, ByHeight, Expand, Margin, Sized, Spacer
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import (
    BIG_BUTTON,
    BODY,
    EXPLANATION,
    HEADING,
    NOTE,
    SUBHEADING,
    Gap,
    Height,
    Width,
)
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene
from resources.words import capital, say

_SECRECY_PICTURE = 0.39  # its part of a card


class PartyStartScene(WidgetScene):
    """Offers the rules and the secrecy, with the last ones chosen. Backing out changes nothing."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        last = app.settings.optional_rules
        self.rules, self.secrecy = preset_of(last) or HOUSE, app.settings.secrecy
        self._offered = PRESETS | ({HOUSE: last} if self.rules == HOUSE else {})
        self.focus = "begin"

    def layout(self) -> Widget:
        rules = Grid(map(self._rules_card, self._offered))
        secrets = Sized(Grid(map(self._secrecy_card, Secrecy)), height=Height.CARD)
        begin = Button("begin", say("start.begin"), self._begin, "play", lit=True, style=BIG_BUTTON)
        footer = Row(
            Expand(Align(back_button(self.back), x=0)), Sized(begin, width=Width.LIST), Spacer()
        )
        content = Column(Expand(rules), secrets, Margin(footer, top=Gap.SMALL))
        return MenuPage(say("title.play"), say("start.about"), content)

    def _rules_card(self, name: str) -> Widget:
        chosen, roomy = name == self.rules, HOUSE not in self._offered
        picture: Widget = ChoicePicture(name, chosen=chosen)
        label = ribbon(say("start.recommended")) if name == QUICK else None
        if label and roomy:  # on the picture, it leaves both cards the same room for their words
            picture, label = Overlay(picture, Align(Sized(label), y=1)), None
        length = Paragraph(self._length(name), BODY, 0 if roomy else 0.5)
        words = Column(
            Text(say(f"start.{name}.title"), HEADING),
            label,
            Expand(Paragraph(say(f"start.{name}.about"), EXPLANATION if roomy else NOTE)),
            length if roomy else None,
            gap=Gap.SMALL,
        )
        beside = Margin(words, top=Gap.SMALL, bottom=Gap.SMALL * roomy)
        top = BesidePicture(picture, beside, 0.5, Gap.BETWEEN_ROWS)
        foot = None if roomy else Margin(length, bottom=Gap.SMALL)
        face = ByHeight(Column(Expand(top), foot, gap=Gap.TINY), Column(top, foot, gap=Gap.TINY))
        return choice_card(name, partial(self._choose_rules, name), face, chosen=chosen)

    def _secrecy_card(self, secrecy: Secrecy) -> Widget:
        chosen = secrecy is self.secrecy
        words = Column(
            Text(say(f"settings.value.{secrecy}"), SUBHEADING),
            Expand(Paragraph(say(f"start.secrets.{secrecy}"), NOTE)),
            gap=Gap.TINY,
        )
        picture = ChoicePicture(secrecy, chosen=chosen)
        face = BesidePicture(picture, Margin(words, top=Gap.TINY), _SECRECY_PICTURE)
        return choice_card(secrecy, partial(self._choose_secrecy, secrecy), face, chosen=chosen)

    def _length(self, name: str) -> str:
        house = replace(self.app.settings.house, optional_rules=self._offered[name])
        two, four = (capital(round_length(house, gangs)) for gangs in (2, SEATS))
        return say("start.length.both", two=two, four=four)

    def _choose_rules(self, name: str) -> None:
        self.rules = name

    def _choose_secrecy(self, secrecy: Secrecy) -> None:
        self.secrecy = secrecy

    def _begin(self) -> None:
        app, rules = self.app, self._offered[self.rules]
        if (rules, self.secrecy) != (app.settings.optional_rules, app.settings.secrecy):
            app.change(optional_rules=rules, secrecy=self.secrecy)
        app.games.new_party()
        app.stack.pop()
        app.stack.push(LobbyScene(app))
