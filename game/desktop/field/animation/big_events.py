"""How the big events play: a death with its cause, a new home, a collapse and a victory."""

from components import events as told
from components.field import LEADER
from components.views import Fate
from game.desktop.core.tweens import (
    Change,
    RunningTween,
    Sequence,
    Together,
    ease_in,
    overshoot,
    shake,
    there_and_back,
    wait,
)
from game.desktop.field.animation.cue import Cue, Script
from game.desktop.field.drawing.mushrooms import MushroomSprite
from game.desktop.figures.callouts import Callout
from game.desktop.render import debris
from game.desktop.render import particles as fx
from game.desktop.render.colours import ALARM, GOLD, WHITE
from game.rounds.field_art import blocks
from game.rounds.narration import why_it_dies
from game.rounds.team_words import won_line
from resources.grammar import listed
from resources.words import capital, say


def _headline(cue: Cue, text: str, gang: int, seconds: float) -> RunningTween:
    box = cue.stage.grid.box
    return Sequence(cue.call_out(Callout(text, box.cx, box.cy, cue.light(gang), 30), seconds))


def _culprits(cue: Cue, fate: Fate, victim: MushroomSprite) -> list[MushroomSprite]:
    """List who is seen to lunge. A cap in the moss stays still, since it may be no leader."""
    if fate.killer is None:
        return []
    reach, colour = cue.stage.grid.tile * 1.5, cue.stage.colours[fate.killer]
    return [
        sprite
        for sprite in cue.stage.mushrooms.values()
        if sprite.colour == colour
        and max(abs(sprite.x - victim.x), abs(sprite.y - victim.y)) < reach
        and (fate.cause != "pores" or sprite.role == LEADER)
    ]


def _perish(cue: Cue, victim: MushroomSprite, fate: Fate) -> Script:
    tint = WHITE if fate.killer is None else cue.light(fate.killer)
    victim.face, victim.snare_tint = "scared", tint
    yield wait(0.22)
    cue.stage.debris.expect(debris.MUSHROOM)
    lunges = []
    for culprit in _culprits(cue, fate, victim):
        culprit.face = culprit.face or "fierce"
        lunges.append(Change(culprit, 0.3, there_and_back, lift=0.22, stretch=1.2))
    if fate.cause == "pores":
        # Its colour names the killer, whom others may not see.
        cue.stage.private_particles.burst(fx.CLOUD, victim.x, victim.y, tint)
    elif fate.cause == "snare":
        lunges.append(Change(victim, 0.3, ease_in, snare=1))
    yield Together(*lunges, Change(victim, 0.5, shake, angle=14))
    victim.face = "dead"
    yield Change(victim, 0.16, ease_in, stretch=0.65, scale=1.15)
    victim.alpha = 0
    cue.stage.debris.throw(debris.MUSHROOM, victim.x, victim.y, victim.colour)
    cue.burst(fx.SPORES, fate.at, cue.light(fate.gang))
    cue.burst(fx.GHOST, fate.at)


def died(cue: Cue, event: told.Died) -> Script:
    fate = next(fate for fate in cue.story.fates if fate.at == event.at)
    victim = cue.stage.add_mushroom(event.at, event.gang, event.role)
    why = why_it_dies(fate)
    higher = any(cue.stage.grid.centre(other.at)[1] < victim.y for other in cue.story.fates)
    callout = cue.over(event.at, capital(why), ALARM, below=higher)
    yield Together(Sequence(_perish(cue, victim, fate)), Sequence(cue.call_out(callout, 1.5)))


def hardened(cue: Cue, event: told.Hardened) -> Script:
    growing = []
    for at, whole in blocks(event.tiles):
        home = cue.stage.add_piece("home-block" if whole else "home-tile", at, event.gang)
        home.scale = 0
        growing.append(Change(home, 0.55, overshoot, scale=1))
        for spray in (fx.RAYS, fx.SHOCK, fx.SPORES):
            cue.burst_at(spray, home.x, home.y, cue.light(event.gang))
        cue.stage.debris.throw(debris.WOOD, home.x, home.y, 0)
    callout = cue.over(max(event.tiles), say("callout.home"), GOLD)
    callout.size = 26
    yield Together(*growing, Sequence(cue.call_out(callout, 1.3)))


def _crumble(cue: Cue, sprite: MushroomSprite, gang: int, delay: float) -> Script:
    sprite.face = "scared"
    yield Change(sprite, delay, shake, angle=12)
    sprite.alpha = 0
    # Debris outlasts a private view, so only a mushroom that everyone can see leaves any.
    if any(sprite.at in view.caps() for view in cue.public.views):
        cue.stage.debris.throw(debris.MUSHROOM, sprite.x, sprite.y, sprite.colour)
        cue.burst(fx.SPORES, sprite.at, cue.light(gang))


def collapsed(cue: Cue, event: told.Collapsed) -> Script:
    stage, gang = cue.stage, event.gang
    stage.groups = [group for group in stage.groups if group.gang != gang]
    doomed = [sprite for sprite in stage.mushrooms.values() if sprite.colour == stage.colours[gang]]
    falls: list[RunningTween] = [
        Sequence(_crumble(cue, sprite, gang, 0.4 + 0.12 * n)) for n, sprite in enumerate(doomed)
    ]
    for piece in (piece for piece in stage.pieces.values() if piece.gang == gang):
        falls.append(Change(piece, 1.0, ease_in, alpha=0))
        if piece.art == "piece/home-block":
            cue.burst_at(fx.SHOCK, piece.x, piece.y, cue.light(gang))
            stage.debris.throw(debris.WOOD, piece.x, piece.y, 0)
    yield Together(*falls, _headline(cue, say("log.collapsed", name=cue.names[gang]), gang, 1.6))


def ended(cue: Cue, event: told.Ended) -> Script:
    if event.winner is not None:
        words = won_line([cue.names[gang] for gang in event.winners])
        dances = (Sequence(_dance(cue, gang)) for gang in event.winners)
        yield Together(*dances, _headline(cue, words, event.winner, 1.0))


def allied(cue: Cue, event: told.Allied) -> Script:
    words = say("log.allied", names=listed(cue.names[gang] for gang in event.gangs))
    yield _headline(cue, words, event.gangs[0], 1.3)


def left_team(cue: Cue, event: told.LeftTeam) -> Script:
    yield _headline(cue, say("log.left_team", name=cue.names[event.gang]), event.gang, 1.3)


def _dance(cue: Cue, gang: int) -> Script:
    colour = cue.stage.colours[gang]
    winners = [sprite for sprite in cue.stage.mushrooms.values() if sprite.colour == colour]
    for sprite in winners:
        sprite.face = "happy"
        cue.burst(fx.FIREWORK, sprite.at, cue.light(gang))
    for _ in range(3):
        jumps = [Change(winner, 0.33, there_and_back, lift=0.5, stretch=1.2) for winner in winners]
        yield Together(*jumps)
