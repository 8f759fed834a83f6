"""How to get to the screens that a mod's author meets."""

from game.desktop.menus.mod_failure import reload_and_report
from game.desktop.menus.saved_games_scene import continue_game
from game.storage.saved_games import SaveSlot
from tests.mod_updates import pot_table, toll_party
from tests.modding import start


def playing_with_own_mod(driver, slot):
    """Open a game whose mod is on in the player's folder. Returns the mod's file."""
    app, library = driver.app, driver.app.mod_runner.library
    path, session = (pot_table if slot is SaveSlot.TABLE else toll_party)(library.folder)
    app.store.save(slot, session)
    library.scan()
    app.mod_runner.switch(library.named(session.mods[0].name))
    continue_game(app, app.store.games.last_played())
    driver.wait(0.5)
    return path


def inspecting_a_table(hand, people):
    playing_with_own_mod(hand.driver, SaveSlot.TABLE)
    hand.driver.app.dev = True
    hand.driver.key("F3")
    start()  # the next screen must not find the mod running


def failed_reload(hand, people):
    playing_with_own_mod(hand.driver, SaveSlot.PARTY).write_text("def plugin(rules:\n")
    reload_and_report(hand.driver.app)


SCREENS = {
    "table-inspector": ("TableScene", inspecting_a_table),
    "failed-reload": ("QuestionScene", failed_reload),
}
