"""The lobby says who will sit next, and works it out again only when something has changed."""

from components.field import Result
from components.lobby import HouseRules
from systems.lobby.lobby import Lobby


def test_who_is_coming_down_is_kept_while_the_clock_runs_and_follows_the_queue():
    lobby = Lobby(HouseRules())
    for name in ("Ann", "Bo", "Cy", "Di", "Ed", "Flo"):
        lobby.sign_in(name)
    lobby.move_on()
    lobby.report(None, Result(0), fallen=(1, 2, 3))
    first = lobby.coming_down()
    lobby.tick(1)
    assert first == ("Ed", "Flo")
    assert lobby.coming_down() is first
    lobby.sign_out("Ed")
    assert lobby.coming_down() == ("Flo",)
