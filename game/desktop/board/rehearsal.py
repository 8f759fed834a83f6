"""The pictures that a field's animations will need, so that they can be drawn ahead."""

from components.views import Fate
from game.desktop import debris, particles
from game.desktop.board.callouts import Callout, draw_callouts
from game.desktop.board.stage import Stage
from game.desktop.canvas import Canvas
from game.desktop.theme import ALARM
from game.desktop.widgets.portraits import figure
from game.match.narration import why_it_dies
from game.match.table.narration import capital

FACES = ("calm", "blink", "happy", "scared", "fierce", "dead")


def rehearse(canvas: Canvas, stage: Stage) -> None:
    tile = stage.grid.tile
    for colour, gang in zip(stage.colours, stage.view.gangs, strict=False):
        for names in (figure(role, face) for face in FACES for role, _ in gang.reserve):
            canvas.art(names, 0, 0, tile, colour)
        for piece in debris.MUSHROOM:
            canvas.art(piece, 0, 0, tile * debris.SIZE, colour)
    canvas.art("mushroom/snare", 0, 0, tile)
    for spray in (it for it in vars(particles).values() if isinstance(it, particles.Spray)):
        canvas.art(spray.art, 0, 0, tile * spray.size)
    webs = [(theirs, ours) for theirs in range(2, 6) for ours in (0, *range(2, theirs))]
    for cause, strengths in (("pores", (0, 0)), *(("snare", pair) for pair in webs)):
        words = capital(why_it_dies(Fate(0, 0, cause, 0, *strengths)))
        draw_callouts(canvas, [Callout(words, 0, 0, ALARM, shown=1)], stage.grid.box)
