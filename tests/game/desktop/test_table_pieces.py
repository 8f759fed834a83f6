"""The table shows the pieces that a game uses, and what happens to them. This needs no window."""

import itertools
import random
from dataclasses import replace

import pytest

from components.events import Event
from components.table import events
from components.table.agenda import Answer
from game.desktop.render.boxes import Box
from game.desktop.table.table_scene import TableScene
from game.desktop.tabletop.animation.event_timings import TIMINGS
from game.desktop.tabletop.layout import TableLayout
from game.desktop.tabletop.placing import hand_of_cards, uncovered
from game.formats.settings import TextSize
from game.formats.table.games import game_of
from game.mods.plugins import language_of
from game.session.table import table_parts
from game.session.table.game_features import OMINOUS_DEEDS, PLAY_CARD, as_told
from game.session.table.table_parts import parts_of
from levels.table_games import game_texts
from resources import sounds
from tests.game.desktop.hands import Mouse
from tests.game.desktop.layout_faults import CROWD, faults
from tests.game.desktop.screens import SCREENS
from tests.game.desktop.screens.classics import HOME_MADE, playing, sit_down
from tests.game.desktop.screens.walks import FRIENDS, asked
from tests.tables import written

TEXTS = game_texts() | HOME_MADE


def show(driver, screen):
    walk = SCREENS[screen][1] if isinstance(screen, str) else screen
    walk(Mouse(driver), FRIENDS)
    return driver.app.games.table


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        ("pig", "dice points pots"),
        ("snakes-and-ladders", "track dice"),
        ("crazy-eights", "hands deck discards shared_pile direction"),
        ("go-fish", "hands deck discards points"),
        ("old-maid", "hands watched_hands discards direction"),
        ("twenty-one", "hands watched_hands totals deck points own_counters"),
        ("five-dice", "dice keeps_dice points own_counters boxes last_round"),
        ("shroom-stats", "dice stat_cards teams named_shroomiez"),
        ("classic-war", "own_piles discards card_battles"),
        ("nim", "own_counters shared_counters"),
    ],
)
def test_a_game_has_only_the_parts_that_it_uses_whatever_its_name(game, expected):
    parts = parts_of(replace(game_of(TEXTS[game]), name="Mine"))
    assert [name for name, value in parts._asdict().items() if value] == expected.split()


def test_the_words_that_the_layout_looks_for_are_in_the_language():
    language = language_of(())
    forms = " | ".join((*language.deeds, *language.conditions))
    lists = ("INTO_HAND", "FROM_DECK", "ONTO_DISCARDS", "FROM_SHARED_PILE", "IN_ORDER", "SCORING")
    wanted = [piece for name in (*lists, "SHOWN_HAND") for piece in getattr(table_parts, name)]
    assert [piece for piece in (*wanted, *OMINOUS_DEEDS, PLAY_CARD) if piece not in forms] == []


def test_every_event_is_given_time_on_screen():
    kinds = {it for it in vars(events).values() if isinstance(it, type) and issubclass(it, Event)}
    happening = {kind for kind in kinds if not kinds & set(kind.__subclasses__())}
    assert happening - set(TIMINGS) == {events.Fired}


@pytest.mark.parametrize("seats", [2, 3, 4, 5, 6])
def test_no_two_rows_of_cards_run_together(seats):
    layout = TableLayout(game_of(TEXTS["dice-run"]), seats)
    mats = [layout.row_mat(seat) for seat in range(seats)]
    assert min(one.gaps(other)[0] for one, other in itertools.pairwise(mats)) >= 16
    assert seats > 2 or mats[0].gaps(mats[1])[0] > layout.row(0)[0].size / 2


@pytest.mark.parametrize("count", [1, 7, 21, 26, 44])
def test_every_card_of_a_large_hand_shows_its_corner(count):
    box = Box(0, 0, 734, 168)
    spots = hand_of_cards(box, count)
    assert all(spot.card().kept_in(box.inset(-0.01)) == spot.card() for spot in spots)
    assert all(strip.w >= 28 and strip.h >= 50 for strip in uncovered(spots))
    assert count > 21 or spots[0].size > 110


def test_magic_is_told_only_where_it_does_something(windowless):
    roll = events.Rolled(0, (3,), magic=True)
    assert as_told(roll, game_of(TEXTS["dice-run"])).magic

    def rolled_magic(sitting):
        return any(getattr(event, "magic", False) for event in sitting.events()[-3:])

    show(windowless, playing("pig", 2, rolled_magic))
    assert "rolls" in windowless.words()
    assert "magic" not in windowless.words()


def test_a_question_names_the_decision_and_the_focused_button_is_explained(windowless):
    show(windowless, "pig")
    assert "Roll again or Bank?" in windowless.words()
    assert "Roll the die" in windowless.words()


