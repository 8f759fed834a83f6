"""The Notes page of Build-a-Game holds a line about the game, and notes on how to play it."""

from functools import partial

from game.desktop.render.colours import FADED, GOLD
from game.desktop.ui.containers import Column
from game.desktop.ui.scroll_list import ScrollPosition
from game.desktop.ui.spacing import Expand, Sized
from game.desktop.ui.text import Paragraph
from game.desktop.ui.theme import EXPLANATION, LEAD, Gap
from game.desktop.ui.widget import Widget
from game.desktop.workshop.dialog_openers import DialogOpeners
from game.desktop.workshop.game.draft import GameDraft
from game.desktop.workshop.game.growing_list import (
    ROW_HEIGHT,
    add_button,
    growing_list,
    row_button,
)
from game.desktop.workshop.game.rewording import reword
from game.session.table.shipped_words import game_about, own_words
from game.workshop import vocabulary
from resources.words import say


class NotesPage:
    """Builds the list of notes, and remembers how far it has been scrolled."""

    def __init__(self, draft: GameDraft, dialogs: DialogOpeners) -> None:
        self._draft, self._dialogs = draft, dialogs
        self._scroll = ScrollPosition()

    def layout(self) -> Widget:
        count = len(self._draft.game.notes)
        press, full = partial(self._ask_for_note, count), count >= vocabulary.MOST_NOTES
        add = add_button("add note", say("editor.add_note"), press, full=full)
        return Column(
            Sized(self._about(), height=ROW_HEIGHT),
            None if count else Paragraph(say("editor.no_notes"), EXPLANATION, 0.5),
            Expand(growing_list(self._scroll, count, self._note, add)),
            gap=Gap.SMALL,
        )

    def _about(self) -> Widget:
        about = game_about(self._draft.game)
        style = LEAD.in_colour(GOLD if about else FADED)
        words = Paragraph(about or say("editor.no_about"), style, middle=True)
        return row_button("about", self._ask_for_about, words)

    def _note(self, number: int) -> Widget:
        game = self._draft.game
        words = Paragraph(own_words(game, game.notes[number]), middle=True)
        return row_button(f"note {number}", partial(self._ask_for_note, number), words)

    def _ask_for_about(self) -> None:
        def done(about: str) -> None:
            self._draft.set(about=about or None)

        game = self._draft.game
        reword(self._dialogs, game, say("editor.about"), game.about, vocabulary.LONGEST_ABOUT, done)

    def _ask_for_note(self, number: int) -> None:
        """Rewrite a note, or remove it if it is left empty. The number after the last adds one."""
        notes = self._draft.game.notes

        def done(typed: str) -> None:
            kept = [note for note in (*notes[:number], typed, *notes[number + 1 :]) if note]
            self._draft.set(notes=kept or None)
            self._scroll.show_row(number)

        text = notes[number] if number < len(notes) else ""
        reword(
            self._dialogs, self._draft.game, say("editor.note"), text, vocabulary.LONGEST_NOTE, done
        )
