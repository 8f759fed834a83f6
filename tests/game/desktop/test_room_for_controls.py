"""Notices keep off the controls, rows of cards keep apart, and a rule can be left as it was."""

import itertools

import pytest

from game.desktop.tabletop.layout import TableLayout
from game.formats.settings import TextSize
from tests.game.desktop.hands import Mouse
from tests.game.desktop.screens import SCREENS
from tests.game.desktop.screens.walks import FRIENDS, at_table


@pytest.mark.parametrize("size", [TextSize.NORMAL, TextSize.LARGEST])
@pytest.mark.parametrize(
    "screen", ["game-pieces", "game-turns", "workshop", "table-full", "saved-games", "shroom-parts"]
)
def test_a_notice_covers_no_control(windowless, screen, size):
    windowless.app.change(**size.switches)
    SCREENS[screen][1](Mouse(windowless), FRIENDS)
    windowless.app.notices.show(notice := "That cannot be done, since the game needs a die.")
    words = windowless.app.compose().labels[-1]
    assert words.text == notice
    panel = words.box.inset(-10)
    controls = {name: it for name, it in windowless.controls.items() if not it.is_prompt}
    assert [name for name, it in controls.items() if max(panel.gaps(it.box)) < 0] == []


def test_a_notice_stays_at_the_top_where_nothing_is_under_it(windowless):
    windowless.app.notices.show("Hello")
    assert windowless.app.compose().labels[-1].box.bottom < 60


@pytest.mark.parametrize("seats", [4, 5, 6])
def test_each_row_of_a_crowded_dice_run_lies_on_a_mat_of_its_own(windowless, seats):
    at_table("dice-run", seats, "start")(Mouse(windowless), FRIENDS)
    layout = TableLayout(windowless.app.games.table.session.game, seats)
    mats = [layout.row_mat(seat) for seat in range(seats)]
    assert all(one.gaps(other)[0] >= 16 for one, other in itertools.pairwise(mats))
    for seat, mat in enumerate(mats):
        assert all(spot.card().kept_in(mat) == spot.card() for spot in layout.row(seat))


@pytest.mark.parametrize(("button", "cost", "steps"), [("cancel", 0, 0), ("back", 3, 1)])
def test_cancel_takes_back_a_rules_changes_and_done_keeps_them(windowless, button, cost, steps):
    hand = Mouse(windowless)
    SCREENS["game-rules"][1](hand, FRIENDS)
    draft = windowless.scene.draft
    before = len(draft.history.past)
    for name in ("rule 3", "cost", "number 3"):
        hand.press(name)
    assert draft.game.rules[3].cost == 3
    hand.press(button)
    assert windowless.screen == "GameEditorScene"
    assert (draft.game.rules[3].cost, len(draft.history.past) - before) == (cost, steps)
    assert windowless.app.store.creations.game_history(draft.key).now == draft.history.now
