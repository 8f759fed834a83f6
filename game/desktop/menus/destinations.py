"""Opens each of the screens that the title leads to.

The title must appear before the rules and numpy are imported, so each scene is imported only when
it is opened.
"""

from game.desktop.core.app import App
from game.storage.saved_games import SaveSlot
from resources.words import say


def open_party_start(app: App) -> None:
    from game.desktop.party.party_start_scene import PartyStartScene

    app.stack.push(PartyStartScene(app))


def open_lobby(app: App) -> None:
    from game.desktop.party.lobby_scene import LobbyScene

    app.stack.push(LobbyScene(app))


def open_lobby_with_phones(app: App) -> str:
    """Go back to the party whose room was left open, or else start one. Returns the link to it."""
    room = app.phones.room_left_open()
    saves = app.store.games.listed() if room else ()
    parties = (it for it in saves if it.slot is SaveSlot.PARTY and it.can_open)
    saved = next(
        (it for it in parties if room and it.summary and it.summary.game_id == room.party), None
    )
    resumed = saved is not None and app.games.open(saved)
    if not resumed:
        app.games.new_party()
    open_lobby(app)
    host = app.phones.turn_on()
    if resumed:
        app.notices.warn(say("phone_host.back_on", address=host.address))
    return host.link()


def open_saved_games(app: App) -> None:
    from game.desktop.menus.saved_games_scene import SavedGamesScene

    app.stack.push(SavedGamesScene(app))


def open_table_games(app: App) -> None:
    from game.desktop.table.setup.setup_scene import TableSetupScene

    app.stack.push(TableSetupScene(app))


def open_workshop(app: App) -> None:
    from game.desktop.workshop.workshop_scene import WorkshopScene

    app.stack.push(WorkshopScene(app))


def open_lessons(app: App) -> None:
    from game.desktop.learn.lesson_list_scene import LessonListScene

    app.stack.push(LessonListScene(app))


def open_rulebook(app: App) -> None:
    from game.desktop.learn.rulebook_scene import RulebookScene

    app.stack.push(RulebookScene(app))


def open_puzzles(app: App) -> None:
    from game.desktop.solo.puzzle_list_scene import PuzzleListScene

    app.stack.push(PuzzleListScene(app))


def open_daily(app: App) -> None:
    from game.desktop.solo.daily_scene import DailyScene

    app.stack.push(DailyScene(app))


def open_replays(app: App) -> None:
    from game.desktop.replay.replay_list_scene import ReplayListScene

    app.stack.push(ReplayListScene(app))


def open_hall_of_fame(app: App) -> None:
    from game.desktop.menus.hall_of_fame_scene import HallOfFameScene

    app.stack.push(HallOfFameScene(app))


def open_settings(app: App) -> None:
    from game.desktop.settings.settings_scene import SettingsScene

    app.stack.push(SettingsScene(app))


def open_mods(app: App) -> None:
    from game.desktop.menus.mods_scene import ModsScene

    app.stack.push(ModsScene(app))


def open_solo(app: App) -> None:
    from game.desktop.solo.field_scene import SoloFieldScene
    from game.desktop.solo.setup_scene import open_setup

    open_setup(app, lambda solo: app.stack.push(SoloFieldScene(app, solo)))


def open_game_under_way(app: App) -> None:
    from game.desktop.solo.continuing import scene_to_continue

    app.stack.push(scene_to_continue(app))
