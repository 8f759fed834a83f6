"""Hands out the four badges. Everyone else is shown as a silhouette."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from components.lobby import BADGES, SILHOUETTES, Badge, Bot, Person, Player
from systems.engine.world import System, World
from systems.lobby.tick import LobbyTick


def free_badges(world: World) -> tuple[int, ...]:
    held = {badge.number for _, badge in world.query(Badge)}
    return tuple(number for number in range(BADGES) if number not in held)


def spare_silhouette(name: str, others: Iterable[Person]) -> int | None:
    """Choose the least worn silhouette for a newcomer, or None if that of their name will do."""
    worn = Counter(it.silhouette_worn for it in others if it.badge is None and not it.bot)
    own = Person(name, None).silhouette_worn
    best = min(range(SILHOUETTES), key=lambda it: (worn[it], (it - own) % SILHOUETTES))
    return None if best == own else best


def told_apart(people: Iterable[Person]) -> tuple[Person, ...]:
    """Give different silhouettes to those with no badge, for a game that does not store them."""
    done: list[Person] = []
    for person in people:
        shown_as_one = person.badge is None and not person.bot
        spare = spare_silhouette(person.name, done) if shown_as_one else None
        done.append(replace(person, silhouette=spare))
    return tuple(done)


class HandOnBadges(System[LobbyTick]):
    """Gives each free badge to the person who has been without one for longest.

    Nobody loses a badge, so that is the first of them to have signed in.
    """

    def process(self, world: World, turn: LobbyTick) -> None:
        people = (player for player, _ in world.query(Player) if not world.find(player, Bot))
        without_badge = (player for player in people if not world.find(player, Badge))
        for number, player in zip(free_badges(world), without_badge, strict=False):
            world.set(player, Badge(number))
