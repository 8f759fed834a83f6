"""Two games that differ only in one seat's secrets send every other phone the same bytes."""

import random
import re
from dataclasses import replace

import pytest

from components.lobby import HouseRules, Person
from components.presets import OPTIONAL_RULES
from components.world import EVERYTHING, PUBLIC
from game.formats.table.replays import TableReplay
from game.phones.big_screen import BigScreen
from game.rounds.history import RoundHistory
from game.session.party.session import PartySession
from game.session.table.session import TableSession
from levels.diagram import diagram
from levels.shroomiez import shroomiez
from levels.table_games import game_texts
from systems.table.setup import full_deck
from systems.table.table import Table
from tests.game.phones.rooms import Gathering
from tests.game.phones.table_deals import EVERY_PIECE, deal

NAMES = ("Ann", "Bo", "Cy", "Di", "Eve")
# Ann's gang differs in where it is in the grass, in its roles on moss, and in a trap on moss.
ANNS_SECRETS = (
    """
    9 | L1   .    S1   .    L2
    8 | .    .    .    .    .
    7 | gS0  g    m    mL0  .
    6 | g    g    mT0  m    .
    5 | g    g    mt0  m    L3
        e    f    g    h    i
    """,
    """
    9 | L1   .    S1   .    L2
    8 | .    .    .    .    .
    7 | g    g    m    mT0  .
    6 | gS0  g    mL0  m    .
    5 | g    g    m    m    L3
        e    f    g    h    i
    """,
)
_SEAT_TOKEN = re.compile(rb'(?<="ticket":")[0-9a-f]{8}')


def heard(phone):
    return [_SEAT_TOKEN.sub(b"", state) for state in phone.states]


class Twins:
    """Two rooms in which the same people do the same things, except for `holder`."""

    def __init__(self, house):
        self.rooms = [Gathering(PartySession(7, house)) for _ in range(2)]
        self.phones = [dict(zip(NAMES, it.join(*NAMES), strict=True)) for it in self.rooms]
        self.holder = "Ann"

    def both(self, name, act):
        one, other = (act(phones[name]) for phones in self.phones)
        assert one == other

    def check(self, luck):
        """Everyone else also tries previews, wrong answers and stale ones."""
        for name in set(NAMES) - {self.holder}:
            for number in (0, luck.randrange(40), luck.randrange(40), 10**4):
                self.both(
                    name, lambda it, n=number: it.send("preview", ticket=it.ticket or "", answer=n)
                )
            self.both(name, lambda it: it.send("choose", ticket="old.0", answer=0))
            self.both(name, heard)
        assert self.rooms[0].drawings == self.rooms[1].drawings


def told_to_others(history, action, holder):
    """Try a move, and return what everyone but the holder would then see and be offered."""
    turn = history.play(action, history.view(PUBLIC).to_move)
    stories = [story for viewer, story in turn.items() if viewer not in (holder, EVERYTHING)]
    history.undo()
    return stories


def moves_that_look_alike(parties, holder, luck):
    """Pick a move for each game. The holder's differ whenever nobody could tell them apart."""
    mover = parties[0].mover
    offers = [party.seat_of(mover).asked().answers for party in parties]
    one, other = (party.round for party in parties)
    for move in sorted(luck.sample(offers[0], len(offers[0])), key=lambda it: it.verb != "drop"):
        wanted = told_to_others(one, move, holder)
        alike = [it for it in offers[1] if it.verb == move.verb] if mover == holder else [move]
        for twin in sorted(alike, key=lambda it: it == move)[:12]:
            if told_to_others(other, twin, holder) == wanted:
                return offers[0].index(move), offers[1].index(twin)
    return None


@pytest.mark.slow_after(1)
@pytest.mark.parametrize("seed", range(4))
def test_on_the_field(seed):
    luck = random.Random(seed)
    twins = Twins(HouseRules(take_backs=True, optional_rules=OPTIONAL_RULES if seed % 2 else ()))
    parties = [room.party for room in twins.rooms]
    for party, picture in zip(parties, ANNS_SECRETS, strict=True):
        party.move_on()
        position = diagram(picture, size=13, gangs=4)
        party.replace_round(RoundHistory(position, party.round.options, party.mods))
    holder, turns_with_secrets = [it.name for it in parties[0].players].index("Ann"), 0
    for _ in range(48):
        if (numbers := moves_that_look_alike(parties, holder, luck)) is None:
            break
        mover = parties[0].players[parties[0].mover].name
        for phones, number in zip(twins.phones, numbers, strict=True):
            assert phones[mover].choose(number) == {}
        if parties[0].mover is None:  # the round is over, and everything is shown
            break
        twins.check(luck)
        if luck.random() < 0.1:
            for party in parties:
                party.take_back()
            twins.check(luck)
        own = [phones["Ann"].state for phones in twins.phones]
        turns_with_secrets += own[0].get("field") != own[1].get("field")
    assert turns_with_secrets >= 5


