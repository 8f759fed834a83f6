"""Four badges, and silhouettes for everyone else."""

from components.lobby import BADGES, Badge, Bot, Player
from systems.engine.world import System, World
from systems.lobby.tick import LobbyTick


def free_badges(world: World) -> tuple[int, ...]:
    held = {badge.number for _, badge in world.every(Badge)}
    return tuple(number for number in range(BADGES) if number not in held)


class HandOnBadges(System[LobbyTick]):
    """Nobody loses a badge, so the first silhouette to sign in has waited longest."""

    def process(self, world: World, turn: LobbyTick) -> None:
        silhouettes = (
            e for e, _ in world.every(Player) if not (world.find(e, Badge) or world.find(e, Bot))
        )
        for number, player in zip(free_badges(world), silhouettes, strict=False):
            world.set(player, Badge(number))
