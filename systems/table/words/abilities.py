"""Adds the words for titles and lasting abilities. A game makes up their names."""

from components.table.agenda import Answer
from components.table.events import Forgot, Learned
from components.table.pieces import Abilities
from components.world import Entity
from systems.table.language import Condition, Deed, Language, Now
from systems.table.needs import SHROOMIEZ
from systems.table.words.shroomiez import its, with_shroom, your_shroom


def _learn(now: Now, learner: Entity, shroom: int | None) -> None:
    known = now.world.get(learner, Abilities).names
    if now.word not in known:
        now.world.set(learner, Abilities((*known, now.word)))
        now.play.tell(Learned(now.seat, now.word, shroom))


def _earn(now: Now, choice: Answer) -> None:
    _learn(now, now.play.players[now.seat], None)


def _teach(now: Now, choice: Answer) -> None:
    number = your_shroom(now.play, now.seat)
    assert number is not None
    _learn(now, now.play.cast[number], number)


def _give_up(now: Now, choice: Answer) -> None:
    known = now.mine(Abilities).names
    if now.word in known:
        now.play.set(now.seat, Abilities(tuple(name for name in known if name != now.word)))
        now.play.tell(Forgot(now.seat, now.word))


def plugin(language: Language) -> None:
    language.conditions |= {
        "you have the title {name}": Condition(lambda now: now.word in now.mine(Abilities).names),
        "your Shroom knows {name}": Condition(
            lambda now: now.word in (its(now.play, now.seat, Abilities) or Abilities()).names,
            (SHROOMIEZ,),
        ),
    }
    language.deeds |= {
        "earn the title {name}": Deed(_earn),
        "give up the title {name}": Deed(_give_up),
        "teach your Shroom {name}": Deed(_teach, with_shroom, (SHROOMIEZ,)),
    }
