"""A mod that can be edited between runs, with games played under it."""

import json
from random import Random

from components.lobby import HouseRules, Person
from game.base.json_values import json_object
from game.formats.table.games import games_on_offer
from game.session.party.session import PartySession
from game.session.table.session import TableSession
from tests.modding import one_file, pot, start

TOLL = """
VERSION = "1.0"

@api.component
class Paid:
    coins: int

class Begin(api.System):
    def process(self, world, turn):
        for gang in world.one(api.Field).gangs:
            world.set(gang, Paid(0))

def pay(world, turn):
    gang = world.one(api.Field).gangs[turn.gang]
    world.set(gang, Paid(world.get(gang, Paid).coins + 1))

def offer(choice):
    return [api.Action("toll:pay")] * (choice.read(Paid, choice.gang_entity).coins < 99)

def plugin(rules):
    rules.schedule.add("setup", "toll:begin", Begin())
    rules.add_action("toll:pay", offer, pay)
    rules.secrets.reveal(Paid)
"""
DEARER = ("coins + 1", "coins + 2")
FEWER = ("< 99", "< 2")


def edit(path, *changes, more=""):
    """Change a mod's file, and run the mod as it now is."""
    text = path.read_text("utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    path.write_text(f"{text}\n{more}\n", "utf-8")
    start(path.parent if path.name == "words.py" else path)


def begun_party(seed=1):
    party = PartySession(seed, HouseRules())
    for name in ("Ann", "Bo"):
        party.sign_in(name)
    party.move_on()
    return party


def pay(party, times):
    for _ in range(times):
        seat = party.seat_of(party.mover)
        [action] = (it for it in seat.asked().answers if it.verb == "toll:pay")
        assert seat.submit(action, seat.version)


def toll_party(folder):
    """Return the mod's file, and a party at which each gang has paid three times."""
    start(path := one_file(folder, "toll", TOLL))
    pay(party := begun_party(), 6)
    return path, party


def play_on(table, moves):
    luck = Random(1)
    for _ in range(moves):
        if not table.over:
            seat = table.seat_of(table.asking)
            assert seat.submit(luck.choice(seat.asked().answers), seat.version)


def pot_table(folder, moves=3):
    start(path := pot(folder))
    people = [Person("Ann", 0), Person("Bo", 1)]
    play_on(table := TableSession.new(games_on_offer()["pot:pot"], people, [None] * 2, 1), moves)
    return path / "words.py", table


def stored(contents, *, version=3):
    """What a file of that version gives back. Version 2 held no last position."""
    read = json_object(json.dumps(contents.as_json()).encode(), 10**7) | {"version": version}
    if version < 3:
        for key in ("reached", "components"):
            read.get("replay", read).pop(key, None)
    return read
