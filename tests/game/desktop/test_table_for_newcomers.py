"""The table explains itself to people who have not read the rules. This needs no window."""

from collections import Counter

import pytest

from components.table import events
from components.table.agenda import SKIP, Question
from game.desktop.tabletop.animation.effects import TableEffects
from game.desktop.tabletop.animation.event_animations import animate
from game.desktop.tabletop.layout import TableLayout
from game.formats.table.games import game_of
from game.session.table.labels import go_label, question_text
from game.session.table.narration import card_name, narrate, rule_text
from tests.game.desktop.hands import Mouse
from tests.game.desktop.screens.classics import playing
from tests.game.desktop.test_table_pieces import TEXTS, show
from tests.tables import Script, cards


def cannot_play(sitting):
    return sitting.session.seat_of(sitting.asking).asked().answers == (SKIP,)


def undealt(sitting):
    return not sitting.session.moves


@pytest.mark.parametrize(("game", "label"), [("pig", "Start"), ("go-fish", "Deal")])
def test_only_a_game_with_cards_is_dealt(game, label):
    assert go_label(Question(0, "deal", ()), game_of(TEXTS[game])).words == label


def test_the_aim_is_told_before_the_game_starts(windowless):
    show(windowless, playing("pig", 2, undealt))
    assert "a 1 loses it all" in windowless.words()


def test_players_are_spared_the_rule_language():
    fish, dice = Script("go-fish", "r1", "b2"), Script("five-dice", "r1", "b2")
    assert question_text(fish.view, fish.game) == "Ask someone for a card"
    assert question_text(dice.view, dice.game) == "Roll the dice"
    twist = next(rule for rule in game_of(TEXTS["twenty-one"]).rules if rule.may)
    assert rule_text(twist) == "Draw 1 card and choose again"
    pair = events.Played(0, cards("r4 b4"))
    assert narrate(pair, fish.view, ["Mia"]) == "Mia puts down a pair of 4s."


def test_a_press_on_the_die_rolls_again_and_the_other_button_is_explained(windowless):
    sitting = show(windowless, "pig")
    assert windowless.scene.picker.heading("skip") == "Bank your pot"
    again = next(choice for choice in sitting.choices() if not choice.skip)
    Mouse(windowless).press("dice")
    assert sitting.session.moves[-1] == str(again)


@pytest.mark.parametrize(("game", "words"), [("go-fish", "Go fish!"), ("everything", "None!")])
def test_go_fish_is_said_only_where_a_card_is_then_drawn(windowless, game, words):
    show(windowless, playing(game, 2, undealt))
    animate(events.HadNone(1, "2"), TableEffects(stage := windowless.scene.stage, ["A", "B"]))
    assert stage.speech == {1: words}


def test_a_press_on_the_deck_draws_a_card(windowless):
    sitting = show(windowless, playing("crazy-eights", 2, cannot_play))
    seat = sitting.session.seat_of(place := sitting.asking)
    held = len(seat.view().seats[place].hand)
    Mouse(windowless).press("deck")
    assert len(seat.view().seats[place].hand) == held + 1


def test_the_log_reads_downwards_and_keeps_a_named_rule(windowless):
    def just_lost_a_pot(sitting):
        return [it.dice for it in sitting.events() if isinstance(it, events.Rolled)][-1:] == [(1,)]

    show(windowless, playing("pig", 2, just_lost_a_pot))
    words = windowless.words()
    assert words.rindex("rolls 1.") < words.rindex("Oh no, a 1!")


def test_a_cleared_pile_is_called_out(windowless):
    show(windowless, "crazy-eights")
    animate(events.PileCleared(), TableEffects(stage := windowless.scene.stage, []))
    assert [callout.text for callout in stage.callouts] == ["Cleared!"]


def test_a_card_picked_with_the_hand_open_is_shown_until_the_hand_is_hidden(windowless):
    sitting, hand = show(windowless, "old-maid"), Mouse(windowless)
    seat, other = sitting.asking, windowless.scene.stage.spread
    for name in ("peek", "me", "show"):
        hand.press(name)
        windowless.wait(0.6)
    before = Counter(sitting.session.seat_of(other).view().seats[other].hand)
    hand.press("back 1")
    windowless.wait(6)
    (card,) = before - Counter(sitting.session.seat_of(other).view().seats[other].hand)
    assert f"you picked {card_name(card)}!" in windowless.words()
    assert (sitting.viewer, sitting.choices()) == (seat, ())
    hand.press("hide")
    windowless.wait(0.5)
    assert windowless.scene.stage.hand() == []
    assert sitting.choices()
    assert sitting.asking != seat


def test_many_buttons_stay_in_the_tray_and_the_one_that_turns_the_page_stays_put(windowless):
    sitting, seen, places = show(windowless, "many-buttons"), set(), set()
    tray = windowless.scene.stage.layout.tray
    for _ in range(4):
        boxes = {name: it.box for name, it in windowless.controls.items() if "rule" in name}
        assert all(box.kept_in(tray) == box for box in boxes.values())
        seen.update(boxes)
        places.add(windowless.controls["more"].box)
        Mouse(windowless).press("more")
    assert seen == {f"rule {it.rule}" for it in sitting.choices() if it.rule is not None}
    assert len(places) == 1


def test_a_sheet_with_no_room_on_the_felt_can_be_held_up(windowless):
    show(windowless, "score-sheet")
    assert all(line in windowless.words() for line in ("Bakery", "Library", "Market", "Total"))


def test_a_board_of_a_hundred_spaces_fills_most_of_the_felt():
    layout = TableLayout(game_of(TEXTS["snakes-and-ladders"]), 2)
    assert layout.board.box.w > 0.8 * layout.felt.w
