"""Offers the lobby's rules to a session. It knows nothing of the field but what it is told."""

from collections.abc import Iterable
from dataclasses import replace

from components import lobby as parts
from components.field import Result
from components.lobby import (
    MOST_LETTERS,
    Clock,
    HouseRules,
    Motion,
    Pause,
    RefusedError,
    Tally,
    Vote,
)
from components.world import ROOT, Entity
from resources.words import say
from systems.engine.schedule import Schedule
from systems.engine.world import World
from systems.lobby import backing, badges, names, queue, timers, votes
from systems.lobby.tick import LobbyTick, Signal

MOST_PLAYERS = 99


def lobby_schedule() -> Schedule[LobbyTick]:
    schedule: Schedule[LobbyTick] = Schedule(("time", "decide", "arrange"))
    schedule.add("time", "core:clock", timers.RunClock())
    schedule.add("decide", "core:empty_room", timers.PauseWhenIdle())
    schedule.add("decide", "core:offer_restart", votes.OfferRestart())
    schedule.add("decide", "core:offer_dusk", votes.OfferDusk())
    schedule.add("decide", "core:offer_draw", votes.OfferDraw())
    schedule.add("decide", "core:count_votes", votes.CountVotes())
    schedule.add("arrange", "core:badges", badges.HandOnBadges())
    schedule.add("arrange", "core:stand_aside", queue.StandAside())
    schedule.add("arrange", "core:usher", queue.FillSeats())
    schedule.add("arrange", "core:backing", backing.DropStaleBacking())
    return schedule


