"""Build-a-Shroom takes seven steps, each a page beside the Shroom's card."""

from collections.abc import Callable
from functools import partial
from random import Random

from components.lobby import Pause
from game.desktop.core.app import App
from game.desktop.core.devices import Device
from game.desktop.table.setup.shroom_gallery import ShroomDetails
from game.desktop.ui.buttons import Button, back_button
from game.desktop.ui.containers import Column, Grid, Row
from game.desktop.ui.prompts import Prompt
from game.desktop.ui.spacing import Expand
from game.desktop.ui.text import Text
from game.desktop.ui.theme import BIG_BUTTON, COMPACT_BUTTON, HEADING, Gap
from game.desktop.ui.widget import Widget
from game.desktop.workshop.base_scene import WorkshopBaseScene
from game.desktop.workshop.editor_frame import editor_frame, page_panel
from game.desktop.workshop.shroom.colour_page import colour_page
from game.desktop.workshop.shroom.finished_scene import ShroomFinishedScene
from game.desktop.workshop.shroom.magic_page import MagicPage
from game.desktop.workshop.shroom.move_area import MOVE_CONTROL
from game.desktop.workshop.shroom.mover import Mover
from game.desktop.workshop.shroom.name_page import ask_for_name, name_page
from game.desktop.workshop.shroom.other_half_page import OtherHalfPage
from game.desktop.workshop.shroom.paint_area import PAINT_CONTROL
from game.desktop.workshop.shroom.painter import Painter
from game.desktop.workshop.shroom.picture_page import PicturePage
from game.desktop.workshop.shroom.symbol_page import symbol_page
from game.desktop.workshop.shroom.vibe_page import vibe_page
from game.desktop.workshop.undo_buttons import redo_button, undo_button
from game.workshop import inventing
from game.workshop.namesakes import freely_named
from resources.controls import Intent
from resources.words import say

STEPS = ("colour", "creature", "picture", "magic", "symbol", "sign", "name")


