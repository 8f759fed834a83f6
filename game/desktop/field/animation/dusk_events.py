"""How the dusk plays: when it is called, when a ring goes dark, and when night falls."""

from components import events as told
from game.desktop.core.tweens import Change, Sequence, Together
from game.desktop.field.animation.cue import Cue, Script
from game.desktop.figures.callouts import Callout
from game.desktop.render import particles as fx
from game.desktop.render.colours import GOLD, VIOLET
from game.rounds.dusk_notes import night_next
from resources.words import say

SECONDS = 1.4
_TILES_TO_A_SPARKLE = 3


def _headline(cue: Cue, words: str) -> Sequence:
    box = cue.stage.grid.box
    return Sequence(cue.call_out(Callout(words, box.cx, box.cy - box.h / 6, VIOLET, 30), SECONDS))


def called(cue: Cue, event: told.DuskCalled) -> Script:
    yield _headline(cue, say("log.dusk_called"))


def fell(cue: Cue, event: told.DuskFell) -> Script:
    for at in event.tiles[::_TILES_TO_A_SPARKLE]:
        cue.burst(fx.SPARKS, at, VIOLET)
    darkening = Change(cue.stage.dusk, SECONDS * 0.8, falling=1)
    yield Together(darkening, _headline(cue, say("log.dusk_fell")))


def night_fell(cue: Cue, event: told.NightFell) -> Script:
    box = cue.stage.grid.box
    cue.burst_at(fx.RAYS, box.cx, box.cy, GOLD)
    if night_next(cue.after):  # and not early, straight after another ring
        yield Change(cue.stage.dusk, SECONDS * 0.8, falling=1)