class Lobby:
    """Keeps track of the players at a party: their queue, seats, clock and votes."""

    def __init__(self, house: HouseRules) -> None:
        self.world = World()
        self.schedule = lobby_schedule()
        self.signals: list[Signal] = []  # for the caller to empty
        self._view_stamp: object = None
        self._view: parts.LobbyView
        self._coming_down: tuple[parts.LobbyView, tuple[str, ...]] | None = None
        for component in (house, parts.SeatHolders(), parts.PartyProgress(), Clock(), Tally()):
            self.world.put(component)
        self.world.put(parts.RoundSoFar())
        self.world.put(parts.Declined())

    def host(self) -> None:
        """From now on, top up the count-in and offer a restart and the dusk when they are due."""
        self.world.put(parts.Hosted())

    def check_name(self, typed: str) -> str:
        """Return the name as it would be shown, or refuse it if nobody can sign in with it."""
        name = names.clean(typed)
        if (namesake := names.find(self.world, name)) is not None:
            raise RefusedError(
                say("refusal.taken", name=self.world.get(namesake, parts.Player).name)
            )
        if len(self.world.every(parts.Player)) >= MOST_PLAYERS:
            raise RefusedError(say("refusal.full", most=MOST_PLAYERS))
        return name

    def sign_in(self, typed: str, badge: int | None = None, bot: str | None = None) -> str:
        """Add a player to the queue, and return their name as it is shown.

        With no badge named, a person gets the first that is free. A bot wears none.
        """
        name = self.check_name(typed)
        if badge is not None and badge not in badges.free_badges(self.world):
            raise RefusedError(say("refusal.badge"))
        spare = self.spare_silhouette(name)
        player = self.world.spawn(parts.Player(name), parts.Score(), parts.Missed())
        if bot is not None:
            self.world.set(player, parts.Bot(bot))
        elif badge is not None:
            self.world.set(player, parts.Badge(badge))
        elif spare is not None:
            self.world.set(player, parts.Silhouette(spare))
        queue.join_queue(self.world, player)
        timers.top_up(self.world, timers.COUNT_IN_SECONDS)
        self.tick(0)
        return name

    def spare_silhouette(self, name: str) -> int | None:
        """Return the silhouette that a newcomer would get in place of that of their name."""
        people = (self._person(player, it.name) for player, it in self.world.query(parts.Player))
        return badges.spare_silhouette(name, people)

    def sign_out(self, name: str) -> None:
        """Remove a player. If their gang still stands, report it as fallen straight afterwards."""
        self.world.despawn(self._player(name))
        self.schedule.run(self.world, LobbyTick(), "arrange")

    def back(self, name: str, favourite: str) -> None:
        """Have someone on the balcony back the gang of a seated player."""
        player, chosen = self._player(name), self._player(favourite)
        if not backing.may_back(self.world, player):
            raise RefusedError(say("refusal.backer", name=name))
        if chosen not in queue.seated(self.world).values():
            raise RefusedError(say("refusal.not_playing", name=favourite))
        self.world.set(player, parts.Backing(self.world.get(chosen, parts.Player).name))
        timers.top_up(self.world, timers.COUNT_IN_SECONDS)

    def sit_out(self, name: str, out: bool) -> None:
        """Keep a player out of the next round to begin, or let them back into it."""
        if out:
            self.world.set(self._player(name), parts.SitsOut(queue.next_round(self.world)))
        else:
            self.world.remove(self._player(name), parts.SitsOut)
        timers.top_up(self.world, timers.SITTING_OUT_SECONDS)
        self.tick(0)

    def set_stand_in(self, name: str, level: str | None) -> None:
        """Hand a person's gang to a bot of that level. With None, they take it back."""
        player, gang = self._player(name), self.gang_of(name)
        if gang is None or queue.is_bot(self.world, player):
            raise RefusedError(say("refusal.no_stand_in", name=name))
        if level is None:
            self.world.remove(player, parts.StandIn)
        elif level in parts.BOT_LEVELS:
            self.world.set(player, parts.StandIn(level))
        else:
            raise RefusedError(say("refusal.bot_level", levels=", ".join(parts.BOT_LEVELS)))
        self.world.set(player, parts.Missed())
        if gang == self.tally.to_move:
            self.world.put(Clock())
        self.tick(0)

    def follow(self, so_far: parts.RoundSoFar) -> None:
        """Hear how far the round has got."""
        if so_far != self.world.one(parts.RoundSoFar):
            self.world.put(so_far)

    def gang_of(self, name: str) -> int | None:
        """Return the player's gang, while it stands in a round being played."""
        player, playing = self._player(name), self.phase is parts.Phase.PLAYING
        gangs = (gang for gang, other in queue.standing(self.world).items() if other == player)
        return next(gangs, None) if playing else None

    def report(
        self,
        to_move: int | None,
        result: Result | None = None,
        *,
        mover: int | None = None,
        timed_out: bool = False,
        deaths: bool = False,
        fallen: Iterable[int] = (),
    ) -> None:
        """Hear what happened on the field. `mover` is the gang whose turn it was, if it was one."""
        world, tally = self.world, self.tally
        quiet = tuple(0 if deaths else n + (gang == mover) for gang, n in enumerate(tally.quiet))
        world.put(Tally(to_move, (*tally.fallen, *fallen), quiet))
        if mover is not None:
            player = queue.seated(world)[mover]
            missed = world.get(player, parts.Missed).turns + 1 if timed_out else 0
            world.set(player, parts.Missed(missed))
        if mover is not None or to_move != tally.to_move:
            world.put(Clock())
        if result is not None:
            queue.finish_round(world, result)
            for gang in result.winners:
                backing.reward_backers(world, world.one(parts.SeatHolders).seats[gang].name)
        self._run(LobbyTick(0, self.signals, turn_ended=mover is not None))

    def in_line(self) -> list[parts.Person]:
        """List everyone in the queue, in order. Once a round is over, that includes its losers."""
        world = self.world
        return [self._person(it, world.get(it, parts.Player).name) for it in queue.in_line(world)]

    def reorder(self, line: Iterable[str]) -> None:
        """Put the people with these names in this order. Bots still wait behind everyone else."""
        queue.reorder(self.world, [self._player(name) for name in line])

    def rewind(self, tally: Tally) -> None:
        """Go back to an earlier tally when a move is taken back, and restart the clock."""
        self.world.put(tally)
        self.world.put(Clock())

    def call_vote(self, motion: Motion) -> None:
        if self.world.find(ROOT, Vote) or motion not in votes.motions(self.world):
            raise RefusedError(say("refusal.no_vote"))
        self.world.put(Vote(motion))
        self.tick(0)

    def vote(self, name: str, aye: bool) -> None:
        vote, player = self.world.find(ROOT, Vote), self._player(name)
        if vote is None or player not in votes.voters(self.world, vote.motion).values():
            raise RefusedError(say("refusal.not_a_voter", name=name))
        if aye:
            self.world.put(replace(vote, ayes=vote.ayes | {player}))
        else:
            votes.defeat(self.world)
        self.tick(0)

    def move_on(self) -> None:
        """Skip the rest of the count-in, or of the break after a round."""
        timers.move_on(self.world)
        self.tick(0)

    def coming_down(self) -> tuple[str, ...]:
        """Name those who would leave the balcony for a seat, if the next round began now."""
        view = self.view()
        if self._coming_down is None or self._coming_down[0] is not view:
            seated = self._seated_next()
            arriving = tuple(person.name for person in view.balcony if person.name in seated)
            self._coming_down = (view, arriving)
        return self._coming_down[1]

    def _seated_next(self) -> set[str]:
        """Find who would sit in the next round, by seating them and then undoing it."""
        world, mark = self.world, self.world.mark()
        timers.move_on(world)
        self.schedule.run(world, LobbyTick(), "arrange")
        seated = {seat.name for seat in world.one(parts.SeatHolders).seats}
        world.undo(mark)
        return seated

    def abandon(self) -> None:
        """Give up the round. Nobody loses their seat or their streak."""
        self.world.remove(ROOT, Vote)
        queue.enter(self.world, parts.Phase.GATHERING)
        self.tick(0)

    def pause(self, why: Pause) -> None:
        if self.world.find(ROOT, parts.Paused) is None:
            self.world.put(parts.Paused(why))

    def resume(self) -> None:
        self.world.remove(ROOT, parts.Paused)

    def set_house(self, house: HouseRules) -> None:
        if house.turn_seconds != self.house.turn_seconds and self.phase is parts.Phase.PLAYING:
            self.world.put(Clock())
        self.world.put(house)

    def tick(self, seconds: float) -> None:
        """Let some time pass, and run every system."""
        self._run(LobbyTick(seconds, self.signals))

    def _run(self, tick: LobbyTick) -> None:
        world, mark = self.world, self.world.mark()
        view_was_current = self._view_stamp is world.stamp
        self.schedule.run(world, tick)
        # No view shows the clock, so the view still stands if nothing else has changed.
        if view_was_current and all(kind is Clock for kind, _ in world.written(mark)):
            self._view_stamp = world.stamp
        self.world.forget()

    @property
    def phase(self) -> parts.Phase:
        return self.world.one(parts.PartyProgress).phase

    @property
    def house(self) -> HouseRules:
        return self.world.one(HouseRules)

    @property
    def tally(self) -> Tally:
        return self.world.one(Tally)

    def clock(self) -> tuple[float, int] | None:
        """Return the seconds left and the seconds allowed, if there is a limit."""
        limit = timers.time_limit(self.world)
        return None if limit is None else (max(0.0, limit - self.world.one(Clock).spent), limit)

    def view(self) -> parts.LobbyView:
        """Return what everyone may see. It is the very same object until the lobby changes."""
        if self._view_stamp is not self.world.stamp:
            self._view_stamp, self._view = self.world.stamp, self._fresh_view()
        return self._view

    def _fresh_view(self) -> parts.LobbyView:
        world, progress = self.world, self.world.one(parts.PartyProgress)
        holders = world.one(parts.SeatHolders).seats
        seats = tuple(self._person(seat.player, seat.name, seat.colour) for seat in holders)
        waiting = (self._person(p, world.get(p, parts.Player).name) for p in queue.balcony(world))
        vote, paused, ballot = world.find(ROOT, Vote), world.find(ROOT, parts.Paused), None
        if vote is not None:
            voters = votes.voters(world, vote.motion)
            ayes = tuple(seats[gang].name for gang in voters if voters[gang] in vote.ayes)
            ballot = parts.Ballot(vote.motion, vote.offered, tuple(seats[g] for g in voters), ayes)
        return parts.LobbyView(
            phase=progress.phase,
            round=progress.round,
            seats=seats,
            balcony=tuple(waiting),
            fallen=self.tally.fallen,
            result=progress.result,
            free_badges=badges.free_badges(world),
            ballot=ballot,
            motions=() if vote else votes.motions(world),
            paused=paused.why if paused else None,
        )

    def _person(self, player: Entity, name: str, colour: int = 0) -> parts.Person:
        badge, score = self.world.find(player, parts.Badge), self.world.find(player, parts.Score)
        if score is None:  # they have signed out, but their seat stays until the round ends
            return parts.Person(name, None, colour=colour, present=False)
        bot, number = self.world.find(player, parts.Bot), badge.number if badge else None
        backed = self.world.find(player, parts.Backing)
        stand_in = self.world.find(player, parts.StandIn)
        silhouette = self.world.find(player, parts.Silhouette)
        return parts.Person(
            name,
            number,
            score.wins,
            score.streak,
            colour,
            bot=bot.level if bot else None,
            backing=backed.name if backed else None,
            backer_points=backing.points_of(self.world, player),
            sitting_out=queue.sits_out(self.world, player, queue.next_round(self.world)),
            stand_in=stand_in.level if stand_in else None,
            silhouette=silhouette.number if silhouette else None,
        )

    def _player(self, name: str) -> Entity:
        player = names.find(self.world, name)
        if player is None:
            raise RefusedError(say("refusal.unknown", name=name[: MOST_LETTERS * 3]))
        return player
