"""Animates one turn on the field, with its sounds."""

from collections.abc import Callable
from collections.abc import Sequence as Many
from typing import NamedTuple

from components import events as told
from components.events import Event, event_kind
from components.views import Beat, Group, Story, View
from game.desktop.core.tweens import Sequence, Together, wait
from game.desktop.field.animation import big_events, dusk_events, mod_events, moves
from game.desktop.field.animation.cue import Animation, Cue, Script
from game.desktop.field.drawing.field_stage import FieldStage
from resources.mod_assets import active_assets
from resources.sounds import EFFECTS

ACT_SECONDS = 0.44  # for every event that someone may not see, and for no event at all


class EventAnimation(NamedTuple):
    """Says how one kind of event is played, and for how long."""

    animation: Animation
    seconds: float = ACT_SECONDS
    mood: str = ""  # how the people on the balcony react


EVENT_ANIMATIONS: dict[type[Event], EventAnimation] = {
    told.Deployed: EventAnimation(moves.deployed),
    told.Stepped: EventAnimation(moves.stepped),
    told.Tunnelled: EventAnimation(moves.tunnelled, 0.7),
    told.Bumped: EventAnimation(moves.bumped),
    told.Vanished: EventAnimation(moves.vanished),
    told.Appeared: EventAnimation(moves.appeared),
    told.Trapped: EventAnimation(moves.trapped, 0.8, "gasp"),
    told.Thawed: EventAnimation(moves.thawed),
    told.TrapSet: EventAnimation(moves.dropped),
    told.PatchSet: EventAnimation(moves.dropped),
    told.TrapGone: EventAnimation(moves.lifted),
    told.PatchGone: EventAnimation(moves.lifted),
    told.Hardened: EventAnimation(big_events.hardened, 1.3, "cheer"),
    told.Died: EventAnimation(big_events.died, 1.5, "cheer"),
    told.Collapsed: EventAnimation(big_events.collapsed, 1.6, "gasp"),
    told.Allied: EventAnimation(big_events.allied, 1.3, "cheer"),
    told.LeftTeam: EventAnimation(big_events.left_team, 1.3, "gasp"),
    told.DuskCalled: EventAnimation(dusk_events.called, dusk_events.SECONDS, "gasp"),
    told.DuskFell: EventAnimation(dusk_events.fell, dusk_events.SECONDS, "gasp"),
    told.NightFell: EventAnimation(dusk_events.night_fell, dusk_events.SECONDS),
    told.Ended: EventAnimation(big_events.ended, 1.0, "cheer"),
}
_POP_SECONDS = 0.88  # from the start of a death until the mushroom bursts


def _animations(beat: Beat) -> list[tuple[EventAnimation, Event]]:
    return [(found, event) for event in beat.events if (found := _animation_of(event))]


def _animation_of(event: Event) -> EventAnimation | None:
    if type(event) in EVENT_ANIMATIONS:
        return EVENT_ANIMATIONS[type(event)]
    if isinstance(event, told.TileEvent | told.MoveEvent):  # it is a mod's
        return EventAnimation(mod_events.played, max(ACT_SECONDS, mod_events.seconds_of(event)))
    return None


def _seconds(beat: Beat) -> float:
    return max((it.seconds for it, _ in _animations(beat)), default=ACT_SECONDS)


def _sound(event: Event) -> str:
    if isinstance(event, told.Died):
        return event.cause if event.cause in EFFECTS else ""
    return "drawn" if event == told.Ended(None) else event_kind(type(event))


class FieldPlayback:
    """Plays one viewer's story of a turn on the stage.

    The sounds, the length and all that outlasts the turn follow the public story, so that people
    who cannot see the screen learn nothing from them.
    """

    def __init__(
        self,
        stage: FieldStage,
        story: Story,
        public: Story,
        names: Many[str],
        groups: Callable[[View], Many[Group]],
        sound: Callable[[str], None],
    ) -> None:
        self._stage, self._story, self._public = stage, story, public
        self._names, self._play = names, sound
        # All at once: a pause before the animation is not seen, and one in the middle is.
        views = story.views + public.views
        self._groups = {view: groups(view) for view in views}
        self._seen, self._heard = Sequence(self._pictures()), Sequence(self._sounds())
        stage.settle(story.before, groups(story.before))
        self.advance(0)

    def advance(self, seconds: float) -> bool:
        """Let time pass. Returns whether the turn is over."""
        self._seen.advance(seconds)
        return self._heard.advance(seconds) is not None

    def finish(self) -> None:
        self._seen.finish()
        self._stage.mood = ""

    def _pictures(self) -> Script:
        stage, story, public = self._stage, self._story, self._public
        for beat in story.beats:
            scripts = (
                it.animation(Cue(stage, story, public, beat.view, self._names, event), event)
                for it, event in _animations(beat)
            )
            yield Together(wait(_seconds(beat)), *map(Sequence, scripts))
            stage.settle(beat.view, self._groups[beat.view])

    def _sounds(self) -> Script:
        silence = "time_up" if self._public.why == "time_up" else "quiet"
        earlier = self._public.before
        for beat in self._public.beats:
            self._stage.mood = max((it.mood for it, _ in _animations(beat)), default="")
            for name in dict.fromkeys(map(_sound, beat.events)) or [silence]:
                if name in EFFECTS or name in active_assets().sounds:
                    self._play(name)
            dying = any(isinstance(event, told.Died) for event in beat.events)
            if dying:
                yield wait(_POP_SECONDS)
                self._play("died")
            yield wait(_seconds(beat) - (_POP_SECONDS if dying else 0))
            self._stage.grow(self._groups[earlier], self._groups[beat.view])
            earlier = beat.view
