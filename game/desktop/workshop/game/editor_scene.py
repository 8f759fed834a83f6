"""Build-a-Game: a page for each step, and ways to try the game out."""

from collections.abc import Callable
from functools import partial

from components.table.games import Phrase, Rule
from game.compat.drawn_controls import Pager, back_button, button, menu_prompts, plate, tabs
from game.desktop.core.app import App
from game.desktop.core.control import Control
from game.desktop.core.scene import Scene
from game.desktop.dialogs.text_entry_scene import TextEntryScene
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import FADED, GLOW, GOLD, WELL
from game.desktop.render.text_fitting import centred, clipped
from game.desktop.table.game_rulebook_scene import GameRulebookScene
from game.desktop.table.setup_scene import TableSetupScene
from game.desktop.tabletop.lanes import medal
from game.desktop.workshop.export_scene import ask_to_print
from game.desktop.workshop.game.draft import GameDraft
from game.desktop.workshop.game.phrase_builder import PhraseBuilder
from game.desktop.workshop.game.playtest_scene import PlaytestScene
from game.desktop.workshop.game.rule_editor_scene import RuleEditorScene, ask_when
from game.desktop.workshop.game.settings_pages import SettingsPages
from game.desktop.workshop.undo_buttons import undo_buttons
from game.workshop import edits, rulebook, vocabulary
from resources.words import say

TABS = ("pieces", "goal", "setup", "turns", "rules", "notes")
PAGE, SIDE, FOOT = Box(20, 92, 1240, 564), Box(820, 110, 420, 528), Box(20, 674, 1240, 64)
ROWS, PITCH = 6, 77


