"""The list of lessons."""

from functools import partial

from game.desktop.core.app import App
from game.desktop.learn.lesson_scene import LessonScene
from game.desktop.render.colours import GLOW
from game.desktop.ui.buttons import PlateButton, back_button
from game.desktop.ui.containers import Column, Grid, Overlay
from game.desktop.ui.panels import MenuPage
from game.desktop.ui.pictures import Art, Glow, Icon
from game.desktop.ui.spacing import Align, ByHeight, ByTextSize, Expand, Margin
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import NOTE, SUBHEADING, Gap, PictureSize
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene
from levels.lessons import lessons
from resources.palette import GANG_COLOURS
from resources.words import say

COLUMNS = 5


class LessonListScene(WidgetScene):
    """Has a card for each lesson, and starts on the first that is still to be done."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._focus_next_lesson()

    def fade_in_again(self) -> None:
        super().fade_in_again()
        if self.focus in self.app.settings.lessons_done:
            self._focus_next_lesson()

    def layout(self) -> Widget:
        cards = [self._card(number, name) for number, name in enumerate(lessons())]
        grid = Grid(cards, COLUMNS, gap=Gap.BETWEEN_ROWS)
        content = Column(Expand(grid), Align(back_button(self.back)), gap=Gap.LARGE)
        return MenuPage(say("lesson.title"), say("lesson.about"), content)

    def _card(self, number: int, name: str) -> Widget:
        art, colour = lessons()[name].picture, number % len(GANG_COLOURS)
        picture, small = Art(art, PictureSize.LARGE, colour), Art(art, PictureSize.BADGE, colour)
        words = (
            Text(say(f"lesson.{name}.title"), SUBHEADING, 0.5),
            Expand(Paragraph(say(f"lesson.{name}.about"), NOTE, 0.5)),
        )
        large = Column(Margin(Glow(picture), top=Gap.LARGE), *words, gap=Gap.TINY)
        compact = Column(Margin(Glow(small), top=Gap.MEDIUM), *words, gap=Gap.TINY)
        card = ByTextSize(ByHeight(large, compact), compact)
        done = name in self.app.settings.lessons_done
        face = Overlay(
            card,
            Margin(Align(Text(str(number + 1), SUBHEADING), x=0, y=0), left=Gap.SMALL),
            Align(Icon("check", colour=GLOW), x=1, y=0) if done else None,
        )
        return PlateButton(name, partial(self._begin, name), face, padding=Gap.SMALL)

    def _focus_next_lesson(self) -> None:
        done = self.app.settings.lessons_done
        self.focus = next((name for name in lessons() if name not in done), self.focus)

    def _begin(self, name: str) -> None:
        self.app.stack.push(LessonScene(self.app, name))
