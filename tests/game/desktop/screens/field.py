"""How to get to the screens that show the field's panels and marks."""

from components.lobby import Secrecy
from components.presets import PRESETS, QUICK
from systems.field.round import Round
from tests.game.desktop.screens.walks import skirmish


def tight_webs(hand, people):
    hand.driver.app.change(secrecy=Secrecy.OPEN)
    hand.driver.party(people, Round.new(4, 1, optional_rules=PRESETS[QUICK]).position())


def news(hand, people):
    """Every gang has had a turn, and the first is to move again."""
    driver = hand.driver
    driver.app.change(secrecy=Secrecy.OPEN)
    driver.party(people, skirmish())
    for text in ("pass", "step d11 e11", "deploy leader l12", "step k4 k3"):
        moves = {str(action): action for action in driver.evening.actions()}
        driver.evening.play(moves[text])
        driver.settle()


def danger_map(hand, people):
    news(hand, people)
    hand.press("prompt danger")


SCREENS = {
    "tight-webs": ("FieldScene", tight_webs),
    "news": ("FieldScene", news),
    "danger-map": ("FieldScene", danger_map),
}
