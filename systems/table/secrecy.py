"""Decides whether a choice must be made in private, because it rests on what others cannot see."""

from components.table.agenda import Scope
from components.table.games import Phrase
from components.table.pieces import Hand, OpenHand
from systems.table.language import Condition, Deed, Play
from systems.table.needs import SHROOMIEZ


def has_secrets(play: Play, seat: int) -> bool:
    """Say whether a player can see anything that the others cannot."""
    if play.get(seat, Hand).cards and not play.find(seat, OpenHand):
        return True
    counters = play.game.pieces.counters
    return play.game.setup.hidden_shroomiez or any(it.secret and not it.shared for it in counters)


def is_secret_deed(play: Play, deed: Phrase) -> bool:
    return _uses_secrets(play, play.language.deeds[deed.form], deed)


def is_secret_condition(play: Play, scope: Scope, condition: Phrase) -> bool:
    return scope.secret or _uses_secrets(play, play.language.conditions[condition.form], condition)


def _uses_secrets(play: Play, word: Deed | Condition, phrase: Phrase) -> bool:
    counts = play.language.counts
    named = [counts[words] for words in (*phrase.words, phrase.each) if words in counts]
    if play.game.setup.hidden_shroomiez and any(SHROOMIEZ in it.needs for it in (word, *named)):
        return True
    return word.secret or any(count.secret for count in named)
