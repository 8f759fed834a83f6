"""Says in a few words how a player finished, by whatever the game was about."""

from components.table.games import Game
from components.table.views import TableView
from game.session.table.game_features import fate_of, goal_is_gems
from game.session.table.table_parts import parts_of
from resources.words import say


def standing(game: Game, view: TableView, seat: int) -> str:
    """It is empty if there is nothing to tell but who won."""
    parts, player, fate = parts_of(game), view.seats[seat], fate_of(view, seat)
    goal = " ".join(phrase.text for phrase in game.goal)
    if view.safe and fate:
        return say(f"felt.fate.{fate}")
    if goal_is_gems(game):
        return say("felt.standing.gems", count=player.gems)
    if parts.points:
        return say("table.points", count=player.points)
    if parts.track:
        return say("felt.standing.space", number=player.space)
    if parts.teams:
        return say("felt.standing.shroomiez", count=len(player.team) + len(player.hidden_team))
    if "cards" in goal and not parts.row:
        return say("felt.standing.cards", count=len(player.hand) + len(player.pile))
    return ""
