"""How a mod's events play: by the tweens and words that it gave them."""

from collections.abc import Sequence as Many
from dataclasses import dataclass

from components.events import Event, MoveEvent, TileEvent, event_kind
from game.desktop.core import tweens
from game.desktop.core.tweens import Change, Sequence, Together
from game.desktop.field.animation import moves
from game.desktop.field.animation.cue import Cue, Script
from game.desktop.field.drawing.field_stage import PieceSprite
from game.desktop.field.drawing.mushrooms import MushroomSprite
from game.desktop.render.colours import GOLD
from resources.mod_assets import TweenSequence, active_assets
from resources.mod_words import mod_text

CALLOUT_SECONDS = 0.9


@dataclass(slots=True)
class Journey:
    """Lets `along` carry a picture from one point to another."""

    thing: MushroomSprite | PieceSprite
    start: tuple[float, float]
    end: tuple[float, float]
    share: float = 0

    @property
    def along(self) -> float:
        return self.share

    @along.setter
    def along(self, share: float) -> None:
        self.share = share
        pairs = zip(self.start, self.end, strict=True)
        self.thing.x, self.thing.y = (one + (other - one) * share for one, other in pairs)


def tweens_of(event: Event) -> Many[TweenSequence]:
    return active_assets().reels.get(event_kind(type(event)), ())


def seconds_of(event: Event) -> float:
    lengths = [sum(tween.seconds for tween in it.tweens) for it in tweens_of(event)]
    if mod_text(event_kind(type(event)), "callout"):
        lengths.append(CALLOUT_SECONDS)
    return max(lengths, default=0)


def _run(cue: Cue, sequence: TweenSequence, gang: int, origin: int, target: int) -> Script:
    """Play tweens on the sequence's own art, or else on the mushroom at `origin`."""
    stage, art = cue.stage, sequence.art
    start, end = stage.grid.centre(origin), stage.grid.centre(target)
    thing = PieceSprite(art, gang, *start) if art else stage.mushrooms.get(origin)
    if thing is None:
        return
    if isinstance(thing, PieceSprite):
        stage.event_sprites.append(thing)
    journey = Journey(thing, start, end)
    for tween in sequence.tweens:
        ease, own = getattr(tweens, tween.ease), dict(tween.ends)
        travel = {"along": own.pop("along")} if "along" in own else {}
        yield Together(
            Change(thing, tween.seconds, ease, **own),
            Change(journey, tween.seconds, ease, **travel),
        )


def played(cue: Cue, event: TileEvent | MoveEvent) -> Script:
    """Play a mod's event. A mushroom that it moves hops, unless the mod's tweens carry it."""
    if isinstance(event, MoveEvent):
        origin, target = event.origin, event.target
    else:
        origin = target = event.at
    sequences = tweens_of(event)
    scripts = [_run(cue, sequence, event.gang, origin, target) for sequence in sequences]
    on_the_mushroom = [tween for it in sequences if not it.art for tween in it.tweens]
    carried = any("along" in tween.ends for tween in on_the_mushroom)
    moved = origin in cue.stage.mushrooms and target in cue.after.caps()
    if isinstance(event, MoveEvent) and moved and not carried:
        scripts.append(moves.stepped(cue, event))
    if words := mod_text(event_kind(type(event)), "callout"):
        scripts.append(cue.call_out(cue.over(target, words, GOLD), CALLOUT_SECONDS))
    yield Together(*map(Sequence, scripts))
