"""How a mod's events play: by the tweens and words that it gave them."""

from collections.abc import Sequence as Many
from dataclasses import dataclass

from components.events import Event, MoveEvent, TileEvent, event_kind
from game.desktop.core import tweens
from game.desktop.core.tweens import Change, Sequence, Together
from game.desktop.field.animation import moves
from game.desktop.field.animation.cue import Cue, Script
from game.desktop.field.drawing.field_stage import Prop
from game.desktop.field.drawing.mushrooms import MushroomSprite
from game.desktop.render.colours import GOLD
from resources.mod_assets import TweenSequence, active_assets, mod_text

CALLOUT_SECONDS = 0.9


@dataclass(slots=True)
class Journey:
    """Lets `along` carry a picture from one point to another."""

    thing: MushroomSprite | Prop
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


def reels_of(event: Event) -> Many[TweenSequence]:
    return active_assets().reels.get(event_kind(type(event)), ())


def seconds_of(event: Event) -> float:
    lengths = [sum(tween.seconds for tween in reel.tweens) for reel in reels_of(event)]
    return max(*lengths, 0, CALLOUT_SECONDS * bool(mod_text(event_kind(type(event)), "callout")))


def _run(cue: Cue, reel: TweenSequence, gang: int, origin: int, target: int) -> Script:
    stage = cue.stage
    ends = stage.grid.centre(origin), stage.grid.centre(target)
    thing = Prop(reel.art, gang, *ends[0]) if reel.art else stage.actors.get(origin)
    if thing is None:
        return
    if isinstance(thing, Prop):
        stage.flourishes.append(thing)
    journey = Journey(thing, *ends)
    for tween in reel.tweens:
        ease, own = getattr(tweens, tween.ease), dict(tween.ends)
        travel = {"along": own.pop("along")} if "along" in own else {}
        yield Together(
            Change(thing, tween.seconds, ease, **own),
            Change(journey, tween.seconds, ease, **travel),
        )


def played(cue: Cue, event: TileEvent | MoveEvent) -> Script:
    origin, target = (
        (event.origin, event.target) if isinstance(event, MoveEvent) else [event.at] * 2
    )
    reels = reels_of(event)
    scripts = [_run(cue, reel, event.gang, origin, target) for reel in reels]
    carried = any("along" in tween.ends for reel in reels if not reel.art for tween in reel.tweens)
    moved = origin in cue.stage.actors and target in cue.after.caps()
    if isinstance(event, MoveEvent) and moved and not carried:
        scripts.append(moves.stepped(cue, event))
    if words := mod_text(event_kind(type(event)), "callout"):
        scripts.append(cue.call_out(cue.over(target, words, GOLD), CALLOUT_SECONDS))
    yield Together(*map(Sequence, scripts))
