"""Numbers the tiles and the layers of art in one description of the field."""

from collections.abc import Sequence

from components.tiles import Tile, column_row
from game.phones.screens.drawings import Drawings, ImageLayer

Art = list[int]  # a picture, as the numbers of its layers


def square(at: Tile, size: int) -> int:
    """Number a tile as the page does: along each row, starting from the top one."""
    column, row = column_row(at)
    return (size - 1 - row) * size + column


class ArtSheet:
    """Lists each layer of art once, however many pictures use it."""

    def __init__(self, drawings: Drawings, colours: Sequence[int]) -> None:
        self._drawings, self._colours = drawings, colours
        self._numbers: dict[ImageLayer, int] = {}
        self._known: dict[tuple[str, int | None], Art] = {}

    @property
    def layers(self) -> list[ImageLayer]:
        return list(self._numbers)

    def art(self, names: str, gang: int | None = None) -> Art:
        """Describe a picture, in a gang's colours if it has a gang."""
        if (names, gang) not in self._known:
            layers = self._drawings.art(names, 0 if gang is None else self._colours[gang])
            self._known[names, gang] = [self._number(layer) for layer in layers]
        return self._known[names, gang]

    def svg(self, text: str) -> Art:
        return [self._number(self._drawings.svg(text))]

    def _number(self, layer: ImageLayer) -> int:
        return self._numbers.setdefault(layer, len(self._numbers))
