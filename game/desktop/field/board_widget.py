"""A field on screen that can be watched and played on. Every scene with a field holds one."""

from collections.abc import Callable, Iterator, Sequence

from components.actions import Action
from components.lobby import Person
from components.tiles import Tile, holds
from components.views import Preview, Story, View
from game.bots.field.weakened_webs import BrokenWeb, broken_web
from game.desktop.core.control import Control
from game.desktop.field.action_controls import focused_action, option_name, special_name
from game.desktop.field.animation.playback import FieldPlayback
from game.desktop.field.animation.preload_art import pictures_for_the_next_ring, pictures_to_preload
from game.desktop.field.board_hooks import BoardHooks
from game.desktop.field.drawing import markers, warnings
from game.desktop.field.drawing.field_stage import FieldStage
from game.desktop.field.drawing.ground import draw_coordinates
from game.desktop.field.drawing.mushrooms import MushroomSprite
from game.desktop.field.field_page import FIELD
from game.desktop.field.tile_menu import MenuScroll, TileMenu
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import GOLD
from game.desktop.render.drifting_spores import drifting_spores
from game.desktop.render.pictures import Picture
from game.desktop.render.text_fitting import clipped
from game.desktop.ui.widget import Ui, Widget
from game.rounds.broken_webs import is_risky
from game.rounds.dusk_notes import going_dark
from game.rounds.history import RoundHistory
from game.rounds.move_picker import MovePicker
from game.rounds.notes import Note, action_name, preview_note, tile_notes
from game.rounds.recent_turns import news_for
from game.rounds.threat_watch import TRIALS_AHEAD, ThreatWatch
from game.rounds.warning_notes import broken_web_note, threat_note, with_broken_web
from resources.controls import DIRECTIONS, Intent
from resources.words import say

BOARD = "board"  # the control's name
_WIDEST_LABEL = 240
_ROOM_FOR_A_SPORE = 50


