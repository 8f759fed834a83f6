"""A large party is told apart, is not rushed, and is shown whole."""

import json
import random
from dataclasses import replace

from components.actions import PASS
from components.lobby import BADGES, SILHOUETTES, HouseRules
from components.presets import PRESETS, QUICK
from game.desktop.party.round_end_scene import LINGER_SECONDS
from game.formats.field.party_saves import SavedParty
from game.rounds.standings import standings_of
from game.session.party.session import PartySession
from resources import art
from systems.lobby.timers import BREAK_SECONDS, COUNT_IN_SECONDS
from tests.game.desktop.hands import Mouse
from tests.game.desktop.screens.endings import decided
from tests.game.desktop.screens.walks import FRIENDS, count_in


def silhouettes(session):
    return {it.name: it.silhouette_worn for it in session.lobby.people if it.badge is None}


def test_silhouettes_differ_and_last_through_a_departure_a_save_and_the_finale():
    for seed in range(10):
        luck, session = random.Random(seed), PartySession(seed, HouseRules())
        for number in luck.sample(range(1000), BADGES + SILHOUETTES):
            session.sign_in("".join("abcdefghij"[int(digit)] for digit in str(number)))
        worn = silhouettes(session)
        assert sorted(worn.values()) == list(range(SILHOUETTES))
        leaver = luck.choice(list(worn))
        session.sign_out(leaver)
        worn[session.sign_in("Late")] = worn.pop(leaver)
        saved = SavedParty.read(json.loads(json.dumps(session.as_json())))
        session = PartySession.resumed(saved, HouseRules())
        assert silhouettes(session) == worn
        finale = {
            it.feats.name: it.feats.silhouette for it in standings_of((), session.lobby).players
        }
        assert finale == {it.name: it.silhouette for it in session.lobby.people}


def test_every_silhouette_has_its_own_cap():
    caps = (art.render(f"badge/moonlit-cap-{n}", 0.4).image for n in range(SILHOUETTES))
    assert len({cap.getchannel("A").tobytes() for cap in caps}) == SILHOUETTES


def test_a_web_that_was_given_earns_no_award():
    session = PartySession(1, HouseRules(turn_limit=4, optional_rules=PRESETS[QUICK]))
    for name in "ABCD":
        session.sign_in(name)
    session.move_on()
    while session.mover is not None:
        seat = session.seat_of(session.mover)
        seat.submit(PASS, seat.version)
    [summary] = session.summaries
    first = summary.feats[0]
    assert first.biggest_web > 1
    assert not standings_of([summary], session.lobby).awards
    grown = replace(summary, feats=(replace(first, biggest_web=first.biggest_web + 1),))
    assert [it.kind for it in standings_of([summary, grown], session.lobby).awards] == ["web"]


def test_a_double_press_backs_for_one_person_and_refills_the_count_in(windowless):
    hand = Mouse(windowless)
    count_in(hand, FRIENDS[:7])
    session = windowless.evening.session
    for _ in range(3):
        session.tick(4)
    hand.press("back 0")
    windowless.key("ENTER")
    assert [it.backing for it in session.lobby.balcony] == [FRIENDS[0], None, None]
    assert session.clock()[0] > COUNT_IN_SECONDS - 1
    assert "To choose again" in windowless.words()


def test_the_card_shows_eight_backers_and_waits_for_its_story_and_its_host(windowless):
    decided(2.4, most=12)(Mouse(windowless), FRIENDS)
    session = windowless.evening.session
    assert len(session.lobby.balcony) == 8
    assert all(f"{it.name} 1" in windowless.words() for it in session.lobby.balcony)
    assert "Next round (15)" in windowless.words()
    for _ in range(200):
        if windowless.scene._recap.board.seen:
            break
        assert "Next round (15)" in windowless.words()
        windowless.wait(0.1)
    windowless.wait(2)
    left = session.clock()[0]
    assert left < BREAK_SECONDS - 1
    windowless.key("LEFT")
    windowless.wait(LINGER_SECONDS - 0.5)
    assert session.clock()[0] == left
    windowless.wait(1)
    assert session.clock()[0] < left
