"""Adds the words for going into battle, and for strength once there."""

from dataclasses import replace

from components.table.agenda import Answer, Step
from components.table.events import Boosted, Committed
from components.table.games import Phrase
from components.table.pieces import Battle, Card, Pick, Strength, Team
from components.world import ROOT
from systems.table.language import Condition, Deed, Language, Now, Occasion
from systems.table.needs import CARD, CARDS, RIVAL, SHROOMIEZ, STRENGTH
from systems.table.words.cards import any_of_kind, each_card, take_from_hand
from systems.table.words.rivals import aimed

CHOOSE_SHROOM, CHOOSE_CARD = "choose a Shroom for battle", "choose a card for battle"
CHALLENGE = "battle {whom}"
TURN_OVER_FOR_BATTLE = "turn over your top card for battle"
COMPARE = "compare a number on your Shroom"
FIGHTS = (CHOOSE_CARD, CHALLENGE, TURN_OVER_FOR_BATTLE, COMPARE)
CHOOSING_SHROOM, CHOOSING_CARD = "choosing a Shroom", "choosing a card"


def can_choose(now: Now) -> bool:
    return now.mine(Pick).card is None and now.play.find(now.seat, Strength) is None


def _each_shroom(now: Now) -> list[Answer]:
    team = now.mine(Team).shroomiez[: 1 if now.play.game.setup.hidden_shroomiez else None]
    return [Answer(shroom=number) for number in team] if can_choose(now) else []


def _choose_shroom(now: Now, choice: Answer) -> None:
    now.play.set(now.seat, Pick(choice.shroom))


def _choose_card(now: Now, choice: Answer) -> None:
    (card,) = take_from_hand(now.play, now.seat, choice.cards)
    now.play.set(now.seat, Pick(now.mine(Pick).shroom, card))
    now.play.tell(Committed(now.seat))


def no_battle_under_way(now: Now) -> bool:
    """Say whether a battle can be started, as there is only one battle at a time."""
    choosing = any(step.stage == "reveal" for step in now.play.steps)
    return not choosing and now.world.find(ROOT, Battle) is None


def _challenge(now: Now, seat: int) -> None:
    for fighter in (now.seat, seat):
        for form in (CHOOSE_SHROOM, CHOOSE_CARD):
            now.play.next.append(Step("deed", now.onward(fighter), phrase=Phrase(form, form)))
    now.play.next.append(Step("reveal", now.onward(), seats=(now.seat, seat)))


def _boost(now: Now, amount: int) -> None:
    if amount:
        rule, strength = now.play.game.rules[now.scope.trail[-1]], now.mine(Strength)
        terms = (*strength.terms, (rule.name or rule.may, amount))
        now.play.set(now.seat, replace(strength, terms=terms))
        now.play.tell(Boosted(now.seat))


def _beat_everything(now: Now, choice: Answer) -> None:
    now.play.set(now.seat, replace(now.mine(Strength), unbeatable=True))
    now.play.tell(Boosted(now.seat))


def _rivals_card_is(now: Now) -> bool:
    """A card for battle counts only once it has been shown."""
    play, rival = now.play, now.scope.rival
    if rival is None or play.find(rival, Strength) is None:
        return False
    card = play.get(rival, Pick).card
    return card is not None and any_of_kind(now, [now.world.get(card, Card)])


def plugin(language: Language) -> None:
    language.conditions["your rival's card is {kind}"] = Condition(
        _rivals_card_is, (CARDS, CARD, RIVAL)
    )
    language.occasions |= {
        CHOOSING_SHROOM: Occasion(
            (CARDS, SHROOMIEZ), causes=(CHOOSE_SHROOM, CHALLENGE), aside=True
        ),
        CHOOSING_CARD: Occasion((CARDS,), causes=(CHOOSE_CARD, CHALLENGE), aside=True),
    }
    language.deeds |= {
        CHOOSE_SHROOM: Deed(
            _choose_shroom, _each_shroom, (CARDS, SHROOMIEZ), secret=True, aside=CHOOSING_SHROOM
        ),
        CHOOSE_CARD: Deed(
            _choose_card,
            lambda now: each_card(now) if can_choose(now) else [],
            (CARDS,),
            secret=True,
            always_asks=True,
            aside=CHOOSING_CARD,
        ),
        CHALLENGE: aimed(_challenge, lambda now, seat: no_battle_under_way(now), (CARDS,)),
        "add {number} strength": Deed(
            lambda now, _: _boost(now, now.amount), needs=(STRENGTH,), scales=True
        ),
        "lose {number} strength": Deed(
            lambda now, _: _boost(now, -now.amount), needs=(STRENGTH,), scales=True
        ),
        "beat everything": Deed(_beat_everything, needs=(STRENGTH,)),
    }
