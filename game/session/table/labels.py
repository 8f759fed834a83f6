"""Words the table's buttons and a game's ending, for every kind of screen."""

from typing import NamedTuple

from components.table.agenda import Question
from components.table.games import Game, Rule
from components.table.views import TableView
from game.formats.json_format import MOST_MOVES
from game.formats.table.games import jam_message
from game.session.table.game_features import rolls_dice
from game.session.table.session import TableSession
from resources.words import capital, say


class ButtonLabel(NamedTuple):
    words: str
    icon: str


def rule_label(rule: Rule) -> str:
    """Name a rule that a player may choose, with its cost."""
    return say("table.cost", label=rule.may, count=rule.cost) if rule.cost else rule.may


def go_label(question: Question | None, game: Game) -> ButtonLabel:
    """Name the answer "go on" after what it will do."""
    stage, phrase = (question.stage, question.phrase) if question else ("", None)
    if stage == "deal":
        return ButtonLabel(say("table.go.deal"), "cards")
    if stage == "tie roll" or (phrase and rolls_dice(game, phrase)):
        return ButtonLabel(say("table.go.roll"), "dice")
    return ButtonLabel(say("table.go.turn"), "play")


def ending(table: TableSession, view: TableView) -> tuple[str, str]:
    """Return a finished game's headline, and a line on why it stopped or on the next game."""
    rotation = say("table.end.rotate", name=table.players[1].name)
    if view.result is not None and view.result.winner is not None:
        return say("end.won", name=table.players[view.result.winner].name), rotation
    if table.at_limit:
        return say("table.end.stopped"), say("table.end.too_long", most=f"{MOST_MOVES:,}")
    if view.jam is not None:
        return say("table.end.stopped"), capital(jam_message(table.game, view.jam))
    return say("end.drawn"), rotation
