"""Chooses the screen for a party or a solo game that has just been taken up again."""

from game.desktop.core.app import App
from game.desktop.core.scene import Scene
from game.desktop.party.lobby_scene import LobbyScene
from game.desktop.solo.field_scene import SoloFieldScene
from game.session.solo.hot_seat import SoloHotSeat


def scene_to_continue(app: App) -> Scene:
    """An old solo game that other people had joined goes on as the party that it became."""
    party = app.games.party
    return SoloFieldScene(app, party) if isinstance(party, SoloHotSeat) else LobbyScene(app)
