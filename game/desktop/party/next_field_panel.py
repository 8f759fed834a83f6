"""The lobby's panel about the next round: a small picture of its field, and its rules."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import asdict

from components.lobby import SEATS, HouseRules, Person, Secrecy
from components.presets import preset_of
from components.views import View
from game.desktop.field.drawing.field_stage import FieldStage
from game.desktop.render.boxes import Box
from game.desktop.render.colours import GOLD
from game.desktop.settings.settings_scene import value_name
from game.desktop.ui.containers import Column
from game.desktop.ui.panels import Panel
from game.desktop.ui.spacing import Spacer
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import BODY, NOTE, SUBHEADING, Gap
from game.desktop.ui.widget import Ui, Widget
from resources.words import say

_MOST_RULE_LINES = 2


class NextFieldPanel:
    """Keeps the picture of the field from frame to frame, since setting one up is slow."""

    def __init__(self) -> None:
        self._stage: FieldStage | None = None
        self._staged: tuple[Box, View, list[int]] | None = None

    def layout(
        self,
        view: View,
        seated: Sequence[Person],
        secrecy: Secrecy,
        house: HouseRules,
        on_phones: Collection[str],
    ) -> Widget:
        """Build this frame's panel. The gangs of open seats get the colours that are left."""
        taken = [person.colour for person in seated]
        colours = taken + [colour for colour in range(SEATS) if colour not in taken]
        field = _SmallField(lambda box: self._stage_for(box, view, colours))
        heading = BODY.in_colour(GOLD)
        how, about = _secrecy_words(secrecy, seated, on_phones)
        content = Column(
            Text(say(f"lobby.preset.{preset_of(view.optional_rules) or 'mix'}"), SUBHEADING),
            Text(say("lobby.field", size=view.size), NOTE),
            Spacer(Gap.TINY),
            field,
            Spacer(Gap.TINY),
            Text(how, heading),
            Paragraph(about, NOTE),
            Text(say("settings.tab.rules"), heading),
            Paragraph("\n".join(_rule_lines(house)), NOTE),
            gap=Gap.TINY,
        )
        return Panel(content)

    def _stage_for(self, box: Box, view: View, colours: list[int]) -> FieldStage:
        if self._stage is None or self._staged != (box, view, colours):
            self._stage, self._staged = FieldStage(box, view, colours), (box, view, colours)
            self._stage.settle(view, ())
        return self._stage


class _SmallField(Widget):
    """Draws a field in a square in the middle of its box."""

    gives_way = True

    def __init__(self, stage_for: Callable[[Box], FieldStage]) -> None:
        self._stage_for = stage_for

    def height(self, ui: Ui, width: float) -> float:
        return width

    def draw(self, ui: Ui, box: Box) -> None:
        side = min(box.w, box.h)
        self._stage_for(Box.around(box.cx, box.cy, side, side).rounded()).draw(ui.canvas, ui.time)


def _secrecy_words(
    secrecy: Secrecy, seated: Sequence[Person], on_phones: Collection[str]
) -> tuple[str, str]:
    """Say how secrets are kept. Nobody passes the device if every player has a phone."""
    people = [person.name for person in seated if not person.bot]
    if secrecy is not Secrecy.OPEN and people and all(name in on_phones for name in people):
        return say("phone_host.secrecy.title"), say("phone_host.secrecy.about")
    return value_name("secrecy", secrecy), say(f"settings.secrecy_about.{secrecy}")


def _rule_lines(house: HouseRules) -> list[str]:
    """List the turn clock and each rule that is not the usual one, or count them if too many.

    The panel's title already names the optional rules.
    """
    usual = asdict(HouseRules())
    lines = [
        say("lobby.rule", rule=say(f"settings.{rule}.name"), value=value_name(rule, value))
        for rule, value in asdict(house).items()
        if rule == "turn_seconds" or (value != usual[rule] and rule != "optional_rules")
    ]
    if len(lines) > _MOST_RULE_LINES:
        return [lines[0], say("lobby.more_rules", count=len(lines) - 1)]
    return lines
