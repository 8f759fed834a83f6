"""The workshop's screens share these ways of opening dialogs."""

from collections.abc import Callable

from components.table.games import Game
from components.table.pieces import Shroom
from game.desktop.core.app import App
from game.desktop.core.scene import Scene
from game.desktop.dialogs.number_scene import NumberScene
from game.desktop.dialogs.pick_list_scene import PickListScene
from game.desktop.dialogs.text_entry_scene import TextEntryScene
from game.desktop.platform.edits import Edit
from game.desktop.workshop.dialog_openers import DialogOpeners, Options
from game.desktop.workshop.export_scene import FileSavingScene
from game.desktop.workshop.print_scene import PrintScene
from game.formats import shroom_files
from game.workshop.card_pictures import shroom_card

CARD_ZOOM = 7.44  # an exported card has 300 dots to the inch


class WorkshopBaseScene(FileSavingScene):
    """Opens pick-lists, the keyboard and the printing dialog, for itself or for its pages."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.dialogs = DialogOpeners(self._open_pick_list, self._open_text_entry, self._open_number)

    def edit(self, edit: Edit, *, select: bool = False) -> str:
        if edit is Edit.UNDO:
            self._undo()
        elif edit is Edit.REDO:
            self._redo()
        return super().edit(edit, select=select)

    def open_scene(self, make: Callable[[App], Scene]) -> None:
        self.app.stack.push(make(self.app))

    def export_card(self, shroom: Shroom) -> None:
        picture = shroom_card(shroom, CARD_ZOOM)
        self.export(shroom.name, ".png", shroom_files.card_png(shroom, picture))

    def ask_to_print(self, game: Game) -> None:
        """Show the game's pages, to choose from and make into a PDF."""
        self.app.stack.push(PrintScene(self.app, game))

    def _undo(self) -> None:
        """An editor takes back its last change."""

    def _redo(self) -> None:
        """An editor makes again the change that it last took back."""

    def _open_pick_list(
        self, title: str, options: Options, remove: Callable[[], object] | None = None
    ) -> None:
        self.app.stack.push(PickListScene(self.app, title, options, remove))

    def _open_text_entry(
        self, title: str, text: str, longest: int, done: Callable[[str], object]
    ) -> None:
        self.app.stack.push(TextEntryScene(self.app, title, text, longest, done))

    def _open_number(
        self, title: str, value: int, numbers: range, done: Callable[[int], object]
    ) -> None:
        self.app.stack.push(NumberScene(self.app, title, value, numbers, done))
