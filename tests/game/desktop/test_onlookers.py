"""The balcony on screen: backing in the lobby, and how it takes what happens on the field."""

from dataclasses import replace
from random import Random

import pytest

from components.actions import PASS
from components.lobby import Person, Phase
from components.world import EVERYTHING, PUBLIC
from game.desktop.party.balcony import Balcony, Onlooker
from game.desktop.party.onlookers import REACTION_SECONDS, Onlookers
from game.desktop.ui.spacing import Align
from game.formats.settings import TextSize
from game.rounds.history import RoundHistory
from game.session.party.reactions import CHEER, GASP, Remark, reactions_to
from levels.diagram import diagram
from resources.words import say
from tests.fields import melee, other_secrets
from tests.game.desktop.hands import Arrows
from tests.game.desktop.layout_faults import CROWD, faults
from tests.game.desktop.screens.balcony import crowd_of, watched
from tests.game.desktop.screens.walks import FRIENDS, count_in
from tests.game.session.test_hosting import gathered

AMBUSH = "5 | . . T1\n4 | S0 . .\n3 | . S0 .\n b c d"


def backed_party(position=None, **house):
    """E backs A, F backs B and G backs nobody."""
    session = gathered("ABCDEFG", **house)
    session.back("E", "A")
    session.back("F", "B")
    session.move_on()
    if position:
        session.replace_round(RoundHistory(position))
    return session, Onlookers(session, print)


def play(session, action):
    seat = session.seat_of(session.mover)
    assert seat.submit(action, seat.version)
    return session.round.turns[-1][PUBLIC]


def step(session, text):
    return play(session, next(it for it in session.round.actions(0) if str(it) == text))


def show(session, onlookers):
    onlookers.watch(session.round.turns[-1][PUBLIC])
    onlookers.shown()


def moods(onlookers):
    return [place.mood for place in onlookers.places()]


def test_each_reacts_for_their_own_gang_when_the_event_lands_and_then_calms_down():
    session, onlookers = backed_party(diagram(AMBUSH, gangs=4, size=13))
    onlookers.watch(step(session, "step b4 c4"))
    onlookers.layout("")
    assert (onlookers.update(0.1), moods(onlookers)) == (False, ["", "", ""])
    onlookers.layout(CHEER)
    assert (onlookers.update(0.1), moods(onlookers)) == (True, [CHEER, GASP, GASP])
    for place, remark in zip(onlookers.places(), ("got_one", "ours_died", "wow"), strict=True):
        assert place.says in say(f"balcony.says.{remark}").split("|")
    onlookers.shown()
    assert (onlookers.update(REACTION_SECONDS), moods(onlookers)) == (True, ["", "", ""])
    assert not onlookers.update(1)  # so a calm balcony asks for no frames


def test_one_person_speaks_for_each_side():
    session, _ = backed_party(diagram(AMBUSH, gangs=4, size=13))
    backed = {"E": 0, "F": 0, "G": 2, "H": 1, "I": 1}
    [reactions] = reactions_to(step(session, "step b4 c4"), backed)
    assert [it.mood for it in reactions.values()] == [CHEER] * 3 + [GASP] * 2
    assert [it.remark for it in reactions.values() if it.remark] == ["got_one", "ours_died"]


def test_a_fallen_player_joins_and_a_star_is_won_only_once_that_has_been_animated():
    session, onlookers = backed_party()

    def seen():
        return [(it.person.name, it.person.backer_points) for it in onlookers.places()]

    for name in "BCD":
        before = seen()
        session.resign(name)
        assert seen() == before
        onlookers.watch(session.round.turns[-1][PUBLIC])
        assert seen() == before
        onlookers.shown()
    assert seen() == [("E", 1), *((name, 0) for name in "FGBCD")]
    assert moods(onlookers)[:2] == [CHEER, GASP]


def test_a_take_back_returns_a_fallen_player_to_the_field():
    position = diagram("5 | L0 L0 L1\n c d e", gangs=4, size=13, leaders=(2, 1, 2, 2))
    session, onlookers = backed_party(position, take_backs=True)
    play(session, PASS)
    show(session, onlookers)
    assert [it.hopeless for it in onlookers.places()] == [False, True, False, False]
    session.take_back()
    onlookers.update(0)
    assert [(it.hopeless, it.says) for it in onlookers.places()] == [(False, "")] * 3


