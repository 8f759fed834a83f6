"""Tells what happens at the table in words."""

from collections.abc import Sequence
from dataclasses import asdict

from components.events import Ended, Event, event_kind
from components.table import events
from components.table.agenda import Question
from components.table.games import Game, Phrase, Rule
from components.table.pieces import STAR, Card, Strength
from components.table.views import TableView
from game.session.table.game_features import announced_rule, as_told
from game.session.table.table_parts import parts_of
from resources.grammar import listed
from resources.mod_words import mod_text
from resources.words import capital, phrases, say
from systems.table.words.asking import ASK
from systems.table.words.fighting import COMPARE

# The rule language's words for these deeds mean little to a player, who is told in plainer ones.
PLAINER = {ASK: "ask", COMPARE: "compare", "take another action": "again"}
ROLL = "roll the die"


def card_name(card: Card) -> str:
    if card.rank == STAR:
        return say("table.star")
    if not card.colour:
        return card.rank
    return say("table.card", colour=say(f"colour.{card.colour}"), rank=card.rank)


def sum_text(strength: Strength) -> str:
    """Spell out a strength, as in "5 + 1 colour + 2 evolutions = 8"."""
    if strength.unbeatable:
        return say("table.unbeatable")
    (_, own), *bonuses = strength.terms
    terms = []
    for name, amount in bonuses:
        # No-break spaces, so that a narrow lane wraps between terms and never inside one.
        key = f"table.term.{name.lower()}"
        name = say(key, count=abs(amount)) if f"{key}.one" in phrases() else name
        terms.append(
            f"{'+' if amount > 0 else '−'} {abs(amount)} {name}".strip().replace(" ", "\xa0")
        )
    return f"{own} {' '.join(terms)} =\xa0{strength.total}" if terms else ""


def deed_text(deed: Phrase) -> str:
    return say(f"table.plain.{PLAINER[deed.form]}") if deed.form in PLAINER else deed.text


def rule_text(rule: Rule) -> str:
    """Say what choosing a rule does."""
    return capital(listed([deed_text(deed) for deed in rule.do]))


def prompt(question: Question, game: Game) -> str:
    """Say what a question asks the player to do."""
    if question.stage == "deal" and not parts_of(game).dealt:
        return say("table.ask.start")
    if question.phrase is None:
        return say(f"table.ask.{question.stage.replace(' ', '_')}")
    name = "" if question.rule is None else game.rules[question.rule].name
    several_dice = question.phrase.form == ROLL and game.pieces.dice > 1
    text = say("table.plain.roll") if several_dice else deed_text(question.phrase)
    return say("table.ask.named", name=name, deed=text) if name else capital(text)


def news_of(event: Event, game: Game, view: TableView, names: Sequence[str]) -> str:
    """Tell an event as the screen does, which also announces a rule with a name, as in "Bust!"."""
    if isinstance(event, events.Fired) and (rule := announced_rule(event, game)):
        return say("table.asks", name=names[event.seat], prompt=f"{rule.name}!")
    return narrate(as_told(event, game), view, names)


def narrate(event: Event, view: TableView, names: Sequence[str]) -> str:
    """Tell an event as a line of the log. The line is empty if the event needs no words."""
    kind = event_kind(type(event))
    values, key = asdict(event), f"table.log.{kind}"
    if ":" in kind:
        return mod_text(
            kind, "log", **values | {"name": dict(enumerate(names)).get(values.get("seat", -1), "")}
        )
    for role in ("seat", "by", "taker", "other", "winner"):
        if values.get(role) is not None:
            values[role] = names[values[role]]
    if isinstance(event, events.GroupEvent):
        values |= {
            "seats": listed([names[seat] for seat in event.seats]),
            "count": len(event.seats),
        }
        key += "_by_nobody" * (not event.seats)
    if values.get("shroom") is not None:
        values["shroom"] = view.cast[values["shroom"]].shroom.name
    if isinstance(event, events.CountEvent):
        values["count"], key = abs(event.count), key + "_back" * (event.count < 0)
    match event:
        case events.Rolled():
            values["dice"], key = listed(list(map(str, event.dice))), key + "_magic" * event.magic
        case events.Rerolled():
            values["dice"] = listed(list(map(str, event.dice)))
        case events.NamedColour():
            values["colour"] = say(f"colour.{event.colour}")
        case events.Counted():
            key += "_shared" * event.shared + "_secret" * (event.total is None)
        case events.Jumped():
            key += "_back" * (event.end < event.start)
        case events.Played(cards=[first, _, *_]) if all(
            card.rank == first.rank for card in event.cards
        ):
            values |= {"rank": first.rank, "count": len(event.cards)}
            key += "_pair" if len(event.cards) == 2 else "_set"
        case events.Played() | events.PileStarted() | events.TurnedOver() | events.ShowedHand():
            values["cards"] = listed(list(map(card_name, event.cards)))
        case events.Passed():
            key += f"_{event.things.lower()}{'_stolen' * event.stolen}"
        case events.Learned(shroom=int()):
            key += "_by_shroom"
        case Ended(winner=None):
            key += "_by_nobody"
    return say(key, **values) if key in phrases() or f"{key}.one" in phrases() else ""