@pytest.mark.parametrize("game", ["war", "elimination"])
def test_at_the_table(game, monkeypatch):
    """Ann is dealt other cards, and picks another Shroom and another card."""
    luck, twins, tables = random.Random(1), Twins(HouseRules()), []
    people = [Person(name, None) for name in NAMES[:3]]
    for number, room in enumerate(twins.rooms):

        def stacked(replay, swapped=number):
            deck = list(full_deck(replay.game.pieces))
            random.Random(0).shuffle(deck)
            if swapped:
                deck[:3], deck[-3:] = deck[-3:], deck[:3]
            return Table.new(replay.game, replay.teams, replay.name, deck)

        monkeypatch.setattr(TableReplay, "opening", stacked)
        shared = 12 * (game == "elimination")
        tables.append(TableSession.new(game_texts()[game], people, shroomiez()[:3], 1, shared))
        tables[-1].ask_at_once()
        room.screen = BigScreen(room.party, at_party=False, table=tables[-1])
    twins.both("Ann", lambda it: it.choose(0))
    assert len({table.seat_of(0).view().seats[0].hand for table in tables}) == 2
    for take_back in (True, False):
        while 0 in tables[0].waiting_for:
            twins.check(luck)
            for number, phones in enumerate(twins.phones):
                assert phones["Ann"].choose(number) == {}
        twins.both("Cy", lambda it: it.choose(0))
        twins.check(luck)
        for table in tables * 2 * take_back:
            table.take_back()
    assert len({table.seat_of(0).view().seats[0].committed for table in tables}) == 2


def with_other_secrets(position, viewer, luck):
    """Mix up all the cards and Shroomiez that one seat may not see, and change secret counters."""
    closed = [seat != viewer and not it.open_hand for seat, it in enumerate(position.seats)]
    tops = [
        int(seat == viewer or it.strength is not None) for seat, it in enumerate(position.seats)
    ]
    cards, shroomiez = list(position.deck), []
    for held, shut in zip(position.seats, closed, strict=True):
        cards += (*held.pile, *held.hand * shut)
    for held, top in zip(position.seats, tops, strict=True):
        shroomiez += (*held.team, *held.hidden_team)[top:] * position.hidden_teams
    luck.shuffle(cards)
    luck.shuffle(shroomiez)

    def others(pool, some):
        return tuple(pool.pop() for _ in some)

    def changed(tallies):
        return tuple(it._replace(value=it.value + 1) if it.secret else it for it in tallies)

    seats = []
    for seat, held in enumerate(position.seats):
        changes = {"pile": others(cards, held.pile)}
        if closed[seat]:
            changes["hand"] = others(cards, held.hand)
        if seat != viewer:
            changes["counters"] = changed(held.counters)
        if position.hidden_teams:
            team, top, split = (*held.team, *held.hidden_team), tops[seat], len(held.team)
            team = (*team[:top], *others(shroomiez, team[top:]))
            changes |= {"team": team[:split], "hidden_team": team[split:]}
        seats.append(replace(held, **changes))
    counters = changed(position.counters)
    return replace(position, seats=tuple(seats), deck=tuple(cards), counters=counters)


@pytest.mark.parametrize(
    "game",
    [
        *("crazy-eights", "go-fish", "old-maid", "twenty-one", "shroom-stats"),
        pytest.param(EVERY_PIECE, id="every-piece"),
    ],
)
def test_with_other_hands_piles_secret_counters_and_hidden_shroomiez(game, monkeypatch):
    luck, replay = random.Random(2), deal(game).replay()
    playing = replay.opening()

    def sent_to(viewer, position):
        monkeypatch.setattr(TableReplay, "opening", lambda _: Table(replay.game, position))
        room, table = Gathering(), TableSession(replay)
        phone = room.join(*NAMES[:3])[viewer]
        room.screen = BigScreen(room.party, at_party=False, table=table)
        preview = phone.ticket and phone.preview(0)
        assert phone.state["screen"] == "table"
        return heard(phone), preview, room.drawings

    for move in range(12):
        playing.push(luck.choice(playing.question.choices))
        if playing.question is None:
            assert move > 2, "The game ended before it had shown much."
            break
        viewer, position = (playing.question.seat + move % 2) % 3, playing.position()
        twin = with_other_secrets(position, viewer, luck)
        assert twin != position
        assert sent_to(viewer, twin) == sent_to(viewer, position)
