"""Reads a position's teams, and refuses those that cannot be."""

from collections.abc import Collection, Sequence

from components.field import Teams
from components.presets import TWO_AGAINST_TWO
from game.base.errors import BadInputError, impossible
from game.base.json_values import between
from resources.words import say
from systems.field.mechanics.two_against_two import PAIRS


def read_teams(written: Sequence[Sequence[int]], gangs: int) -> Teams:
    members = [
        between(it, 0, gangs - 1, say("in_file.gang_in_teams")) for team in written for it in team
    ]
    if len(set(members)) < len(members):
        raise impossible('"teams"', 'a gang is in "teams" twice')
    if any(len(team) < 2 for team in written):
        raise impossible('"teams"', 'each of "teams" must list two gangs or more')
    return Teams(tuple(sorted(tuple(sorted(team)) for team in written)))


def check_gang_count(optional_rules: Collection[str], gangs: int) -> None:
    """Refuse two against two for any other number of gangs than four."""
    if TWO_AGAINST_TWO in optional_rules and gangs != sum(map(len, PAIRS)):
        raise BadInputError(say("bad_save.team_size", count=gangs))
