"""Declares who sees what at the table, and builds each viewer's view from that."""

from collections.abc import Iterable
from dataclasses import replace

from components.events import Ended, Event
from components.field import Result
from components.table import events, pieces
from components.table.agenda import Agenda, Jam, Question, TableRound, Turns
from components.table.pieces import Card, CounterValue, FaceUp, Strength
from components.table.views import RowCard, SeatView, ShroomView, TableView
from components.world import EVERYTHING, ROOT, Entity, Viewer
from systems.engine.sight import Sight
from systems.engine.world import World
from systems.table.extras import extras_of
from systems.table.language import Language

PUBLIC_COMPONENTS = (
    pieces.Seating,
    pieces.StillIn,
    pieces.Team,
    pieces.CardRow,
    pieces.Purse,
    pieces.Points,
    pieces.Space,
    pieces.Shields,
    pieces.TurnsOwed,
    pieces.Abilities,
    pieces.Shroom,
    pieces.Evolutions,
    pieces.UsedRules,
    pieces.Latest,
    pieces.Named,
    pieces.Safe,
    Turns,
)


def _cards(world: World, cards: Iterable[Entity], seen: bool) -> tuple[Card | None, ...]:
    return tuple([world.get(card, Card) if seen else None for card in cards])


def _tallies(world: World, holder: Entity, sees_secrets: bool) -> tuple[CounterValue, ...]:
    tallies = world.get(holder, pieces.Counters).tallies
    return tuple(
        [it if sees_secrets or not it.secret else it._replace(value=None) for it in tallies]
    )


def _team(
    world: World, sight: Sight, player: Entity, own: bool
) -> tuple[tuple[int, ...], tuple[int | None, ...]]:
    """Split a player's Shroomiez into those that are on show, and those that lie face down."""
    team = sight.read(pieces.Team, player).shroomiez
    if world.find(ROOT, pieces.HiddenTeams) is None:
        return team, ()
    if world.find(player, Strength) is None:
        shown = team[:1] if own else ()
    else:  # the next one stays face down until the battle is over
        shown = team[:1] if team[:1] == (world.get(player, pieces.Pick).shroom,) else ()
    rest = team[len(shown) :]
    return shown, rest if sight.viewer == EVERYTHING else (None,) * len(rest)


def _seat_view(world: World, sight: Sight, seat: int, player: Entity) -> SeatView:
    own = sight.viewer in (seat, EVERYTHING)
    pick, strength = world.get(player, pieces.Pick), world.find(player, Strength)
    revealed = own or strength is not None
    row = (
        RowCard(world.find(card, FaceUp) is not None, world.find(card, pieces.Locked) is not None)
        for card in sight.read(pieces.CardRow, player).cards
    )
    team, hidden_team = _team(world, sight, player, own)
    open_hand = world.find(player, pieces.OpenHand) is not None
    return SeatView(
        team=team,
        hand=_cards(world, world.get(player, pieces.Hand).cards, own or open_hand),
        row=tuple(row),
        gems=len(sight.read(pieces.Purse, player).gems),
        points=sight.read(pieces.Points, player).count,
        space=sight.read(pieces.Space, player).number,
        shields=sight.read(pieces.Shields, player).count,
        turns_owed=sight.read(pieces.TurnsOwed, player).count,
        abilities=sight.read(pieces.Abilities, player).names,
        out=seat not in sight.read(pieces.StillIn).seats,
        fighter=pick.shroom if revealed else None,
        committed=_cards(world, () if pick.card is None else (pick.card,), revealed),
        strength=strength,
        pile=_cards(world, world.get(player, pieces.Pile).cards, sight.viewer == EVERYTHING),
        open_hand=open_hand,
        hidden_team=hidden_team,
        counters=_tallies(world, player, own),
        used=sight.read(pieces.UsedRules, player).uses,
        latest=sight.read(pieces.Latest, player),
    )


def _agenda_view(agenda: Agenda, viewer: Viewer) -> Agenda:
    """Leave out of the waiting steps any card that only another player has seen."""
    steps = (
        step._replace(scope=step.scope._replace(cards=()))
        if step.scope.secret and viewer not in (step.scope.seat, EVERYTHING)
        else step
        for step in agenda.steps
    )
    return Agenda(tuple(steps), agenda.effort)


def view_of(world: World, language: Language, viewer: Viewer) -> TableView:
    sight, sees_all = Sight(world, language.secrets, viewer), viewer == EVERYTHING
    seating, question = sight.read(pieces.Seating), world.find(ROOT, Question)
    if question is not None and question.secret and viewer not in (question.seat, EVERYTHING):
        question = replace(question, choices=())
    cast = (
        ShroomView(
            sight.read(pieces.Shroom, shroom),
            sight.read(pieces.Evolutions, shroom).count,
            sight.read(pieces.Abilities, shroom).names,
        )
        for shroom in seating.cast
    )
    discards = []
    for card in world.one(pieces.Discards).cards:
        up = world.find(card, FaceUp) is not None
        discards.append((world.get(card, Card) if up or sees_all else None, up))
    jam = world.find(ROOT, Jam)
    return TableView(
        seats=tuple(
            _seat_view(world, sight, n, player) for n, player in enumerate(seating.players)
        ),
        cast=tuple(cast),
        deck=_cards(world, world.one(pieces.Deck).cards, sees_all),
        discards=tuple(discards),
        agenda=_agenda_view(world.one(Agenda), viewer),
        question=question,
        turns=sight.read(Turns),
        battle=world.find(ROOT, pieces.Battle),
        result=world.find(ROOT, Result),
        jam=None if jam is None else jam.rule,
        extras=extras_of(world, language, sight) if language.components else (),
        counters=_tallies(world, ROOT, sees_all),
        named=sight.read(pieces.Named),
        safe=sight.read(pieces.Safe).seats,
        round=world.find(ROOT, TableRound),
        hidden_teams=world.find(ROOT, pieces.HiddenTeams) is not None,
    )


def plugin(language: Language) -> None:
    for kind in PUBLIC_COMPONENTS:
        language.secrets.reveal(kind)
    for event in (Ended, *vars(events).values()):
        if isinstance(event, type) and issubclass(event, Event):
            language.secrets.announce(event)
