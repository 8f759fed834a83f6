"""Tells what happens at the table in words."""

from collections.abc import Sequence
from dataclasses import asdict

from components.events import Ended, Event, event_kind
from components.table import events
from components.table.agenda import Question
from components.table.games import Game, Rule
from components.table.pieces import STAR, Card, Strength
from components.table.views import TableView
from game.session.table.game_features import announced_rule, as_told
from game.session.table.shipped_words import rank_name
from game.session.table.table_parts import parts_of
from game.session.table.wording.blank_words import authors_name, word_text
from game.session.table.wording.spoken import deed_list, deed_text, deed_to_do
from resources.grammar import listed
from resources.mod_words import mod_text
from resources.words import capital, phrases, say


def card_name(card: Card) -> str:
    if card.rank == STAR:
        return say("table.star")
    if not card.colour:
        return card.rank
    return say("table.card", colour=say(f"colour.{card.colour}"), rank=card.rank)


def sum_text(strength: Strength, game: Game | None = None) -> str:
    """Spell out a strength, as in "5 + 1 colour + 2 evolutions = 8"."""
    if strength.unbeatable:
        return say("table.unbeatable")
    (_, own), *bonuses = strength.terms
    terms = []
    for name, amount in bonuses:
        # No-break spaces, so that a narrow lane wraps between terms and never inside one.
        key = f"table.term.{name.lower()}"
        name = (
            say(key, count=abs(amount)) if f"{key}.one" in phrases() else authors_name(name, game)
        )
        terms.append(
            f"{'+' if amount > 0 else '−'} {abs(amount)} {name}".strip().replace(" ", "\xa0")
        )
    return f"{own} {' '.join(terms)} =\xa0{strength.total}" if terms else ""


def rule_text(rule: Rule, game: Game | None = None) -> str:
    """Say what choosing a rule does."""
    return capital(deed_list(deed_text(deed, game) for deed in rule.do))


def jam_message(game: Game, rule: int) -> str:
    """Name the rule that set itself off for ever, by its place in the game's list."""
    stuck = game.rules[rule]
    name = authors_name(stuck.name or stuck.may, game) or say("bad_game.rule_when", when=stuck.when)
    return say("table.jam", number=rule + 1, name=name)


def prompt(question: Question, game: Game) -> str:
    """Say what a question asks the player to do."""
    if question.stage == "deal" and not parts_of(game).dealt:
        return say("table.ask.start")
    if question.phrase is None:
        return say(f"table.ask.{question.stage.replace(' ', '_')}")
    name = "" if question.rule is None else authors_name(game.rules[question.rule].name, game)
    text = deed_to_do(question.phrase, game)
    return say("table.ask.named", name=name, deed=text) if name else capital(text)


def news_of(event: Event, game: Game, view: TableView, names: Sequence[str]) -> str:
    """Tell an event as the screen does, which also announces a rule with a name, as in "Bust!"."""
    if isinstance(event, events.Fired) and (rule := announced_rule(event, game)):
        called = say("felt.says.aloud", words=authors_name(rule.name, game))
        return say("table.asks", name=names[event.seat], prompt=called)
    return narrate(as_told(event, game), view, names, game)


def narrate(event: Event, view: TableView, names: Sequence[str], game: Game | None = None) -> str:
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
    for made_up in values.keys() & {"ability", "counter", "label", "stat"}:
        values[made_up] = authors_name(values[made_up], game)
    if "rank" in values:
        values["rank"] = rank_name(values["rank"])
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
            emptied = event.total == 0 and bool(event.change)
            key += "_shared" * event.shared + "_secret" * (event.total is None) + "_empty" * emptied
        case events.Jumped():
            key += "_back" * (event.end < event.start)
        case events.Played(cards=[first, _, *_]) if all(
            card.rank == first.rank for card in event.cards
        ):
            values |= {"rank": rank_name(first.rank), "count": len(event.cards)}
            key += "_pair" if len(event.cards) == 2 else "_set"
        case events.Played() | events.PileStarted() | events.TurnedOver() | events.ShowedHand():
            values["cards"] = listed(map(card_name, event.cards))
        case events.Swapped():
            values["things"] = word_text("belongings", event.things, form="log")
        case events.Passed():
            key += f"_{event.things.lower()}{'_stolen' * event.stolen}"
        case events.Learned(shroom=int()):
            key += "_by_shroom"
        case Ended(winner=None):
            key += "_by_nobody"
    return say(key, **values) if key in phrases() or f"{key}.one" in phrases() else ""
