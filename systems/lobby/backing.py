"""Lets each person on the balcony back a gang before a round, and scores those who were right."""

from components.lobby import BackerPoints, Backing, PartyProgress, Phase, Player
from components.world import Entity
from systems.engine.world import System, World
from systems.lobby.queue import balcony, is_bot, seated
from systems.lobby.tick import LobbyTick


def may_back(world: World, player: Entity) -> bool:
    """A person who waits may choose, and choose again, until the count-in ends."""
    counting_in = world.one(PartyProgress).phase is Phase.COUNT_IN
    return counting_in and player in balcony(world) and not is_bot(world, player)


def points_of(world: World, player: Entity) -> int:
    return (world.find(player, BackerPoints) or BackerPoints()).points


def reward_backers(world: World, winner: str) -> None:
    for player, backing in world.query(Backing):
        if backing.name == winner:
            world.set(player, BackerPoints(points_of(world, player) + 1))


class DropStaleBacking(System[LobbyTick]):
    """Before a round, a backing lapses if the backer sits down or their favourite stands up."""

    def process(self, world: World, turn: LobbyTick) -> None:
        if world.one(PartyProgress).phase in (Phase.PLAYING, Phase.OVER):
            return
        players = seated(world).values()
        names = {world.get(player, Player).name for player in players}
        for player, backing in world.query(Backing):
            if player in players or backing.name not in names:
                world.remove(player, Backing)
