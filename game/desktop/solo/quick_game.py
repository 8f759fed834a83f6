"""Starts a game against one bot, with no signing in and no count-in."""

from game.desktop.core.open_games import OpenGames
from game.storage.saved_games import SaveSlot
from resources.words import say


def start_quick_game(games: OpenGames, level: str) -> None:
    """Seat the player and a bot of that level. It has its own save, so a party's is left alone."""
    games.begin(SaveSlot.SOLO)
    session = games.party.session
    session.sign_in(say("title.soloist"))
    session.add_bot(level)
    session.move_on()
