"""A mod's settings screen, a mod of data with no warning, and mods' components at the table."""

import re

from components.extras import PLAYER
from components.lobby import Secrecy
from game.base.running_mods import running
from game.mods.declared_settings import values_of
from game.rounds.mod_marks import marks_on
from tests.evenings import saved_party
from tests.game.desktop.hands import Mouse
from tests.game.desktop.screens.mod_reach import data_mod, table_with_components, turn_on
from tests.game.desktop.screens.walks import FRIENDS

TEAMS = "\n[setup]\nshared_shroomiez = 12\n"


def test_a_mod_of_data_is_turned_on_with_no_question_and_takes_its_settings(windowless):
    data_mod(hand := Mouse(windowless), FRIENDS)
    assert "only data" in windowless.words() and "sandbox" not in windowless.words()
    for name in ("switch 4", "settings", "setting jumps", "setting drops", "back"):
        hand.press(name)
    assert values_of(running()[0]) == {"count": 1, "jumps": False, "drops": "patch", "mist": 6}
    for name in ("settings", "reset", "back"):
        hand.press(name)
    assert values_of(running()[0]) == {"count": 1, "jumps": True, "drops": "nothing", "mist": 6}


def test_a_round_under_way_and_its_save_keep_their_settings(windowless):
    turn_on(Mouse(windowless), "springcap")
    app = windowless.app
    app.change(secrecy=Secrecy.OPEN)
    windowless.party(FRIENDS[:2])
    party, library = app.games.party_so_far, app.mod_runner.library
    library.change_settings(library.named("springcap").mod, {"count": 3})
    app.mod_runner.restart()
    assert app.games.party_so_far is party
    assert [values_of(mods[0])["count"] for mods in (party.mods, running())] == [1, 3]
    assert [values_of(mod)["count"] for mod in saved_party(app.store).replay.mods] == [1]


def test_the_table_shows_each_number_with_its_name(windowless):
    table_with_components(Mouse(windowless), FRIENDS)
    assert re.search(r"\bPot \d\b", windowless.words())
    assert "Luck 2" in windowless.words()  # a player's own chip
    assert "Venom 4" in windowless.words()  # a Shroom's
    extras = windowless.app.games.table.view().extras
    assert [mark.number for seat in (0, 1) for mark in marks_on(extras, PLAYER, seat)] == ["2", "3"]


def test_a_chip_in_a_team_of_shroomiez_is_named_once_in_the_corner(windowless):
    table_with_components(Mouse(windowless), FRIENDS, TEAMS)
    assert windowless.words().count("Venom") == 1 and "Venom 4" not in windowless.words()
