"""The field says only what is so, and no more loudly than it needs to."""

import re
from dataclasses import replace

import pytest

from components import events as told
from components.actions import PASS
from components.field import Dusk, Options
from components.lobby import Secrecy
from components.presets import HEAD_START
from components.tiles import holds, parse_tile, ring
from components.world import PUBLIC
from game.desktop.field.drawing import markers
from game.desktop.field.drawing.mushrooms import MushroomSprite
from game.desktop.field.drawing.tile_grid import TileGrid
from game.desktop.party.field_question import YES
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from game.rounds.dusk_notes import countdown, going_dark
from game.rounds.history import RoundHistory
from game.rounds.move_picker import MovePicker
from game.rounds.narration import narrate
from game.rounds.notes import tile_notes
from game.rounds.opening_tip import opening_tip
from game.rounds.web_layout import fewest_links
from levels.diagram import diagram
from tests.game.desktop.hands import Arrows, Mouse
from tests.game.desktop.screens import trouble
from tests.game.desktop.screens.walks import FRIENDS, action, presses
from tests.levels.test_lessons import at_step

GRID = TileGrid(Box(0, 0, 700, 700), 7)


def spots(canvas, art):
    return {mark[1:3] for layer in canvas.layers for mark in layer if art in mark[0][1]}


def crowd(driver, picture):
    driver.app.change(secrecy=Secrecy.CROWD)
    driver.party(FRIENDS[:2], diagram(picture))
    driver.app.compose()


def test_the_last_quick_step_is_right_exactly_when_it_wins_and_wins_by_nightfall():
    for move in at_step("quick", 3).actions():
        coach = at_step("quick", 3)
        right, story = coach.works(move), coach.play(move)[-1][0]
        assert right == (story.after.result.winner == 0)
        assert told.NightFell() in story.events
        assert not any(" 0 " in countdown(view) for view in story.views)


def test_a_moon_marks_each_step_that_the_dusk_is_about_to_cover():
    coach, canvas = at_step("quick", 1), Canvas()
    view, picker = coach.history.view(0), MovePicker(coach.actions(), 7)
    picker.selected = parse_tile("a4")
    markers.draw_targets(canvas, GRID, picker, None, going_dark(view))
    assert spots(canvas, "fx/moon") == {GRID.centre(parse_tile(name)) for name in ("a3", "a5")}
    assert going_dark(view) == ring(7, 0)
    assert not going_dark(replace(view, dusk=Dusk(0, 4, 0)))


def test_with_a_mushroom_in_grass_a_crowd_is_told_only_how_things_look(windowless):
    crowd(windowless, "6 | . . . L1\n4 | L0 S0 . .\n3 | gS0 . . .\n c d e f")
    windowless.point(*windowless.centre("c4"))
    assert "It looks like a web of 2." in windowless.words()
    windowless.point_out(action(windowless, "step d4 e5"))
    words = windowless.words()
    assert ("It looks like" in words, "You may lose e5" in words) == (True, True)
    assert "your web" not in words


@pytest.mark.parametrize("kind", [Arrows, Mouse])
def test_the_room_looks_away_before_any_grass_tile_is_named(windowless, kind):
    hand, origin = kind(windowless), parse_tile("c4")
    trouble.in_a_meadow(hand, FRIENDS)
    windowless.app.compose()
    hand.press_tile(origin)
    hand.press("prompt peek")
    assert "Everyone else, look away!" in windowless.words()
    assert windowless.evening.viewer is PUBLIC
    windowless.wait(0.4)
    hand.press(YES)
    assert (windowless.evening.viewer, windowless.scene.board.picker.selected) == (0, origin)


@pytest.mark.parametrize("by_button", [False, True])
def test_the_only_grass_tile_in_reach_is_played_at_once(windowless, by_button):
    crowd(windowless, "6 | . . . L1\n4 | L0 g . .\n c d e f")
    hand = Mouse(windowless)
    hand.press_tile(parse_tile("c4"))
    hand.press("prompt peek") if by_button else hand.press_tile(parse_tile("d4"))
    assert windowless.evening.session.round.moves == ["step c4 d4"]


