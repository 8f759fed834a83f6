"""Hands out the four badges. Everyone else is shown as a silhouette."""

from components.lobby import BADGES, Badge, Bot, Player
from systems.engine.world import System, World
from systems.lobby.tick import LobbyTick


def free_badges(world: World) -> tuple[int, ...]:
    held = {badge.number for _, badge in world.query(Badge)}
    return tuple(number for number in range(BADGES) if number not in held)


class HandOnBadges(System[LobbyTick]):
    """Gives each free badge to the person who has been without one for longest.

    Nobody loses a badge, so that is the first of them to have signed in.
    """

    def process(self, world: World, turn: LobbyTick) -> None:
        people = (player for player, _ in world.query(Player) if not world.find(player, Bot))
        without_badge = (player for player in people if not world.find(player, Badge))
        for number, player in zip(free_badges(world), without_badge, strict=False):
            world.set(player, Badge(number))