class BoardWidget(Widget):
    """Shows a view of a round, animates its turns, and lets a move be picked and previewed.

    Unlike most widgets it has state, so its scene keeps it from frame to frame.
    """

    rigid = True

    def __init__(
        self,
        hooks: BoardHooks,
        history: RoundHistory,
        view: View,
        seats: Sequence[Person],
        play: Callable[[Action], object] = lambda action: None,
        *,
        box: Box = FIELD,
        coordinates: bool = True,
    ) -> None:
        """`play` is called with the picked move. `box` is its place until it is drawn elsewhere."""
        self._hooks, self.history, self._play = hooks, history, play
        self._seats, self._side, self._coordinates = seats, box.w, coordinates
        self.names = [person.name for person in seats]
        self.stage = FieldStage(box, view, [person.colour for person in seats])
        self.stage.settle(view, history.groups(view))
        self.picker = MovePicker((), view.size)
        self._menu_scroll = MenuScroll()
        self.danger_map = False
        self.example: Action | None = None  # previewed when the player is pointing at nothing
        self.warns = False  # whether to mark the mover's mushrooms that an enemy could take
        self.whole_gang = True  # whether the view shows all of the mover's mushrooms
        # If set, every move into cover looks the same, and pressing one calls this instead.
        self.pick_in_secret: Callable[[], object] | None = None
        self._watch = ThreatWatch(history)
        self._stories: Sequence[Story] = ()
        self._live = False
        self._playback: tuple[FieldPlayback, Callable[[], object]] | None = None
        self._upcoming: Iterator[Picture] | None = None
        self._rings_preloaded: int | None = None
        self._dangers: tuple[View, dict[Tile, bool]] | None = None

    @property
    def busy(self) -> bool:
        """This is true while a turn is being animated."""
        return self._playback is not None

    def show(
        self,
        view: View,
        actions: Sequence[Action] = (),
        stories: Sequence[Story] = (),
        *,
        live: bool = True,
    ) -> None:
        """Say what to show and offer on this frame. Whatever belonged to another view is dropped.

        `stories` are for the marks of what has changed. Only a `live` board can take the focus.
        """
        self._stories, self._live = stories, live
        if self.busy:
            return
        changed = view != self.stage.view
        if changed:
            self.stage.settle(view, self.history.groups(view))
            self.stage.private_particles.bursts.clear()
        if changed or actions != self.picker.actions:
            self._offer(actions)

    def perform(self, story: Story, public: Story, then: Callable[[], object]) -> None:
        """Animate a turn, and call `then` once it is over or has been skipped."""
        playback = FieldPlayback(
            self.stage, story, public, self.names, self.history.groups, self._hooks.play_sound
        )
        self._playback = (playback, then)
        self._offer(())

    def upcoming(self) -> Picture | None:
        """Return the next picture that an animation will need, unless one is playing."""
        rings = None if self.stage.view.dusk is None else self.stage.view.dusk.rings
        if self._upcoming is None or rings != self._rings_preloaded:
            self._rings_preloaded = rings
            canvas = Canvas(**self._hooks.settings().text_size.switches)
            pictures_for_the_next_ring(canvas, self.stage)
            pictures_to_preload(canvas, self.stage, self._seats)
            self._upcoming = iter(dict.fromkeys(mark[0] for mark in canvas.layers[0]))
        return None if self.busy else next(self._upcoming, None)

    def search_ahead(self, view: View) -> bool:
        """Look a little for the threats in a view that is to come. Returns whether that is done."""
        return not self.warns or self.history.threats(view, None, TRIALS_AHEAD) is not None

    def skip(self) -> bool:
        """Jump to the end of the animation. Returns whether one was playing."""
        if self._playback is None:
            return False
        (playback, then), self._playback = self._playback, None
        playback.finish()
        self.stage.private_particles.bursts.clear()
        then()
        return True

    def update(self, seconds: float) -> None:
        seconds *= self._hooks.settings().speed / 100
        if self.busy or self.stage.restless or self._watch.searching:
            self._hooks.request_redraw()
        self.stage.update(seconds)
        if self._playback is not None and self._playback[0].advance(seconds):
            self.skip()

    def cancel(self) -> bool:
        """Take back the last step towards a move. Returns whether there was one."""
        cancelled = self.picker.cancel()
        if cancelled:
            self._hooks.set_focus(BOARD)
        return cancelled

    def point_out(self, action: Action) -> None:
        """Leave an action one press away."""
        self.picker.aim(action)
        self._hooks.set_focus(BOARD)
        if action in self.picker.specials:
            self._hooks.set_focus(special_name(self.picker.specials.index(action)))
        elif self.picker.aimed is None and action in self.picker.under_cursor:
            self.picker.press()
            self._hooks.set_focus(option_name(self.picker.menu.index(action)))

    @property
    def preview(self) -> Preview | None:
        """This is what the move being pointed at would do."""
        focus, picker = self._hooks.focus(), self.picker
        if self._secret_targets():
            return None
        action = picker.aimed if focus == BOARD else focused_action(picker, focus)
        action = action or (None if self.busy else self.example)
        return action and self.history.preview(self.stage.view, action)

    @property
    def confirm_label(self) -> str:
        """This says what a press would do."""
        picker, view = self.picker, self.stage.view
        found = picker.under_cursor
        if self._hooks.focus() != BOARD or not found:
            return say("button.choose")
        if self._secret_targets():
            return say("secret.grass")
        if all(action.verb == "deploy" for action in found):
            return say("field.deploy")
        if len(found) > 1:
            return say("button.choose")
        return clipped(action_name(view, found[0]), _WIDEST_LABEL)

    @property
    def ways_to_hide(self) -> list[Action]:
        """Where a crowd is watching, these are the chosen mushroom's moves into cover."""
        origin = self.picker.selected
        if self.pick_in_secret is None or origin is None:
            return []
        cover = self.history.cover(self.stage.view)
        own = (it for it in self.picker.actions if it.origin == origin)
        return [it for it in own if it.target is not None and holds(cover, it.target)]

    def notes(self) -> Iterator[Note]:
        """Explain the move being pointed at, and what is under the cursor."""
        stage, picker = self.stage, self.picker
        if self._secret_targets():
            yield Note(say("secret.grass"), say("secret.grass_about"), urgent=True)
            return
        if preview := self.preview:
            note = preview_note(stage.view, preview, whole_gang=self.whole_gang)
            web = self._broken_web(preview)
            if web and self._is_risky(web):
                yield broken_web_note(web)
            elif web:
                note = with_broken_web(note, web)
            yield note
        elif picker.selected == picker.cursor and picker.under_cursor and not picker.menu:
            yield Note(self.confirm_label, say("field.press_again"), urgent=True)
        if threat := self._watch.explained(picker.cursor):
            role, previewed = self._watch.role_at(threat.fate.at), self._watch.previewed
            yield threat_note(stage.view, threat, role, self.names, previewed=previewed)
        yield from tile_notes(
            stage.view, stage.groups, picker.cursor, self.names, whole_gang=self.whole_gang
        )

    def width(self, ui: Ui) -> float:
        return self._side

    def height(self, ui: Ui, width: float) -> float:
        return self._side

    def draw(self, ui: Ui, box: Box) -> None:
        if box != self.stage.grid.box:
            self.skip()  # an animation's paths lead to the old place
            self.stage.move_to(box)
        canvas, time, stage, picker = ui.canvas, ui.time, self.stage, self.picker
        grid, preview = stage.grid, self.preview
        stage.reduced_motion = self._hooks.settings().reduced_motion
        focused = self._live and ui.add(BOARD, Control(box, self._press, self._nudge, self._point))
        ghost = self._ghost(preview) if preview else None
        leaving = preview.action.origin if preview and ghost else None
        if self.warns and picker.actions:
            self._watch.follow(stage.view, preview)
        else:
            self._watch.forget()
        threat = self._watch.explained(picker.cursor)

        def underfoot() -> None:
            if self.danger_map and picker.actions:
                markers.draw_dangers(canvas, grid, self._danger_tiles())
            if picker.selected is None and not self.busy:
                news = news_for(stage.view.to_move, self._stories)
                markers.draw_news(canvas, grid, news, stage.colours)
            markers.draw_choices(canvas, grid, picker, time)
            if threat:
                warnings.draw_attack(canvas, grid, stage.view, threat, stage.colours)
            if ghost and leaving is not None:
                markers.draw_trail(canvas, grid, leaving, ghost.at, GOLD)
            if picker.actions and (focused or picker.menu):
                for at in self._secret_targets() or [picker.cursor]:
                    markers.draw_cursor(canvas, grid, at, time)

        fates, groups = (preview.fates, preview.groups) if preview else ((), None)
        scared = [fate.at for fate in fates]
        scared += [it.fate.at for it in self._watch.threats if it.fate.sure]
        stage.draw(
            canvas,
            time,
            underfoot=underfoot,
            groups=groups,
            ghost=ghost,
            leaving=leaving,
            scared=scared,
        )
        if self._coordinates:
            draw_coordinates(canvas, grid)
        markers.draw_targets(
            canvas, grid, picker, ghost.at if ghost else None, going_dark(stage.view)
        )
        dying = [fate.at for fate in fates]  # their skulls stand where a sign would
        warned = (it for it in self._watch.threats if it.fate.at not in dying)
        warnings.draw_warning_signs(canvas, grid, warned)
        markers.draw_fates(canvas, grid, fates)
        if not stage.reduced_motion:
            drifting_spores(canvas, box, time, round(box.w / _ROOM_FOR_A_SPORE))
        stage.draw_effects(canvas)
        if preview and (web := self._broken_web(preview)) and self._is_risky(web):
            warnings.draw_broken_web(canvas, grid, web)
        if picker.menu:
            TileMenu(stage, picker, self._play, self._hooks.set_focus, self._menu_scroll).draw(
                ui, box
            )
        else:
            self._menu_scroll = MenuScroll()

    def _offer(self, actions: Sequence[Action]) -> None:
        self.picker = MovePicker(actions, self.stage.grid.size)
        if actions:
            self._hooks.set_focus(BOARD)

    def _secret_targets(self) -> list[Tile]:
        """If the cursor is on a target in cover that must not be shown, list all such targets."""
        picker = self.picker
        if self.pick_in_secret is None or len(self.ways_to_hide) == 1:
            return []  # with only one way into cover, everyone can tell where it leads
        cover = self.history.cover(self.stage.view)
        targets = picker.lone_targets if picker.selected is None else picker.targets
        covered = [at for at in targets if holds(cover, at)]
        return covered if picker.cursor in covered else []

    def _broken_web(self, preview: Preview) -> BrokenWeb | None:
        if not self.whole_gang:
            return None
        return broken_web(self.stage.view.to_move, self.stage.groups, preview)

    def _is_risky(self, web: BrokenWeb) -> bool:
        return is_risky(self.history, self.stage.view, web, self._watch.threats)

    def _ghost(self, preview: Preview) -> MushroomSprite | None:
        """Make the picture of the mushroom where a previewed move would leave it."""
        view, action, at = self.stage.view, preview.action, preview.landing
        if at is None or view.to_move is None:
            return None
        role = view.role_at(action.origin) or action.role
        x, y = self.stage.grid.centre(at)
        return MushroomSprite(at, self.stage.colours[view.to_move], role, x, y, lift=0.06)

    def _danger_tiles(self) -> dict[Tile, bool]:
        view = self.stage.view
        if self._dangers is None or self._dangers[0] != view:
            self._dangers = (view, self.history.dangers(view, view.to_move or 0))
        return self._dangers[1]

    def _press(self) -> None:
        if self.picker.menu:
            self.cancel()
        elif self.pick_in_secret and self._secret_targets():
            self.pick_in_secret()
        elif action := self.picker.press():
            self._play(action)
        elif self.picker.menu:
            self._hooks.set_focus(option_name(0))

    def _nudge(self, direction: Intent) -> bool:
        self.picker.menu = []
        beside = self.stage.grid.beside(self.picker.cursor, *DIRECTIONS[direction])
        if beside is not None:
            self.picker.cursor = beside
        return beside is not None

    def _point(self, x: float, y: float) -> bool:
        """A tap only plays a move that is already being previewed."""
        picker, at = self.picker, self.stage.grid.tile_at(x, y)
        if picker.menu:
            return True
        was, picker.cursor = picker.cursor, at
        return at == was or picker.aimed is None