class GameEditorScene(Scene):
    def __init__(self, app: App, key: str) -> None:
        super().__init__(app)
        self.draft, self.tab = GameDraft(app, key), TABS[0]
        self._pages = SettingsPages(self, self.draft)
        self._rule_pager, self._note_pager = Pager(self, ROWS), Pager(self, ROWS - 1)
        self.focus = self.tab

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop = "scene/table"
        game = self.draft.game
        labels = {tab: f"{n}  {say(f'editor.tab.{tab}')}" for n, tab in enumerate(TABS, 1)}
        tabs(self, canvas, Box(400, 18, 860, 56), labels, self.tab, partial(setattr, self, "tab"))
        rename = partial(
            self._type,
            say("editor.name"),
            game.name,
            vocabulary.LONGEST_TITLE,
            lambda name: self.draft.set(name=name or game.name),
        )
        button(
            self,
            canvas,
            "name",
            Box(20, 18, 364, 56),
            clipped(game.name, 290, 18),
            rename,
            "keyboard",
            size=23,
        )
        canvas.panel(PAGE, radius=22)
        if self.tab == "rules":
            self._draw_rules(canvas)
        elif self.tab == "notes":
            self._draw_notes(canvas)
        else:
            getattr(self._pages, self.tab)(canvas)
            self._draw_side(canvas)
        self._draw_foot(canvas)

    def _draw_foot(self, canvas: Canvas) -> None:
        app, key, game = self.app, self.draft.key, self.draft.game
        back, undo, redo, *boxes = FOOT._replace(w=760).columns(5, 10)
        boxes += Box(796, FOOT.y, 464, FOOT.h).columns(2, 12)
        back_button(self, canvas, back)
        undo_buttons(self, canvas, self.draft.history, undo, redo)
        doors: dict[str, tuple[str, Callable[[], None]]] = {
            "rulebook": ("", lambda: app.stack.push(GameRulebookScene(app, game))),
            "print": ("book", lambda: ask_to_print(app, game)),
            "test": ("bot", lambda: app.stack.push(PlaytestScene(app, key, game))),
            "play": ("play", lambda: app.stack.push(TableSetupScene(app, key))),
        }
        for (name, (icon, press)), box in zip(doors.items(), boxes, strict=True):
            lit = name in ("test", "play")
            button(self, canvas, name, box, say(f"editor.{name}"), press, icon, lit=lit)
        menu_prompts(self, canvas)

    def _draw_side(self, canvas: Canvas) -> None:
        canvas.panel(SIDE, WELL, WELL)
        words = SIDE.inset(18)
        canvas.text(say("editor.so_far"), words.x, words.y + 12, 22, words.w, GOLD)
        lines = "\n\n".join(getattr(rulebook, self.tab)(self.draft.game))
        canvas.paragraph(lines, Box(words.x, words.y + 38, words.w, 366), 19)
        canvas.art("ui/lantern", words.x + 22, words.bottom - 52, 90)
        canvas.paragraph(
            say(f"editor.tip.{self.tab}"),
            Box(words.x + 58, words.bottom - 74, words.w - 58, 76),
            17,
            GLOW,
        )

    def _draw_rules(self, canvas: Canvas) -> None:
        rules = self.draft.game.rules
        for row, number in enumerate(self._rule_pager.part(range(len(rules)))):
            box = Box(40, 110 + row * PITCH, 1064, PITCH - 8)
            plate(self, canvas, f"rule {number}", Control(box, partial(self._open, number)))
            medal(canvas, number + 1, box.x + 34, box.cy, 42)
            centred(
                canvas,
                rulebook.sentence(rules[number]),
                Box(box.x + 68, box.y + 4, box.w - 84, box.h - 8),
                19,
            )
            for side, place, key in zip(
                ("up", "down"),
                (number - 1, number + 1),
                Box(1114, box.y, 126, box.h).columns(2, 8),
                strict=True,
            ):
                move = partial(self._move, number, place, side) if 0 <= place < len(rules) else None
                button(self, canvas, f"{side} {number}", key, "", move, side)
        add = self._add_rule if len(rules) < vocabulary.MOST_RULES else None
        button(
            self,
            canvas,
            "add rule",
            Box(40, 580, 300, 58),
            say("editor.add_rule"),
            add,
            "plus",
            lit=bool(add),
        )
        self._rule_pager.draw(canvas, Box(960, 582, 280, 54))

    def _draw_notes(self, canvas: Canvas) -> None:
        game, box = self.draft.game, Box(40, 110, 1200, PITCH - 8)
        press = partial(
            self._type,
            say("editor.about"),
            game.about,
            vocabulary.LONGEST_ABOUT,
            lambda about: self.draft.set(about=about or None),
        )
        plate(self, canvas, "about", Control(box, press))
        centred(
            canvas,
            game.about or say("editor.no_about"),
            box.inset(10),
            20,
            GOLD if game.about else FADED,
        )
        for row, number in enumerate(self._note_pager.part(range(len(game.notes))), 1):
            line = box._replace(y=box.y + row * PITCH)
            plate(self, canvas, f"note {number}", Control(line, partial(self._write_note, number)))
            centred(
                canvas,
                game.notes[number],
                Box(line.x + 14, line.y + 4, line.w - 28, line.h - 8),
                19,
            )
        add = (
            partial(self._write_note, len(game.notes))
            if len(game.notes) < vocabulary.MOST_NOTES
            else None
        )
        button(
            self,
            canvas,
            "add note",
            Box(40, 580, 300, 58),
            say("editor.add_note"),
            add,
            "plus",
            lit=bool(add),
        )
        self._note_pager.draw(canvas, Box(960, 582, 280, 54))

    def _type(self, title: str, text: str, longest: int, done: Callable[[str], object]) -> None:
        self.app.stack.push(TextEntryScene(self.app, title, text, longest, done))

    def _write_note(self, number: int) -> None:
        notes = self.draft.game.notes

        def done(note: str) -> None:
            self.draft.set(
                notes=list(filter(None, (*notes[:number], note, *notes[number + 1 :]))) or None
            )
            self._note_pager.page = number // (ROWS - 1)

        self._type(
            say("editor.note"), "".join(notes[number : number + 1]), vocabulary.LONGEST_NOTE, done
        )

    def _open(self, number: int) -> None:
        self._rule_pager.page, self.focus = number // ROWS, f"rule {number}"
        self.app.stack.push(RuleEditorScene(self.app, self.draft, number))

    def _move(self, number: int, place: int, side: str) -> None:
        self.draft.edit(lambda text: edits.with_rule_moved(text, number, place))
        at_end = place in (0, len(self.draft.game.rules) - 1)
        self._rule_pager.page, self.focus = place // ROWS, f"{'rule' if at_end else side} {place}"

    def _add_rule(self) -> None:
        game, number = self.draft.game, len(self.draft.game.rules)

        def add(when: str, deed: Phrase) -> None:
            may = deed.text.split()[0].capitalize() * vocabulary.only_offered(when)
            if self.draft.set_rule(number, Rule(when, (deed,), may=may)):
                self._open(number)

        ask_when(
            self.app,
            game,
            None,
            lambda when: PhraseBuilder(self.app, game, when, partial(add, when), deed=True).ask(),
        )
