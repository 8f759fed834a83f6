"""Choosing a bot's level from its card."""

import pytest

from components.lobby import BOT_LEVELS
from tests.game.desktop.hands import Arrows


@pytest.mark.parametrize("level", BOT_LEVELS)
def test_each_card_adds_a_bot_of_its_level_to_the_party(windowless, level):
    hand = Arrows(windowless)
    for name in ("play", "begin", "bot", level):
        hand.press(name)
    assert windowless.screen == "LobbyScene"
    assert [it.bot for it in windowless.evening.session.lobby.people] == [level]
