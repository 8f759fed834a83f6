"""Animates the events that move cards between the hands, the deck and the piles."""

from components.table import events
from components.table.pieces import COLOURS
from game.desktop.render.colours import GOLD, gang_colour
from game.desktop.render.particles import CLOUD, RING, SPARKS
from game.desktop.tabletop.animation.effects import TableEffects
from game.session.table.game_features import goes_fishing
from game.session.table.shipped_words import rank_name
from resources.words import capital, say

_SHUFFLED_CARDS = 8


def _shuffle(event: events.Shuffled, effects: TableEffects) -> None:
    layout = effects.stage.layout
    effects.fly_backs(_SHUFFLED_CARDS, layout.discards, layout.deck)


def _gather(event: events.Gathered, effects: TableEffects) -> None:
    stage = effects.stage
    effects.send_cards(stage.layout.deck)
    for seat in range(len(stage.view.seats)):
        effects.fly_backs(2, stage.held_spot(seat), stage.layout.deck)


def _discard(event: events.Discarded, effects: TableEffects) -> None:
    stage = effects.stage
    if not stage.went:  # the viewer's own cards are on their way already
        effects.fly_backs(event.count, stage.held_spot(event.seat), stage.layout.discards)


def _play(event: events.Played, effects: TableEffects) -> None:
    """One card goes straight to a shared pile. Others are held up for a moment, to be seen."""
    stage, pile = effects.stage, effects.stage.layout.discards
    own = {sprite.face: sprite.at for sprite in stage.went}
    stage.leaving = [it for it in stage.leaving if not any(it[1] is went for went in stage.went)]
    straight = stage.layout.parts.shared_pile and len(event.cards) == 1
    spots = [pile] if straight else stage.layout.shown(event.seat, len(event.cards))
    for card, spot in zip(event.cards, spots, strict=True):
        origin = own.get(card, stage.held_spot(event.seat))
        effects.fly_card(card, origin, spot, route=[] if straight else [(0.35, pile)])


def _start_pile(event: events.PileStarted, effects: TableEffects) -> None:
    effects.fly_card(event.cards[0], effects.stage.layout.deck, effects.stage.layout.discards)


def _clear_pile(event: events.PileCleared, effects: TableEffects) -> None:
    """The cards stay where they are, and turn face down in a puff."""
    pile = effects.stage.layout.discards
    effects.burst(CLOUD, pile)
    effects.call_out(say("felt.call.cleared"), pile, GOLD, 22)


def _turn_over(event: events.TurnedOver, effects: TableEffects) -> None:
    layout = effects.stage.layout
    origin = layout.deck if event.from_deck else layout.pile(event.seat)
    effects.fly_card(event.cards[0], origin, layout.discards)


def _deal_pile(event: events.DealtPile, effects: TableEffects) -> None:
    layout = effects.stage.layout
    effects.fly_backs(event.count, layout.deck, layout.pile(event.seat))


def _draw_from_pile(event: events.DrewFromPile, effects: TableEffects) -> None:
    effects.bring_cards(effects.stage.layout.pile(event.seat))


def _take(event: events.TookCards, effects: TableEffects) -> None:
    stage, layout = effects.stage, effects.stage.layout
    goal = stage.held_spot(event.seat) if stage.came else layout.pile(event.seat)
    effects.bring_cards(layout.discards)
    effects.send_cards(goal)
    if not stage.came:
        effects.fly_backs(event.count - len(stage.went), layout.discards, goal)
    effects.call_out(f"+{event.count}", goal, GOLD, 22)


def _show_hand(event: events.ShowedHand, effects: TableEffects) -> None:
    for key, sprite in effects.stage.sprites.items():
        if key[:2] == ("held", event.seat):
            sprite.hop = 1


def _name_colour(event: events.NamedColour, effects: TableEffects) -> None:
    name = capital(say(f"colour.{event.colour}"))
    effects.speak(event.seat, say("felt.says.aloud", words=name))
    for spray in (RING, SPARKS):
        effects.burst(
            spray, effects.stage.layout.discards, gang_colour(COLOURS.index(event.colour))
        )


def _ask(event: events.AskedFor, effects: TableEffects) -> None:
    name, rank = effects.names[event.other], rank_name(event.rank)
    effects.speak(event.seat, say("felt.says.asked_for", name=name, rank=rank))


def _have_none(event: events.HadNone, effects: TableEffects) -> None:
    key = "go_fish" if goes_fishing(effects.stage.game) else "had_none"
    effects.speak(event.seat, say(f"felt.says.{key}"))


CARD_ANIMATIONS = (
    _shuffle,
    _gather,
    _discard,
    _play,
    _start_pile,
    _clear_pile,
    _turn_over,
    _deal_pile,
    _draw_from_pile,
    _take,
    _show_hand,
    _name_colour,
    _ask,
    _have_none,
)
