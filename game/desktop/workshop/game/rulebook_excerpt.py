"""Shows, beside a page of Build-a-Game, what the game's rulebook now says about that page."""

from collections.abc import Iterable

from game.desktop.render.colours import GLOW, WELL
from game.desktop.ui.containers import Column, Row
from game.desktop.ui.panels import Panel
from game.desktop.ui.pictures import Art
from game.desktop.ui.spacing import Align, ByTextSize, Expand, Margin, Sized
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import SMALL_TEXT, SUBHEADING, Gap, Height, PictureSize
from game.desktop.ui.widget import Widget
from resources.words import say


def rulebook_excerpt(paragraphs: Iterable[str], tip: str) -> Widget:
    # The lantern is about half as wide as the square that it is drawn in.
    lantern = Sized(Art("ui/lantern", PictureSize.LARGE), width=PictureSize.MEDIUM)
    advice = Paragraph(tip, SMALL_TEXT.in_colour(GLOW), middle=True)
    content = Column(
        Text(say("editor.so_far"), SUBHEADING),
        Expand(Align(Paragraph("\n\n".join(paragraphs), middle=True), x=None, y=0)),
        ByTextSize(
            Sized(Row(lantern, Expand(advice), gap=Gap.SMALL), height=Height.TALL_ROW), advice
        ),
        gap=Gap.SMALL,
    )
    return Panel(Margin(content, across=Gap.TINY), WELL, WELL)
