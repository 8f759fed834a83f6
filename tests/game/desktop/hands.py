"""The ways of playing that need no pad: a mouse, a finger, and the arrows with Enter and Escape."""

from collections import deque
from functools import cache

from components.tiles import column_row
from game.desktop.field.board_widget import BOARD
from game.desktop.party.field_question import YES
from resources.controls import DIRECTIONS, Intent


class Hand:
    """One way of playing. It presses controls by name, and plays actions on the field."""

    def __init__(self, driver):
        self.driver = driver

    def take_the_device(self):
        """Open the mover's view if it is handed over, or else wait until a press is the mover's."""
        if "reveal" in self.driver.controls:
            self.press("reveal")
        guard = getattr(self.driver.scene, "turn_guard", None)
        while guard and guard.swallowing:
            self.driver.wait(0.1)

    def play(self, action):
        """Pick a move, and say yes to whatever the screen asks about it."""
        self.take_the_device()
        self.pick(action)
        while YES in self.driver.controls:
            looking_away = self.driver.scene.board.example is None
            self.driver.wait(0.4)
            self.press(YES)
            if looking_away:
                self.driver.app.compose()
                self.press_tile(action.target)

    def pick(self, action):
        driver = self.driver
        if action.verb == "pass":
            self.press("prompt pass")
            self.press("prompt pass")
            return
        tiles = [at for at in (action.origin, action.target) if at is not None]
        driver.app.compose()
        picker = driver.scene.board.picker
        if not tiles:
            self.press(f"special {picker.specials.index(action)}")
        for at in tiles * (2 if len(tiles) == 1 and tiles[0] in picker.movers else 1):
            self.press_tile(at)
        if menu := driver.scene.board.picker.menu:
            self.press(f"option {menu.index(action)}")


class Mouse(Hand):
    def reach(self, name):
        box = self.driver.controls[name].box
        self.driver.point(box.cx, box.cy)

    def press(self, name):
        box = self.driver.controls[name].box
        self.driver.click(box.cx, box.cy)

    def press_tile(self, at):
        self.driver.click(*self.driver.scene.board.stage.grid.centre(at))

    def back(self):
        controls = self.driver.controls
        self.press(
            next(name for name in ("back", "prompt back", "resume", "no 0") if name in controls)
        )


class Finger(Mouse):
    def press(self, name):
        control = self.driver.controls[name]
        for _ in range(2 if control.careful and self.driver.scene.focus != name else 1):
            self.driver.touch(control.box.cx, control.box.cy)

    def press_tile(self, at):
        board = self.driver.scene.board
        selected = board.picker.selected
        chosen = [a for a in board.picker.actions if selected is not None and a.origin == selected]
        for _ in range(2 if [a.target for a in chosen].count(at) == 1 else 1):
            self.driver.touch(*board.stage.grid.centre(at))


class Arrows(Hand):
    _layout = None

    def steer(self, direction):
        self.driver.key(direction.name)

    def confirm(self):
        self.driver.key("ENTER")

    def back(self):
        self.driver.key("ESCAPE")

    def reach(self, name):
        scene = self.driver.scene
        for step in range(200):
            # Each press lists the controls anyway, so they are only listed again at the ends.
            controls = scene.controls
            if not step or scene.focus == name or not {name, scene.focus} <= set(controls):
                controls = self.driver.controls
            if scene.focus == name:
                return
            layout = [(key, control.box) for key, control in controls.items()]
            if (scene, layout) != self._layout:
                self._layout, self._neighbour = (scene, layout), cache(scene.neighbour)
            self.steer(self._first_step(scene, controls, name))
        raise AssertionError(f"never reached {name} on {self.driver.screen}")

    def press(self, name):
        self.reach(name)
        self.confirm()

    def press_tile(self, at):
        self.reach(BOARD)
        picker = self.driver.scene.board.picker
        (x, y), (to_x, to_y) = column_row(picker.cursor), column_row(at)
        for direction, count in zip(
            DIRECTIONS, (to_y - y, y - to_y, x - to_x, to_x - x), strict=True
        ):
            for _ in range(count):
                self.steer(direction)
        self.confirm()

    def _first_step(self, scene, controls, goal):
        if scene.focus.startswith("option"):
            return Intent.RIGHT
        # A short cut out of a list and back in could scroll it, and lose the goal.
        rows = getattr(goal in controls and controls[goal].scroller, "row_of", {})
        within = scene.focus in rows and self._way(scene, controls, goal, rows)
        if way := within or self._way(scene, controls, goal, controls):
            return way
        raise AssertionError(f"no arrows lead from {scene.focus} to {goal} on {self.driver.screen}")

    def _way(self, scene, controls, goal, through):
        seen, queue = {scene.focus}, deque([(scene.focus, None)])
        while queue:
            name, first = queue.popleft()
            if name == goal:
                return first
            turns_a_value = controls[name].nudge and name != BOARD
            for direction in (Intent.UP, Intent.DOWN) if turns_a_value else DIRECTIONS:
                other = self._neighbour(name, direction)
                if other in through and other not in seen:
                    seen.add(other)
                    queue.append((other, first or direction))
        return None
