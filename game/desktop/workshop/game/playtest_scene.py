"""Test my game: bots play it in the background, and the answers fill in as they come."""

from components.table.games import Game
from game.compat.drawn_controls import back_button, button, dialog, menu_prompts
from game.desktop.core.app import App
from game.desktop.core.scene import Scene
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.desktop.render.colours import ALARM, CREAM, EDGE, FADED, GLOW, GOLD, WELL, Colour
from game.desktop.render.text_fitting import centred
from game.formats.playtest_reports import BY_CHANCE, PlaytestReport
from game.workshop.findings import QUESTIONS, Finding
from game.workshop.playtests import go_on
from resources.words import say

PANEL, CARDS, PROGRESS = Box(20, 20, 1240, 728), Box(44, 172, 1192, 480), Box(44, 134, 1192, 20)
MARKS: dict[bool | None, tuple[str, Colour]] = {
    True: ("check", GLOW),
    False: ("warning", ALARM),
    None: ("question", GOLD),
}


class PlaytestScene(Scene):
    overlay = True

    def __init__(self, app: App, key: str, game: Game) -> None:
        super().__init__(app)
        self._key, self._game = key, game
        self._before = app.store.creations.last_report(key)
        fewest, most = game.players
        self.report = PlaytestReport(
            max(fewest, min(most, self._before.players if self._before else 3))
        )

    def update(self, seconds: float) -> None:
        if self.report.progress >= 1:
            return
        self.app.request_redraw()
        if report := self.app.worker.ask(seconds, go_on, self._game, self.report):
            self.report = report
            if report.progress >= 1:
                self.app.store.creations.keep_report(self._key, report)
                self.app.sounds.play("ended")

    def draw(self, canvas: Canvas) -> None:
        report, done = self.report, self.report.progress >= 1
        dialog(canvas, PANEL, say("trial.title", game=self._game.name))
        canvas.text(
            say("trial.played", count=report.games + report.duels),
            640,
            112,
            18,
            900,
            FADED,
            align=0.5,
        )
        canvas.panel(PROGRESS, WELL, WELL, radius=10)
        if report.progress > 0.02:
            tint = GLOW if done else GOLD
            canvas.panel(
                PROGRESS._replace(w=round(report.progress * 50) * PROGRESS.w / 50),
                tint,
                tint,
                radius=10,
            )
        for name, box in zip(QUESTIONS, CARDS.columns(len(QUESTIONS), 10), strict=True):
            known = done or (report.games >= BY_CHANCE and name not in ("skill", "rules"))
            self._draw_question(
                canvas, name, box, QUESTIONS[name](self._game, report) if known else None
            )
        if done:
            back_button(self, canvas, Box(44, 670, 240, 58))
        else:
            button(
                self, canvas, "back", Box(44, 670, 240, 58), say("trial.stop"), self.back, "close"
            )
        fewest, most = self._game.players
        label = say("trial.players", count=report.players)
        button(
            self,
            canvas,
            "players",
            Box(936, 670, 300, 58),
            label,
            self._more_players if fewest < most else None,
            "people",
        )
        menu_prompts(self, canvas)

    def _more_players(self) -> None:
        fewest, most = self._game.players
        self.report = PlaytestReport(
            self.report.players + 1 if self.report.players < most else fewest
        )

    def _draw_question(self, canvas: Canvas, name: str, box: Box, finding: Finding | None) -> None:
        icon, tint = MARKS[finding.good] if finding else ("clock", EDGE)
        canvas.panel(box, WELL, tint, radius=18, line=3)
        canvas.icon(icon, box.cx, box.y + 36, 36, tint)
        canvas.text(
            say(f"trial.question.{name}"), box.cx, box.y + 78, 20, box.w - 16, GOLD, align=0.5
        )
        words = Box(box.x + 12, box.y + 98, box.w - 24, 156)
        centred(
            canvas,
            finding.text if finding else say("finding.waiting"),
            words,
            17,
            CREAM if finding else FADED,
            0.5,
        )
        if finding is None:
            return
        chart = Box(box.x + 14, box.y + 266, box.w - 28, 116)
        if name == "rules":
            self._draw_rules(canvas, chart._replace(h=140))
        else:
            self._draw_bars(canvas, chart, finding, tint)
        before = self._before
        if before and (figure := QUESTIONS[name](self._game, before).figure) and finding.figure:
            canvas.text(
                say("trial.now", figure=finding.figure),
                box.cx,
                box.bottom - 46,
                16,
                box.w - 14,
                align=0.5,
            )
            then = (
                say("trial.before", figure=figure)
                if before.players == self.report.players
                else say("trial.before_with", count=before.players, figure=figure)
            )
            canvas.text(then, box.cx, box.bottom - 22, 16, box.w - 14, FADED, align=0.5)

    def _draw_bars(self, canvas: Canvas, chart: Box, finding: Finding, tint: Colour) -> None:
        if not finding.bars:
            return
        top, many = max(share for _, share in finding.bars) or 1, len(finding.bars) > 6
        for number, ((label, share), column) in enumerate(
            zip(finding.bars, chart.columns(len(finding.bars), 6), strict=True)
        ):
            height = max(4, round(chart.h * share / top))
            bar = Box.around(column.cx, chart.bottom - height / 2, round(min(56, column.w)), height)
            canvas.panel(bar, tint, tint, radius=2, line=1)
            if len(label) < 2 or len(finding.bars) < 5 or number % (3 if many else 2) == 0:
                canvas.text(
                    label, column.cx, chart.bottom + 16, 16, max(44, column.w), FADED, align=0.5
                )
        if finding.fair is not None:
            y = chart.bottom - chart.h * min(1, finding.fair / top)
            for dash in chart.columns(14, 6):
                canvas.panel(Box(dash.x, y - 1, 8, 3), None, CREAM, radius=1.5, line=1.5)

    def _draw_rules(self, canvas: Canvas, chart: Box) -> None:
        """A lamp for each rule."""
        count = len(self._game.rules)
        across = 5 if count <= 20 else 10
        for number, cell in zip(
            range(count), chart.cells(across, 4 if count <= 20 else 6, 4), strict=False
        ):
            used = number in self.report.fired
            canvas.panel(cell, EDGE if used else None, EDGE if used else ALARM, radius=6)
            if count <= 20:
                canvas.text(
                    str(number + 1),
                    cell.cx,
                    cell.cy,
                    16,
                    cell.w,
                    GLOW if used else ALARM,
                    align=0.5,
                )
