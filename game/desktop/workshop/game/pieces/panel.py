"""What the panels of the Pieces page share. Each holds the settings of one kind of piece."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from components.table.games import Pieces
from game.base.errors import BadInputError
from game.desktop.dialogs.question_scene import QuestionScene
from game.desktop.render.colours import WELL
from game.desktop.ui.buttons import Button
from game.desktop.ui.containers import Column, Row
from game.desktop.ui.panels import Panel
from game.desktop.ui.spacing import Align, Expand, Sized
from game.desktop.ui.text import Paragraph
from game.desktop.ui.theme import BIG_BUTTON, BODY, LEAD, Gap, Width
from game.desktop.ui.widget import Widget
from game.desktop.workshop.dialog_openers import DialogOpeners, OpenScene
from game.desktop.workshop.game.draft import GameDraft
from game.desktop.workshop.game.piece_pictures import PiecePicture
from game.desktop.workshop.game.steppers import number_stepper
from game.session.table.wording.written import written
from game.workshop import piece_edits, piece_rules
from resources.grammar import with_commas
from resources.words import say


class PanelNeeds(NamedTuple):
    """Holds the game that a panel changes, and its ways of reaching the player."""

    draft: GameDraft
    dialogs: DialogOpeners
    open_scene: OpenScene
    notify: Callable[[str], object]


class PiecePanel:
    """Offers to add its piece to the game, and shows its settings only once the game has it."""

    name = ""  # of its picture, and of its words under `pieces`

    def __init__(self, needs: PanelNeeds) -> None:
        self.draft, self.dialogs, self.open_scene, self.notify = needs

    @property
    def box(self) -> Pieces:
        return self.draft.game.pieces

    def in_game(self) -> bool:
        raise NotImplementedError

    def add(self) -> None:
        raise NotImplementedError

    def settings(self) -> Widget:
        raise NotImplementedError

    def picture(self) -> Widget:
        return PiecePicture(self.name)

    def layout(self) -> Widget:
        if self.in_game():
            return self.settings()
        add = Button("add piece", self.words("add"), self.add, "plus", lit=True, style=BIG_BUTTON)
        offer = Column(
            Expand(self.picture()),
            Paragraph(self.words("about"), LEAD, 0.5),
            Align(Sized(add, width=Width.LIST)),
            gap=Gap.LARGE,
        )
        return Panel(Align(Sized(offer, width=Width.MEDIUM), y=None), WELL, WELL, padding=Gap.LARGE)

    def words(self, key: str) -> str:
        return say(f"pieces.{self.name}.{key}")

    def beside(self, settings: Widget, about: str, take_out: piece_rules.Change) -> Widget:
        """Lay out the settings, with a picture and a way to take the piece out of the game."""
        side = Column(
            Expand(self.picture()),
            Paragraph(about, BODY, 0.5),
            self.take_out_button(take_out),
        )
        return Row(Expand(settings, 9), Expand(Panel(side, WELL, WELL), 5))

    def take_out_button(self, change: piece_rules.Change) -> Widget:
        return Button("take out", self.words("take_out"), partial(self._take_out, change), "close")

    def _take_out(self, change: piece_rules.Change) -> None:
        """Ask first if that would cost the author any rules that matter."""
        try:
            broken = piece_rules.rules_broken_by(self.draft.history.now, change)
        except BadInputError:  # the goal needs the piece, which the draft's refusal will say
            broken = []
        remove = partial(self._remove, change, len(broken) == len(self.draft.game.rules))
        if broken in ([], [piece_rules.idle_roll(self.draft.game)]):
            remove()
            return
        numbers = with_commas(str(number + 1) for number in broken)
        title = say("pieces.with_rules.title")
        body = say("pieces.with_rules.body", count=len(broken), numbers=numbers)
        answers = [(say("pieces.with_rules.yes"), remove)]
        self.open_scene(partial(QuestionScene, title=title, body=body, answers=answers))

    def _remove(self, change: piece_rules.Change, every_rule: bool) -> None:
        if self.draft.edit(partial(piece_rules.without_piece, change=change)) and every_rule:
            self.notify(say("pieces.stand_in", deed=written(self.draft.game.rules[0].do[0])))

    def count(self, key: str) -> Widget:
        """Make a stepper for one of the numbers under `[pieces]`."""

        def change(number: int) -> None:
            self.draft.set("pieces", **{key: number})

        value, numbers = getattr(self.box, key), piece_edits.numbers_for(key)
        return number_stepper(self.dialogs, key, value, numbers, change)
