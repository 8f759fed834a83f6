"""The field's screens point at what comes next, and show nothing that is not in play."""

import pytest

from components.actions import PASS
from components.lobby import Secrecy
from game.desktop.core.inputs import Intent
from game.desktop.field.drawing import markers
from game.desktop.field.panels import player_cards
from levels.lessons import lessons
from tests.game.desktop.hands import Mouse
from tests.game.desktop.screens import SCREENS
from tests.game.desktop.screens.endings import decided
from tests.game.desktop.screens.walks import FRIENDS, presses


@pytest.fixture
def dials(monkeypatch):
    """Collect each clock face that is drawn."""
    drawn = []
    monkeypatch.setattr(player_cards, "clock_face", lambda *face: drawn.append(face))
    return drawn


@pytest.mark.parametrize("seconds", [30, None])
def test_a_party_shows_and_speaks_of_a_clock_only_if_it_has_one(windowless, dials, seconds):
    app = windowless.app
    app.change(secrecy=Secrecy.OPEN, turn_seconds=seconds)
    windowless.party(FRIENDS[:2])
    dials.clear()
    app.compose()
    assert bool(dials) == (seconds is not None)
    windowless.key("ESCAPE")
    assert windowless.screen == "PauseScene"
    assert ("The clock has stopped." in windowless.words()) == (seconds is not None)


def test_a_replay_has_no_clock(windowless, dials):
    SCREENS["replay"][1](Mouse(windowless), FRIENDS)
    windowless.app.compose()
    assert windowless.screen == "FieldReplayScene"
    assert dials == []


def test_a_hint_to_pass_lights_the_pass_button_for_that_turn(windowless):
    def lit():
        return [prompt.intent for prompt in windowless.scene.prompts() if prompt.lit]

    windowless.app.change(secrecy=Secrecy.OPEN)
    windowless.party(FRIENDS[:2])
    windowless.app.worker.ask = lambda *question: (PASS, "it is safest")
    assert lit() == []
    windowless.key("H")
    assert lit() == [Intent.PASS]
    windowless.key("P", "P")
    windowless.settle()
    assert windowless.evening.session.round.moves == ["pass"]
    assert lit() == []


def test_the_deciding_move_ends_with_a_skull_where_the_leader_fell(windowless, monkeypatch):
    icons = []
    decided(0)(Mouse(windowless), FRIENDS)
    monkeypatch.setattr(markers, "pip", lambda canvas, icon, *look: icons.append(icon))
    windowless.app.compose()
    assert icons == []
    for _ in range(80):
        if not windowless.scene._recap.board.seen:
            windowless.wait(0.1)
    windowless.app.compose()
    assert "skull" in icons


def test_the_list_of_lessons_moves_on_past_those_just_finished(windowless):
    first, second, third, *_ = lessons()
    presses("lessons", first)(Mouse(windowless), ())
    windowless.app.change(lessons_done=(first, second))
    windowless.key("ESCAPE")
    assert (windowless.screen, windowless.scene.focus) == ("LessonListScene", third)
