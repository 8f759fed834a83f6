from game import api


@api.component
class Pot:
    gems: int


class Emptied(api.Event):
    pass


def add_to_pot(now, answer):
    pot = now.world.find(api.ROOT, Pot) or Pot(0)
    now.world.put(Pot(pot.gems + now.amount))


def take_pot(now, answer):
    api.gain_gems(now.play, now.seat, (now.world.find(api.ROOT, Pot) or Pot(0)).gems)
    now.world.put(Pot(0))
    now.play.tell(Emptied())


def table_plugin(language):
    language.deeds["put {number} Gems in the pot"] = api.Deed(add_to_pot)
    language.deeds["take the pot"] = api.Deed(take_pot)
    language.secrets.reveal(Pot)
    language.secrets.announce(Emptied)
