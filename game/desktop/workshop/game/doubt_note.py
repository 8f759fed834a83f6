"""Says, beside a sentence, what is doubled in it or can never hold."""

from functools import lru_cache

from components.table.games import Game
from game.desktop.render.colours import ALARM
from game.desktop.ui.containers import Row
from game.desktop.ui.pictures import Icon
from game.desktop.ui.spacing import Expand
from game.desktop.ui.text import Paragraph
from game.desktop.ui.theme import WARNING, Gap
from game.desktop.ui.widget import Widget
from game.workshop.doubts import Doubt, doubts
from resources.catalogue import Catalogue
from resources.words import catalogue


@lru_cache(maxsize=2)
def _doubts(game: Game, _spoken: Catalogue) -> list[Doubt]:
    """They are asked for on every frame. The catalogue is only a key for the cache."""
    return doubts(game)


def doubts_about(game: Game, rule: int | None) -> list[Doubt]:
    """List the doubts about one rule, or about the goal if `rule` is None."""
    return [doubt for doubt in _doubts(game, catalogue()) if doubt.rule == rule]


def doubt_note(doubt: Doubt) -> Widget:
    words = Paragraph(doubt.text, WARNING, middle=True)
    return Row(Icon("warning", colour=ALARM), Expand(words), gap=Gap.SMALL)