class ShroomEditorScene(WorkshopBaseScene):
    """Edits one Shroom, a step at a time. Every change is saved as it is made."""

    def __init__(self, app: App, key: str | None = None) -> None:
        """With no key it is a new Shroom, which is saved once anything about it is chosen."""
        super().__init__(app)
        self.key = key or app.store.creations.new_key(".json")
        self.step, self._luck = STEPS[0], Random(app.games.fresh_seed())
        first = freely_named(inventing.first_shroom(), app.store.creations.shroomiez.values())
        self.history = app.store.creations.shroom_history(self.key, first)
        self._painter = Painter(self.history, app.request_redraw, app.notices.show)
        self._mover = Mover(self.history, app.request_redraw)
        self.picture = PicturePage(self.history, self._painter, self._mover, self._focus_on)
        self._magic = MagicPage(self.history, self._luck, app.sounds.play)
        self._pages: dict[str, Callable[[], Widget]] = {
            "colour": partial(colour_page, self.history),
            "creature": OtherHalfPage(self.history, self.dialogs).layout,
            "picture": self.picture.layout,
            "magic": self._magic.layout,
            "symbol": partial(symbol_page, self.history),
            "sign": partial(vibe_page, self.history),
            "name": partial(name_page, self.history, self.dialogs, self._luck),
        }
        self.focus = f"colour {self.history.now.colour}"

    def update(self, seconds: float) -> None:
        if self._magic.rolling:
            self._magic.roll_on(seconds, at_once=self.app.settings.reduced_motion)
            self.app.request_redraw()

    def back(self) -> None:
        if not self._let_go():
            self.app.stack.pop()

    def leave(self) -> None:
        self._let_go()

    def interrupt(self, why: Pause) -> None:
        self._let_go()

    def intend(self, intent: Intent) -> None:
        if intent is Intent.NEXT:
            self._let_go()
        super().intend(intent)

    def type(self, text: str) -> None:
        """On the Name page, the first letter opens the keyboard and starts a new name there."""
        if self.typing and text.strip():
            ask_for_name(self.history, self.dialogs)
            self.app.ready().type(text)

    def hover(self, x: float, y: float) -> bool:
        self._mover.stop()
        return super().hover(x, y)

    def tap(self, x: float, y: float) -> None:
        if self.control_at(x, y) == PAINT_CONTROL:
            self.hover(x, y)
            self._painter.touch()
        elif self.control_at(x, y) == MOVE_CONTROL:
            self.hover(x, y)
            self._mover.touch(x, y)
        else:
            self._let_go()
            super().tap(x, y)

    def drag(self, x: float, y: float) -> None:
        self._painter.drag(x, y)
        self._mover.drag(x, y)

    def release(self) -> None:
        self._mover.release()
        if not self._painter.steering:
            self._painter.lift()

    def layout(self) -> Widget:
        page = self._pages[self.step]()
        if self.step not in ("creature", "picture"):  # those pages need all the room
            question = Text(say(f"shroom.step.{self.step}.ask"), HEADING, 0.5)
            page = Column(question, Expand(page))
        body = Row(Expand(page_panel(page)), ShroomDetails(self.history.now))
        return editor_frame(self._step_tabs(), body, self._footer())

    def prompts(self) -> list[Prompt]:
        painter = self._painter
        if painter.steering:
            pen = "up" if painter.line else "down"
            confirm = say("shroom.pen.fill" if painter.tool == "fill" else f"shroom.pen.{pen}")
            return [Prompt(Intent.CONFIRM, confirm), Prompt(Intent.BACK, say("shroom.pen.leave"))]
        if self._mover.steering:
            return [Prompt(Intent.CONFIRM, say("shroom.mover.put_down"))]
        confirm = say("shroom.pen.enter" if self.focus == PAINT_CONTROL else "button.choose")
        if self.focus == MOVE_CONTROL:
            pointing = self.app.device in (Device.MOUSE, Device.TOUCH)
            confirm = say("shroom.mover.drag" if pointing else "shroom.mover.pick_up")
        leave = Prompt(Intent.BACK, say("shroom.leave"), "door", self.back)
        return [Prompt(Intent.CONFIRM, confirm), leave]

    def _step_tabs(self) -> Widget:
        buttons = []
        for number, step in enumerate(STEPS, 1):
            label = f"{number}  {say(f'shroom.step.{step}.name')}"
            press, lit = partial(self._turn_to, step), step == self.step
            buttons.append(Button(f"step {step}", label, press, lit=lit, style=COMPACT_BUTTON))
        return Grid(buttons, gap=Gap.SMALL)

    def _footer(self) -> Widget:
        surprise = Button("surprise", say("shroom.surprise"), self._surprise, "dice")
        undo, redo = undo_button(self.history), redo_button(self.history)
        return Grid([self._previous_button(), undo, redo, surprise, self._next_button()])

    def _previous_button(self) -> Widget:
        if self.step == STEPS[0]:
            return back_button(self.app.stack.pop)
        press = partial(self._turn_to, STEPS[STEPS.index(self.step) - 1])
        return Button("previous", say("button.back"), press, "left")

    def _next_button(self) -> Widget:
        button = partial(Button, "next", lit=True, style=BIG_BUTTON)
        if self.step == STEPS[-1]:
            return button(say("workshop.done"), self._finish, "check")
        press = partial(self._turn_to, STEPS[STEPS.index(self.step) + 1])
        return button(say("workshop.next"), press, "right")

    def _turn_to(self, step: str) -> None:
        self._let_go()
        self.step, self.typing = step, step == "name"

    def _let_go(self) -> bool:
        """Put down the pen and any part. Returns whether the arrows were steering either."""
        return self._painter.stop() | self._mover.stop()

    def _undo(self) -> None:
        self._let_go()
        self.history.undo()

    def _redo(self) -> None:
        self._let_go()
        self.history.redo()

    def _focus_on(self, control: str) -> None:
        self.focus = control

    def _surprise(self) -> None:
        self.app.sounds.play("magic")
        self.history.change(inventing.surprise(self._luck))

    def _finish(self) -> None:
        self.app.store.creations.keep_shroom(self.key, self.history.now)
        self.app.sounds.play("evolved")
        self.app.stack.pop()
        come_back = partial(self.app.stack.push, self)
        self.app.stack.push(ShroomFinishedScene(self.app, self.history.now, come_back))
