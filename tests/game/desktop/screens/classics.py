"""The eight classics being played, and a few games of the kinds that children make."""

import random

from components.lobby import Person
from game.desktop.table.table_scene import TableScene
from game.session.table.session import TableSession
from levels.table_games import game_texts
from tests.game.desktop.screens.walks import SAMPLES, asked, presses, table_over

HOME_MADE = {it.stem: it.read_text("utf-8") for it in (SAMPLES / "home-made-tables").iterdir()}


def sit_down(driver, game, names, seed=1):
    """Deal a game that ships or a home-made one, with no walk through the table's setup."""
    people = [Person(name, seat % 4) for seat, name in enumerate(names)]
    text = HOME_MADE.get(game) or game_texts()[game]
    return driver.app.games.sit_down(TableSession.new(text, people, [None] * len(people), seed))


def play_unseen(sitting, wanted, rng):
    while not wanted(sitting):
        assert not sitting.session.over, "the game ended too soon"
        sitting.look(True)
        sitting.play(rng.choice(sitting.choices()))
        sitting.unshown.clear()
        sitting.look(False)


def playing(game, seats, wanted, *names, seed=1):
    def walk(hand, people):
        """Play at random until the moment that is wanted, and open the hand if it is needed."""
        driver = hand.driver
        sitting = sit_down(driver, game, people[:seats], seed)
        play_unseen(sitting, wanted, random.Random(seed))
        sitting.look(sitting.handing_over)
        driver.app.stack.push(TableScene(driver.app, sitting))
        driver.wait(1.5)
        presses(*names)(hand, people)

    return walk


def big_pot(sitting):
    view = sitting.view()
    return asked("menu", 9)(sitting) and view.seats[view.question.seat].counters[0].value > 9


SCREENS = {
    "pig": ("TableScene", playing("pig", 3, big_pot)),
    "snakes-and-ladders": ("TableScene", playing("snakes-and-ladders", 6, asked("roll", 40))),
    "crazy-eights": ("TableScene", playing("crazy-eights", 4, asked("colour"))),
    "go-fish": ("TableScene", playing("go-fish", 5, asked("rank", 12), "card 0")),
    "old-maid": ("TableScene", playing("old-maid", 6, asked("pick", 14))),
    "twenty-one": ("TableScene", playing("twenty-one", 6, asked("menu", 11))),
    "five-dice": ("TableScene", playing("five-dice", 4, asked("menu", 22))),
    "keeping-dice": ("TableScene", playing("five-dice", 2, asked("keep", 5), "die 2")),
    "shroom-stats": ("TableScene", playing("shroom-stats", 4, asked("compare", 2))),
    "many-buttons": ("TableScene", playing("everything", 3, asked("menu"), "more")),
    "score-sheet": ("ScoreSheetScene", playing("errands", 6, asked("menu", 16), "sheet")),
    "classic-end": ("TableEndScene", playing("old-maid", 6, table_over)),
    "classic-help": ("TableHelpScene", playing("twenty-one", 2, asked("menu"), "prompt hint")),
}
