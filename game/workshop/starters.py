"""Adds ready-made goals and turns to a game, for the first few presses in Build-a-Game.

Each brings whatever pieces it needs, and what it adds is ordinary rules.
"""

from dataclasses import replace

from components.table.games import Game, Rule
from game.formats.table.games import game_of
from game.workshop import edits
from game.workshop.vocabulary import phrase_of
from resources.words import say

_COUNTING = "you have {compare} {number} {things}"
_USUAL_PRIZE = "gain 1 Gem"
# Each goal has an icon, a form, and then the values of the form's blanks.
GOALS = {
    "last": ("flag", "you are the last player left"),
    "gems": ("gem", _COUNTING, "at least", "10", "Gems"),
    "row": ("cards", "your whole row is face up"),
    "capture": ("cap", "you have every Shroom"),
    "points": ("star", _COUNTING, "at least", "20", "points"),
    "race": ("step", "you are at the finish"),
}
# Each kind of turn has an icon.
TURNS = {
    "roll": "dice",
    "play": "cards",
    "spend": "gem",
    "move": "step",
    "attack": "skull",
    "battle": "swords",
}


def is_goal(game: Game, name: str) -> bool:
    """Say whether a game's goal is this ready-made one, with any number in it."""
    _, form, *values = GOALS[name]
    words = tuple(value for value in values if not value.isdigit())
    return [(phrase.form, phrase.words) for phrase in game.goal] == [(form, words)]


def with_goal(text: str, name: str) -> str:
    game, (_, form, *values) = game_of(text), GOALS[name]
    if name == "row":
        text = edits.with_values(text, "pieces", row=game.pieces.row or 6)
    elif name == "race":
        text = edits.with_values(text, "pieces", track=game.pieces.track or 20)
    elif name == "capture" and not game.setup.shared_shroomiez:
        text = edits.with_values(text, "setup", shroomiez=game.setup.shroomiez or 1)
    return edits.with_values(text, goal=phrase_of(form, values, deed=False).text)


def with_turn(text: str, name: str) -> str:
    game = game_of(text)
    if name in ("roll", "move"):
        text = edits.with_values(text, "pieces", dice=game.pieces.dice or 1)
    if name == "move":
        text = edits.with_values(text, "pieces", track=game.pieces.track or 20)
    if name in ("play", "battle"):
        text = edits.with_values(text, "pieces", copies=game.pieces.copies or 1)
        text = edits.with_values(text, "setup", cards=game.setup.cards or 3)
    for rule in _rules(game, name):
        if rule not in (rules := game_of(text).rules):
            text = edits.with_rule(text, len(rules), rule)
    return text


def _rules(game: Game, name: str) -> list[Rule]:
    def rule(when: str, *deeds: str, may: str = "", cost: int = 0) -> Rule:
        phrases = tuple(phrase_of(deed, (), deed=True) for deed in deeds)
        return Rule(when, phrases, may=may, cost=cost)

    start, roll = "turn starts", rule("turn starts", "roll the die")
    prize = _prize(game)
    if name == "roll":
        if game.pieces.row and is_goal(game, "row"):
            return [roll, rule("rolled", "turn up your card of that number")]
        high_roll = phrase_of("you rolled at least 4", (), deed=False)
        return [roll, replace(rule("rolled", prize), ifs=(high_roll,))]
    bought = "score 2 points" if prize == _USUAL_PRIZE else prize  # a Gem does not buy a Gem
    spend, attack = say("editor.add.labels.spend"), say("editor.add.labels.attack")
    return {
        "move": [roll, rule("rolled", "move 1 space for each dot rolled")],
        "play": [
            rule(start, "draw 1 card", "play a card"),
            rule("card played", "score 1 point for each dot on your card"),
        ],
        "spend": [rule(start, bought, may=spend, cost=1)],
        "attack": [rule(start, "steal 1 Gem from an opponent", may=attack)],
        "battle": [
            rule(start, "battle an opponent"),
            rule("battle won", prize, "draw 1 card"),
            rule("battle lost", "draw 1 card"),
        ],
    }[name]


def _prize(game: Game) -> str:
    """Pick a deed that takes a player a step towards the game's goal."""
    prizes = {
        "points": "score 3 points",
        "race": "move 2 spaces",
        "row": "turn up a card in your row",
        "capture": "capture a Shroom from an opponent",
    }
    return next((prize for goal, prize in prizes.items() if is_goal(game, goal)), _USUAL_PRIZE)
