"""Adds ready-made goals and turns to a game, for the first few presses in Build-a-Game.

Each brings whatever pieces it needs, and what it adds is ordinary rules.
"""

from dataclasses import replace
from functools import cache

from components.table.games import Game, Rule
from game.formats.table.games import game_of
from game.workshop import edits
from game.workshop.vocabulary import phrase_of
from levels.table_games import blank_game
from resources.language_codes import ENGLISH
from resources.words import say, speaking
from systems.table.setup import full_deck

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
    "hand": ("cards", "you have no {things}", "cards"),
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


@cache
def _blank() -> Game:
    return game_of(blank_game())


def is_blank(game: Game) -> bool:
    """Say whether a game has nothing of its own but a name."""
    return replace(game, name=_blank().name) == _blank()


def first_rule() -> Rule:
    """Return the rule that a blank game starts with."""
    return _blank().rules[0]


def stand_in(game: Game | None = None) -> Rule:
    """Make a rule for a game that has lost all of its own. With no game, it needs no piece."""
    deed = "draw 1 card" if game and full_deck(game.pieces) else _USUAL_PRIZE
    return Rule("turn starts", (phrase_of(deed, (), deed=True),))


def is_unbegun(game: Game) -> bool:
    """Say whether a game's only rule is the one that it came with."""
    return game.rules == (first_rule(),)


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
    elif name == "hand":
        text = _with_hands(text, game, 5)
    elif name == "capture" and not game.setup.shared_shroomiez:
        text = edits.with_values(text, "setup", shroomiez=game.setup.shroomiez or 1)
    return edits.with_values(text, goal=phrase_of(form, values, deed=False).text)


def with_turn(text: str, name: str) -> str:
    """The first turn to be added takes the place of the rule that the game came with."""
    game = game_of(text)
    if name in ("roll", "move"):
        text = edits.with_values(text, "pieces", dice=game.pieces.dice or 1)
    if name == "move":
        text = edits.with_values(text, "pieces", track=game.pieces.track or 20)
    if name in ("play", "battle"):
        text = _with_hands(text, game, 3)
    if name == "play" and is_goal(game, "hand"):
        text = edits.with_values(text, "setup", top_card=True)
        if game.pieces.stars:  # or they would match nothing, and stay in a hand for ever
            text = edits.with_values(text, "pieces", wild_stars=True)
    added = _rules(game, name)
    drew_only = name == "play" and game.rules == (stand_in(game),)  # the new rule draws too
    if is_unbegun(game) or drew_only:
        text = edits.with_rule(text, 0, added[0])
    for rule in added:
        if rule not in (rules := game_of(text).rules):
            text = edits.with_rule(text, len(rules), rule)
    return text


def _with_hands(text: str, game: Game, usual: int) -> str:
    text = edits.with_values(text, "pieces", copies=game.pieces.copies or 1)
    if game.setup.deal_all:
        return text
    return edits.with_values(text, "setup", cards=game.setup.cards or usual)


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
    if name == "play" and is_goal(game, "hand"):
        match = replace(rule(start, "play a matching card"), otherwise=rule("", "draw 1 card").do)
        star = phrase_of("your card is a Star", (), deed=False)
        naming = replace(rule("card played", "name a colour"), ifs=(star,))
        return [match, naming] if game.pieces.stars else [match]
    bought = "score 2 points" if prize == _USUAL_PRIZE else prize  # a Gem does not buy a Gem
    with speaking(ENGLISH):  # each player then reads these labels in their own language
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
        "hand": "discard a card",
        "capture": "capture a Shroom from an opponent",
    }
    return next((prize for goal, prize in prizes.items() if is_goal(game, goal)), _USUAL_PRIZE)
