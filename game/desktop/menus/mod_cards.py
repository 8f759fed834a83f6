"""How the Mods screen shows a mod: as a row with a switch, and as a page about it."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.desktop.learn.mod_help import ModHelp, things_with_help
from game.desktop.menus.mod_failure import fault_words
from game.desktop.render import pictures
from game.desktop.render.boxes import Box
from game.desktop.render.colours import ALARM, CREAM, EDGE, FADED, GLOW, GOLD, NIGHT, WELL, Colour
from game.desktop.ui.containers import Column, Row
from game.desktop.ui.panels import Panel
from game.desktop.ui.pictures import Icon, SquarePicture
from game.desktop.ui.spacing import Expand, Margin, Sized
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import (
    BODY,
    BUTTON_RADIUS,
    EXPLANATION,
    HEADING,
    LEAD,
    NOTE,
    Gap,
    Height,
    PictureSize,
)
from game.desktop.ui.widget import Ui, Widget, Wrapper
from game.mods.translations import added_languages, mod_about, mod_title, trust_warning
from game.storage.mod_library import ModListing
from resources.grammar import run_on, with_commas
from resources.words import say

_SWITCH_WIDTH, _SWITCH_HEIGHT, _KNOB = 72, 36, 28


@dataclass(frozen=True, slots=True)
class ShownMod:
    """All that the screen shows of one mod."""

    listing: ModListing
    icon: str | None  # as SVG
    on: bool
    running: bool

    @property
    def title(self) -> str:
        return mod_title(self.listing.mod) if self.listing.mod else self.listing.name


def mod_row(shown: ShownMod) -> Widget:
    words = Column(Text(shown.title, LEAD, cut=True), _state(shown), gap=Gap.NONE, align=0.5)
    row = Row(ModIcon(shown.icon, PictureSize.BADGE), Expand(words))
    return Margin(row, across=Gap.SMALL)


def _state(shown: ShownMod) -> Widget:
    if shown.listing.passed_over:
        return Text(say("mod_sharing.passed_over"), NOTE.in_colour(GOLD))
    if shown.listing.fault:
        return Text(say("mods.state.broken"), NOTE.in_colour(ALARM))
    if not shown.on:
        return Text(say("mods.state.off"), NOTE)
    if not shown.running:
        return Text(say("mods.state.waiting"), NOTE)
    return Text(say("mods.state.on"), NOTE.in_colour(GLOW))


def mod_page(shown: ShownMod) -> Widget:
    mod = shown.listing.mod
    facts = Paragraph(" · ".join(_facts(shown.listing)), NOTE, middle=True)
    heading = Column(Text(shown.title, HEADING, cut=True), Expand(facts), gap=Gap.NONE)
    about = Paragraph(mod_about(mod) if mod else "", BODY, middle=True)
    return Column(
        Row(ModIcon(shown.icon, PictureSize.LARGE), Expand(heading), gap=Gap.LARGE),
        Sized(about, height=Height.TALL_ROW),
        _details(shown),
    )


def _facts(listing: ModListing) -> list[str]:
    source, mod = say(f"mods.source.{listing.source}"), listing.mod
    if mod is None:
        return [source]
    facts = [say("title.version", version=mod.version), source]
    if listing.path.name not in (mod.name, f"{mod.name}.py"):  # it tells two copies apart
        facts.append(listing.path.name)
    if mod.needs:
        facts.append(say("mods.needs", names=with_commas(need.name for need in mod.needs)))
    return facts


def _details(shown: ShownMod) -> Widget:
    """Show what is wrong with a mod, or what it adds, or else that it has not been run."""
    mod, fault = shown.listing.mod, shown.listing.fault
    if fault:
        words = Paragraph(fault_words(fault), BODY, middle=True)
        return Expand(_notice(Icon("warning", PictureSize.SMALL, ALARM), words, ALARM))
    if mod and shown.running:
        things = things_with_help(mod.name)
        if added_languages(mod) and not things:
            words = Paragraph(say("mods.adds_language"), EXPLANATION, middle=True)
            return _notice(Icon("globe", PictureSize.SMALL, GLOW), words, WELL)
        return Expand(_added_things(things))
    if shown.listing.is_only_data:
        words = Paragraph(say("mod_data.safe"), EXPLANATION, middle=True)
        return _notice(Icon("check", PictureSize.SMALL, GLOW), words, WELL)
    words = Paragraph(run_on(say("mods.not_run"), trust_warning()), EXPLANATION, middle=True)
    return _notice(Icon("lock", PictureSize.SMALL, GOLD), words, WELL)


def _notice(icon: Widget, words: Widget, edge: Colour) -> Widget:
    row = Row(icon, Expand(words), gap=Gap.LARGE)
    return Panel(Margin(row, across=Gap.SMALL), WELL, edge)


class ChosenMod(Wrapper):
    """Outlines the row of the mod whose page is on show."""

    def draw(self, ui: Ui, box: Box) -> None:
        self.child.draw(ui, box)
        ui.canvas.panel(box, None, GOLD, radius=BUTTON_RADIUS)


class ModIcon(SquarePicture):
    """Shows a mod's own icon, or a puzzle piece if it has none."""

    def __init__(self, svg: str | None, size: float) -> None:
        super().__init__(size)
        self._svg = svg

    def draw(self, ui: Ui, box: Box) -> None:
        if self._svg:
            ui.canvas.put((pictures.svg, (self._svg, self.size)), box.cx, box.cy)
        else:
            ui.canvas.icon("plug", box.cx, box.cy, self.size * 0.66, FADED)


class Switch(Widget):
    """Shows whether something is on. The button that it lies on takes the press."""

    rigid = True

    def __init__(self, on: bool) -> None:
        self._on = on

    def width(self, ui: Ui) -> float:
        return _SWITCH_WIDTH

    def height(self, ui: Ui, width: float) -> float:
        return _SWITCH_HEIGHT

    def draw(self, ui: Ui, box: Box) -> None:
        track = Box.around(box.cx, box.cy, _SWITCH_WIDTH, _SWITCH_HEIGHT)
        ui.canvas.panel(track, GOLD if self._on else WELL, EDGE, radius=track.h / 2)
        knob_x = track.right - track.h / 2 if self._on else track.x + track.h / 2
        knob = Box.around(knob_x, track.cy, _KNOB, _KNOB)
        ui.canvas.panel(knob, CREAM if self._on else FADED, NIGHT, radius=_KNOB / 2)


def _added_things(things: Sequence[str]) -> Widget:
    """Explain the first few things that a mod adds. The rulebook has room for them all."""
    return ModHelp(things, rows=2 if len(things) < 3 else 3)
