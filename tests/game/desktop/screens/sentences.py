"""The screens on which a game's goal and rules are edited, and the guided first game."""

from game.workshop.edits import with_values
from levels.table_games import game_texts
from tests.game.desktop.screens.walks import presses

DOUBTFUL = """
goal = ["you have at least 5 Gems", "you have at least 3 Gems"]

[[rules]]
when = "turn starts"
do = "roll the die"

[[rules]]
when = "rolled"
if = "you rolled at least 7"
may = "Buy"
cost = 1
once = "game"
do = ["gain 2 Gems for each dot rolled", "make the next player lose all their Gems"]
"""


def remixing(game, *names):
    def walk(hand, people):
        text = with_values(game_texts().get(game, game), name=people[0])
        hand.driver.app.store.creations.keep_game(None, text)
        presses("workshop", "games", "made 0", "answer 0", *names)(hand, people)

    return walk


def at_a_doubtful_word(hand, people):
    remixing(DOUBTFUL, "rules", "rule 1")(hand, people)
    if "do 1 word 0" not in hand.driver.controls:  # the sentence is longer in some languages
        presses("scroll down")(hand, people)
    presses("do 1 word 0")(hand, people)


def from_blank(*names):
    return presses("workshop", "games", "new", "pick 0", *names)


SCREENS = {
    "rule": ("RuleEditorScene", remixing("pig", "rules", "rule 1")),
    "rule-number": ("RuleEditorScene", remixing("twenty-one", "rules", "rule 1 if 0 word 2")),
    "rule-doubt": ("RuleEditorScene", at_a_doubtful_word),
    "rules-doubt": ("GameEditorScene", remixing(DOUBTFUL, "rules")),
    "goal-doubt": ("GameEditorScene", remixing(DOUBTFUL, "goal")),
    "new-rule": ("RuleEditorScene", from_blank("rules", "add rule")),
    "guide-offer": ("GameEditorScene", from_blank()),
    "guide": ("RuleEditorScene", from_blank("guide", "goal", "condition 0 word 1")),
}