def test_a_web_that_breaks_far_from_any_enemy_is_told_calmly(windowless):
    crowd(windowless, "8 | . . . L1\n2 | L0 S0 . .\n b c d h")
    windowless.point_out(action(windowless, "step c2 d3"))
    assert "It breaks your web of 2, but no enemy is close." in windowless.words()
    assert "your web!" not in windowless.words()


def test_a_plain_move_gets_only_an_arrow_and_a_chain_only_the_links_that_join_it():
    a, b, c = map(parse_tile, ("c3", "d3", "d4"))
    canvas = Canvas()
    markers.draw_news(canvas, GRID, [told.Stepped(1, a, b)], (0, 1))
    assert [mark[0][0] for layer in canvas.layers for mark in layer] == [markers.arrow]
    assert fewest_links(((a, c), (a, b), (b, c))) == ((a, b), (b, c))


@pytest.mark.parametrize("role", ["leader", "trapper", None])
def test_only_a_leader_in_sight_wears_a_crown(role):
    canvas = Canvas()
    MushroomSprite(0, 0, role, 200, 200).draw(canvas, 80, 0, calm=True)
    assert bool(spots(canvas, "ui/crown")) == (role == "leader")


def test_the_opening_tip_names_steps_that_keep_a_web_and_only_on_the_first_turn():
    block = replace(diagram("4 | L0 S0\n3 | S0 T0\n c d"), optional_rules=(HEAD_START,))
    pair = replace(diagram("4 | L0 S0\n c d"), optional_rules=(HEAD_START,))
    history = RoundHistory(pair)
    view, actions = history.view(0), history.actions(0)
    steps = re.findall(r"(\w\d) to (\w\d)", opening_tip(history, view, actions).body)
    assert len(steps) == 2
    for origin, target in steps:
        move = next(it for it in actions if str(it) == f"step {origin} {target}")
        groups = history.preview(view, move).groups
        assert any(it.strength and holds(it.members, move.target) for it in groups)
    assert opening_tip(history, replace(block, turn=2), actions) is None
    assert opening_tip(history, replace(view, optional_rules=()), actions) is None


@pytest.mark.parametrize("may_hide", [False, True])
@pytest.mark.parametrize("turn", [8, 10])
def test_the_log_says_when_the_rules_brought_a_leader_out(turn, may_hide):
    options = Options(leaders_may_hide=may_hide)
    history = RoundHistory(diagram("4 | S0\n d", turn=turn), options)
    due = history.leader_due(0) == 0
    move = PASS if due else next(it for it in history.actions(0) if it.role == "leader")
    lines = narrate(history.play(move, 0)[PUBLIC], ["Ann", "Bob"], options=options)
    assert ("had to show a leader" in lines[0].text) == due


def test_a_mover_is_told_that_moss_hides_their_own_role_too():
    view = RoundHistory(diagram("4 | mS0\n d")).view(0)
    assert "even from you" in next(tile_notes(view, (), parse_tile("d4"), ["Ann", "Bob"])).body


def test_a_double_click_leaves_a_mushroom_chosen():
    picker = MovePicker(RoundHistory(diagram("4 | L0\n d")).actions(0), 9)
    picker.cursor = parse_tile("d4")
    for _ in range(2):
        picker.press()
    assert picker.selected == parse_tile("d4")


@pytest.mark.parametrize(("gangs", "outcome"), [(2, "round is over"), (3, "others play on")])
def test_resigning_says_whether_the_round_goes_on(windowless, gangs, outcome):
    windowless.party(FRIENDS[:gangs])
    presses("prompt back", "resign")(Mouse(windowless), FRIENDS)
    assert outcome in windowless.words()
