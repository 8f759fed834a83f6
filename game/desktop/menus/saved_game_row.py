"""How the list of saved games shows one: a small picture, what it is, who plays it and when."""

import time
from collections.abc import Sequence
from contextlib import suppress

from components.lobby import SEATS
from components.table.games import Game
from components.table.pieces import Shroom
from game.base.errors import BadInputError
from game.desktop.field.drawing.ground import floor
from game.desktop.render.boxes import Box
from game.desktop.render.colours import FADED, GOLD
from game.desktop.table.game_pictures import EmblemPicture
from game.desktop.ui.containers import Column, Row
from game.desktop.ui.pictures import Icon, Portrait, SquarePicture
from game.desktop.ui.spacing import Expand, FirstThatFits, Margin, Sized
from game.desktop.ui.text import Text
from game.desktop.ui.theme import BODY, NOTE, SUBHEADING, WARNING, Gap, PictureSize, Width
from game.desktop.ui.widget import Ui, Widget
from game.formats.save_summary import SaveSummary
from game.formats.table.games import game_of
from game.session.table.shipped_words import game_name
from game.storage.saved_games import SavedGame
from resources.dates import date_and_time
from resources.grammar import with_commas
from resources.words import say

_FIELD_SIZES = (9, 11, 13)


def saved_game_row(saved: SavedGame, home_made: Sequence[Shroom]) -> Widget:
    """A table game's cover may be one of the `home_made` Shroomiez."""
    summary = saved.summary
    players = summary.players if summary else ()
    game = _table_game(summary) if summary else None
    date = date_and_time(*time.strftime("%Y-%m-%d %H %M", time.localtime(saved.played)).split())
    title = game_name(game) if game else say(f"saves.kind.{saved.slot}")
    lines = Column(
        Row(Expand(Text(title, SUBHEADING, cut=True)), Text(date, NOTE, 1)),
        Text(with_commas(player.name for player in players), BODY, cut=True),
        _status(saved),
        gap=Gap.TINY,
        align=0.5,
    )
    portraits = (Portrait(it, PictureSize.MEDIUM, still=True) for it in players[:SEATS])
    row = Row(
        Sized(_picture(summary, game, home_made), width=PictureSize.HUGE),
        Expand(lines),
        Sized(Row(*portraits, gap=Gap.NONE, align=1), width=Width.BUTTON),
    )
    return Margin(row, right=Gap.SMALL)


def _table_game(summary: SaveSummary) -> Game | None:
    with suppress(BadInputError):  # it may use the words of a mod that is not running
        return None if summary.game_text is None else game_of(summary.game_text)
    return None


def _status(saved: SavedGame) -> Widget:
    summary = saved.summary
    if saved.newer:
        return Text(say("saves.newer"), NOTE.in_colour(GOLD))
    if summary is None:
        return Text(say("saves.unreadable", file=saved.name), WARNING, cut=True)
    if summary.missing_mods:
        mods = with_commas(summary.missing_mods)
        long, short = (
            say(key, mods=mods) for key in ("saves.needs_mods", "saves.needs_mods_short")
        )
        return FirstThatFits(*(Text(it, NOTE.in_colour(GOLD), cut=True) for it in (long, short)))
    if summary.changed_mods:
        changed = say("updates.row", mods=with_commas(summary.changed_mods))
        return Text(changed, NOTE.in_colour(GOLD), cut=True)
    if summary.over or not (summary.terrain or summary.game_text):
        return Text(say("saves.between_rounds"), NOTE)
    return Text(say("saves.moves", count=summary.moves), NOTE)


def _picture(summary: SaveSummary | None, game: Game | None, home_made: Sequence[Shroom]) -> Widget:
    if game is not None:
        return EmblemPicture(game, home_made, still=True)
    if summary is None:
        return Icon("warning", PictureSize.MEDIUM, FADED)
    size = len(summary.terrain)
    if size in _FIELD_SIZES and all(len(row) == size for row in summary.terrain):
        return _FieldThumbnail(summary.terrain)
    return Icon("cards" if summary.game_text else "people", PictureSize.MEDIUM, GOLD)


class _FieldThumbnail(SquarePicture):
    """Shows a round's bare ground, which holds no secret."""

    def __init__(self, terrain: tuple[str, ...]) -> None:
        super().__init__(PictureSize.HUGE)
        self._terrain = terrain

    def draw(self, ui: Ui, box: Box) -> None:
        span = round(min(box.w, box.h) * 0.94)  # its frame lies outside that
        ui.canvas.put((floor, (self._terrain, span)), box.cx, box.cy)
