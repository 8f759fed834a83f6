"""Names the parts of a sentence, and the places in it that can be chosen."""

from enum import StrEnum
from typing import NamedTuple

from components.table.games import Phrase, Rule


class RulePart(StrEnum):
    """Each of these is one part of a rule, or the goal."""

    WHEN = "when"
    IF = "if"
    UNLESS = "unless"
    DO = "do"
    OTHERWISE = "otherwise"
    MAY = "may"
    STOP = "stop"  # the button that turns a choice down, or the lack of one
    ONCE = "once"
    COST = "cost"
    NAME = "name"
    GOAL = "condition"

    @property
    def holds_deeds(self) -> bool:
        return self in (RulePart.DO, RulePart.OTHERWISE)


# Each part that holds phrases, and its field of `Rule`. A goal is edited as a rule with only `ifs`.
PHRASE_FIELDS = {
    RulePart.IF: "ifs",
    RulePart.UNLESS: "unless",
    RulePart.DO: "do",
    RulePart.OTHERWISE: "otherwise",
    RulePart.GOAL: "ifs",
}


class SentencePlace(NamedTuple):
    """A place is a part of a sentence, one of that part's phrases, or one blank of that phrase."""

    part: RulePart
    at: int = 0  # which phrase; one past the last is where another is added
    blank: int | None = None  # one past the form's last is what follows "for each" or "as many as"


def phrases_in(rule: Rule, part: RulePart) -> tuple[Phrase, ...]:
    return getattr(rule, PHRASE_FIELDS[part]) if part in PHRASE_FIELDS else ()


def phrase_at(rule: Rule, place: SentencePlace) -> Phrase | None:
    phrases = phrases_in(rule, place.part)
    return phrases[place.at] if place.at < len(phrases) else None


def end_of(rule: Rule, part: RulePart) -> SentencePlace:
    """Return the place at which something is added to a part."""
    return SentencePlace(part, len(phrases_in(rule, part)))
