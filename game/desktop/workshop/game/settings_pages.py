"""The Pieces, Goal, Setup and Turns pages of Build-a-Game."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from components.table.games import FEWEST_PLAYERS, MOST_PLAYERS, Order, Phrase, Ties
from components.table.pieces import COLOURS, LETTERS, NUMBERS, RANKS, Card
from game.compat.drawn_controls import button, plate, stepper
from game.desktop.core.control import Control
from game.desktop.core.scene import Scene
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import FADED, GOLD
from game.desktop.tabletop.layout import Spot
from game.desktop.tabletop.sprites import draw_card
from game.desktop.workshop.game.draft import GameDraft
from game.desktop.workshop.game.phrase_builder import PhraseBuilder
from game.formats.table.games import MOST_SHROOMIEZ
from game.workshop import starters
from resources.words import capital, say

FORM = Box(40, 110, 760, 530)
PITCH, MOST_GOALS = 64, 3
Values = dict[str, Any]


def _value_name(key: str, value: object) -> str:
    if isinstance(value, bool):
        return say(f"settings.value.{str(value).lower()}")
    if isinstance(value, str):
        return capital(value)
    return say(f"editor.row.{key}.value", n=value) if value else say("editor.none")


class SettingsPages:
    def __init__(self, scene: Scene, draft: GameDraft) -> None:
        self._scene, self._draft = scene, draft

    def pieces(self, canvas: Canvas) -> None:
        box = self._draft.game.pieces
        cells = FORM._replace(h=78).columns(len(RANKS), 8)
        for rank, cell in zip(RANKS, cells, strict=True):
            key, known = ("numbers", NUMBERS) if rank in NUMBERS else ("letters", LETTERS)
            on = self._toggle(canvas, cell, key, known, rank)
            draw_card(
                canvas,
                Card(rank, (*box.colours, COLOURS[0])[0]),
                Spot(cell.cx, cell.cy - 1, 46),
                alpha=1 if on else 0.25,
            )
        for number, (colour, cell) in enumerate(
            zip(COLOURS, FORM._replace(y=FORM.y + 88, h=48).columns(4, 8), strict=True)
        ):
            on = self._toggle(canvas, cell, "colours", COLOURS, colour)
            canvas.art("ui/mark", cell.cx, cell.cy, 34, number, alpha=1 if on else 0.25)
        rows: dict[str, Sequence[object]] = {
            "copies": range(6),
            "stars": (*range(9), 10, 12, 16, 20),
            "wild_stars": (False, True),
            "dice": range(7),
            "row": range(7),
            "track": (0, 10, 12, 15, 20, 24, 30, 40, 50, 60),
        }
        for place, (key, values) in enumerate(rows.items()):
            self._row(canvas, place + 2.36, "pieces", key, getattr(box, key), values)

    def goal(self, canvas: Canvas) -> None:
        scene, draft = self._scene, self._draft
        for name, box in zip(starters.GOALS, FORM._replace(h=200).cells(3, 2, 10), strict=True):
            icon, lit = starters.GOALS[name][0], starters.is_goal(draft.game, name)
            press = partial(draft.edit, partial(starters.with_goal, name=name))
            button(
                scene, canvas, f"goal {name}", box, say(f"editor.goal.{name}"), press, icon, lit=lit
            )
        canvas.text(say("editor.you_win_when"), FORM.x + 4, FORM.y + 240, 22, 600, GOLD)
        goal = draft.game.goal
        for number, phrase in enumerate(goal[:MOST_GOALS]):
            box = Box(FORM.x, FORM.y + 270 + number * PITCH, FORM.w, PITCH - 8)
            button(
                scene,
                canvas,
                f"condition {number}",
                box,
                phrase.text,
                partial(self._change_goal, number),
            )
        box = Box(FORM.x, FORM.y + 270 + min(len(goal), MOST_GOALS) * PITCH, FORM.w, PITCH - 8)
        if len(goal) < MOST_GOALS:
            label = say("editor.add_condition" if goal else "editor.own_goal")
            button(
                scene,
                canvas,
                "add condition",
                box,
                label,
                partial(self._change_goal, len(goal)),
                "plus",
            )

    def setup(self, canvas: Canvas) -> None:
        game = self._draft.game
        (fewest, most), start = game.players, game.setup
        self._row(canvas, 0, "", "fewest_players", fewest, range(FEWEST_PLAYERS, most + 1))
        self._row(canvas, 1, "", "most_players", most, range(fewest, MOST_PLAYERS + 1))
        deals: list[Values] = [
            {"shroomiez": n, "shared_shroomiez": None} for n in range(MOST_SHROOMIEZ // most + 1)
        ]
        deals += [{"shroomiez": None, "shared_shroomiez": n} for n in (6, 8, 12, 18, 24)]
        key = "shared_shroomiez" if start.shared_shroomiez else "shroomiez"
        at = next((n for n, deal in enumerate(deals) if deal[key] == getattr(start, key)), 0)
        self._stepper(
            canvas, 2, "setup", "shroomiez", _value_name(key, getattr(start, key)), deals, at
        )
        self._row(canvas, 3, "setup", "gems", start.gems, (*range(11), 12, 15, 20, 30, 50))
        self._row(canvas, 4, "setup", "cards", start.cards, range(21))

    def turns(self, canvas: Canvas) -> None:
        draft, game = self._draft, self._draft.game
        self._row(canvas, 0, "", "turns", game.order.value, [order.value for order in Order])
        self._row(
            canvas,
            1,
            "battles",
            "winner",
            "lowest" if game.lowest_wins else "highest",
            ("highest", "lowest"),
        )
        self._row(
            canvas,
            2,
            "battles",
            "ties",
            game.ties.value,
            [ties.value for ties in Ties][not game.pieces.dice :],
        )
        canvas.text(say("editor.add.title"), FORM.x + 4, FORM.y + 240, 22, 600, GOLD)
        for name, box in zip(
            starters.TURNS, Box(FORM.x, FORM.y + 270, FORM.w, 200).cells(3, 2, 10), strict=True
        ):
            button(
                self._scene,
                canvas,
                f"add {name}",
                box,
                say(f"editor.add.{name}"),
                partial(self._add, name),
                starters.TURNS[name],
            )
        count = say("editor.rules_so_far", count=len(draft.game.rules))
        canvas.text(count, FORM.cx, FORM.y + 502, 18, FORM.w, FADED, align=0.5)

    def _add(self, name: str) -> None:
        if self._draft.edit(partial(starters.with_turn, name=name)):
            self._scene.app.notices.show(say("editor.add.added"))

    def _change_goal(self, number: int) -> None:
        draft, texts = self._draft, [phrase.text for phrase in self._draft.game.goal]

        def put(*phrases: Phrase) -> None:
            draft.set(goal=[*texts[:number], *(p.text for p in phrases), *texts[number + 1 :]])

        PhraseBuilder(draft.app, draft.game, "", put, deed=False).ask(
            put if number < len(texts) else None
        )

    def _toggle(self, canvas: Canvas, box: Box, key: str, known: Sequence[str], one: str) -> bool:
        had = getattr(self._draft.game.pieces, key)
        wanted = [word for word in known if (word in had) != (word == one)]
        press = partial(self._draft.set, "pieces", **{key: wanted})
        plate(self._scene, canvas, f"deck {one}", Control(box, press), lit=one in had)
        return one in had

    def _row(
        self,
        canvas: Canvas,
        place: float,
        section: str,
        key: str,
        value: Any,
        values: Sequence[Any],
    ) -> None:
        values = (
            list(values)
            if value in values
            else sorted({*values, value}, key=str if isinstance(value, str) else int)
        )
        self._stepper(
            canvas,
            place,
            section,
            key,
            _value_name(key, value),
            [{key: v} for v in values],
            values.index(value),
        )

    def _stepper(
        self,
        canvas: Canvas,
        place: float,
        section: str,
        key: str,
        shown: str,
        ways: Sequence[Values],
        at: int,
    ) -> None:
        def turn(step: int) -> None:
            """Past any value that the rules could not live with."""
            for far in range(1, len(ways)):
                if self._draft.set(section, **ways[(at + far * step) % len(ways)]):
                    return

        box = Box(FORM.x, round(FORM.y + place * PITCH), FORM.w, PITCH - 8)
        stepper(self._scene, canvas, f"set {key}", box, say(f"editor.row.{key}.name"), shown, turn)
