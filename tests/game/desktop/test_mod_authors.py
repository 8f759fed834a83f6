"""In the window, a mod is reloaded as it is saved, stopped if it hangs, and inspected."""

import pytest

from components.world import EVERYTHING, PUBLIC
from game.base.running_mods import running
from game.storage.mod_library import ModLibrary
from game.storage.saved_games import BIN, SaveSlot
from resources.words import use_language
from tests.game.desktop.hands import Mouse
from tests.game.desktop.screens import SCREENS
from tests.game.desktop.screens.mod_authors import playing_with_own_mod
from tests.game.desktop.screens.mod_reach import turn_on
from tests.game.desktop.screens.walks import FRIENDS
from tests.mod_updates import DEARER, pay
from tests.modding import marked, one_file

LOOP = "\nwhile True: pass  # here\n"


def save(driver, path, text):
    driver.wait(0.4)
    path.write_text(text, "utf-8")
    driver.wait(1)


def scenes(driver):
    return [type(scene).__name__ for scene in driver.app.stack.scenes]


def position(driver):
    return driver.app.games.party.session.round.view(EVERYTHING)


@pytest.mark.parametrize("change", [("def pay", "# A comment.\ndef pay"), DEARER])
def test_saving_a_file_reloads_it_into_the_same_position(windowless, change):
    path = playing_with_own_mod(windowless, SaveSlot.PARTY)
    before, (old,), windowless.app.dev = position(windowless), running(), True
    save(windowless, path, path.read_text().replace(*change))
    assert "FieldScene" in scenes(windowless) and "QuestionScene" not in scenes(windowless)
    assert position(windowless) == before
    assert windowless.app.games.party.session.mods == running() != (old,)


def test_many_reloads_leave_only_the_original_and_the_latest_game(windowless):
    path = playing_with_own_mod(windowless, SaveSlot.PARTY)
    app, sound = windowless.app, path.read_text()
    app.dev, played = True, len(app.games.party.session.round.moves)
    for price in (2, 3, 4):
        save(windowless, path, sound.replace("coins + 1", f"coins + {price}"))
        (party := app.games.party.session).resume()
        pay(party, 1)
    app.games.save()
    assert sorted(it.summary.moves for it in app.store.games.listed()) == [1, played]
    assert len(list((windowless.folder / BIN).iterdir())) == 2


def test_a_table_is_reloaded_into_the_same_position(windowless):
    path = playing_with_own_mod(windowless, SaveSlot.TABLE)
    table, windowless.app.dev = windowless.app.games.table.session, True
    save(windowless, path, path.read_text().replace("+ now.amount", "+ now.amount + 1"))
    reloaded = windowless.app.games.table.session
    assert (scenes(windowless)[-1], reloaded.mods) == ("TableScene", running())
    assert reloaded.mods != table.mods
    assert reloaded.seat_of(PUBLIC).view().extras == table.seat_of(PUBLIC).view().extras


def test_nothing_is_reloaded_without_dev(windowless):
    path, before = playing_with_own_mod(windowless, SaveSlot.PARTY), running()
    save(windowless, path, "nonsense")
    assert running() == before


@pytest.mark.parametrize("mistake", ["\ndef broken(  # here\n", LOOP])
def test_the_game_waits_while_the_mod_is_broken(windowless, impatient, mistake):
    path = playing_with_own_mod(windowless, SaveSlot.PARTY)
    before, sound, windowless.app.dev = position(windowless), path.read_text(), True
    save(windowless, path, sound + mistake)
    assert f"toll.py, line {marked(path)}" in windowless.words()
    save(windowless, path, sound)
    assert "FieldScene" in scenes(windowless) and "QuestionScene" not in scenes(windowless)
    assert position(windowless) == before


def test_a_stop_in_a_preview_is_reported_and_reload_mends_it(windowless, impatient):
    path = playing_with_own_mod(windowless, SaveSlot.PARTY)
    app, sound = windowless.app, path.read_text()
    hang = "def pay(world, turn):\n    while world.one(api.Progress).turn > 5: pass  # here"
    path.write_text(sound.replace("def pay(world, turn):", hang))
    app.reload_mods(app)
    history = app.games.party.session.round
    view = history.view(0)
    (action,) = (it for it in history.actions(0) if it.verb == "toll:pay")
    assert history.preview(view, action).fault == "toll"
    windowless.wait(0.5)
    assert f"toll.py, line {marked(path)}: it loops" in windowless.words()
    path.write_text(sound)
    Mouse(windowless).press("answer 2")
    windowless.wait(0.5)
    (party := app.games.party.session).resume()
    pay(party, 1)
    assert len(party.round.moves) == 7


def test_a_mod_that_hangs_as_it_is_turned_on_is_named_and_turned_off(windowless, impatient):
    runner = windowless.app.mod_runner
    path = one_file(runner.library.folder, "odd", "def plugin(rules):\n    " + LOOP.strip())
    runner.library.scan()
    runner.switch(runner.library.named("odd"))
    assert f"turned off. See odd.py, line {marked(path)}" in windowless.app.notices.text
    library = ModLibrary(windowless.folder)
    assert (running(), library.is_on(library.named("odd"))) == ((), False)


def test_the_inspector_works_at_the_table(windowless):
    playing_with_own_mod(windowless, SaveSlot.TABLE)
    windowless.app.dev = True
    windowless.key("F3")
    assert all(part in windowless.words() for part in ("Pot ", "take the pot", "Team"))
    for seat, name in enumerate(("Ann", "Bo")):
        lane = windowless.app.stack.top.stage.layout.lanes[seat]
        windowless.point(lane.cx, lane.cy)
        assert f"Entities of {name}" in windowless.words()


def test_saving_a_languages_file_rewords_the_game_that_is_being_played(windowless):
    path = windowless.app.mod_runner.library.folder / "pl" / "language.toml"
    path.parent.mkdir(parents=True)
    path.write_text('[field]\njoin = "Dolacz"\n')
    turn_on(Mouse(windowless), "pl")
    use_language("pl")
    SCREENS["quick"][1](Mouse(windowless), FRIENDS)
    session, windowless.app.dev = windowless.app.games.party.session, True
    assert "Dolacz" in windowless.words()
    save(windowless, path, '[field]\njoin = "Graj z nami"\n')
    assert "Graj z nami" in windowless.words()
    assert windowless.app.games.party.session is session
