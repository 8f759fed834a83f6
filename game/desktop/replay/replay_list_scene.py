"""The list of stored replays, with the newest first."""

from functools import partial
from pathlib import Path

from game.base.errors import BadInputError
from game.base.mod_errors import ModChangedError, NeedsModError
from game.desktop.core.app import App
from game.desktop.replay.changed_replays import watch_file
from game.desktop.replay.replay_row import damaged_row, needs_mods_row, replay_row
from game.desktop.ui.buttons import PlateButton, back_button
from game.desktop.ui.containers import Column, Row
from game.desktop.ui.panels import MenuPage
from game.desktop.ui.scroll_list import ScrollList, ScrollPosition
from game.desktop.ui.spacing import Expand
from game.desktop.ui.theme import Gap, Height
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene
from game.formats.replay_files import open_any_replay
from resources.words import capital, say

NOTICE_SECONDS = 8


class ReplayListScene(WidgetScene):
    """Lists the replays of every game, and opens the one that is pressed in its viewer."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._files = app.store.replay_files()
        self._summaries: dict[Path, Widget] = {}  # a file is read once, when its row first shows
        self._scroll = ScrollPosition()

    def layout(self) -> Widget:
        rows = ScrollList(self._scroll, len(self._files), self._row, row_height=Height.TALL_ROW)
        content = Column(Expand(rows), Row(back_button(self.back)))
        about = say("replay.about" if self._files else "replay.none")
        return MenuPage(say("replay.title"), about, content)

    def _row(self, number: int) -> Widget:
        path = self._files[number]
        if path not in self._summaries:
            self._summaries[path] = _summary(path)
        press = partial(self._open, path)
        return PlateButton(f"replay {number}", press, self._summaries[path], padding=Gap.SMALL)

    def _open(self, path: Path) -> None:
        try:
            watch_file(self.app, path)
        except BadInputError as error:
            refusal = say("replay.refused", file=path.name, cause=error)
            self.app.notices.show(refusal, NOTICE_SECONDS)


def _summary(path: Path) -> Widget:
    try:
        return replay_row(path, open_any_replay(path))
    except ModChangedError:
        return needs_mods_row(path, say("updates.replay_row"))
    except NeedsModError as error:
        return needs_mods_row(path, capital(say("log.as_sentence", line=error)))
    except BadInputError:
        return damaged_row(path)
