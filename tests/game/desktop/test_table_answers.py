"""Every kind of answer of every game is given through the real scene, in each way of playing."""

import random

import pytest

from components.table.agenda import GO, SKIP
from game.desktop.table.table_scene import TableScene
from levels.table_games import game_texts
from tests.game.desktop.driver import Pad
from tests.game.desktop.hands import Arrows, Finger, Mouse
from tests.game.desktop.screens.classics import HOME_MADE, sit_down
from tests.game.desktop.screens.walks import FRIENDS

MOST_MOVES, MOST_PAGES = 60, 6


def kind_of(question, answer):
    """Answers of one kind are given in the same way."""
    filled = tuple(value not in (None, (), "") for value in answer._replace(skip=None))
    return question.stage, question.phrase, answer.skip, filled, len(answer.cards)


def presses_for(answer, driver):
    """Yield the names of the controls that give an answer, looking at the screen between them."""
    scene = driver.scene
    if answer.rule is not None:
        yield f"{'cross' if answer.skip else 'rule'} {answer.rule}"
    if scene.picker.keeping:
        for place in sorted(int(name[4:]) for name in driver.controls if name.startswith("die ")):
            if answer.dice and (place in scene.picker.kept) == (place in answer.dice):
                yield f"die {place}"
        yield "roll" if answer.dice else "go"
    for card in answer.cards:
        free = (key[1] == card and key not in scene.picker.picked for key in scene.stage.hand())
        yield f"card {list(free).index(True)}"
    if answer.seat is not None and answer.slot is None and scene.stage.spread is None:
        yield f"seat {answer.seat}"
    if answer.number is not None:
        yield f"{'number' if answer.seat is None else 'back'} {answer.number}"
    if answer.word:
        yield f"name {answer.word}"
    if answer.shroom is not None:
        yield f"shroom {answer.shroom}"
    if answer.slot is not None:
        yield f"row {scene.hot_seat.asking if answer.seat is None else answer.seat} {answer.slot}"
    if answer in (GO, SKIP):
        yield "skip" if answer.skip else "go"


def given(hand, sitting, answer):
    """Return what the presses for an answer give. It is noted, and not played."""
    driver, played = hand.driver, []
    sitting.play = played.append
    driver.wait(0.5)
    for name in presses_for(answer, driver):
        if not played:
            for _ in range(MOST_PAGES):
                if name not in driver.controls:
                    hand.press("more")
            hand.press(name)
            driver.wait()
    del sitting.play
    return played


def try_answers(hand, game, seats, answers_to_try):
    """Play at random, and give some answers on screen whenever a new kind is on offer."""
    driver, rng, seen = hand.driver, random.Random(3), set()
    sitting = sit_down(driver, game, FRIENDS[:seats])
    while len(sitting.session.moves) < MOST_MOVES and not sitting.session.over:
        sitting.look(True)
        question, choices = sitting.view().question, sitting.choices()
        new = {}
        for choice in choices:
            if (kind := kind_of(question, choice)) not in seen:
                new.setdefault(kind, []).append(choice)
        if new:
            seen.update(new)
            driver.app.stack.push(TableScene(driver.app, sitting))
            for answer in (it for answers in new.values() for it in answers_to_try(answers)):
                assert given(hand, sitting, answer) == [answer]
            driver.app.stack.pop()
            sitting.look(True)
        sitting.play(rng.choice(choices))
        sitting.unshown.clear()
        sitting.look(False)
    assert len(seen) > 1


GAMES = [*game_texts(), *HOME_MADE]


@pytest.mark.parametrize("game", GAMES)
def test_each_kind_of_answer_is_given_with_a_mouse_and_with_the_arrows(windowless, game):
    for seats, kind in ((2, Mouse), (4, Arrows)):
        try_answers(kind(windowless), game, seats, lambda answers: answers[-1:])


@pytest.mark.slow
@pytest.mark.parametrize("kind", [Mouse, Finger, Pad, Arrows])
@pytest.mark.parametrize("game", GAMES)
def test_every_answer_of_each_kind_of_question_is_given(driver, game, kind):
    try_answers(kind(driver), game, 3, list)
