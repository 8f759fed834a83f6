"""The pictures that a field's animations will need, so that they can be drawn ahead."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from string import ascii_letters, digits
from textwrap import wrap

from components.events import Died, Stepped
from components.lobby import Person
from components.tiles import tile as tile_at
from components.views import Fate
from game.desktop.field.drawing.dusk_layer import DuskLayer
from game.desktop.field.drawing.field_stage import FieldStage
from game.desktop.field.drawing.markers import draw_news
from game.desktop.field.drawing.mushrooms import SIZE
from game.desktop.field.panels.player_cards import player_cards
from game.desktop.figures.callouts import Callout, draw_callouts
from game.desktop.figures.portraits import gang_mark
from game.desktop.figures.threads import draw_thread, draw_web_size
from game.desktop.figures.web_shapes import draw_web, shape_of
from game.desktop.render import debris, particles
from game.desktop.render.boxes import PAGE
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import ALARM
from game.desktop.ui.theme import Width
from game.rounds.dusk_notes import night_next
from game.rounds.narration import why_it_dies
from game.session.party.reactions import Remark
from resources.figure_layers import figure
from resources.words import capital, say

FACES = ("calm", "blink", "happy", "scared", "fierce", "dead")
_REACHES = ((1, 0), (1, 1), (2, 0), (2, 2))  # from a mushroom to one that it is linked with
_TEXT_SIZES = range(16, 21)  # of the log, the notes, the prompts and the balcony
_LETTERS_A_FRAME = 21


def pictures_to_preload(canvas: Canvas, stage: FieldStage, seats: Sequence[Person]) -> None:
    """Draw each picture once, on a canvas that is never shown."""
    tile, grid = stage.grid.tile, stage.grid
    full = replace(
        stage.view.gangs[0], reserve=tuple((role, 1) for role, _ in stage.view.gangs[0].reserve)
    )
    stocked = replace(stage.view, gangs=(full,) * len(stage.view.gangs))
    for gang, person in enumerate(seats):
        player_cards(canvas, PAGE._replace(w=Width.SIDEBAR), stocked, seats, gang, "", None, 0)
        gang_mark(canvas, person.colour, 0, 0, 22)
        draw_web_size(canvas, tile, (0, 0), person.colour, 2 + gang)
        draw_news(canvas, grid, [Died(0, gang, "", "", 1), Stepped(gang, 0, 1)], stage.colours)
    for ends, strength in product(_REACHES, (0, 2)):
        draw_thread(canvas, tile, ((0, 0), (ends[0] * tile, ends[1] * tile)), 0, strength, 0)
    for colour in stage.colours:
        for reach in _REACHES:
            draw_web(canvas, tile, (0, 0), shape_of(((0, tile_at(*reach)),)), colour)
        for names in (figure(role, face) for face in FACES for role, _ in full.reserve):
            canvas.art(names, 0, 0, tile * SIZE, colour)
        for piece in debris.MUSHROOM:
            canvas.art(piece, 0, 0, tile * debris.SIZE, colour)
    canvas.art("mushroom/snare", 0, 0, tile * SIZE)
    for spray in (it for it in vars(particles).values() if isinstance(it, particles.Spray)):
        canvas.art(spray.art, 0, 0, tile * spray.size)
    webs = [(theirs, ours) for theirs in range(2, 6) for ours in (0, *range(2, theirs))]
    for cause, strengths in (("pores", (0, 0)), *(("snare", pair) for pair in webs)):
        words = capital(why_it_dies(Fate(0, 0, cause, 0, *strengths)))
        draw_callouts(canvas, [Callout(words, 0, 0, ALARM, shown=1)], stage.grid.box)
    canvas.art("ui/bubble-tail", 0, 0)
    _draw_words(canvas)
    # pymunk and numpy each do some work once, for their first piece and their first burst.
    debris.Debris(tile).throw(debris.MUSHROOM, 0, 0, 0)
    particles.Particles(tile).burst(particles.SPORES, 0, 0)


def pictures_for_the_next_ring(canvas: Canvas, stage: FieldStage) -> None:
    """Draw the dusk as it will be once another ring has gone dark. Its pictures are the slowest."""
    if (dusk := stage.view.dusk) is not None and not night_next(stage.view):
        later = replace(stage.view, dusk=replace(dusk, rings=dusk.rings + 1))
        DuskLayer().draw_ground(canvas, stage.grid, later, 0)


def _draw_words(canvas: Canvas) -> None:
    """Draw what any turn may say, and the letters of the rest, which are slow the first time."""
    for remark in Remark:
        for wording in say(f"balcony.says.{remark}").split("|"):
            canvas.text(wording, 0, 0, 18, PAGE.w)
    for size, letters in product(_TEXT_SIZES, wrap(ascii_letters + digits, _LETTERS_A_FRAME)):
        canvas.text(letters, 0, 0, size, PAGE.w)
