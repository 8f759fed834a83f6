"""Takes the lobby's state out of its world as plain data, and puts it back."""

from components import lobby as parts
from components.lobby import SavedLobby, SavedPlayer
from systems.engine.world import World
from systems.lobby.backing import points_of


def saved_lobby(world: World) -> SavedLobby:
    guests = []
    for player, known in world.query(parts.Player):
        badge, bot = world.find(player, parts.Badge), world.find(player, parts.Bot)
        score, ticket = world.get(player, parts.Score), world.find(player, parts.Ticket)
        backing, sits_out = world.find(player, parts.Backing), world.find(player, parts.SitsOut)
        stand_in = world.find(player, parts.StandIn)
        silhouette = world.find(player, parts.Silhouette)
        guests.append(
            SavedPlayer(
                known.name,
                badge.number if badge else None,
                bot.level if bot else None,
                score.wins,
                score.streak,
                ticket.number if ticket else None,
                world.get(player, parts.Missed).turns,
                backing.name if backing else None,
                points_of(world, player),
                sits_out.round if sits_out else None,
                stand_in.level if stand_in else None,
                silhouette.number if silhouette else None,
            )
        )
    seats = tuple(
        (seat.name, seat.colour, world.find(seat.player, parts.Player) is not None)
        for seat in world.one(parts.SeatHolders).seats
    )
    spent = world.one(parts.Clock).spent
    progress, tally = world.one(parts.PartyProgress), world.one(parts.Tally)
    declined = tuple(sorted(world.one(parts.Declined).motions))
    return SavedLobby(tuple(guests), seats, progress, spent, tally, declined)


def restore(world: World, register: SavedLobby) -> None:
    """Put a saved lobby into the world of one that nobody has signed in to."""
    players = {}
    for guest in register.guests:
        score, missed = parts.Score(guest.wins, guest.streak), parts.Missed(guest.missed)
        player = players[guest.name] = world.spawn(parts.Player(guest.name), score, missed)
        if guest.badge is not None:
            world.set(player, parts.Badge(guest.badge))
        if guest.bot is not None:
            world.set(player, parts.Bot(guest.bot))
        if guest.ticket is not None:
            world.set(player, parts.Ticket(guest.ticket))
        if guest.backing is not None:
            world.set(player, parts.Backing(guest.backing))
        if guest.sits_out is not None:
            world.set(player, parts.SitsOut(guest.sits_out))
        if guest.stand_in is not None:
            world.set(player, parts.StandIn(guest.stand_in))
        if guest.silhouette is not None:
            world.set(player, parts.Silhouette(guest.silhouette))
        world.set(player, parts.BackerPoints(guest.backer_points))
    seats = (
        # Someone who signed out in the middle of the round gets an entity with nothing on it.
        parts.SeatHolder(players[name] if here else world.spawn(), name, colour)
        for name, colour, here in register.seats
    )
    for component in (parts.SeatHolders(tuple(seats)), register.stage, register.tally):
        world.put(component)
    world.put(parts.Clock(register.spent))
    world.put(parts.Declined(frozenset(register.declined)))
