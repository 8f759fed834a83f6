"""Widgets that show one picture in the middle of their box."""

from components.lobby import Person
from game.desktop.figures.portraits import portrait
from game.desktop.render.boxes import Box
from game.desktop.render.colours import CREAM, GOLD, Colour
from game.desktop.ui.theme import PictureSize
from game.desktop.ui.widget import Ui, Widget, Wrapper


class SquarePicture(Widget):
    """A picture that would like a square of a set size."""

    rigid = True

    def __init__(self, size: float) -> None:
        self.size = float(size)

    def width(self, ui: Ui) -> float:
        return self.size

    def height(self, ui: Ui, width: float) -> float:
        return self.size


class Icon(SquarePicture):
    """One of the symbols in `resources/art/icon`."""

    def __init__(self, name: str, size: float = PictureSize.ICON, colour: Colour = CREAM) -> None:
        super().__init__(size)
        self._name, self._colour = name, colour

    def draw(self, ui: Ui, box: Box) -> None:
        ui.canvas.icon(self._name, box.cx, box.cy, self.size, self._colour)


class Art(SquarePicture):
    """Layers of art, with one tile drawn `size` large, in a gang's colour."""

    def __init__(self, names: str, size: float, colour: int = 0, *, alpha: float = 1) -> None:
        super().__init__(size)
        self._names, self._colour, self._alpha = names, colour, alpha

    def draw(self, ui: Ui, box: Box) -> None:
        ui.canvas.art(self._names, box.cx, box.cy, self.size, self._colour, alpha=self._alpha)


class Portrait(SquarePicture):
    """A player's badge, which breathes unless it is `still`. `mood` may be `cheer` or `gasp`."""

    def __init__(self, person: Person, size: float, mood: str = "", *, still: bool = False) -> None:
        super().__init__(size)
        self._person, self._mood, self._still = person, mood, still

    def draw(self, ui: Ui, box: Box) -> None:
        y = box.cy + self.size * 0.08  # a badge's anchor is below its middle
        time = 0 if self._still else ui.time
        portrait(ui.canvas, self._person, box.cx, y, self.size, time, self._mood)


class Glow(Wrapper):
    """A soft light behind a picture."""

    def __init__(self, child: SquarePicture, colour: Colour = GOLD, alpha: float = 0.25) -> None:
        super().__init__(child)
        self._size, self._colour, self._alpha = round(child.size * 1.7), colour, alpha

    def draw(self, ui: Ui, box: Box) -> None:
        tint, alpha = self._colour, self._alpha
        ui.canvas.art("fx/glow", box.cx, box.cy, self._size, tint=tint, alpha=alpha, glow=True)
        self.child.draw(ui, box)
