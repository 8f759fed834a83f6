"""Adds the words for the numbers on Shroomiez, such as Speed. A game makes up their names."""

from functools import partial

from components.table.agenda import Answer, Step
from components.table.events import PickedStat
from components.table.pieces import Battle, Pick, Shroom, Team
from components.world import ROOT
from systems.table.language import Deed, Language, Now, Play
from systems.table.needs import SHROOMIEZ, STATS
from systems.table.values import stats_of
from systems.table.words.fighting import COMPARE, no_battle_under_way
from systems.table.words.shroomiez import its, your_shroom


def stat_of(play: Play, seat: int, stat: str) -> int:
    """Return one number on a player's Shroom, or 0 if they have no Shroom."""
    shroom = its(play, seat, Shroom)
    return 0 if shroom is None else stats_of(play.game.pieces, shroom)[stat]


def _your_stat(stat: str, now: Now) -> int:
    return stat_of(now.play, now.seat, stat)


def _stats_to_pick(now: Now) -> list[Answer]:
    able = now.mine(Team).shroomiez and no_battle_under_way(now)
    return [Answer(word=stat) for stat in now.play.game.pieces.stats] if able else []


def _compare(now: Now, choice: Answer) -> None:
    """Start a battle between everyone's Shroomiez, in which the chosen number is the strength."""
    play = now.play
    seats = tuple([seat for seat in play.still_in if play.get(seat, Team).shroomiez])
    for seat in seats:
        play.set(seat, Pick(your_shroom(play, seat), play.get(seat, Pick).card))
    now.world.set(ROOT, Battle(seats, stat=choice.word))
    play.tell(PickedStat(now.seat, choice.word))
    play.next.append(Step("reveal", now.onward(), seats=seats))


def add_stat(language: Language, stat: str) -> None:
    """Let the rules of one game name a number on its Shroomiez."""
    language.add_amount(f"your Shroom's {stat}", partial(_your_stat, stat), SHROOMIEZ)


def plugin(language: Language) -> None:
    language.deeds[COMPARE] = Deed(_compare, _stats_to_pick, (SHROOMIEZ, STATS), always_asks=True)
