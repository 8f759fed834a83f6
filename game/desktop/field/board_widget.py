"""A field on screen that can be watched and played on. Every scene with a field holds one."""

from collections.abc import Callable, Iterator, Sequence

from components.actions import Action
from components.lobby import Person
from components.tiles import Tile
from components.views import Preview, Story, View
from game.desktop.core.control import Control
from game.desktop.core.scene import Scene
from game.desktop.field.animation.playback import FieldPlayback
from game.desktop.field.animation.preload_art import pictures_to_preload
from game.desktop.field.drawing import markers
from game.desktop.field.drawing.field_stage import FieldStage
from game.desktop.field.drawing.ground import draw_coordinates
from game.desktop.field.drawing.mushrooms import MushroomSprite
from game.desktop.field.move_picker import MovePicker
from game.desktop.field.tile_menu import chosen, draw_popover, option, special
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import GOLD
from game.desktop.render.drifting_spores import drifting_spores
from game.desktop.render.pictures import Picture
from game.desktop.render.text_fitting import clipped
from game.rounds.history import RoundHistory
from game.rounds.notes import Note, action_name, preview_note, tile_notes
from resources.controls import DIRECTIONS, Intent
from resources.words import say

BOARD = "board"


class BoardWidget:
    def __init__(
        self,
        scene: Scene,
        box: Box,
        bout: RoundHistory,
        view: View,
        seats: Sequence[Person],
        play: Callable[[Action], object] = lambda action: None,
        *,
        mute: bool = False,
    ) -> None:
        self._sound: Callable[[str], None] = (lambda name: None) if mute else scene.app.sounds.play
        self._scene, self.bout, self._play = scene, bout, play
        self._seats = seats
        self.names = [person.name for person in seats]
        self.stage = FieldStage(box, view, [person.colour for person in seats])
        self.stage.settle(view, bout.groups(view))
        self.picker = MovePicker((), view.size)
        self.danger_map = False
        self.example: Action | None = None  # previewed when the player is pointing at nothing
        self._playback: tuple[FieldPlayback, Callable[[], object]] | None = None
        self._upcoming: Iterator[Picture] | None = None
        self._dangers: tuple[View, dict[Tile, bool]] | None = None

    @property
    def busy(self) -> bool:
        return self._playback is not None

    def show(self, view: View, actions: Sequence[Action] = ()) -> None:
        """Call it every frame. Whatever belonged to another view is dropped."""
        if self.busy:
            return
        changed = view != self.stage.view
        if changed:
            self.stage.settle(view, self.bout.groups(view))
            self.stage.private_particles.bursts.clear()
        if changed or actions != self.picker.actions:
            self._offer(actions)

    def perform(self, story: Story, public: Story, then: Callable[[], object]) -> None:
        playback = FieldPlayback(
            self.stage, story, public, self.names, self.bout.groups, self._sound
        )
        self._playback = (playback, then)
        self._offer(())

    def upcoming(self) -> Picture | None:
        if self._upcoming is None:
            canvas = Canvas(large_text=self._scene.app.settings.large_text)
            pictures_to_preload(canvas, self.stage, self._seats)
            self._upcoming = iter(dict.fromkeys(mark[0] for mark in canvas.layers[0]))
        return None if self.busy else next(self._upcoming, None)

    def skip(self) -> bool:
        """Returns whether anything was playing."""
        if self._playback is None:
            return False
        (playback, then), self._playback = self._playback, None
        playback.finish()
        self.stage.private_particles.bursts.clear()
        then()
        return True

    def update(self, seconds: float) -> None:
        app = self._scene.app
        seconds *= app.settings.speed / 100
        if self.busy or self.stage.restless:
            app.request_redraw()
        self.stage.update(seconds)
        if self._playback is not None and self._playback[0].advance(seconds):
            self.skip()

    def cancel(self) -> bool:
        cancelled = self.picker.cancel()
        if cancelled:
            self._scene.focus = BOARD
        return cancelled

    def point_out(self, action: Action) -> None:
        """Leave an action one press away."""
        self.picker.aim(action)
        self._scene.focus = BOARD
        if action in self.picker.specials:
            self._scene.focus = special(self.picker.specials.index(action))
        elif self.picker.aimed is None and action in self.picker.under_cursor:
            self.picker.press()
            self._scene.focus = option(self.picker.menu.index(action))

    @property
    def preview(self) -> Preview | None:
        focus, picker = self._scene.focus, self.picker
        action = picker.aimed if focus == BOARD else chosen(picker, focus)
        action = action or (None if self.busy else self.example)
        return action and self.bout.preview(self.stage.view, action)

    @property
    def confirm_label(self) -> str:
        picker, view = self.picker, self.stage.view
        found = picker.under_cursor
        if self._scene.focus != BOARD or not found:
            return say("button.choose")
        if all(action.verb == "deploy" for action in found):
            return say("field.deploy")
        return (
            clipped(action_name(view, found[0]), 240) if len(found) == 1 else say("button.choose")
        )

    def notes(self) -> Iterator[Note]:
        stage, picker = self.stage, self.picker
        if preview := self.preview:
            yield preview_note(stage.view, preview)
        elif picker.selected == picker.cursor and picker.under_cursor and not picker.menu:
            yield Note(self.confirm_label, say("field.press_again"), urgent=True)
        yield from tile_notes(stage.view, stage.groups, picker.cursor, self.names)

    def draw(self, canvas: Canvas, stories: Sequence[Story] = (), *, live: bool = True) -> None:
        """`stories` are for the marks of what changed. A `live` field has a cursor."""
        scene, stage, picker = self._scene, self.stage, self.picker
        grid, time, preview = stage.grid, scene.app.time, self.preview
        stage.calm = scene.app.settings.reduced_motion
        board = Control(grid.box, self._press, self._nudge, self._point)
        focused = live and scene.add(BOARD, board)
        ghost = self._ghost(preview) if preview else None

        def underfoot() -> None:
            if self.danger_map and picker.actions:
                markers.draw_dangers(canvas, grid, self._danger_tiles())
            if picker.selected is None and not self.busy:
                news = markers.news_for(stage.view.to_move, stories)
                markers.draw_news(canvas, grid, news, stage.colours)
            markers.draw_choices(canvas, grid, picker, time)
            if ghost and leaving is not None:
                markers.draw_trail(canvas, grid, leaving, ghost.at, GOLD)
            if picker.actions and (focused or picker.menu):
                markers.draw_cursor(canvas, grid, picker.cursor, time)

        fates, groups = (preview.fates, preview.groups) if preview else ((), None)
        leaving = preview.action.origin if preview and ghost else None
        scared = [fate.at for fate in fates]
        stage.draw(
            canvas,
            time,
            underfoot=underfoot,
            groups=groups,
            ghost=ghost,
            leaving=leaving,
            scared=scared,
        )
        if live:
            draw_coordinates(canvas, grid)
        markers.draw_targets(canvas, grid, picker, ghost.at if ghost else None)
        markers.draw_fates(canvas, grid, fates)
        if not stage.calm:
            drifting_spores(canvas, grid.box, time, round(grid.box.w / 50))
        stage.draw_effects(canvas)
        if picker.menu:
            draw_popover(scene, canvas, stage, picker, self._play)

    def _offer(self, actions: Sequence[Action]) -> None:
        self.picker = MovePicker(actions, self.stage.grid.size)
        if actions:
            self._scene.focus = BOARD

    def _ghost(self, preview: Preview) -> MushroomSprite | None:
        view, action, at = self.stage.view, preview.action, preview.landing
        if at is None or view.to_move is None:
            return None
        cap = None if action.origin is None else view.caps().get(action.origin)
        role, spot = cap[1].role if cap else action.role, self.stage.grid.centre(at)
        return MushroomSprite(at, self.stage.colours[view.to_move], role, *spot, lift=0.06)

    def _danger_tiles(self) -> dict[Tile, bool]:
        view = self.stage.view
        if self._dangers is None or self._dangers[0] != view:
            self._dangers = (view, self.bout.dangers(view, view.to_move or 0))
        return self._dangers[1]

    def _press(self) -> None:
        if self.picker.menu:
            self.cancel()
        elif action := self.picker.press():
            self._play(action)
        elif self.picker.menu:
            self._scene.focus = option(0)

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
