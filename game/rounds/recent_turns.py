"""Tells a round's latest turns, and picks out what is news to a gang."""

from collections.abc import Iterable, Sequence

from components import events as told
from components.field import Options
from components.mods import Mods
from components.tiles import Tile
from components.views import Story
from game.rounds.narration import Line, narrate

_NEWS_ICONS = {told.Died: "skull", told.Vanished: "question"}


def log_lines(
    stories: Iterable[Story], names: Sequence[str], mods: Mods, options: Options | None = None
) -> list[Line]:
    """Tell some turns, oldest first. Those since the next mover's last turn are fresh."""
    told = list(stories)
    mover = told[-1].after.to_move if told else None
    own = [n for n, story in enumerate(told) if mover is not None and story.gang == mover]
    return [
        line._replace(fresh=number > max(own, default=-1))
        for number, story in enumerate(told)
        for line in narrate(story, names, mods, story.action, options)
    ]


def news_for(gang: int | None, stories: Sequence[Story]) -> list[told.Event]:
    """List the events since a gang last took a turn."""
    events: list[told.Event] = []
    for story in stories:
        events = [] if story.gang == gang else events + story.events
    return events


def news_marks(
    news: Iterable[told.Event],
) -> tuple[list[told.MoveEvent], dict[Tile, tuple[int, str]]]:
    """Sort news into moves, and tiles that changed. Each tile has a gang and perhaps an icon."""
    flagged: dict[Tile, tuple[int, str]] = {}
    trails = []
    for event in news:
        if isinstance(event, told.MoveEvent):
            trails.append(event)
        elif isinstance(event, told.TileEvent):
            earlier = flagged.get(event.at, (0, ""))[1]
            flagged[event.at] = (event.gang, _NEWS_ICONS.get(type(event), earlier))
    return trails, flagged
