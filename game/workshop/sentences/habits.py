"""Finds how the games that ship use their words, so that the editor can suggest the same."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from components.table.games import Game, Rule
from game.formats.table.games import game_of
from game.session.table.wording.filled_forms import FilledForm
from game.workshop.sentences.places import RulePart, SentencePlace, phrases_in
from levels.table_games import game_texts

LATER = "later"  # the role of any deed but a rule's first


class WordUse(NamedTuple):
    """A use is one phrase of a game, with where it stands."""

    filled: FilledForm
    when: str  # empty in a goal
    role: str


class Habits(NamedTuple):
    """These are one game's uses, and the traits by which it is compared with another game."""

    uses: tuple[WordUse, ...]
    traits: frozenset[str]

    def likeness(self, other: "Habits") -> float:
        """Measure, from 0 to 1, how many of their traits two games share."""
        return len(self.traits & other.traits) / len(self.traits | other.traits)


def role_of(place: SentencePlace) -> str:
    """Tell apart the places that take different words. A first deed differs from a later one."""
    if place.part is RulePart.DO and place.at:
        return LATER
    return RulePart.IF if place.part is RulePart.UNLESS else place.part


def habits_of(game: Game) -> Habits:
    uses = tuple(_uses(game))
    box, setup = game.pieces, game.setup
    has = {
        "several dice": box.dice > 1,
        "no dice": not box.dice,
        "track": box.track,
        "row": box.row,
        "stats": box.stats,
        "counters": box.counters,
        "dealt": setup.cards or setup.deal_all,
        "top card": setup.top_card,
        "Gems": setup.gems,
    }
    pieces = (trait for trait, present in has.items() if present)
    said = (word for use in uses for word in (use.filled.form, use.when))
    return Habits(uses, frozenset((*pieces, *said, game.order, game.rounds)))


def _uses(game: Game) -> Iterator[WordUse]:
    sentences: list[tuple[Rule, tuple[RulePart, ...]]] = [
        (Rule("", (), game.goal), (RulePart.GOAL,))
    ]
    for rule in game.rules:
        sentences.append((rule, (RulePart.IF, RulePart.UNLESS, RulePart.DO, RulePart.OTHERWISE)))
    for rule, parts in sentences:
        for part in parts:
            for at, phrase in enumerate(phrases_in(rule, part)):
                yield WordUse(FilledForm.of(phrase), rule.when, role_of(SentencePlace(part, at)))


@cache
def shipped_habits() -> dict[str, Habits]:
    return {name: habits_of(game_of(text, ())) for name, text in game_texts().items()}
