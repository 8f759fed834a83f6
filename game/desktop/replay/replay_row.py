"""How the list of replays shows one file: who played, who won and when."""

import re
from collections.abc import Sequence
from pathlib import Path

from components.lobby import Person
from game.desktop.figures.portraits import portrait
from game.desktop.render.boxes import Box
from game.desktop.render.colours import ALARM, GOLD
from game.desktop.render.text_fitting import clipped
from game.desktop.ui.containers import Column, Row
from game.desktop.ui.spacing import Expand, Margin
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import BODY, LEAD, NOTE, SUBHEADING, Gap, PictureSize, Width
from game.desktop.ui.widget import Ui, Widget
from game.formats.replays import Replay
from game.formats.table.replays import TableReplay
from game.rounds.moves import turns_among
from game.session.table.shipped_words import game_name
from resources.dates import date_and_time
from resources.grammar import listed, with_commas
from resources.words import say

_DATE_AND_TIME = re.compile(r"(\d{4}-\d\d-\d\d)-(\d\d)(\d\d)")  # at the start of a file's name
_MOST_NAMES = 4
_PORTRAITS_WIDTH, _WIDEST_STEP = 188, 46


def replay_row(path: Path, replay: Replay) -> Widget:
    winners = replay.result.winners if replay.result else ()
    names = with_commas(player.name for player in replay.players[:_MOST_NAMES])
    if len(replay.players) > _MOST_NAMES:
        names += "…"
    outcome = say("replay.drawn" if replay.result else "replay.unfinished")
    if winners:
        named = listed(replay.players[seat].name for seat in winners)
        outcome = (
            say("teams.replay_won", names=named) if winners[1:] else say("replay.won", name=named)
        )
    if isinstance(replay, TableReplay):
        game = clipped(game_name(replay.game), Width.SIDEBAR)
        outcome = say("table.replay.of", game=game, outcome=outcome)
        length = say("table.replay.facts", count=len(replay.moves))
    else:
        length = say("replay.facts", count=turns_among(replay.moves))
    lines = Column(
        Row(Expand(Text(outcome, SUBHEADING)), _date(path)),
        Row(Expand(Text(names, NOTE)), Text(length, NOTE, 1)),
        gap=Gap.NONE,
        align=0.5,
    )
    row = Row(_OverlappingPortraits(replay.players, winners), Expand(lines))
    return Margin(row, across=Gap.SMALL)


def needs_mods_row(path: Path, reason: str) -> Widget:
    return _unopened_row(path, Paragraph(reason, BODY.in_colour(GOLD), middle=True))


def damaged_row(path: Path) -> Widget:
    return _unopened_row(path, Text(say("replay.damaged"), LEAD.in_colour(ALARM)))


def _unopened_row(path: Path, words: Widget) -> Widget:
    return Margin(Row(Expand(words), _date(path)), left=Gap.MEDIUM, right=Gap.SMALL)


def _date(path: Path) -> Widget | None:
    if found := _DATE_AND_TIME.match(path.name):
        return Text(date_and_time(*found.groups()), NOTE, 1)
    return None


class _OverlappingPortraits(Widget):
    """Shows the players side by side, closer together the more there are. Winners cheer."""

    rigid = True

    def __init__(self, players: Sequence[Person], winners: Sequence[int]) -> None:
        self._players, self._winners = players, winners

    def width(self, ui: Ui) -> float:
        return _PORTRAITS_WIDTH

    def draw(self, ui: Ui, box: Box) -> None:
        size = PictureSize.MEDIUM
        step = min(_WIDEST_STEP, (box.w - size) / (len(self._players) - 1))
        for seat, player in enumerate(self._players):
            x, mood = box.x + size / 2 + step * seat, "cheer" if seat in self._winners else ""
            portrait(ui.canvas, player, x, box.cy + 6, size, 0, mood)
