"""How the everyday events play: sprouting, hopping, digging, hiding and dropping things."""

from components import events as told
from components.field import GRASS, MOSS
from components.tiles import Tile
from game.desktop.core.tweens import (
    Change,
    Sequence,
    Together,
    ease_in,
    ease_out,
    overshoot,
    shake,
    there_and_back,
)
from game.desktop.field.animation.cue import Cue, Script
from game.desktop.field.drawing.mushrooms import MushroomSprite
from game.desktop.render import particles as fx
from game.desktop.render.colours import GOLD
from resources.words import say

DUSTY = (214, 180, 140)
MOSSY = (140, 200, 110)


def _kick_up(cue: Cue, at: Tile) -> None:
    ground = cue.after.ground(at)
    if ground == GRASS:
        cue.burst(fx.LEAVES, at)
    else:
        cue.burst(fx.DUST, at, MOSSY if ground == MOSS else DUSTY, below=0.35)


def _sprout(sprite: MushroomSprite, seconds: float) -> Script:
    sprite.scale, sprite.stretch = 0, 1.5
    yield Change(sprite, seconds, overshoot, scale=1, stretch=1)


def deployed(cue: Cue, event: told.Deployed) -> Script:
    sprite = cue.stage.add_mushroom(event.at, event.gang, cue.after.role_at(event.at))
    sprite.face = "happy"
    cue.burst(fx.SPORES, event.at, cue.light(event.gang))
    cue.burst(fx.RING, event.at, cue.light(event.gang), below=0.2)
    yield from _sprout(sprite, 0.36)


def _hop(cue: Cue, sprite: MushroomSprite, target: Tile) -> Script:
    (x, y), role = cue.stage.grid.centre(target), cue.after.role_at(target)
    creeping = sprite.role is None and role is None
    yield Change(sprite, 0.05, stretch=0.8)
    sprite.role = sprite.role or role
    yield Together(
        Change(sprite, 0.2, x=x, y=y),
        Change(sprite, 0.2, there_and_back, lift=0.06 if creeping else 0.42, stretch=1.25),
    )
    _kick_up(cue, target)
    if role is None and not creeping:
        yield Change(sprite, 0.06, ease_in, stretch=0.6, scale=0.8)
        sprite.role, sprite.scale, sprite.stretch = None, 1, 1.25
    yield Change(sprite, 0.1, overshoot, stretch=1)


def stepped(cue: Cue, event: told.MoveEvent) -> Script:
    hop = Sequence(_hop(cue, cue.stage.mushrooms[event.origin], event.target))
    yield Together(hop, cue.rustle(event.origin), cue.rustle(event.target))


def tunnelled(cue: Cue, event: told.Tunnelled) -> Script:
    sprite = cue.stage.mushrooms[event.origin]
    yield Change(sprite, 0.14, ease_out, lift=0.35, stretch=1.2)
    yield Change(sprite, 0.14, ease_in, lift=0.2, scale=0)
    cue.burst(fx.CLODS, event.origin)
    sprite.x, sprite.y = cue.stage.grid.centre(event.target)
    cue.burst(fx.CLODS, event.target)
    yield Change(sprite, 0.18, ease_out, lift=0.5, scale=1)
    yield Change(sprite, 0.14, ease_in, lift=0, stretch=0.8)
    yield Change(sprite, 0.08, stretch=1)


def bumped(cue: Cue, event: told.Bumped) -> Script:
    sprite, (x, y) = cue.stage.mushrooms[event.origin], cue.stage.grid.centre(event.target)
    share = min(0.45, 0.6 * cue.stage.grid.tile / max(abs(x - sprite.x), abs(y - sprite.y)))
    x, y = sprite.x + (x - sprite.x) * share, sprite.y + (y - sprite.y) * share
    sprite.face = "scared"
    cue.burst(fx.SPARKS, event.target, GOLD)
    word = Sequence(cue.call_out(cue.over(event.origin, say("callout.bump"), GOLD), 0.42))
    yield Together(Change(sprite, 0.22, there_and_back, x=x, y=y), cue.rustle(event.target), word)


def vanished(cue: Cue, event: told.Vanished) -> Script:
    cue.burst(fx.LEAVES, event.at)
    yield Change(cue.stage.mushrooms[event.at], 0.32, ease_in, alpha=0, scale=0.6, stretch=0.7)


def appeared(cue: Cue, event: told.Appeared) -> Script:
    cue.burst(fx.LEAVES, event.at)
    yield from _sprout(
        cue.stage.add_mushroom(event.at, event.gang, cue.after.role_at(event.at)), 0.32
    )


def trapped(cue: Cue, event: told.Trapped) -> Script:
    sprite = cue.stage.mushrooms[event.at]
    cue.burst(fx.SPARKS, event.at)
    yield Together(
        Change(sprite, 0.16, ease_in, snare=1),
        Change(sprite, 0.6, shake, angle=16),
        Sequence(cue.call_out(cue.over(event.at, say("callout.trapped"), GOLD), 0.8)),
    )


def thawed(cue: Cue, event: told.Thawed) -> Script:
    sprite = cue.stage.mushrooms[event.at]
    sprite.face = "happy"
    yield Together(Change(sprite, 0.25, snare=0), Change(sprite, 0.25, there_and_back, lift=0.2))


def dropped(cue: Cue, event: told.TrapSet | told.PatchSet) -> Script:
    piece = cue.stage.add_piece(
        "trap" if type(event) is told.TrapSet else "patch", event.at, event.gang
    )
    piece.scale = 0
    cue.burst(fx.RING, event.at, cue.light(event.gang))
    hop = Change(cue.stage.mushrooms[event.at], 0.4, there_and_back, lift=0.55)
    yield Together(hop, Change(piece, 0.25, overshoot, scale=1))


def lifted(cue: Cue, event: told.TrapGone | told.PatchGone) -> Script:
    art = "trap" if type(event) is told.TrapGone else "patch"
    yield Change(cue.stage.pieces[art, event.at, event.gang], 0.25, ease_in, scale=0.3, alpha=0)
