"""The workshop opens on a gallery of home-made Shroomiez and games."""

from functools import partial

from game.desktop.core.app import App
from game.desktop.core.open_folder import open_folder
from game.desktop.dialogs.question_scene import QuestionScene, Reply
from game.desktop.table.setup.setup_scene import TableSetupScene
from game.desktop.ui.backdrop import Backdrop
from game.desktop.ui.buttons import Button, back_button
from game.desktop.ui.containers import Column, Grid
from game.desktop.ui.pages import Pages
from game.desktop.ui.spacing import Align, Expand, Margin, Sized, Spacer
from game.desktop.ui.tabs import tabs
from game.desktop.ui.text import Text
from game.desktop.ui.theme import BIG_BUTTON, EXPLANATION, Gap, Width
from game.desktop.ui.widget import Widget
from game.desktop.workshop.base_scene import WorkshopBaseScene
from game.desktop.workshop.gallery_tiles import (
    broken_game_tile,
    empty_tile,
    game_tile,
    new_tile,
    shroom_tile,
    template_tile,
)
from game.desktop.workshop.game.editor_scene import GameEditorScene
from game.desktop.workshop.game.share_scene import ShareScene
from game.desktop.workshop.shroom.editor_scene import ShroomEditorScene
from game.desktop.workshop.start_from_scene import StartFromScene, templates
from game.formats.table.games import game_of
from game.session.table.shipped_words import game_about, game_name
from game.storage.creation_store import GAMES
from game.workshop.namesakes import with_free_name
from levels.table_games import blank_game
from resources.creature_words import half_of
from resources.words import say

TABS = ("shroomiez", "games")
COLUMNS, ROWS = 5, 2
LOOK_AGAIN_SECONDS = 2


