"""Build-a-Game has a page for each part of a game, and ways to try the game out."""

from collections.abc import Callable
from functools import partial

from game.desktop.core.app import App
from game.desktop.table.game_rulebook_scene import GameRulebookScene
from game.desktop.table.setup.setup_scene import TableSetupScene
from game.desktop.ui.buttons import Button, back_button
from game.desktop.ui.containers import Grid, Row
from game.desktop.ui.cut_button import CutButton
from game.desktop.ui.spacing import Expand
from game.desktop.ui.tabs import tabs
from game.desktop.ui.theme import Gap
from game.desktop.ui.widget import Widget
from game.desktop.workshop.base_scene import WorkshopBaseScene
from game.desktop.workshop.editor_frame import editor_frame, page_panel
from game.desktop.workshop.game.coached_scene import CoachedScene
from game.desktop.workshop.game.draft import GameDraft
from game.desktop.workshop.game.goal_page import goal_page
from game.desktop.workshop.game.notes_page import NotesPage
from game.desktop.workshop.game.pieces.panel import PanelNeeds
from game.desktop.workshop.game.pieces_page import PiecesPage
from game.desktop.workshop.game.playtest_scene import PlaytestScene
from game.desktop.workshop.game.rewording import reword
from game.desktop.workshop.game.rule_editor_scene import RuleEditorScene
from game.desktop.workshop.game.rulebook_excerpt import rulebook_excerpt
from game.desktop.workshop.game.rules_page import RulesPage
from game.desktop.workshop.game.setup_page import SetupPage
from game.desktop.workshop.game.turns_page import turns_page
from game.desktop.workshop.undo_buttons import redo_button, undo_button
from game.session.table.shipped_words import game_name
from game.workshop import rulebook, starters, vocabulary
from game.workshop.guide import Advice, Guide
from game.workshop.sentences.places import SentencePlace
from resources.words import say

TABS = ("pieces", "goal", "setup", "turns", "rules", "notes")
# These pages have their part of the game's rulebook beside them.
EXCERPTS = {
    "goal": rulebook.goal,
    "setup": rulebook.setup,
    "turns": rulebook.turns,
}
REFUSAL_SECONDS = 6


class GameEditorScene(CoachedScene, WorkshopBaseScene):
    """Edits one home-made game, a page at a time. Every change is saved as it is made."""

    def __init__(self, app: App, key: str, first: str | None = None) -> None:
        """A game that starts as `first` is new, and is saved once it is changed or tried out."""
        super().__init__(app)
        self.draft = GameDraft(app.store.creations, key, self._refuse, first)
        self.tab = self.focus = TABS[0]
        self.guide, self._rules = Guide(), RulesPage(self.draft, self._open_rule, self._focus_on)
        needs = PanelNeeds(self.draft, self.dialogs, self.open_scene, app.notices.show)
        self._pages: dict[str, Callable[[], Widget]] = {
            "pieces": PiecesPage(needs).layout,
            "goal": self._goal_page,
            "setup": SetupPage(self.draft, self.dialogs).layout,
            "turns": partial(turns_page, self.draft, app.notices.show),
            "rules": self._rules.layout,
            "notes": NotesPage(self.draft, self.dialogs).layout,
        }

    def layout(self) -> Widget:
        page = self._pages[self.tab]()
        if self.tab in EXCERPTS:
            paragraphs = EXCERPTS[self.tab](self.draft.game)
            excerpt = rulebook_excerpt(paragraphs, say(f"editor.tip.{self.tab}"))
            page = Row(Expand(page, 9), Expand(excerpt, 5))
        return editor_frame(self._header(), page_panel(page), self._footer())

    def advice(self) -> Advice | None:
        """A game that is still blank has the offer of the guide."""
        if self.guide.running:
            return self.guide.in_editor(self.draft.game, self.tab)
        return Advice(say("guide.offer")) if starters.is_blank(self.draft.game) else None

    def refocus(self) -> bool:
        """Unless it scrolled away, a lost focus goes to the open tab, where a press is harmless."""
        lost = self.focus not in self.controls
        if lost:
            self.focus = self._nearest_in_list(self.focus) or self.tab
        return super().refocus() or lost

    def _goal_page(self) -> Widget:
        return goal_page(self.draft, partial(self._open_rule, None), guided=self.guide.running)

    def _header(self) -> Widget:
        name = CutButton("name", game_name(self.draft.game), self._ask_for_name, "keyboard")
        labels = {tab: f"{n}  {say(f'editor.tab.{tab}')}" for n, tab in enumerate(TABS, 1)}
        return Row(Expand(name, 3), Expand(tabs(labels, self.tab, self._turn_to), 7))

    def _footer(self) -> Widget:
        history, print_game = self.draft.history, partial(self.ask_to_print, self.draft.game)
        tools = [
            back_button(self.back),
            undo_button(history),
            redo_button(history),
            Button("rulebook", say("editor.rulebook"), self._open_rulebook),
            Button("print", say("editor.print"), print_game, "book"),
        ]
        try_out = [
            Button("test", say("editor.test"), self._test, "bot", lit=True),
            Button("play", say("editor.play"), self._play, "play", lit=True),
        ]
        return Row(Expand(Grid(tools, gap=Gap.SMALL), 5), Expand(Grid(try_out, gap=Gap.SMALL), 3))

    def _turn_to(self, tab: str) -> None:
        self.tab = tab

    def _undo(self) -> None:
        self.draft.history.undo()

    def _redo(self) -> None:
        self.draft.history.redo()

    def _focus_on(self, control: str) -> None:
        self.focus = control

    def _refuse(self, cause: Exception) -> None:
        self.app.sounds.play("refuse")
        self.app.notices.show(say("editor.refused", cause=cause), REFUSAL_SECONDS)

    def _ask_for_name(self) -> None:
        game = self.draft.game

        def rename(name: str) -> None:
            self.draft.set(name=name or game.name)

        reword(self.dialogs, game, say("editor.name"), game.name, vocabulary.LONGEST_TITLE, rename)

    def _open_rule(self, number: int | None, word: SentencePlace | None = None) -> None:
        """With no `number`, it opens the goal."""

        def closed(last: int | None) -> None:
            if last is not None and (word is None or last != number):
                self._rules.show(last)

        self.app.stack.push(
            RuleEditorScene(
                self.app, self.draft, number, word=word, guide=self.guide, closed=closed
            )
        )

    def _open_rulebook(self) -> None:
        self.app.stack.push(GameRulebookScene(self.app, self.draft.game))

    def _test(self) -> None:
        self.draft.keep()
        self.guide.note_test(self.draft.game)
        self.app.stack.push(PlaytestScene(self.app, self.draft.key, self.draft.game, self.guide))

    def _play(self) -> None:
        self.draft.keep()
        if self.guide.running and self.guide.tested:
            self.guide.stop()
            self.app.notices.show(say("guide.finished"))
        self.app.stack.push(TableSetupScene(self.app, self.draft.key))
