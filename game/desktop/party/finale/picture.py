"""Makes the picture of an evening: the finale as it ends, with the date in place of its buttons."""

import io
from dataclasses import replace
from datetime import date

from game.desktop.party.finale.ceremony import Ceremony
from game.desktop.party.finale.finale_page import FinalePage
from game.desktop.render.boxes import PAGE
from game.desktop.render.canvas import Canvas
from game.desktop.render.flattening import flattened
from game.desktop.ui.panels import Panel
from game.desktop.ui.spacing import Align, Margin
from game.desktop.ui.text import Text
from game.desktop.ui.theme import LEAD, Gap
from game.desktop.ui.widget import Ui
from game.rounds.standings import Standings
from resources.dates import short_date
from resources.words import say

ZOOM = 1.5  # pixels to a unit of the page


def evening_canvas(standings: Standings, day: date, like: Ui) -> Canvas:
    """List the picture's parts. It is for everyone, so it ignores the display settings."""
    canvas = Canvas()
    words = Text(say("finale.signature", date=short_date(day.isoformat())), LEAD, 0.5)
    signature = Align(Panel(Margin(words, across=Gap.LARGE), padding=Gap.TINY))
    ui = replace(like, canvas=canvas, time=0, lively=False)
    FinalePage(Ceremony(standings), signature, None).draw(ui, PAGE)
    return canvas


def png_of(canvas: Canvas) -> bytes:
    """Paint the picture. That takes a second or two, so it is a job for the background worker."""
    file = io.BytesIO()
    flattened(canvas, ZOOM).save(file, "PNG", compress_level=3)
    return file.getvalue()