def test_the_balcony_looks_the_same_in_rounds_that_differ_only_in_secrets():
    stirred = 0
    for seed in range(20):
        position = replace(melee(rng := Random(seed), 4), to_move=0)
        parties = [backed_party(it) for it in (position, other_secrets(rng, position, PUBLIC))]
        differ = len({session.round.view(EVERYTHING) for session, _ in parties}) == 2
        while parties[0][0].mover is not None and len(parties[0][0].round.turns) < 4:
            one, other = (session.round.actions(PUBLIC) for session, _ in parties)
            action = rng.choice([it for it in one if it in other])
            stories = [play(session, action) for session, _ in parties]
            if stories[0].beats != stories[1].beats:
                break  # a secret has come out, so the room itself can tell the two apart
            frames = [[], []]
            for (_, onlookers), story, seen in zip(parties, stories, frames, strict=True):
                onlookers.watch(story)
                for mood in ("", CHEER, GASP):
                    onlookers.layout(mood)
                    seen.append((onlookers.update(0.5), onlookers.places()))
                onlookers.shown()
                seen.append((False, onlookers.places()))
            assert frames[0] == frames[1]
            stirred += differ and any(it.says for _, places in frames[0] for it in places)
    assert stirred > 5


def test_several_people_back_gangs_with_only_the_arrows_and_enter(windowless):
    hand = Arrows(windowless)
    count_in(hand, FRIENDS[:7])
    session = windowless.evening.session
    assert f"{FRIENDS[4]}, who will win?" in windowless.words()
    hand.reach("back 0")
    for keys in (["ENTER"], ["RIGHT", "ENTER"]):
        windowless.key(*keys)
        windowless.wait(0.5)
    hand.press("skip")
    windowless.wait(0.5)
    assert [p.backing for p in session.lobby.balcony] == ["Mara", "Otto", None]
    assert (windowless.scene.focus, "who will win" in windowless.words()) == ("start", False)
    hand.press("backer 0")
    hand.press("back 3")
    windowless.wait(0.5)
    windowless.key("ENTER")
    assert session.lobby.phase is Phase.PLAYING
    assert [p.backing for p in session.lobby.balcony] == [FRIENDS[3], "Otto", None]


def test_eight_who_wait_are_named_in_the_lobby_and_beside_the_field(new_windowless):
    people = crowd_of(12, FRIENDS)
    for walk in (count_in, watched(12)):
        walk(Arrows(driver := new_windowless()), people)
        assert [name for name in people[4:] if name not in driver.words()] == []


def test_a_death_on_the_field_brings_a_bubble_as_it_is_animated(windowless):
    watched(7, diagram(AMBUSH, gangs=4, size=13))(Arrows(windowless), FRIENDS)
    groans = say("balcony.says.ours_died").split("|")
    step(windowless.evening.session, "step b4 c4")
    heard = []
    for _ in range(12):
        windowless.wait(0.1)
        heard.append(any(groan in windowless.words() for groan in groans))
    assert (heard[0], heard[-1], windowless.scene.board.busy) == (False, True, True)


def test_a_gang_goes_to_a_bot_and_back_from_the_list_of_players(windowless):
    hand = Arrows(windowless)
    windowless.party(FRIENDS[:3])
    session = windowless.evening.session
    hand.back()
    hand.press("people")
    for level in ("normal", None):
        hand.press("person 1")
        hand.press("answer 2")
        assert (session.players[1].bot, "A bot plays" in windowless.words()) == (level, bool(level))


@pytest.mark.parametrize("text_size", TextSize)
@pytest.mark.parametrize("count", [2, 5, 8])
def test_every_remark_and_every_wait_fits_its_place(windowless, monkeypatch, text_size, count):
    windowless.app.change(**text_size.switches)
    person = Person(CROWD[0], 0, backer_points=12)
    remarks = [it for remark in Remark for it in say(f"balcony.says.{remark}").split("|")]
    places = [Onlooker(person, says=remark) for remark in remarks]
    places += [Onlooker(person, seconds) for seconds in (0, 88 * 60, 50 * 3600)]
    places.append(Onlooker(replace(person, sitting_out=True)))
    for first in range(0, len(places), count):
        balcony = Align(Balcony((places * 2)[first : first + count]))
        monkeypatch.setattr(windowless.scene, "layout", lambda balcony=balcony: balcony)
        assert list(faults(windowless)) == []
