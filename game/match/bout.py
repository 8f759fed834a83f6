"""A round with its history, handed out one viewer at a time. Screens get at the rules only here."""

from collections.abc import Callable
from functools import partial

from components.actions import Action
from components.events import Died
from components.field import Options
from components.tiles import Tile
from components.views import Fate, Group, Preview, Story, View
from components.world import EVERYTHING, PUBLIC, Viewer
from game.bots.memory import Memory
from systems.field.outlook import Outlook
from systems.field.round import Round

Chapter = dict[Viewer, Story]
TIME_UP, RESIGN, DRAW = "time up", "resign", "draw agreed"
_PLAIN = Options()


class Bout:
    def __init__(self, position: View, options: Options = _PLAIN) -> None:
        self._round = Round(position, options)
        self._viewers = (EVERYTHING, PUBLIC, *range(len(position.gangs)))
        self._views: dict[Viewer, View] = {}
        self._outlooks: dict[View, Outlook] = {}
        self.options = options
        self.opening = position
        self.chapters: list[Chapter] = []
        self.moves: list[str] = []  # one for each chapter, as a replay writes them
        self._memories: dict[int, list[Memory]] = {}

    def view(self, viewer: Viewer) -> View:
        if viewer not in self._views:
            self._views[viewer] = self._round.view(viewer)
        return self._views[viewer]

    def actions(self, viewer: Viewer) -> list[Action]:
        return self._round.actions(blind=viewer is PUBLIC)

    def leader_due(self, gang: int) -> int | None:
        return self._round.leader_due(gang)

    def groups(self, view: View) -> tuple[Group, ...]:
        return self._outlook(view).groups

    def preview(self, view: View, action: Action) -> Preview:
        return self._outlook(view).preview(action)

    def dangers(self, view: View, gang: int) -> dict[Tile, bool]:
        return self._outlook(view).dangers(gang)

    def stories(self, viewer: Viewer, last: int) -> list[Story]:
        return [chapter[viewer] for chapter in self.chapters[-last:]]

    def play(self, action: Action, viewer: Viewer, why: str = "action") -> Chapter:
        happen = partial(self._round.play, action, blind=viewer is PUBLIC)
        return self._record(
            self._round.to_move, why, TIME_UP if why == "time_up" else str(action), happen
        )

    def resign(self, gang: int) -> Chapter:
        return self._record(gang, "resigned", f"{RESIGN} {gang}", lambda: self._round.resign(gang))

    def agree_draw(self) -> Chapter:
        return self._record(None, "agreed", DRAW, self._round.agree_draw)

    def undo(self) -> None:
        self._round.undo()
        self._views = {}
        self.chapters.pop()
        self.moves.pop()
        for memories in self._memories.values():
            del memories[len(self.chapters) + 1 :]

    def memory(self, seat: int) -> Memory:
        """What a seat has seen of the round so far."""
        start = self.chapters[0][seat].before if self.chapters else self.view(seat)
        memories = self._memories.setdefault(seat, [Memory(seat, start)])
        for story in (chapter[seat] for chapter in self.chapters[len(memories) - 1 :]):
            mover = story.gang if story.why == "action" else None
            memories.append(memories[-1].after(mover, story.beats, story.after))
        return memories[-1]

    def _outlook(self, view: View) -> Outlook:
        if view not in self._outlooks:
            if len(self._outlooks) > 8:
                self._outlooks.clear()
            self._outlooks[view] = Outlook(view, self.options, self._round.rules)
        return self._outlooks[view]

    def _record(self, gang: int | None, why: str, move: str, happen: Callable[[], None]) -> Chapter:
        before = {viewer: self.view(viewer) for viewer in self._viewers}
        happen()
        self._views = {}
        chapter = {}
        for viewer, view in before.items():
            beats = self._round.beats(viewer)
            fates: list[Fate] = []
            for earlier, beat in zip((view, *(b.view for b in beats)), beats, strict=False):
                deaths = (event for event in beat.events if isinstance(event, Died))
                fates += (self._outlook(earlier).explain(death) for death in deaths)
            chapter[viewer] = Story(gang, why, view, beats, self.view(viewer), tuple(fates))
        self.chapters.append(chapter)
        self.moves.append(move)
        return chapter
