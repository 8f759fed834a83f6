"""Answers what the screens need to know about a game's rules, in order to draw them."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from components.events import Event
from components.table.events import Fired, Passed, Rolled, Scored
from components.table.games import Board, Game, Phrase, Rule
from components.table.views import SeatView, TableView
from game.mods.plugins import language_of
from systems.table import values
from systems.table.battles import FIGHTING
from systems.table.needs import CARDS, DICE, Needs
from systems.table.words.asking import ASK
from systems.table.words.dice import ROLL_AGAIN
from systems.table.words.gems import GEMS

# These are the keys that the language files its conditions and its counts under.
MAGIC_CONDITIONS = ("you rolled your magic number", "your card is your magic number")
SPACE_CONDITION = "you are on space {number}"
PLAY_CARD = "play {kind}"
DRAW = "draw {number} cards"
POINTS = "points"
OMINOUS_DEEDS = ("lose", "empty", "miss", "move back", "end your turn", "go out", "roll")

# The screens may not import `systems`, so they get these from here.
card_value, stats_of = values.card_value, values.stats_of


class GoalProgress(NamedTuple):
    have: int
    need: int
    things: str


def announced_rule(event: Event, game: Game) -> Rule | None:
    """A rule with a name is announced when followed, unless a sum or a question names it."""
    if not isinstance(event, Fired):
        return None
    rule = game.rules[event.rule]
    return rule if rule.name and rule.when != FIGHTING and not asks_which_dice(rule.do[0]) else None


def is_about_magic(rule: Rule) -> bool:
    return any(condition.form in MAGIC_CONDITIONS for condition in rule.ifs)


def is_ominous(rule: Rule) -> bool:
    """Say whether a rule is bad news for the player, or leaves their fate to the dice."""
    return any(deed.form.startswith(OMINOUS_DEEDS) for deed in rule.do)


def just_plays_a_card(rule: Rule) -> bool:
    return rule.do[0].form == PLAY_CARD and not rule.cost


def goes_fishing(game: Game) -> bool:
    """Say whether a player who asks for cards in vain must always draw instead."""
    asking = [rule for rule in game.rules if rule.do[0].form == ASK]
    return bool(asking) and all(DRAW in (deed.form for deed in it.otherwise) for it in asking)


def magic_matters(game: Game) -> bool:
    """Say whether rolling one's magic number does anything in this game."""
    return any(phrase.form == MAGIC_CONDITIONS[0] for phrase in game.phrases)


def as_told(event: Event, game: Game) -> Event:
    """Leave the magic out of a roll, in a game where it would do nothing."""
    if isinstance(event, Rolled) and event.magic and not magic_matters(game):
        return replace(event, magic=False)
    return event


def has_secrets(seat: SeatView) -> bool:
    """Say whether a player can see anything that the others cannot."""
    hidden_hand = bool(seat.hand) and not seat.open_hand
    return hidden_hand or bool(seat.hidden_team) or any(it.secret for it in seat.counters)


def hand_total(game: Game, seat: SeatView) -> int | None:
    """Add up a hand, if all of it can be seen."""
    values = [card_value(game.pieces, card) for card in seat.hand if card is not None]
    return sum(values) if values and len(values) == len(seat.hand) else None


def points_from_rule(events: Iterable[Event], seat: int) -> int:
    """Add up what a player scores from the first rule in these events, and not from later ones."""
    rules = points = 0
    for event in events:
        rules += isinstance(event, Fired)
        if rules == 1 and isinstance(event, Scored) and event.seat == seat:
            points += event.count
    return points


def dice_to_keep(view: TableView) -> tuple[int, ...]:
    """Return the dice that the open question is about, if it is about a roll."""
    return view.agenda.steps[-1].scope.dice if view.question and view.agenda.steps else ()


def asks_which_dice(action: Phrase) -> bool:
    return action.form == ROLL_AGAIN


def left_last(view: TableView) -> int | None:
    """Return the seat that loses by being the last one in, once others have gone out safe."""
    still_in = [number for number, seat in enumerate(view.seats) if not seat.out]
    return still_in[0] if view.safe and len(still_in) == 1 else None


def fate_of(view: TableView, seat: int) -> str:
    """Say whether a player is "safe", was left "last" or is "out". It is empty while they play."""
    if seat in view.safe:
        return "safe"
    return "last" if left_last(view) == seat else "out" if view.seats[seat].out else ""


def passes_gems(event: Passed) -> bool:
    return event.things == GEMS


def board_shown(game: Game) -> Board:
    """Return the board to draw. If it has no stars, one marks each space that a rule names."""
    board = game.pieces.board
    conditions = (condition for rule in game.rules for condition in rule.ifs)
    named = {condition.number for condition in conditions if condition.form == SPACE_CONDITION}
    marked = sorted(named.intersection(range(1, game.pieces.track)))
    return board if board.star_spaces else replace(board, star_spaces=tuple(marked))


def goal_progress(game: Game, seat: SeatView) -> GoalProgress | None:
    """Measure a player against the goal, if that is a number of Gems or of points."""
    goal = game.goal[0] if game.goal else None
    if goal is None or not (goal.number and goal.words):
        return None
    things = goal.words[-1]
    have = {GEMS: seat.gems, POINTS: seat.points}.get(things)
    return None if have is None else GoalProgress(have, goal.number, things)


def goal_is_gems(game: Game) -> bool:
    progress = goal_progress(game, SeatView())
    return progress is not None and progress.things == GEMS


def has_count_goal(game: Game) -> bool:
    return goal_progress(game, SeatView()) is not None


def rolls_dice(game: Game, action: Phrase) -> bool:
    return DICE in _needs(game, action)


def plays_with_cards(game: Game) -> bool:
    return any(CARDS in _needs(game, action) for rule in game.rules for action in rule.deeds)


def _needs(game: Game, action: Phrase) -> Needs:
    known = language_of(game.mods).deeds.get(action.form)
    return known.needs if known else ()
