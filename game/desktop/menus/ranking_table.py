"""The parts of the hall of fame: its table of players, and one player's card of rivals."""

from collections.abc import Iterable, Sequence

from components.lobby import Person
from game.desktop.render.colours import CREAM, FADED, GLOW, GOLD
from game.desktop.ui.containers import Column, Row
from game.desktop.ui.panels import Panel
from game.desktop.ui.pictures import Art, Icon, Portrait
from game.desktop.ui.spacing import Expand, Margin, Sized, Spacer
from game.desktop.ui.text import Text
from game.desktop.ui.theme import BODY, HEADING, LEAD, NOTE, Gap, PictureSize, TextStyle, Width
from game.desktop.ui.widget import Widget
from game.formats.records import Record
from resources.words import say

# The columns have set widths, so that the headings line up whether or not there is a scroll bar.
_NUMBER_WIDTH = 108


def ranking_headings() -> Widget:
    words = (say("fame.wins"), say("fame.rounds"), say("fame.best"))
    return _table_row(Spacer(), Spacer(), words, NOTE)


def shared_places(ranking: Sequence[Record]) -> list[int]:
    """Give each player's place, from 0. Those with the same figures, as allies have, share one."""
    first_with: dict[tuple[int, int, int], int] = {}
    return [first_with.setdefault(_figures(record), row) for row, record in enumerate(ranking)]


def _figures(record: Record) -> tuple[int, int, int]:
    return record.wins, record.rounds, record.best_streak


def ranking_row(place: int, record: Record) -> Widget:
    """Show a player's name and figures. `place` counts from 0, which gets the crown."""
    crown = Art("ui/crown", PictureSize.MEDIUM)
    rank = Text(str(place + 1), LEAD.in_colour(FADED), 0.5) if place else crown
    name = Row(
        Expand(Text(record.name, LEAD.in_colour(CREAM if place else GOLD))),
        Icon("bot", colour=FADED) if record.bot else None,
    )
    return _table_row(rank, name, map(str, _figures(record)), LEAD)


def _table_row(rank: Widget, name: Widget, figures: Iterable[str], style: TextStyle) -> Widget:
    cells = [Sized(Text(figure, style, 0.5), width=_NUMBER_WIDTH) for figure in figures]
    rank, name = Sized(rank, width=PictureSize.MEDIUM), Sized(name, width=Width.SIDEBAR)
    return Margin(Row(rank, name, *cells, gap=Gap.SMALL), left=Gap.SMALL)


def rivals_card(record: Record, rivals: Sequence[tuple[str, int, int]], *, first: bool) -> Widget:
    """Show a player, with the rounds won and lost against each rival. The `first` one cheers."""
    person = Person(record.name, record.badge, bot=record.bot)
    content = Column(
        Margin(Portrait(person, PictureSize.LARGE, "cheer" if first else ""), down=Gap.SMALL),
        Text(record.name, HEADING, 0.5),
        Text(say("fame.rivals" if rivals else "fame.no_rivals"), NOTE, 0.5),
        *(_rival_row(name, won, lost) for name, won, lost in rivals),
        gap=Gap.SMALL,
    )
    return Panel(Margin(content, across=Gap.SMALL))


def _rival_row(name: str, won: int, lost: int) -> Widget:
    style = BODY.in_colour(GLOW if won > lost else CREAM)
    return Row(Expand(Text(name)), Text(say("fame.score", won=won, lost=lost), style, 1))