def test_the_sheet_shows_what_a_line_then_scores(windowless):
    sitting = show(windowless, "five-dice")
    seat, hand = sitting.asking, Mouse(windowless)
    offers = [it.text for it in windowless.app.compose().labels if it.text.startswith("+")]
    rules = [it.rule for it in sitting.choices() if not it.skip]
    assert len(offers) == len(rules) > 1
    hand.press(f"rule {rules[-1]}")
    assert dict(sitting.view().seats[seat].used)[rules[-1]] == int(offers[-1])


def test_kept_dice_lie_still_and_stay_kept(windowless):
    show(windowless, "keeping-dice")
    (before,) = (throw.poses() for throw in windowless.scene.stage.throws.values())
    Mouse(windowless).press("roll")
    windowless.wait(0.2)
    (during,) = (throw.poses() for throw in windowless.scene.stage.throws.values())
    assert [was[:3] == now[:3] for was, now in zip(before, during, strict=True)] == [0, 1, 0, 0, 0]
    windowless.wait(2)
    assert "Roll the other 4" in windowless.words()


def test_a_card_is_played_by_one_press_when_only_one_rule_takes_cards(windowless):
    sitting = show(windowless, playing("spore-storm", 2, asked("menu")))
    place = next(int(name[5:]) for name in windowless.controls if name.startswith("card"))
    card = windowless.scene.stage.hand()[place][1]
    Mouse(windowless).press(f"card {place}")
    assert sitting.session.moves[-1] == str(Answer(rule=1, cards=(card,)))


def test_a_pawn_passes_over_every_space_on_its_way(windowless):
    show(windowless, playing("snakes-and-ladders", 2, asked("roll", 6)))
    stage, seat, passed = windowless.scene.stage, windowless.app.games.table.asking, []
    start = stage.view.seats[seat].space
    Mouse(windowless).press("go")
    for _ in range(70):
        windowless.wait()
        if walk := stage.walks.get(seat):
            passed.append(stage.layout.board.space_at(*walk.spot()[:2]))
    (roll,) = stage.throws[seat].dice
    assert roll > 1
    assert set(range(start + 1, start + roll + 1)) <= set(passed)


def test_a_hidden_shroom_and_a_secret_counter_go_when_the_view_closes(new_windowless):
    driver = new_windowless()
    show(driver, "shroom-stats")
    assert [key[0] for key in driver.scene.stage.sprites] == ["stats"]
    driver.key("ESCAPE")
    stage = driver.app.stack.scenes[-2].stage
    assert (stage.sprites, stage.leaving) == ({}, [])

    show(driver := new_windowless(), playing("everything", 2, asked("menu")))
    assert driver.words().count("? Wish") == 1
    driver.scene.leave()
    assert driver.words().count("? Wish") == 2


def watch(driver, game, seats, moves):
    """Play at random with every animation, and look for faults in the layout as it goes."""
    sitting, rng, found = sit_down(driver, game, CROWD[:seats]), random.Random(2), set()
    driver.app.change(speed=300)
    driver.app.stack.push(scene := TableScene(driver.app, sitting))
    while len(sitting.session.moves) < moves and not sitting.session.over:
        if driver.screen == "HandOverScene":
            driver.app.stack.pop()
            sitting.look(True)
        elif sitting.picked and not scene.busy:
            scene.leave()
        elif scene.picker.choices:
            scene.picker._play(rng.choice(scene.picker.choices))
        driver.wait(0.3)
        if driver.scene is scene:
            found.update(faults(driver))
    assert set(driver.heard) <= set(sounds.EFFECTS)
    return found


QUICK = ("go-fish", "five-dice", "gem-rush", "classic-war")


@pytest.mark.parametrize(
    "game", [pytest.param(it, marks=() if it in QUICK else pytest.mark.slow) for it in TEXTS]
)
def test_the_words_fit_while_the_most_players_play_at_the_largest_size(windowless, game):
    windowless.app.change(**TextSize.LARGEST.switches)
    assert watch(windowless, game, game_of(TEXTS[game]).players[1], 16) == set()


@pytest.mark.slow
@pytest.mark.parametrize("game", TEXTS)
def test_the_words_fit_while_two_play(windowless, game):
    assert watch(windowless, game, 2, 40) == set()


@pytest.mark.parametrize(("deed", "cards"), [("gain 1 Gem", 0), ("turn up a card in your row", 6)])
def test_a_row_is_on_the_table_only_if_a_rule_uses_it(windowless, monkeypatch, deed, cards):
    text = written("turn starts: roll the die", f"rolled: {deed}", head="pieces = { row = 3 }")
    monkeypatch.setitem(HOME_MADE, "row", text)
    windowless.app.stack.push(TableScene(windowless.app, sit_down(windowless, "row", "AB")))
    windowless.wait(0.3)
    assert windowless.words()
    assert sum(key[0] == "row" for key in windowless.scene.stage.sprites) == cards
