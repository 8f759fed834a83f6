"""Runs a battle: it reveals the cards, ranks them, breaks ties, and says who won and lost."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from components.table import events as told
from components.table.agenda import GO, Scope, Step
from components.table.games import Order, Ties
from components.table.pieces import Battle, Card, FaceUp, Pick, Strength
from components.world import ROOT
from systems.engine.world import System, World
from systems.table import needs
from systems.table.language import Language, Occasion, Play
from systems.table.values import card_value
from systems.table.words.cards import lay_on_discards, note_cards
from systems.table.words.dice import throw
from systems.table.words.fighting import FIGHTS
from systems.table.words.stats import stat_of

FIGHTING, TIE_ROLLED = "fighting", "tie rolled"
WON, LOST, CAME_LAST = "battle won", "battle lost", "came last"


def _fighter_scope(play: Play, seat: int, rivals: Sequence[int] = ()) -> Scope:
    """Make a scope in which "your card" is the one in battle. A lone rival is "your rival"."""
    card = play.get(seat, Pick).card
    cards = () if card is None else (play.world.get(card, Card),)
    rival = rivals[0] if len(rivals) == 1 else None
    return Scope(seat, cards=cards, rival=rival, trail=play.step.scope.trail)


def _ranked(play: Play, seats: Iterable[int]) -> dict[int, tuple[bool, int]]:
    """Rank each seat, higher being better. The unbeatable all tie, whatever else they have."""
    sign = -1 if play.game.lowest_wins else 1
    ranks = {}
    for seat in seats:
        if seat in play.still_in:
            strength = play.get(seat, Strength)
            ranks[seat] = (True, 0) if strength.unbeatable else (False, sign * strength.total)
    return ranks


def _tie_rolls(play: Play) -> dict[int, int]:
    return {
        seat: play.get(seat, Strength).roll for seat in play.step.seats if seat in play.still_in
    }


def _roll_off(play: Play, seats: list[int], stage: str, tied: type[told.GroupEvent]) -> bool:
    """Queue a roll for each tied seat and then `stage`. Return whether there is a tie to roll."""
    if len(seats) < 2 or play.game.ties is not Ties.ROLL:
        return False
    for seat in seats:
        play.set(seat, replace(play.get(seat, Strength), roll=0))
    play.tell(tied(tuple(seats)))
    play.next += [Step("tie roll", _fighter_scope(play, seat)) for seat in seats]
    play.then(stage, seats)
    return True


def _settle_first(play: Play, best: list[int]) -> None:
    if _roll_off(play, best, "first", told.Tied):
        return
    battle = play.world.one(Battle)
    winners = () if len(best) > 1 and play.game.ties is Ties.NOBODY_WINS else tuple(best)
    losers = tuple([seat for seat in battle.seats if seat not in best])
    play.world.put(replace(battle, winners=winners, losers=losers))
    play.tell(told.BattleWon(winners))
    play.fire(LOST, *(_fighter_scope(play, seat, winners) for seat in losers))
    if CAME_LAST in play.listeners:  # otherwise a tie for last decides nothing
        play.then("weakest")
    play.then("applaud")
    play.then("clear")


def _settle_last(play: Play, worst: list[int]) -> None:
    if not _roll_off(play, worst, "last", told.TiedLast):
        winners = play.world.one(Battle).winners
        play.fire(CAME_LAST, *(_fighter_scope(play, seat, winners) for seat in worst))


class WaitForCards(System[Play]):
    """Starts a battle with the cards that lie face down.

    When players take turns, the cards wait until everyone has put one there.
    """

    def process(self, world: World, turn: Play) -> None:
        ready = [seat for seat in turn.still_in if turn.get(seat, Pick).card is not None]
        if ready and (turn.game.order is Order.TOGETHER or len(ready) == len(turn.still_in)):
            turn.then("reveal", ready)


class RevealCards(System[Play]):
    """Turns the cards up, gives each fighter its strength, and fires the "fighting" rules."""

    def process(self, world: World, turn: Play) -> None:
        seats = turn.step.seats
        waiting = world.find(ROOT, Battle)
        stat = waiting.stat if waiting else ""
        world.put(Battle(seats, stat=stat))
        scopes = [_fighter_scope(turn, seat, [s for s in seats if s != seat]) for seat in seats]
        for scope in scopes:
            values = [card_value(turn.game.pieces, card) for card in scope.cards]
            own = stat_of(turn, scope.seat, stat) if stat else sum(values)
            turn.set(scope.seat, Strength((("", own),)))
            note_cards(turn, scope.seat, scope.cards)
        turn.tell(told.Revealed(seats))
        turn.fire(FIGHTING, *scopes)
        turn.then("rank")


class RankFighters(System[Play]):
    """Finds the strongest fighters, who either win or roll to break their tie."""

    def process(self, world: World, turn: Play) -> None:
        ranks = _ranked(turn, world.one(Battle).seats)
        _settle_first(turn, [seat for seat in ranks if ranks[seat] == max(ranks.values())])


class RollForTie(System[Play]):
    """Asks one tied player to roll the die, and notes the roll."""

    def process(self, world: World, turn: Play) -> None:
        scope = turn.step.scope
        if turn.answer is None:
            turn.ask(scope.seat, (GO,))
            return
        dice = throw(turn, scope.seat, 1)
        turn.set(scope.seat, replace(turn.get(scope.seat, Strength), roll=dice[0]))
        turn.fire(TIE_ROLLED, scope._replace(dice=dice))


class BreakTieForFirst(System[Play]):
    """Gives the battle to the highest roll, or has those who are still tied roll again."""

    def process(self, world: World, turn: Play) -> None:
        rolls = _tie_rolls(turn)
        _settle_first(turn, [seat for seat in rolls if rolls[seat] == max(rolls.values())])


class FindWeakest(System[Play]):
    """Finds the weakest losers, who either come last or roll to break their tie."""

    def process(self, world: World, turn: Play) -> None:
        ranks = _ranked(turn, world.one(Battle).losers)
        _settle_last(turn, [seat for seat in ranks if ranks[seat] == min(ranks.values())])


class BreakTieForLast(System[Play]):
    """Gives last place to the lowest roll, or has those who are still tied roll again."""

    def process(self, world: World, turn: Play) -> None:
        rolls = _tie_rolls(turn)
        _settle_last(turn, [seat for seat in rolls if rolls[seat] == min(rolls.values())])


class RewardWinners(System[Play]):
    """Fires the rules for "battle won", once the losers have had theirs."""

    def process(self, world: World, turn: Play) -> None:
        battle = world.one(Battle)
        turn.fire(WON, *(_fighter_scope(turn, seat, battle.losers) for seat in battle.winners))


class ClearBattle(System[Play]):
    """Ends the battle, and lays its cards face up on the discards."""

    def process(self, world: World, turn: Play) -> None:
        seats = world.one(Battle).seats
        for seat in seats:
            if (card := turn.get(seat, Pick).card) is not None:
                world.set(card, FaceUp())
                lay_on_discards(world, (card,))
            turn.set(seat, Pick())
            world.remove(turn.players[seat], Strength)
        world.remove(ROOT, Battle)
        turn.tell(told.Cleared(seats))


def plugin(language: Language) -> None:
    after = Occasion((needs.BATTLES,), (needs.CARD, needs.RIVAL, needs.LOSERS), FIGHTS)
    language.occasions |= {
        FIGHTING: Occasion((needs.BATTLES,), (needs.CARD, needs.RIVAL, needs.STRENGTH), FIGHTS),
        TIE_ROLLED: Occasion((needs.BATTLES, needs.DICE), (needs.CARD, needs.ROLL), FIGHTS),
        **dict.fromkeys((LOST, CAME_LAST, WON), after),
    }
    systems = {
        "muster": WaitForCards(),
        "reveal": RevealCards(),
        "rank": RankFighters(),
        "tie roll": RollForTie(),
        "first": BreakTieForFirst(),
        "weakest": FindWeakest(),
        "last": BreakTieForLast(),
        "applaud": RewardWinners(),
        "clear": ClearBattle(),
    }
    for stage, system in systems.items():
        language.schedule.add(stage, f"core:{stage.replace(' ', '_')}", system)
