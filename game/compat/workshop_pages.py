"""Keeps the workshop's parts working as they did when they were given the app or their scene."""

from collections.abc import Callable
from random import Random
from typing import Any

from components.table.games import Game, Phrase, Rule
from components.table.pieces import Shroom
from game.compat import phrase_builder
from game.compat.drawn_controls import draw
from game.compat.workshop_sizes import SETTINGS_FORM, TRAIT_AREA
from game.desktop.core.app import App
from game.desktop.core.scene import Scene
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.ui.theme import Gap
from game.desktop.workshop.base_scene import WorkshopBaseScene
from game.desktop.workshop.game.draft import GameDraft
from game.desktop.workshop.game.editor_scene import REFUSAL_SECONDS
from game.desktop.workshop.game.goal_page import goal_page
from game.desktop.workshop.game.pieces.panel import PanelNeeds
from game.desktop.workshop.game.pieces_page import PiecesPage
from game.desktop.workshop.game.setup_page import SetupPage
from game.desktop.workshop.game.turns_page import turns_page
from game.desktop.workshop.shroom.colour_page import colour_page
from game.desktop.workshop.shroom.magic_page import MagicPage
from game.desktop.workshop.shroom.mover import Mover
from game.desktop.workshop.shroom.name_page import name_page
from game.desktop.workshop.shroom.other_half_page import OtherHalfPage
from game.desktop.workshop.shroom.paint_area import PaintArea
from game.desktop.workshop.shroom.painter import Painter
from game.desktop.workshop.shroom.picture_page import PicturePage
from game.desktop.workshop.shroom.symbol_page import symbol_page
from game.desktop.workshop.shroom.vibe_page import vibe_page
from game.desktop.workshop.undo_buttons import redo_button, undo_button
from game.storage.undo_history import UndoHistory
from game.workshop.sentences.places import SentencePlace
from resources.words import say


def ask_to_print(app: App, game: Game) -> None:
    WorkshopBaseScene(app).ask_to_print(game)


def export(app: App, title: str, suffix: str, data: bytes) -> None:
    WorkshopBaseScene(app).export(title, suffix, data)


def ask_when(app: App, game: Game, rule: Rule | None, done: Callable[[str], object]) -> None:
    phrase_builder.ask_when(WorkshopBaseScene(app).dialogs, game, rule, done)


def undo_buttons(
    scene: Scene, canvas: Canvas, history: UndoHistory[Any], left: Box, right: Box
) -> None:
    draw(undo_button(history), scene, canvas, left)
    draw(redo_button(history), scene, canvas, right)


class Draft(GameDraft):
    """This draft reports a refused change to the app by itself."""

    def __init__(self, app: App, key: str) -> None:
        super().__init__(app.store.creations, key, self._refuse)
        self.app = app

    def _refuse(self, cause: Exception) -> None:
        self.app.sounds.play("refuse")
        self.app.notices.show(say("editor.refused", cause=cause), REFUSAL_SECONDS)


class Phrasing(phrase_builder.PhraseBuilder):
    """This phrase builder opens its dialogs through the app."""

    def __init__(
        self, app: App, game: Game, when: str, done: Callable[[Phrase], object], *, deed: bool
    ) -> None:
        super().__init__(WorkshopBaseScene(app).dialogs, game, when, done, action=deed)


def _next_number(title: str, value: int, numbers: range, done: Callable[[int], object]) -> None:
    """A press on a stepper used to turn it, and opened no dial."""
    done(value + 1 if value + 1 in numbers else numbers[0])


class SettingsPages:
    """Draws four of Build-a-Game's pages, each by a method of its name."""

    def __init__(self, scene: Scene, draft: GameDraft) -> None:
        self._scene, self._draft = scene, draft
        opener = WorkshopBaseScene(scene.app)
        dialogs = opener.dialogs._replace(number=_next_number)
        needs = PanelNeeds(draft, dialogs, opener.open_scene, scene.app.notices.show)
        self._pieces, self._setup = PiecesPage(needs), SetupPage(draft, dialogs)
        self._setup.part = "cards"

    def pieces(self, canvas: Canvas) -> None:
        draw(self._pieces.layout(), self._scene, canvas, SETTINGS_FORM)

    def goal(self, canvas: Canvas) -> None:
        draw(goal_page(self._draft, self._ask_for_condition), self._scene, canvas, SETTINGS_FORM)

    def setup(self, canvas: Canvas) -> None:
        draw(self._setup.layout(), self._scene, canvas, SETTINGS_FORM)

    def turns(self, canvas: Canvas) -> None:
        page = turns_page(self._draft, self._scene.app.notices.show)
        draw(page, self._scene, canvas, SETTINGS_FORM)

    def _ask_for_condition(self, place: SentencePlace) -> None:
        texts = [phrase.text for phrase in self._draft.game.goal]

        def put(*phrases: Phrase) -> None:
            new = (phrase.text for phrase in phrases)
            self._draft.set(goal=[*texts[: place.at], *new, *texts[place.at + 1 :]])

        builder = Phrasing(self._scene.app, self._draft.game, "", put, deed=False)
        builder.ask(put if place.at < len(texts) else None)


class TraitPages:
    """Draws six of Build-a-Shroom's pages, each by a method of its name."""

    def __init__(self, scene: Scene, history: UndoHistory[Shroom], luck: Random) -> None:
        self._scene, self._history, self._luck = scene, history, luck
        self._dialogs = WorkshopBaseScene(scene.app).dialogs
        self._other_half = OtherHalfPage(history, self._dialogs)
        self._magic = MagicPage(history, luck, scene.app.sounds.play)

    def update(self, seconds: float) -> None:
        if self._magic.rolling:
            self._magic.roll_on(seconds, at_once=self._scene.app.settings.reduced_motion)
            self._scene.app.request_redraw()

    def colour(self, canvas: Canvas) -> None:
        draw(colour_page(self._history), self._scene, canvas, TRAIT_AREA)

    def creature(self, canvas: Canvas) -> None:
        draw(self._other_half.layout(), self._scene, canvas, TRAIT_AREA)

    def magic(self, canvas: Canvas) -> None:
        draw(self._magic.layout(), self._scene, canvas, TRAIT_AREA)

    def symbol(self, canvas: Canvas) -> None:
        draw(symbol_page(self._history), self._scene, canvas, TRAIT_AREA)

    def sign(self, canvas: Canvas) -> None:
        draw(vibe_page(self._history), self._scene, canvas, TRAIT_AREA)

    def name(self, canvas: Canvas) -> None:
        draw(name_page(self._history, self._dialogs, self._luck), self._scene, canvas, TRAIT_AREA)


class Easel(Painter):
    """This painter draws its own paper."""

    def __init__(self, scene: Scene, box: Box, history: UndoHistory[Shroom]) -> None:
        super().__init__(history, scene.app.request_redraw, scene.app.notices.show)
        self._scene = scene
        self.place_paper(box)

    def draw(self, canvas: Canvas) -> None:
        draw(PaintArea(self._history.now, self), self._scene, canvas, self._paper)


class DrawnPicturePage(PicturePage):
    """This picture page draws itself, and moves its scene's focus."""

    def __init__(self, scene: Scene, area: Box, history: UndoHistory[Shroom]) -> None:
        mover = Mover(history, scene.app.request_redraw)
        super().__init__(history, Easel(scene, area, history), mover, self._move_focus)
        self._scene, self._area = scene, area

    def draw(self, canvas: Canvas) -> None:
        draw(self.layout(), self._scene, canvas, self._area.inset(Gap.MEDIUM))

    def _move_focus(self, control: str) -> None:
        self._scene.focus = control
