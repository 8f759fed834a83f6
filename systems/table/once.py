"""Keeps track of the rules that each player can use only once."""

from components.table.games import Once
from components.table.pieces import Use, UsedRules
from systems.table.language import Play


def is_used(play: Play, seat: int, rule: int) -> bool:
    return any(use.rule == rule for use in play.get(seat, UsedRules).uses)


def use_up(play: Play, seat: int, rule: int) -> None:
    play.set(seat, UsedRules((*play.get(seat, UsedRules).uses, Use(rule))))


def note_score(play: Play, seat: int, rule: int, points: int) -> None:
    """Write points beside the rule that scored them, if it is one that has been used up."""
    if is_used(play, seat, rule):
        uses = play.get(seat, UsedRules).uses
        noted = (Use(rule, use.points + points) if use.rule == rule else use for use in uses)
        play.set(seat, UsedRules(tuple(noted)))


def free_again(play: Play, after: Once) -> None:
    """Give everyone back the rules that can be used once in each turn, or in each round."""
    for seat in range(len(play.players)):
        if uses := play.get(seat, UsedRules).uses:
            kept = (use for use in uses if play.game.rules[use.rule].once is not after)
            play.set(seat, UsedRules(tuple(kept)))
