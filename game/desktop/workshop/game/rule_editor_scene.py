"""One rule, as a sentence whose every part is a button."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from components.table.games import Game, Phrase, Rule
from game.compat.drawn_controls import button, dialog, menu_prompts, plate
from game.desktop.core.app import App
from game.desktop.core.control import Control
from game.desktop.core.scene import Scene
from game.desktop.dialogs.pick_list_scene import Option, PickListScene
from game.desktop.dialogs.text_entry_scene import TextEntryScene
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import FADED, GOLD, WELL
from game.desktop.render.text_fitting import centred, clipped
from game.desktop.workshop.game.draft import GameDraft
from game.desktop.workshop.game.phrase_builder import PhraseBuilder
from game.workshop import edits, rulebook, vocabulary
from resources.words import capital, say

PANEL, LINE, PITCH = Box(50, 20, 1180, 728), Box(200, 226, 1000, 72), 84
PARTS = {"if": "ifs", "unless": "unless", "do": "do"}
MOST_SHOWN = 4


def ask_when(app: App, game: Game, rule: Rule | None, done: Callable[[str], object]) -> None:
    options = [
        (capital(rulebook.when_text(w)), partial(done, w)) for w in vocabulary.occasions(game, rule)
    ]
    app.stack.push(PickListScene(app, say("rule.ask.when"), options))


class RuleEditorScene(Scene):
    overlay = True

    def __init__(self, app: App, draft: GameDraft, number: int) -> None:
        super().__init__(app)
        self._draft, self._number = draft, number
        self.focus = "back"

    @property
    def _rule(self) -> Rule:
        return self._draft.game.rules[self._number]

    def draw(self, canvas: Canvas) -> None:
        rule = self._rule
        dialog(canvas, PANEL, say("rule.title", number=self._number + 1))
        well = Box(80, 104, 1120, 106)
        canvas.panel(well, WELL, GOLD)
        centred(canvas, rulebook.sentence(rule), well.inset(10), 24, GOLD, 0.5)
        lines = [LINE._replace(y=LINE.y + PITCH * row) for row in range(5)]
        for key, line in zip(("when", "if", "unless", "choice", "do"), lines, strict=True):
            canvas.text(say(f"rule.{key}"), 84, line.cy, 22, 108, FADED)
        press = partial(
            ask_when, self.app, self._draft.game, rule, lambda when: self._change(when=when)
        )
        button(self, canvas, "when", lines[0], rulebook.when_text(rule.when), press)
        for key, line in zip(PARTS, (lines[1], lines[2], lines[4]), strict=True):
            self._draw_phrases(canvas, key, line)
        labels = {
            "may": (
                say("rule.may", label=rule.may) if rule.may else say("rule.always"),
                self._ask_may,
            ),
            "cost": (
                say("rule.cost", count=rule.cost) if rule.cost else say("rule.free"),
                self._ask_cost,
            ),
            "name": (
                say("rule.named", name=rule.name) if rule.name else say("rule.unnamed"),
                self._ask_name,
            ),
        }
        for (name, (label, ask)), box in zip(labels.items(), lines[3].columns(3, 10), strict=True):
            button(self, canvas, name, box, clipped(label, box.w - 26), ask, size=20)
        delete = self._delete if len(self._draft.game.rules) > 1 else None
        button(
            self, canvas, "delete", Box(200, 668, 240, 58), say("workshop.delete"), delete, "close"
        )
        button(
            self,
            canvas,
            "back",
            Box(900, 668, 300, 58),
            say("workshop.done"),
            self.back,
            "check",
            lit=True,
        )
        menu_prompts(self, canvas)

    def _draw_phrases(self, canvas: Canvas, key: str, line: Box) -> None:
        phrases = getattr(self._rule, PARTS[key])
        room = line._replace(w=line.w - 82 * (len(phrases) < MOST_SHOWN))
        for number, (phrase, box) in enumerate(
            zip(phrases, room.columns(max(1, len(phrases)), 10), strict=False)
        ):
            plate(
                self,
                canvas,
                f"{key} {number}",
                Control(box, partial(self._ask_phrase, key, number)),
            )
            centred(
                canvas,
                phrase.text,
                Box(box.x + 10, box.y + 3, box.w - 20, box.h - 6),
                20,
                align=0.5,
            )
        if len(phrases) < MOST_SHOWN:
            box, label = (
                (Box(line.right - 72, line.y, 72, line.h), "")
                if phrases
                else (line, say("rule.add_check"))
            )
            button(
                self,
                canvas,
                f"add {key}",
                box,
                label,
                partial(self._ask_phrase, key, len(phrases)),
                "plus",
                size=20,
            )

    def _change(self, **parts: Any) -> None:
        self._draft.set_rule(self._number, replace(self._rule, **parts))

    def _ask_phrase(self, key: str, number: int) -> None:
        had = getattr(self._rule, PARTS[key])

        def put(*phrases: Phrase) -> None:
            self._change(**{PARTS[key]: (*had[:number], *phrases, *had[number + 1 :])})

        removable = number < len(had) and (key != "do" or len(had) > 1)
        PhraseBuilder(self.app, self._draft.game, self._rule.when, put, deed=key == "do").ask(
            put if removable else None
        )

    def _ask_may(self) -> None:
        typing = partial(
            TextEntryScene,
            self.app,
            say("rule.label"),
            self._rule.may,
            vocabulary.LONGEST_NAME,
            lambda may: self._change(may=may),
        )
        options: list[Option] = [(say("rule.always"), partial(self._change, may=""))] * (
            not vocabulary.only_offered(self._rule.when)
        )
        options += [
            (say("rule.may", label=label), partial(self._change, may=label))
            for label in say("rule.labels").split()
        ]
        options.append((say("workshop.type_own"), lambda: self.app.stack.push(typing())))
        self.app.stack.push(PickListScene(self.app, say("rule.ask.may"), options))

    def _ask_cost(self) -> None:
        options = [(str(cost), partial(self._change, cost=cost)) for cost in range(14)]
        self.app.stack.push(PickListScene(self.app, say("rule.ask.cost"), options))

    def _ask_name(self) -> None:
        self.app.stack.push(
            TextEntryScene(
                self.app,
                say("rule.name"),
                self._rule.name,
                vocabulary.LONGEST_NAME,
                lambda name: self._change(name=name),
            )
        )

    def _delete(self) -> None:
        self.app.stack.pop()
        self._draft.edit(lambda text: edits.without_rule(text, self._number))