class WorkshopScene(WorkshopBaseScene):
    """Shows what the player has made, newest first, to edit, copy, share or delete."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._creations = app.store.creations
        self._creations.look_again()
        self._pages = Pages(COLUMNS * ROWS - 1)  # every page starts with the tile for a new one
        self._since_looking = 0.0
        self.tab = "shroomiez"
        self.focus = "new"

    def update(self, seconds: float) -> None:
        """Files may come and go meanwhile, or be edited by hand."""
        self._since_looking += seconds
        if self._since_looking >= LOOK_AGAIN_SECONDS:
            self._since_looking = 0
            self._creations.look_again()

    def leave(self) -> None:
        self._since_looking = LOOK_AGAIN_SECONDS  # so that it looks as soon as it is back

    def layout(self) -> Widget:
        labels = {tab: say(f"workshop.{tab}") for tab in TABS}
        header = tabs(labels, self.tab, self._turn_to, style=BIG_BUTTON)
        tiles = self._shroom_tiles() if self.tab == "shroomiez" else self._game_tiles()
        tiles += [empty_tile()] * (COLUMNS * ROWS - len(tiles))
        footer = Grid(
            [
                Align(back_button(self.back), x=0),
                self._undelete_button(),
                Align(self._pages.buttons(), x=1),
            ]
        )
        content = Column(
            Align(Sized(header, width=Width.DIALOG)),
            Text(say(f"workshop.{self.tab}_about"), EXPLANATION, 0.5),
            Expand(Grid(tiles, COLUMNS)),
            footer,
            gap=Gap.LARGE,
        )
        page = Align(Sized(content, width=Width.FULL), y=None)
        return Backdrop("scene/table", Margin(page, Gap.LARGE))

    def _shroom_tiles(self) -> list[Widget]:
        shroomiez = self._creations.shroomiez
        tiles = [new_tile(say("workshop.new_shroom"), partial(self._edit_shroom, None))]
        for number, key in enumerate(self._pages.part([*reversed(shroomiez)])):
            press = partial(self._ask_about_shroom, key)
            tiles.append(shroom_tile(f"made {number}", shroomiez[key], press))
        return tiles

    def _game_tiles(self) -> list[Widget]:
        """The player's own come first, and then those that are there to be remixed."""
        games, faults = self._creations.games, self._creations.faults
        home_made, offered = tuple(self._creations.shroomiez.values()), templates()
        tiles = [new_tile(say("workshop.new_game"), self._ask_what_to_start_from)]
        for number, key in enumerate(self._pages.part([*reversed(games), *faults, *offered])):
            name = f"made {number}"
            if key in faults:
                tiles.append(broken_game_tile(name, key, partial(self._explain_fault, key)))
            elif key in games:
                press = partial(self._ask_about_game, key)
                tiles.append(game_tile(name, game_of(games[key]), press, home_made))
            else:
                press = partial(self._ask_about_template, key, offered[key])
                tiles.append(template_tile(f"template {key}", game_of(offered[key]), press))
        return tiles

    def _undelete_button(self) -> Widget:
        if not self._creations.can_undelete:
            return Spacer()
        return Align(Button("undelete", say("workshop.undelete"), self._undelete, "undo", lit=True))

    def _turn_to(self, tab: str) -> None:
        self.tab, self._pages.page = tab, 0

    def _ask_about_shroom(self, key: str) -> None:
        shroom = self._creations.shroomiez[key]
        answers: list[Reply] = [
            (say("workshop.edit"), partial(self._edit_shroom, key)),
            (say("workshop.copy"), partial(self._creations.keep_shroom, None, shroom)),
            (say("workshop.export"), partial(self.export_card, shroom)),
            (say("workshop.delete"), partial(self._delete, key, shroom.name)),
        ]
        about = half_of(shroom)
        self.app.stack.push(QuestionScene(self.app, shroom.name, about, answers, "answer 0"))

    def _edit_shroom(self, key: str | None) -> None:
        self.app.stack.push(ShroomEditorScene(self.app, key))

    def _ask_about_game(self, key: str) -> None:
        app, text = self.app, self._creations.games[key]
        game = game_of(text)
        answers: list[Reply] = [
            (say("workshop.edit"), lambda: app.stack.push(GameEditorScene(app, key))),
            (say("editor.play"), lambda: app.stack.push(TableSetupScene(app, key))),
            (say("editor.print"), partial(self.ask_to_print, game)),
            (say("workshop.copy"), partial(self._copy_game, text)),
            (say("sharing.share"), lambda: app.stack.push(ShareScene(app, text))),
            (say("workshop.delete"), partial(self._delete, key, game_name(game))),
        ]
        app.stack.push(QuestionScene(app, game_name(game), game_about(game), answers, "answer 0"))

    def _ask_about_template(self, key: str, text: str) -> None:
        app, game = self.app, game_of(text)
        answers: list[Reply] = [
            (say("starting.remix"), partial(self._remix, text)),
            (say("editor.play"), lambda: app.stack.push(TableSetupScene(app, key))),
            (say("editor.print"), partial(self.ask_to_print, game)),
        ]
        app.stack.push(QuestionScene(app, game_name(game), game_about(game), answers, "answer 0"))

    def _explain_fault(self, key: str) -> None:
        fault = f"{key}: {self._creations.faults[key]}"
        folder = self.app.store.folder.path / GAMES
        answers: list[Reply] = [
            (say("workshop.open_folder"), partial(open_folder, self.app, folder)),
            (say("workshop.delete"), partial(self._delete, key, key)),
        ]
        self.app.stack.push(QuestionScene(self.app, say("workshop.broken"), fault, answers))

    def _ask_what_to_start_from(self) -> None:
        self.app.stack.push(StartFromScene(self.app, self._start_blank_game, self._remix))

    def _start_blank_game(self) -> None:
        self._pages.page, key = 0, self._creations.new_key(".toml")
        text = self._named(blank_game(), game_name(game_of(blank_game())))
        self.app.stack.push(GameEditorScene(self.app, key, text))

    def _named(self, text: str, name: str) -> str:
        return with_free_name(text, name, self._creations.games.values())

    def _copy_game(self, text: str) -> None:
        self._creations.keep_game(None, self._named(text, game_name(game_of(text))))

    def _remix(self, template: str) -> None:
        text = self._named(template, say("workshop.mine", game=game_name(game_of(template))))
        self._pages.page = 0
        self.app.stack.push(GameEditorScene(self.app, self._creations.keep_game(None, text)))

    def _delete(self, key: str, name: str) -> None:
        self._creations.delete(key)
        self.app.notices.show(say("workshop.deleted", name=name))
        self.focus = "undelete"

    def _undelete(self) -> None:
        key = self._creations.undelete()
        self._turn_to("shroomiez" if key in self._creations.shroomiez else "games")
        self.focus = "made 0"
